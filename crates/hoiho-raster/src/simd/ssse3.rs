//! Four pixels at a time, on x86-64 processors since 2006.

use std::arch::x86_64::*;

use super::{Sampler, Simd, operations};

type V = __m128i;

#[derive(Clone, Copy, Debug)]
pub struct Ssse3(());

impl Ssse3 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("ssse3")).then_some(Self(()))
    }
}

impl Simd for Ssse3 {
    const LANES: usize = 4;
    type Vector = V;
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    #[inline(always)]
    fn enable(self, work: impl FnOnce()) {
        #[target_feature(enable = "ssse3")]
        #[inline(never)]
        fn enabled(work: impl FnOnce()) {
            work();
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    operations! {
        fn prefetch(address: usize) -> () = _mm_prefetch::<_MM_HINT_T1>(std::ptr::without_provenance(address));
        fn splat(lane: u32) -> V = _mm_set1_epi32(lane as i32);
        fn and(a: V, b: V) -> V = _mm_and_si128(a, b);
        fn and_not(a: V, b: V) -> V = _mm_andnot_si128(b, a);
        fn or(a: V, b: V) -> V = _mm_or_si128(a, b);
        fn lanes_left(a: V, bits: u32) -> V = _mm_sll_epi32(a, _mm_cvtsi32_si128(bits as i32));
        fn lanes_right(a: V, bits: u32) -> V = _mm_srl_epi32(a, _mm_cvtsi32_si128(bits as i32));
        fn halves_left(a: V, bits: u32) -> V = _mm_sll_epi16(a, _mm_cvtsi32_si128(bits as i32));
        fn halves_right(a: V, bits: u32) -> V = _mm_srl_epi16(a, _mm_cvtsi32_si128(bits as i32));
        fn scale_halves(a: V, factors: V) -> V = _mm_mulhrs_epi16(a, factors);
        fn add_bytes(a: V, b: V) -> V = _mm_adds_epu8(a, b);
        fn spread_alpha(a: V) -> V = _mm_shuffle_epi8(a, _mm_setr_epi32(0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f));
        fn opaque_or(a: V, b: V) -> V = _mm_or_si128(a, _mm_andnot_si128(_mm_srai_epi32::<31>(a), b));
        fn nonzero_lanes(a: V) -> u32 =
            _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(a, _mm_setzero_si128()))) as u32 ^ 0xf;
    }
}

impl Sampler for Ssse3 {
    operations! {
        fn add_lanes(a: V, b: V) -> V = _mm_add_epi32(a, b);
        fn add_halves(a: V, b: V) -> V = _mm_add_epi16(a, b);
        fn subtract_halves(a: V, b: V) -> V = _mm_sub_epi16(a, b);
        fn clamp_halves(a: V, most: V) -> V = _mm_min_epi16(_mm_max_epi16(a, _mm_setzero_si128()), most);
        fn dot_halves(a: V, b: V) -> V = _mm_madd_epi16(a, b);
        fn equal_lanes(a: V, b: V) -> V = _mm_cmpeq_epi32(a, b);
        fn opaque_lanes(a: V) -> u32 =
            _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi8(a, _mm_set1_epi8(-1)))) as u32;
        fn nonzero_bytes(a: V) -> u32 = _mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128())) as u32 ^ 0xffff;
    }
}
