//! Four pixels at a time, on every 64-bit Arm processor.

use std::arch::aarch64::*;

use super::{Floats, Sampler, Simd, operations};

type V = uint32x4_t;

/// This module is compiled only for targets that always have NEON.
#[derive(Clone, Copy, Debug)]
pub struct Neon;

/// Applies an intrinsic to the lanes seen as signed halves.
macro_rules! on_halves {
    ($operation:ident($($vector:expr),*)) => {
        vreinterpretq_u32_s16($operation($(vreinterpretq_s16_u32($vector)),*))
    };
}

impl Neon {
    /// Each lane's own bit.
    #[inline(always)]
    fn lane_bits() -> V {
        Self.load(&[1, 2, 4, 8])
    }
}

impl Simd for Neon {
    const LANES: usize = 4;
    type Vector = V;
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    operations! {
        fn splat(lane: u32) -> V = vdupq_n_u32(lane);
        fn and(a: V, b: V) -> V = vandq_u32(a, b);
        fn and_not(a: V, b: V) -> V = vbicq_u32(a, b);
        fn or(a: V, b: V) -> V = vorrq_u32(a, b);
        fn lanes_left(a: V, bits: u32) -> V = vshlq_u32(a, vdupq_n_s32(bits as i32));
        fn lanes_right(a: V, bits: u32) -> V = vshlq_u32(a, vdupq_n_s32(-(bits as i32)));
        fn halves_left(a: V, bits: u32) -> V =
            vreinterpretq_u32_u16(vshlq_u16(vreinterpretq_u16_u32(a), vdupq_n_s16(bits as i16)));
        fn halves_right(a: V, bits: u32) -> V =
            vreinterpretq_u32_u16(vshlq_u16(vreinterpretq_u16_u32(a), vdupq_n_s16(-(bits as i16))));
        fn scale_halves(a: V, factors: V) -> V = on_halves!(vqrdmulhq_s16(a, factors));
        fn add_bytes(a: V, b: V) -> V = vreinterpretq_u32_u8(vqaddq_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b)));
        fn add_lanes(a: V, b: V) -> V = vaddq_u32(a, b);
        fn add_halves(a: V, b: V) -> V = on_halves!(vaddq_s16(a, b));
        fn subtract_halves(a: V, b: V) -> V = on_halves!(vsubq_s16(a, b));
        fn equal_lanes(a: V, b: V) -> V = vceqq_u32(a, b);
        fn spread_alpha(a: V) -> V = {
            let alpha_bytes = Self.load(&[0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f]);
            vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(alpha_bytes)))
        };
        fn opaque_or(a: V, b: V) -> V = vbslq_u32(vtstq_u32(a, a), a, b);
        fn nonzero_lanes(a: V) -> u32 = vaddvq_u32(vandq_u32(vtstq_u32(a, a), Self::lane_bits()));
    }
}

impl Sampler for Neon {
    operations! {
        fn clamp_halves(a: V, most: V) -> V = on_halves!(vminq_s16(on_halves!(vmaxq_s16(a, vdupq_n_u32(0))), most));
        fn dot_halves(a: V, b: V) -> V = {
            let (a, b) = (vreinterpretq_u16_u32(a), vreinterpretq_u16_u32(b));
            vpaddq_u32(vmull_u16(vget_low_u16(a), vget_low_u16(b)), vmull_high_u16(a, b))
        };
        fn opaque_lanes(a: V) -> u32 = vaddvq_u32(vandq_u32(vcgeq_u32(a, vdupq_n_u32(0xff00_0000)), Self::lane_bits()));
        fn nonzero_bytes(a: V) -> u32 = {
            let own = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let bits = vandq_u8(vtstq_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(a)), own);
            u32::from(vaddv_u8(vget_low_u8(bits))) | u32::from(vaddv_u8(vget_high_u8(bits))) << 8
        };
    }
}

/// Applies an intrinsic to the lanes seen as floats. What it gives stays as it is.
macro_rules! of_floats {
    ($operation:ident($($vector:expr),*)) => {
        $operation($(vreinterpretq_f32_u32($vector)),*)
    };
}

impl Floats for Neon {
    operations! {
        fn add(a: V, b: V) -> V = vreinterpretq_u32_f32(of_floats!(vaddq_f32(a, b)));
        fn subtract(a: V, b: V) -> V = vreinterpretq_u32_f32(of_floats!(vsubq_f32(a, b)));
        fn multiply(a: V, b: V) -> V = vreinterpretq_u32_f32(of_floats!(vmulq_f32(a, b)));
        fn divide(a: V, b: V) -> V = vreinterpretq_u32_f32(of_floats!(vdivq_f32(a, b)));
        fn square_root(a: V) -> V = vreinterpretq_u32_f32(of_floats!(vsqrtq_f32(a)));
        // NEON's own minimum and maximum treat NaN and -0 otherwise than x86's.
        fn min(a: V, b: V) -> V = vbslq_u32(of_floats!(vcltq_f32(a, b)), a, b);
        fn max(a: V, b: V) -> V = vbslq_u32(of_floats!(vcgtq_f32(a, b)), a, b);
        fn floor(a: V) -> V = vreinterpretq_u32_f32(of_floats!(vrndmq_f32(a)));
        fn less(a: V, b: V) -> V = of_floats!(vcltq_f32(a, b));
        fn less_or_equal(a: V, b: V) -> V = of_floats!(vcleq_f32(a, b));
        fn integers_of(a: V) -> V = vreinterpretq_u32_s32(of_floats!(vcvtq_s32_f32(a)));
        fn floats_of(a: V) -> V = vreinterpretq_u32_f32(vcvtq_f32_s32(vreinterpretq_s32_u32(a)));
        fn subtract_lanes(a: V, b: V) -> V = vsubq_u32(a, b);
        fn multiply_lanes(a: V, b: V) -> V = vmulq_u32(a, b);
        fn less_lanes(a: V, b: V) -> V = vcltq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b));
    }
}
