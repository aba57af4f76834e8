//! Sixteen pixels at a time. Sampling stays with AVX2, whose smaller groups waste fewer fetches.

use std::arch::x86_64::*;

use super::avx2::Avx2;
use super::{Floats, Sampler, Simd, inlined, operations};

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
        fn add_lanes(a: V, b: V) -> V = _mm512_add_epi32(a, b);
        fn add_halves(a: V, b: V) -> V = _mm512_add_epi16(a, b);
        fn subtract_halves(a: V, b: V) -> V = _mm512_sub_epi16(a, b);
        fn equal_lanes(a: V, b: V) -> V = _mm512_maskz_set1_epi32(_mm512_cmpeq_epi32_mask(a, b), -1);
        fn spread_alpha(a: V) -> V = _mm512_shuffle_epi8(a, _mm512_broadcast_i32x4(
            _mm_setr_epi32(0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f)
        ));
        fn opaque_or(a: V, b: V) -> V = _mm512_mask_mov_epi32(b, _mm512_test_epi32_mask(a, a), a);
        fn nonzero_lanes(a: V) -> u32 = _mm512_test_epi32_mask(a, a).into();
    }
}

/// Applies an intrinsic to the lanes seen as floats.
macro_rules! on_floats {
    ($operation:expr, $($vector:expr),*) => {
        _mm512_castps_si512($operation($(_mm512_castsi512_ps($vector)),*))
    };
}

impl Floats for Avx512 {
    operations! {
        fn add(a: V, b: V) -> V = on_floats!(_mm512_add_ps, a, b);
        fn subtract(a: V, b: V) -> V = on_floats!(_mm512_sub_ps, a, b);
        fn multiply(a: V, b: V) -> V = on_floats!(_mm512_mul_ps, a, b);
        fn divide(a: V, b: V) -> V = on_floats!(_mm512_div_ps, a, b);
        fn square_root(a: V) -> V = on_floats!(_mm512_sqrt_ps, a);
        fn min(a: V, b: V) -> V = on_floats!(_mm512_min_ps, a, b);
        fn max(a: V, b: V) -> V = on_floats!(_mm512_max_ps, a, b);
        fn floor(a: V) -> V = on_floats!(_mm512_roundscale_ps::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>, a);
        fn less(a: V, b: V) -> V =
            _mm512_maskz_set1_epi32(_mm512_cmp_ps_mask::<_CMP_LT_OQ>(_mm512_castsi512_ps(a), _mm512_castsi512_ps(b)), -1);
        fn less_or_equal(a: V, b: V) -> V =
            _mm512_maskz_set1_epi32(_mm512_cmp_ps_mask::<_CMP_LE_OQ>(_mm512_castsi512_ps(a), _mm512_castsi512_ps(b)), -1);
        fn integers_of(a: V) -> V = _mm512_cvttps_epi32(_mm512_castsi512_ps(a));
        fn floats_of(a: V) -> V = _mm512_castps_si512(_mm512_cvtepi32_ps(a));
        fn subtract_lanes(a: V, b: V) -> V = _mm512_sub_epi32(a, b);
        fn multiply_lanes(a: V, b: V) -> V = _mm512_mullo_epi32(a, b);
        fn less_lanes(a: V, b: V) -> V = _mm512_maskz_set1_epi32(_mm512_cmplt_epi32_mask(a, b), -1);
    }

    /// Neighbouring pixels mostly read neighbouring texels, in the row of the first or in that of the last.
    #[inline(always)]
    fn look_up(self, texels: &[u32], indices: V, ahead: isize) -> V {
        // SAFETY: `self` proves that the processor has the instructions, and `load` checks the slice.
        unsafe {
            let window = inlined!(|start: i32| {
                let run = texels.get(start.max(0) as usize..)?.first_chunk::<32>()?;
                let within = self.subtract_lanes(indices, _mm512_set1_epi32(start.max(0)));
                let found = _mm512_permutex2var_epi32(self.load(run), within, self.load(&run[16..]));
                Some((found, _mm512_cmplt_epu32_mask(within, self.splat(32))))
            });
            let first = _mm_cvtsi128_si32(_mm512_castsi512_si128(indices));
            let last = _mm_extract_epi32::<3>(_mm512_extracti32x4_epi32::<3>(indices));
            self.prefetch(texels.as_ptr().wrapping_offset(ahead.wrapping_add(first as isize)).addr());
            if let (Some((early, is_early)), Some((late, is_late))) =
                (window(first.wrapping_sub(8)), window(last.wrapping_sub(23)))
                && is_early | is_late == u16::MAX
            {
                return _mm512_mask_mov_epi32(late, is_early, early);
            }
            let [low, high] = [_mm512_castsi512_si256(indices), _mm512_extracti64x4_epi64::<1>(indices)];
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(self.0.gather(texels, low)), self.0.gather(texels, high))
        }
    }
}
