//! Reads a shader's textures. Any point at all, NaN too, ends up at a texel of the input.

use hoiho_draw::shader::{Input, Reading};

use crate::mix::{between, fraction, join, split};
use crate::rows::Lines;
use crate::scene::{Scene, Texels};
use crate::simd::{Floats, inlined};

/// One of an input's two axes.
#[derive(Clone, Copy)]
struct Axis<S: Floats> {
    size: f32,
    /// The first texel that is stored, and the first beyond those.
    kept: [S::Vector; 2],
    /// What a texel adds to the index in the source.
    step: S::Vector,
}

#[inline(always)]
pub fn sample<S: Floats>(simd: S, lines: Lines<'_>, scene: Scene<'_>, input: &Input, reading: Reading) {
    let Some(Texels { pixels, stride }) = scene.texels(input.source).filter(|_| !input.is_empty()) else {
        return lines.each(simd, inlined!(|_| simd.splat(0)));
    };
    let Input { size, kept, origin, axes, .. } = *input;
    let step = |[x, y]: [i8; 2]| i32::from(x) + i32::from(y) * stride as i32;
    let axis = inlined!(|axis: usize, start: u16, length: u16| Axis::<S> {
        size: size[axis].into(),
        kept: [simd.splat(start.into()), simd.splat(u32::from(start) + u32::from(length))],
        step: simd.splat(step(axes[axis]) as u32),
    });
    let (across, down) = (axis(0, kept.x, kept.width), axis(1, kept.y, kept.height));
    let trimmed = i32::from(kept.x) * step(axes[0]) + i32::from(kept.y) * step(axes[1]);
    let first = simd.splat((i32::from(origin[0]) + i32::from(origin[1]) * stride as i32 - trimmed) as u32);
    let ahead = 2 * step(axes[1]) as isize;
    let is_plain = [kept.width, kept.height] == size && step(axes[0]) == 1;

    let plain = inlined!(|x, y| {
        simd.look_up(pixels, simd.add_lanes(simd.add_lanes(x, first), simd.multiply_lanes(y, down.step)), ahead)
    });
    let texels = inlined!(|x, y| {
        if is_plain {
            return plain(x, y);
        }
        let inside = simd.and(across.keeps(simd, x), down.keeps(simd, y));
        simd.and(plain(simd.multiply_lanes(x, across.step), y), inside)
    });
    let repeats = reading.repeats;
    let point = inlined!(|at| if repeats { simd.subtract(at, simd.floor(at)) } else { at });
    if reading.is_linear.unwrap_or(input.is_linear) {
        let mixed = inlined!(|[u, v, ..]: [S::Vector; 4]| {
            let (left, right, rightwards) = across.pair(simd, point(u), repeats);
            let (top, bottom, downwards) = down.pair(simd, point(v), repeats);
            let row =
                inlined!(|y| between(simd, split(simd, texels(left, y)), split(simd, texels(right, y)), rightwards));
            let (even, odd) = between(simd, row(top), row(bottom), downwards);
            join(simd, even, odd)
        });
        lines.each_singly(simd, mixed);
    } else if is_plain && !repeats {
        lines.each(simd, inlined!(|[u, v, ..]: [S::Vector; 4]| plain(across.nearest(simd, u), down.nearest(simd, v))));
    } else {
        // The bias comes first here, or a point on the seam would take the last texel and not the first.
        let nearest = inlined!(|axis: Axis<S>, at| {
            let bias = simd.number(if repeats { Reading::BIAS / axis.size } else { 0.0 });
            axis.nearest(simd, simd.subtract(point(simd.add(at, bias)), bias))
        });
        lines.each_singly(simd, inlined!(|[u, v, ..]: [S::Vector; 4]| texels(nearest(across, u), nearest(down, v))));
    }
}

impl<S: Floats> Axis<S> {
    #[inline(always)]
    fn keeps(self, simd: S, texel: S::Vector) -> S::Vector {
        simd.and_not(simd.less_lanes(texel, self.kept[1]), simd.less_lanes(texel, self.kept[0]))
    }

    #[inline(always)]
    fn nearest(self, simd: S, point: S::Vector) -> S::Vector {
        let at = simd.add(simd.multiply(point, simd.number(self.size)), simd.number(Reading::BIAS));
        simd.integers_of(simd.clamp(at, 0.0, self.size - 1.0))
    }

    /// The texels on either side of a point, and the second's share.
    #[inline(always)]
    fn pair(self, simd: S, point: S::Vector, repeats: bool) -> (S::Vector, S::Vector, S::Vector) {
        // Half a texel on, so that the whole part is the second texel.
        let at =
            simd.clamp(simd.add(simd.multiply(point, simd.number(self.size)), simd.number(0.5)), 0.0, self.size + 0.5);
        let (second, count) = (simd.integers_of(at), simd.splat(self.size as u32));
        let share = simd.multiply(simd.subtract(at, simd.floats_of(second)), simd.number(65_536.0));
        let (zero, one) = (simd.splat(0), simd.splat(1));
        let last = simd.subtract_lanes(count, one);
        let (before, beyond) = if repeats { (last, zero) } else { (zero, last) };
        let first = simd.select(simd.equal_lanes(second, zero), before, simd.subtract_lanes(second, one));
        (first, simd.select(simd.equal_lanes(second, count), beyond, second), fraction(simd, simd.integers_of(share)))
    }
}
