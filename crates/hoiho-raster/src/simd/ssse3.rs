//! Four pixels at a time, on x86-64 processors since 2006.

use std::arch::x86_64::*;

use super::{Floats, Sampler, Simd, operations};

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
        fn add_lanes(a: V, b: V) -> V = _mm_add_epi32(a, b);
        fn add_halves(a: V, b: V) -> V = _mm_add_epi16(a, b);
        fn subtract_halves(a: V, b: V) -> V = _mm_sub_epi16(a, b);
        fn equal_lanes(a: V, b: V) -> V = _mm_cmpeq_epi32(a, b);
        fn spread_alpha(a: V) -> V = _mm_shuffle_epi8(a, _mm_setr_epi32(0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f));
        fn opaque_or(a: V, b: V) -> V = _mm_or_si128(a, _mm_andnot_si128(_mm_srai_epi32::<31>(a), b));
        fn nonzero_lanes(a: V) -> u32 =
            _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(a, _mm_setzero_si128()))) as u32 ^ 0xf;
    }
}

impl Sampler for Ssse3 {
    operations! {
        fn clamp_halves(a: V, most: V) -> V = _mm_min_epi16(_mm_max_epi16(a, _mm_setzero_si128()), most);
        fn dot_halves(a: V, b: V) -> V = _mm_madd_epi16(a, b);
        fn opaque_lanes(a: V) -> u32 =
            _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi8(a, _mm_set1_epi8(-1)))) as u32;
        fn nonzero_bytes(a: V) -> u32 = _mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128())) as u32 ^ 0xffff;
    }
}

/// Applies an intrinsic to the lanes seen as floats.
macro_rules! on_floats {
    ($operation:expr, $($vector:expr),*) => {
        _mm_castps_si128($operation($(_mm_castsi128_ps($vector)),*))
    };
}

impl Floats for Ssse3 {
    operations! {
        fn add(a: V, b: V) -> V = on_floats!(_mm_add_ps, a, b);
        fn subtract(a: V, b: V) -> V = on_floats!(_mm_sub_ps, a, b);
        fn multiply(a: V, b: V) -> V = on_floats!(_mm_mul_ps, a, b);
        fn divide(a: V, b: V) -> V = on_floats!(_mm_div_ps, a, b);
        fn square_root(a: V) -> V = on_floats!(_mm_sqrt_ps, a);
        fn min(a: V, b: V) -> V = on_floats!(_mm_min_ps, a, b);
        fn max(a: V, b: V) -> V = on_floats!(_mm_max_ps, a, b);
        fn less(a: V, b: V) -> V = on_floats!(_mm_cmplt_ps, a, b);
        fn less_or_equal(a: V, b: V) -> V = on_floats!(_mm_cmple_ps, a, b);
        fn integers_of(a: V) -> V = _mm_cvttps_epi32(_mm_castsi128_ps(a));
        fn floats_of(a: V) -> V = _mm_castps_si128(_mm_cvtepi32_ps(a));
        fn subtract_lanes(a: V, b: V) -> V = _mm_sub_epi32(a, b);
        fn multiply_lanes(a: V, b: V) -> V = {
            let (even, odd) = (_mm_mul_epu32(a, b), _mm_mul_epu32(_mm_srli_epi64::<32>(a), _mm_srli_epi64::<32>(b)));
            _mm_unpacklo_epi32(_mm_shuffle_epi32::<0b1000>(even), _mm_shuffle_epi32::<0b1000>(odd))
        };
        fn less_lanes(a: V, b: V) -> V = _mm_cmplt_epi32(a, b);
    }

    /// The instruction came with SSE4.1.
    #[inline(always)]
    fn floor(self, a: V) -> V {
        let (cut, sign) = (self.floats_of(self.integers_of(a)), self.splat(1 << 31));
        let below = self.subtract(cut, self.and(self.less(a, cut), self.number(1.0)));
        let has_fraction = self.less(self.and_not(a, sign), self.number(8_388_608.0));
        self.select(has_fraction, self.or(below, self.and(a, sign)), a)
    }
}
