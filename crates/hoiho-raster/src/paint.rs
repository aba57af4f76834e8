//! Blends rows of texels into a band.
//!
//! No store is masked: masked stores are slow on many processors. The end of a row is a whole vector whose spare
//! texels are transparent, and a bitmap's padding makes room for it.

use crate::band::Band;
use crate::bins::{Item, Kind};
use crate::mix::{Brush, Factors, Mode, multiply, over, with_mix};
use crate::rows::{Bits, each_row};
use crate::sample::{Fragment, GROUP};
use crate::scene::{Scene, Texels};
use crate::simd::{Simd, first_lanes, inlined};

/// Paints those rows of a fill or a blit whose bits are set in `rows`.
#[inline(always)]
pub fn upright<S: Simd>(simd: S, band: &mut Band<'_>, scene: Scene<'_>, item: &Item, rows: u64) {
    let target = Target {
        pixels: &mut band.pixels[usize::from(item.y) * band.stride + usize::from(item.x)..],
        stride: band.stride,
        width: item.width.into(),
        rows,
    };
    if item.kind == Kind::Fill {
        return fill(simd, target, item.brush());
    }
    let Some(Texels { pixels, stride }) = scene.texels(item.index) else { return };
    let texels = Texels { pixels: &pixels[usize::from(item.texel[1]) * stride + usize::from(item.texel[0])..], stride };
    let select = inlined!(|top, bottom| simd.opaque_or(top, bottom));
    match item.mode {
        Mode::Copy => blit(simd, target, texels, inlined!(|top, _| top), select),
        Mode::Select => blit(simd, target, texels, select, select),
        _ => with_mix!(simd, item.brush(), |mix| blit(simd, target, texels, mix, mix)),
    }
}

/// Paints what [`sample`](crate::sample) fetched.
#[inline(always)]
pub fn fragments<S: Simd>(simd: S, band: &mut Band<'_>, fragments: &[Fragment], brush: Brush) {
    let pixels = &mut *band.pixels;
    with_mix!(simd, brush, |mix| for fragment in fragments {
        mix_run(simd, &mut pixels[fragment.at as usize..][..GROUP], &fragment.texels, mix);
    });
}

/// Some rows of a rectangle in a band, from its top left pixel on.
struct Target<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    width: usize,
    rows: u64,
}

/// `mix` serves whole vectors, and `mix_end` the one at the end of a row.
#[inline(always)]
fn blit<S: Simd>(
    simd: S,
    target: Target<'_>,
    texels: Texels<'_>,
    mix: impl Fn(S::Vector, S::Vector) -> S::Vector + Copy,
    mix_end: impl Fn(S::Vector, S::Vector) -> S::Vector,
) {
    let Target { pixels, stride, width, rows } = target;
    let (to, from) = ((pixels, stride as u32), (texels.pixels, texels.stride as u32));
    let run = inlined!(|to: &mut [u32], from: &[u32]| mix_run(simd, to, from, mix));
    // The widths of most tiles and sprites, and of the pieces that `cover` cuts, get loops without a count.
    match width {
        16 if rows == 0xffff => each_row(to, from, 16, 0xffff, run),
        16 => each_row(to, from, 16, rows, run),
        32 => each_row(to, from, 32, rows, run),
        64 => each_row(to, from, 64, rows, run),
        _ if width % S::LANES == 0 => each_row(to, from, width, rows, run),
        _ => {
            let (whole, kept) = (width - width % S::LANES, first_lanes(simd, width % S::LANES, 0));
            let run_and_end = inlined!(|to: &mut [u32], from: &[u32]| {
                let ((to, end), (from, last)) = (to.split_at_mut(whole), from.split_at(whole));
                run(to, from);
                simd.store(mix_end(simd.and(simd.load(last), kept), simd.load(end)), end);
            });
            each_row(to, from, whole + S::LANES, rows, run_and_end);
        }
    }
}

#[inline(always)]
fn mix_run<S: Simd>(simd: S, pixels: &mut [u32], texels: &[u32], mix: impl Fn(S::Vector, S::Vector) -> S::Vector) {
    let (mut pixels, mut texels) = (&mut pixels[..texels.len()], texels);
    while texels.len() >= S::LANES {
        simd.store(mix(simd.load(texels), simd.load(pixels)), pixels);
        (pixels, texels) = (&mut pixels[S::LANES..], &texels[S::LANES..]);
    }
}

#[inline(always)]
fn fill<S: Simd>(simd: S, target: Target<'_>, brush: Brush) {
    let Target { pixels, stride, width, rows } = target;
    let (whole, color) = (width - width % S::LANES, simd.splat(brush.tint));
    let last = simd.and(color, first_lanes(simd, width % S::LANES, 0));
    let darkening = Factors::of(simd, multiply(simd, color, simd.splat(u32::MAX)));
    macro_rules! fill_rows {
        (|$bottom:pat_param| $mixed:expr, $mix_end:ident) => {
            for row in Bits(rows) {
                let (run, end) = pixels[row * stride..][..whole + S::LANES].split_at_mut(whole);
                for vector in run.chunks_exact_mut(S::LANES) {
                    let $bottom = simd.load(vector);
                    simd.store($mixed, vector);
                }
                if whole < width {
                    simd.store($mix_end(simd, last, simd.load(end)), end);
                }
            }
        };
    }
    match brush.mode {
        Mode::Copy => fill_rows!(|_| color, over),
        Mode::Select | Mode::Over | Mode::Tinted => fill_rows!(|bottom| over(simd, color, bottom), over),
        Mode::Multiply => fill_rows!(|bottom| darkening.apply(simd, bottom), multiply),
    }
}
