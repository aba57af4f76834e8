//! Blends rows of texels into a band.
//!
//! No store is masked: masked stores are slow on many processors. The end of a row is a whole vector whose spare
//! texels are transparent, and a bitmap's padding makes room for it.

use crate::band::Band;
use crate::bins::{Item, Kind};
use crate::mix::{Brush, Factors, Mode, multiply, over, with_mix};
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
    if item.mode == Mode::Copy {
        blit(simd, target, texels, inlined!(|top, _| top), inlined!(|top, bottom| over(simd, top, bottom)));
    } else {
        with_mix!(simd, item.brush(), |mix| blit(simd, target, texels, mix, mix));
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

/// The positions of the set bits, lowest first.
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bits = self.0;
        self.0 &= bits.wrapping_sub(1);
        (bits != 0).then_some(bits.trailing_zeros() as usize)
    }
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
    macro_rules! whole_vectors {
        ($width:expr) => {
            for row in Bits(rows) {
                let (to, from) = (row * stride, row * texels.stride);
                mix_run(simd, &mut pixels[to..to + $width], &texels.pixels[from..from + $width], mix);
            }
        };
    }
    // The widths of most tiles and sprites, and of the pieces that `cover` cuts, get loops without a count.
    match width {
        16 => whole_vectors!(16),
        32 => whole_vectors!(32),
        64 => whole_vectors!(64),
        _ if width % S::LANES == 0 => whole_vectors!(width),
        _ => {
            let (whole, kept) = (width - width % S::LANES, first_lanes(simd, width % S::LANES, 0));
            for row in Bits(rows) {
                let (to, end) = pixels[row * stride..][..whole + S::LANES].split_at_mut(whole);
                let (from, last) = texels.pixels[row * texels.stride..][..whole + S::LANES].split_at(whole);
                mix_run(simd, to, from, mix);
                simd.store(mix_end(simd.and(simd.load(last), kept), simd.load(end)), end);
            }
        }
    }
}

#[inline(always)]
fn mix_run<S: Simd>(simd: S, pixels: &mut [u32], texels: &[u32], mix: impl Fn(S::Vector, S::Vector) -> S::Vector) {
    for (pixels, texels) in pixels.chunks_exact_mut(S::LANES).zip(texels.chunks_exact(S::LANES)) {
        simd.store(mix(simd.load(texels), simd.load(pixels)), pixels);
    }
}

#[inline(always)]
fn fill<S: Simd>(simd: S, target: Target<'_>, brush: Brush) {
    let Target { pixels, stride, width, rows } = target;
    let (whole, color) = (width - width % S::LANES, simd.splat(brush.tint));
    let last = simd.and(color, first_lanes(simd, width % S::LANES, 0));
    let darkening = Factors::of(simd, multiply(simd, color, simd.splat(u32::MAX)));
    macro_rules! each_row {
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
        Mode::Copy => each_row!(|_| color, over),
        Mode::Over | Mode::Tinted => each_row!(|bottom| over(simd, color, bottom), over),
        Mode::Multiply => each_row!(|bottom| darkening.apply(simd, bottom), multiply),
    }
}
