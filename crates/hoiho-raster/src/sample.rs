//! Fetches the texels of a quad that is scaled, mirrored or turned.
//!
//! Fetching costs several times as much as blending, so it is done only for groups of pixels that are inside the quad
//! and not covered. The groups of a square are found as bits and then visited in one loop, with no branch per row.

use glam::Vec2;
use hoiho_draw::{Quad, Sampling};

use crate::band::Band;
use crate::bins::Item;
use crate::cover::{Cover, SIDE};
use crate::mix::{between, fraction, join, split};
use crate::outline::Outline;
use crate::scene::{Scene, Texels};
use crate::simd::{Sampler, inlined, lane_numbers};

/// Pixels in a fragment: a byte of the cover.
pub const GROUP: usize = 8;
const GROUPS_ACROSS: usize = SIDE / GROUP;
/// Texel coordinates have 16 bits of fraction.
const ONE: f64 = 65_536.0;
/// A pixel centre exactly between two texels takes the earlier one, whatever the rounding, which over a
/// square's width adds up to less than this.
const NEAREST_BIAS: f64 = -1.0 / 3000.0;

static COLUMN_BITS: [u32; SIDE] = {
    let (mut bits, mut column) = ([1; SIDE], 0);
    while column < SIDE {
        bits[column] <<= column;
        column += 1;
    }
    bits
};

/// The texels for a group of pixels. Those outside the quad are transparent.
#[derive(Clone, Copy, Default)]
pub struct Fragment {
    pub texels: [u32; GROUP],
    /// The index of its first pixel in the band.
    pub at: u32,
}

/// A stack of fragments. Unlike a `Vec`, it hands out room without writing to it first.
#[derive(Default)]
pub struct Fragments {
    pub room: Vec<Fragment>,
    pub count: usize,
}

impl Fragments {
    #[inline(always)]
    fn add(&mut self, more: usize) -> &mut [Fragment] {
        self.count += more;
        if self.room.len() < self.count {
            self.room.resize(self.count, Fragment::default());
        }
        &mut self.room[self.count - more..self.count]
    }
}

/// One texel coordinate as a function of the pixel.
struct Axis {
    at_origin: f64,
    per_x: f64,
    per_y: f64,
    /// What each column and each row of a square adds to its corner, in fixed point.
    columns: [u32; SIDE],
    rows: [u32; SIDE],
}

impl Axis {
    #[inline(always)]
    fn at(&self, x: usize, y: usize) -> u32 {
        fixed(self.at_origin + x as i32 as f64 * self.per_x + y as i32 as f64 * self.per_y)
    }
}

/// A value in fixed point. Only its low bits count: a true coordinate fits, so what wraps on the way cancels out.
#[inline(always)]
fn fixed(value: f64) -> u32 {
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    (value * ONE + ROUNDER).to_bits() as u32
}

/// All about one quad that its squares have in common.
struct Job<'a> {
    item: &'a Item,
    band_top: usize,
    band_stride: usize,
    outline: Outline,
    u: Axis,
    v: Axis,
}

/// Adds an item's fragments. With a cover, it leaves out what is hidden and marks what it hides.
#[inline(always)]
pub fn sample<S: Sampler>(
    simd: S,
    band: &Band<'_>,
    scene: Scene<'_>,
    item: &Item,
    cover: Option<&mut Cover>,
    fragments: &mut Fragments,
) {
    let quad = &scene.pass.quads[item.index as usize];
    let Some(job) = Job::new(quad, item, band) else { return };
    if quad.texture == Quad::PLAIN {
        return job.run(simd, cover, fragments, inlined!(|_, _| simd.splat(u32::MAX)));
    }
    let source = quad.source;
    let Some(Texels { pixels, stride }) = scene.texels(quad.texture) else { return };
    if source.width == 0 || source.height == 0 {
        return;
    }
    let pixels = &pixels[usize::from(source.y) * stride + usize::from(source.x)..];
    let last = simd.splat(u32::from(source.height - 1) << 16 | u32::from(source.width - 1));
    let steps = simd.splat((stride as u32) << 16 | 1);
    // A texel is a column and a row in the two halves of a lane.
    let texel = inlined!(|u, v| simd.or(simd.lanes_right(u, 16), simd.and(v, simd.splat(0xffff_0000))));
    let index = inlined!(|texel| simd.dot_halves(simd.clamp_halves(texel, last), steps));

    if quad.sampling == Sampling::Linear {
        let fetch = inlined!(|u, v| {
            let first = texel(u, v);
            let at = inlined!(|offset| {
                split(simd, simd.gather(pixels, index(simd.add_halves(first, simd.splat(offset)))))
            });
            let (across, down) = (fraction(simd, u), fraction(simd, v));
            let upper = between(simd, at(0), at(1), across);
            let lower = between(simd, at(0x1_0000), at(0x1_0001), across);
            let (even, odd) = between(simd, upper, lower, down);
            join(simd, even, odd)
        });
        job.run(simd, cover, fragments, fetch);
    } else if job.v.per_x == 0.0 && job.u.per_x.abs() <= 1.0 {
        // Mirrored or enlarged: a group's texels lie side by side.
        let backwards = job.u.per_x < 0.0;
        job.run(simd, cover, fragments, inlined!(|u, v| simd.gather_near(pixels, index(texel(u, v)), backwards)));
    } else {
        job.run(simd, cover, fragments, inlined!(|u, v| simd.gather(pixels, index(texel(u, v)))));
    }
}

impl<'a> Job<'a> {
    #[inline(always)]
    fn new(quad: &Quad, item: &'a Item, band: &Band<'_>) -> Option<Self> {
        let wide = |point: Vec2| [f64::from(point.x), f64::from(point.y)];
        let (origin, right, below) = (wide(quad.corners[0]), wide(quad.corners[1]), wide(quad.corners[3]));
        let across = [right[0] - origin[0], right[1] - origin[1]];
        let down = [below[0] - origin[0], below[1] - origin[1]];
        let area = across[0] * down[1] - across[1] * down[0];
        if area == 0.0 {
            return None;
        }
        let bias = if quad.sampling == Sampling::Linear { -0.5 } else { NEAREST_BIAS };
        let axis = inlined!(|texels: u16, x: f64, y: f64| {
            let (per_x, per_y) = (x * f64::from(texels) / area, y * f64::from(texels) / area);
            let at_origin = (0.5 - origin[0]) * per_x + (0.5 - origin[1]) * per_y + bias;
            Axis {
                at_origin,
                per_x,
                per_y,
                columns: lane_numbers(0, fixed(per_x)),
                rows: lane_numbers(0, fixed(per_y)),
            }
        });
        Some(Self {
            item,
            band_top: band.top,
            band_stride: band.stride,
            outline: Outline::new(&quad.corners, area > 0.0),
            u: axis(quad.source.width, down[1], -down[0]),
            v: axis(quad.source.height, -across[1], across[0]),
        })
    }

    #[inline(always)]
    fn run<S: Sampler>(
        &self,
        simd: S,
        mut cover: Option<&mut Cover>,
        fragments: &mut Fragments,
        fetch: impl Fn(S::Vector, S::Vector) -> S::Vector + Copy,
    ) {
        let (item, mut nothing) = (self.item, [0; SIDE]);
        let hiding = if cover.is_some() && item.brush().keeps_opacity() { u32::MAX } else { 0 };
        let blocks = usize::from(item.y) / SIDE..usize::from(item.y + item.height).div_ceil(SIDE);
        for y in blocks.map(|block| block * SIDE) {
            let spans = self.outline.spans(item, self.band_top, y);
            let (start, end) =
                (spans.starts.iter().fold(i32::MAX, |a, &b| a.min(b)), spans.ends.iter().fold(0, |a, &b| b.max(a)));
            for strip in start as usize / SIDE..(end as usize).div_ceil(SIDE) {
                let covered = match &mut cover {
                    Some(cover) => cover.square_mut(strip, y),
                    None => &mut nothing,
                };
                let visible = spans.uncovered(strip, covered);
                self.square(simd, [strip * SIDE, y], &visible, covered, hiding, fragments, fetch);
            }
        }
    }

    #[inline(always)]
    #[allow(clippy::too_many_arguments, reason = "the inner loop of `run`, apart only to be readable")]
    fn square<S: Sampler>(
        &self,
        simd: S,
        [x, y]: [usize; 2],
        visible: &[u32; SIDE],
        covered: &mut [u32],
        hiding: u32,
        fragments: &mut Fragments,
        fetch: impl Fn(S::Vector, S::Vector) -> S::Vector,
    ) {
        let (u, v) = (simd.splat(self.u.at(x, self.band_top + y)), simd.splat(self.v.at(x, self.band_top + y)));
        let (corner, covered) = (y * self.band_stride + x, &mut covered[..SIDE]);
        // Half of a square's groups fit in a word.
        for half in 0..2 {
            let mut groups = 0;
            for row in (0..SIDE / 2).step_by(S::LANES) {
                let bits = simd.nonzero_bytes(simd.load(&visible[half * SIDE / 2 + row..]));
                groups |= u64::from(bits) << (row * GROUPS_ACROSS);
            }
            for fragment in fragments.add(groups.count_ones() as usize) {
                let group = groups.trailing_zeros() as usize % 64;
                groups &= groups.wrapping_sub(1);
                let (row, first) = (half * SIDE / 2 + group / GROUPS_ACROSS, group % GROUPS_ACROSS * GROUP);
                fragment.at = (corner + row * self.band_stride + first) as u32;
                for lane in (0..GROUP).step_by(S::LANES) {
                    let column = first + lane;
                    let at = inlined!(|corner, axis: &Axis| {
                        simd.add_lanes(
                            simd.add_lanes(simd.splat(axis.rows[row]), corner),
                            simd.load(&axis.columns[column..]),
                        )
                    });
                    let own_bit = simd.load(&COLUMN_BITS[column..]);
                    let shows = simd.equal_lanes(simd.and(simd.splat(visible[row]), own_bit), own_bit);
                    let texels = simd.and(fetch(at(u, &self.u), at(v, &self.v)), shows);
                    covered[row] |= (simd.opaque_lanes(texels) & hiding) << column;
                    simd.store(texels, &mut fragment.texels[lane..]);
                }
            }
        }
    }
}
