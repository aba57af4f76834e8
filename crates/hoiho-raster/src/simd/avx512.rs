//! Sixteen pixels at a time. Sampling stays with AVX2, whose smaller groups waste fewer fetches.

use std::arch::x86_64::*;

use super::avx2::Avx2;
use super::{Simd, operations};

type V = __m512i;

#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        Avx2::detect().filter(|_| is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw")).map(Self)
    }
}

impl Simd for Avx512 {
    const LANES: usize = 16;
    type Vector = V;
    type Narrow = Avx2;

    #[inline(always)]
    fn narrow(self) -> Avx2 {
        self.0
    }

    #[inline(always)]
    fn enable(self, work: impl FnOnce()) {
        #[target_feature(enable = "avx512f,avx512bw,avx2,bmi1,bmi2,popcnt")]
        #[inline(never)]
        fn enabled(work: impl FnOnce()) {
            work();
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    operations! {
        fn prefetch(address: usize) -> () = _mm_prefetch::<_MM_HINT_T1>(std::ptr::without_provenance(address));
        fn splat(lane: u32) -> V = _mm512_set1_epi32(lane as i32);
        fn and(a: V, b: V) -> V = _mm512_and_si512(a, b);
        fn and_not(a: V, b: V) -> V = _mm512_andnot_si512(b, a);
        fn or(a: V, b: V) -> V = _mm512_or_si512(a, b);
        fn lanes_left(a: V, bits: u32) -> V = _mm512_sllv_epi32(a, _mm512_set1_epi32(bits as i32));
        fn lanes_right(a: V, bits: u32) -> V = _mm512_srlv_epi32(a, _mm512_set1_epi32(bits as i32));
        fn halves_left(a: V, bits: u32) -> V = _mm512_sll_epi16(a, _mm_cvtsi32_si128(bits as i32));
        fn halves_right(a: V, bits: u32) -> V = _mm512_srl_epi16(a, _mm_cvtsi32_si128(bits as i32));
        fn scale_halves(a: V, factors: V) -> V = _mm512_mulhrs_epi16(a, factors);
        fn add_bytes(a: V, b: V) -> V = _mm512_adds_epu8(a, b);
        fn spread_alpha(a: V) -> V = _mm512_shuffle_epi8(a, _mm512_broadcast_i32x4(
            _mm_setr_epi32(0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f)
        ));
        fn opaque_or(a: V, b: V) -> V = _mm512_mask_mov_epi32(b, _mm512_test_epi32_mask(a, a), a);
        fn nonzero_lanes(a: V) -> u32 = _mm512_test_epi32_mask(a, a).into();
    }
}
