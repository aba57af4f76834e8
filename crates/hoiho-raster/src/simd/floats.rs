//! What shaders need besides. A lane is then the bits of a float, a whole number, or a mask.

use super::Simd;

/// [`Op::apply`](hoiho_draw::shader::Op::apply) says exactly what each does.
pub trait Floats: Simd {
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn multiply(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn divide(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn square_root(self, a: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn floor(self, a: Self::Vector) -> Self::Vector;
    fn less(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn less_or_equal(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Only for floats that an `i32` can hold.
    fn integers_of(self, a: Self::Vector) -> Self::Vector;
    fn floats_of(self, a: Self::Vector) -> Self::Vector;
    fn subtract_lanes(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn multiply_lanes(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn less_lanes(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn number(self, value: f32) -> Self::Vector {
        self.splat(value.to_bits())
    }

    #[inline(always)]
    fn select(self, mask: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.or(self.and(mask, a), self.and_not(b, mask))
    }

    /// NaN becomes the least.
    #[inline(always)]
    fn clamp(self, a: Self::Vector, least: f32, most: f32) -> Self::Vector {
        self.min(self.max(a, self.number(least)), self.number(most))
    }

    /// The texels at these indices. An index past the last takes the last.
    ///
    /// Those that lie `ahead` of them will probably be wanted soon.
    #[inline(always)]
    fn look_up(self, texels: &[u32], indices: Self::Vector, _ahead: isize) -> Self::Vector {
        let (mut lanes, last) = ([0; 16], texels.len() - 1);
        self.store(indices, &mut lanes);
        for lane in &mut lanes[..Self::LANES] {
            *lane = texels[last.min(*lane as usize)];
        }
        self.load(&lanes)
    }
}
