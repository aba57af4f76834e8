//! One lane at a time: the definition of each operation, and the fallback for any processor.

use hoiho_draw::shader::Op;

use super::{Floats, Sampler, Simd};

#[derive(Clone, Copy, Debug)]
pub struct Scalar;

#[inline(always)]
fn each_half(a: u32, b: u32, operation: impl Fn(i32, i32) -> i32) -> u32 {
    let half = |shift: u32| u32::from(operation(((a >> shift) as i16).into(), ((b >> shift) as i16).into()) as u16);
    half(0) | half(16) << 16
}

impl Simd for Scalar {
    const LANES: usize = 1;
    type Vector = u32;
    type Narrow = Self;

    fn narrow(self) -> Self {
        self
    }

    fn splat(self, lane: u32) -> u32 {
        lane
    }

    fn and(self, a: u32, b: u32) -> u32 {
        a & b
    }

    fn and_not(self, a: u32, b: u32) -> u32 {
        a & !b
    }

    fn or(self, a: u32, b: u32) -> u32 {
        a | b
    }

    fn lanes_left(self, a: u32, bits: u32) -> u32 {
        a.unbounded_shl(bits)
    }

    fn lanes_right(self, a: u32, bits: u32) -> u32 {
        a.unbounded_shr(bits)
    }

    fn halves_left(self, a: u32, bits: u32) -> u32 {
        (a & ((0xffff >> bits) * 0x1_0001)) << bits
    }

    fn halves_right(self, a: u32, bits: u32) -> u32 {
        (a >> bits) & ((0xffff >> bits) * 0x1_0001)
    }

    #[inline]
    fn scale_halves(self, a: u32, factors: u32) -> u32 {
        each_half(a, factors, |a, factor| (a * factor + 0x4000) >> 15)
    }

    #[inline]
    fn add_bytes(self, a: u32, b: u32) -> u32 {
        let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
        u32::from_le_bytes(std::array::from_fn(|byte| a[byte].saturating_add(b[byte])))
    }

    fn add_lanes(self, a: u32, b: u32) -> u32 {
        a.wrapping_add(b)
    }

    #[inline]
    fn add_halves(self, a: u32, b: u32) -> u32 {
        each_half(a, b, |a, b| a + b)
    }

    #[inline]
    fn subtract_halves(self, a: u32, b: u32) -> u32 {
        each_half(a, b, |a, b| a - b)
    }

    fn equal_lanes(self, a: u32, b: u32) -> u32 {
        u32::from(a == b).wrapping_neg()
    }

    fn spread_alpha(self, a: u32) -> u32 {
        (a >> 24) * 0x0101_0101
    }

    /// Each lane of `a` is opaque or all zero.
    fn opaque_or(self, a: u32, b: u32) -> u32 {
        if a == 0 { b } else { a }
    }

    fn nonzero_lanes(self, a: u32) -> u32 {
        (a != 0).into()
    }
}

impl Sampler for Scalar {
    #[inline]
    fn clamp_halves(self, a: u32, most: u32) -> u32 {
        each_half(a, most, |a, most| a.max(0).min(most))
    }

    /// Every half is below 2^15.
    fn dot_halves(self, a: u32, b: u32) -> u32 {
        (a & 0xffff) * (b & 0xffff) + (a >> 16) * (b >> 16)
    }

    fn opaque_lanes(self, a: u32) -> u32 {
        (a >> 24 == 255).into()
    }

    #[inline]
    fn nonzero_bytes(self, a: u32) -> u32 {
        a.to_le_bytes().iter().rfold(0, |bits, &byte| bits << 1 | u32::from(byte != 0))
    }
}

macro_rules! as_defined {
    ($($name:ident($($operand:ident),*) = $op:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, $($operand: u32),*) -> u32 {
            let [a, b, ..] = [$($operand,)* 0];
            Op::$op.apply(0, [a, b, 0])
        }
    )*};
}

impl Floats for Scalar {
    as_defined! {
        add(a, b) = Add;
        subtract(a, b) = Subtract;
        multiply(a, b) = Multiply;
        divide(a, b) = Divide;
        square_root(a) = SquareRoot;
        min(a, b) = Min;
        max(a, b) = Max;
        floor(a) = Floor;
        less(a, b) = Less;
        less_or_equal(a, b) = LessOrEqual;
        integers_of(a) = ToInteger;
        floats_of(a) = FromInteger;
        subtract_lanes(a, b) = IntegerSubtract;
        multiply_lanes(a, b) = IntegerMultiply;
        less_lanes(a, b) = IntegerLess;
    }
}
