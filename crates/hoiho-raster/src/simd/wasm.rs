//! Four pixels at a time, in browsers.

use std::arch::wasm32::*;

use super::{Floats, Sampler, Simd, operations};

type V = v128;

/// This module is compiled only with `simd128`, without which an engine refuses the whole program.
#[derive(Clone, Copy, Debug)]
pub struct Wasm;

impl Simd for Wasm {
    const LANES: usize = 4;
    type Vector = V;
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    operations! {
        fn splat(lane: u32) -> V = u32x4_splat(lane);
        fn and(a: V, b: V) -> V = v128_and(a, b);
        fn and_not(a: V, b: V) -> V = v128_andnot(a, b);
        fn or(a: V, b: V) -> V = v128_or(a, b);
        // In two steps, because a shift by 32 would be taken as one by 0.
        fn lanes_left(a: V, bits: u32) -> V = u32x4_shl(u32x4_shl(a, bits / 2), bits - bits / 2);
        fn lanes_right(a: V, bits: u32) -> V = u32x4_shr(u32x4_shr(a, bits / 2), bits - bits / 2);
        fn halves_left(a: V, bits: u32) -> V = u16x8_shl(a, bits);
        fn halves_right(a: V, bits: u32) -> V = u16x8_shr(a, bits);
        fn scale_halves(a: V, factors: V) -> V = i16x8_q15mulr_sat(a, factors);
        fn add_bytes(a: V, b: V) -> V = u8x16_add_sat(a, b);
        fn add_lanes(a: V, b: V) -> V = u32x4_add(a, b);
        fn add_halves(a: V, b: V) -> V = i16x8_add(a, b);
        fn subtract_halves(a: V, b: V) -> V = i16x8_sub(a, b);
        fn equal_lanes(a: V, b: V) -> V = u32x4_eq(a, b);
        fn spread_alpha(a: V) -> V = u8x16_shuffle::<3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15>(a, a);
        fn opaque_or(a: V, b: V) -> V = v128_bitselect(a, b, i32x4_shr(a, 31));
        fn nonzero_lanes(a: V) -> u32 = u32x4_bitmask(u32x4_ne(a, u32x4_splat(0))).into();
    }
}

impl Sampler for Wasm {
    operations! {
        fn clamp_halves(a: V, most: V) -> V = i16x8_min(i16x8_max(a, i16x8_splat(0)), most);
        fn dot_halves(a: V, b: V) -> V = i32x4_dot_i16x8(a, b);
        fn opaque_lanes(a: V) -> u32 = u32x4_bitmask(u8x16_eq(a, u8x16_splat(255))).into();
        fn nonzero_bytes(a: V) -> u32 = u8x16_bitmask(u8x16_ne(a, u8x16_splat(0))).into();
    }
}

impl Floats for Wasm {
    operations! {
        fn add(a: V, b: V) -> V = f32x4_add(a, b);
        fn subtract(a: V, b: V) -> V = f32x4_sub(a, b);
        fn multiply(a: V, b: V) -> V = f32x4_mul(a, b);
        fn divide(a: V, b: V) -> V = f32x4_div(a, b);
        fn square_root(a: V) -> V = f32x4_sqrt(a);
        // These give their first operand where the comparison fails.
        fn min(a: V, b: V) -> V = f32x4_pmin(b, a);
        fn max(a: V, b: V) -> V = f32x4_pmax(b, a);
        fn floor(a: V) -> V = f32x4_floor(a);
        fn less(a: V, b: V) -> V = f32x4_lt(a, b);
        fn less_or_equal(a: V, b: V) -> V = f32x4_le(a, b);
        fn integers_of(a: V) -> V = i32x4_trunc_sat_f32x4(a);
        fn floats_of(a: V) -> V = f32x4_convert_i32x4(a);
        fn subtract_lanes(a: V, b: V) -> V = i32x4_sub(a, b);
        fn multiply_lanes(a: V, b: V) -> V = i32x4_mul(a, b);
        fn less_lanes(a: V, b: V) -> V = i32x4_lt(a, b);
    }
}
