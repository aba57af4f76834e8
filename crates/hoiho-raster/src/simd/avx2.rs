//! Eight pixels at a time: what most players' computers have.

use std::arch::x86_64::*;

use super::{Floats, Sampler, Simd, inlined, operations};

type V = __m256i;

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt"))
        .then_some(Self(()))
    }
}

impl Simd for Avx2 {
    const LANES: usize = 8;
    type Vector = V;
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    #[inline(always)]
    fn enable(self, work: impl FnOnce()) {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        #[inline(never)]
        fn enabled(work: impl FnOnce()) {
            work();
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    operations! {
        fn prefetch(address: usize) -> () = _mm_prefetch::<_MM_HINT_T1>(std::ptr::without_provenance(address));
        fn splat(lane: u32) -> V = _mm256_set1_epi32(lane as i32);
        fn and(a: V, b: V) -> V = _mm256_and_si256(a, b);
        fn and_not(a: V, b: V) -> V = _mm256_andnot_si256(b, a);
        fn or(a: V, b: V) -> V = _mm256_or_si256(a, b);
        fn lanes_left(a: V, bits: u32) -> V = _mm256_sllv_epi32(a, _mm256_set1_epi32(bits as i32));
        fn lanes_right(a: V, bits: u32) -> V = _mm256_srlv_epi32(a, _mm256_set1_epi32(bits as i32));
        fn halves_left(a: V, bits: u32) -> V = _mm256_sll_epi16(a, _mm_cvtsi32_si128(bits as i32));
        fn halves_right(a: V, bits: u32) -> V = _mm256_srl_epi16(a, _mm_cvtsi32_si128(bits as i32));
        fn scale_halves(a: V, factors: V) -> V = _mm256_mulhrs_epi16(a, factors);
        fn add_bytes(a: V, b: V) -> V = _mm256_adds_epu8(a, b);
        fn add_lanes(a: V, b: V) -> V = _mm256_add_epi32(a, b);
        fn add_halves(a: V, b: V) -> V = _mm256_add_epi16(a, b);
        fn subtract_halves(a: V, b: V) -> V = _mm256_sub_epi16(a, b);
        fn equal_lanes(a: V, b: V) -> V = _mm256_cmpeq_epi32(a, b);
        fn spread_alpha(a: V) -> V = _mm256_shuffle_epi8(a, _mm256_broadcastsi128_si256(
            _mm_setr_epi32(0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f)
        ));
        // Written as a blend, it would be compiled to a masked store, which is slow on AMD.
        fn opaque_or(a: V, b: V) -> V = _mm256_or_si256(a, _mm256_andnot_si256(_mm256_srai_epi32::<31>(a), b));
        fn nonzero_lanes(a: V) -> u32 =
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, _mm256_setzero_si256()))) as u32 ^ 0xff;
    }
}

impl Sampler for Avx2 {
    operations! {
        fn clamp_halves(a: V, most: V) -> V = _mm256_min_epi16(_mm256_max_epi16(a, _mm256_setzero_si256()), most);
        fn dot_halves(a: V, b: V) -> V = _mm256_madd_epi16(a, b);
        fn opaque_lanes(a: V) -> u32 =
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi8(a, _mm256_set1_epi8(-1)))) as u32;
        fn nonzero_bytes(a: V) -> u32 = !_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, _mm256_setzero_si256())) as u32;
    }

    /// Eight loads. The gather instruction is no faster on AMD, and Intel's Downfall mitigation slows it down.
    #[inline(always)]
    fn gather(self, texels: &[u32], indices: V) -> V {
        assert!(!texels.is_empty());
        let (last, mut lanes) = (self.splat((texels.len() - 1).min(u32::MAX as usize) as u32), [0; 8]);
        // SAFETY: `self` proves that the processor has the instructions, and no index is past the last texel.
        unsafe {
            self.store(_mm256_min_epu32(indices, last), &mut lanes);
            // Volatile, or the compiler picks the indices out of the register, which is slower than loading them.
            let at = inlined!(|lane: usize| {
                self.splat(*texels.get_unchecked(std::ptr::read_volatile(&lanes[lane]) as usize))
            });
            let pair = inlined!(|first: usize| _mm256_blend_epi32::<0xaa>(at(first), at(first + 1)));
            let four = inlined!(|first: usize| _mm256_blend_epi32::<0xcc>(pair(first), pair(first + 2)));
            _mm256_blend_epi32::<0xf0>(four(0), four(4))
        }
    }

    #[inline(always)]
    fn gather_near(self, texels: &[u32], indices: V, backwards: bool) -> V {
        // SAFETY: `self` proves that the processor has the instructions, and `load` checks the slice.
        unsafe {
            let least = _mm256_permutevar8x32_epi32(indices, self.splat(if backwards { 7 } else { 0 }));
            let run = self.load(&texels[_mm256_cvtsi256_si32(least) as usize..]);
            _mm256_permutevar8x32_epi32(run, _mm256_sub_epi32(indices, least))
        }
    }
}

/// Applies an intrinsic to the lanes seen as floats.
macro_rules! on_floats {
    ($operation:expr, $($vector:expr),*) => {
        _mm256_castps_si256($operation($(_mm256_castsi256_ps($vector)),*))
    };
}

impl Floats for Avx2 {
    operations! {
        fn add(a: V, b: V) -> V = on_floats!(_mm256_add_ps, a, b);
        fn subtract(a: V, b: V) -> V = on_floats!(_mm256_sub_ps, a, b);
        fn multiply(a: V, b: V) -> V = on_floats!(_mm256_mul_ps, a, b);
        fn divide(a: V, b: V) -> V = on_floats!(_mm256_div_ps, a, b);
        fn square_root(a: V) -> V = on_floats!(_mm256_sqrt_ps, a);
        fn min(a: V, b: V) -> V = on_floats!(_mm256_min_ps, a, b);
        fn max(a: V, b: V) -> V = on_floats!(_mm256_max_ps, a, b);
        fn floor(a: V) -> V = on_floats!(_mm256_floor_ps, a);
        fn less(a: V, b: V) -> V = on_floats!(_mm256_cmp_ps::<_CMP_LT_OQ>, a, b);
        fn less_or_equal(a: V, b: V) -> V = on_floats!(_mm256_cmp_ps::<_CMP_LE_OQ>, a, b);
        fn integers_of(a: V) -> V = _mm256_cvttps_epi32(_mm256_castsi256_ps(a));
        fn floats_of(a: V) -> V = _mm256_castps_si256(_mm256_cvtepi32_ps(a));
        fn subtract_lanes(a: V, b: V) -> V = _mm256_sub_epi32(a, b);
        fn multiply_lanes(a: V, b: V) -> V = _mm256_mullo_epi32(a, b);
        fn less_lanes(a: V, b: V) -> V = _mm256_cmpgt_epi32(b, a);
    }

    /// Neighbouring pixels mostly read texels that follow the first one's, or that come just before the last one's.
    #[inline(always)]
    fn look_up(self, texels: &[u32], indices: V, ahead: isize) -> V {
        // SAFETY: `self` proves that the processor has the instructions, and `load` checks the slice.
        unsafe {
            let window = inlined!(|start: i32| {
                let run = texels.get(start as u32 as usize..)?.first_chunk::<8>()?;
                let within = self.subtract_lanes(indices, _mm256_set1_epi32(start));
                let is_inside = self.equal_lanes(self.lanes_right(within, 3), self.splat(0));
                Some((_mm256_permutevar8x32_epi32(self.load(run), within), is_inside))
            });
            let (first, last) = (_mm256_cvtsi256_si32(indices), _mm256_extract_epi32::<7>(indices));
            self.prefetch(texels.as_ptr().wrapping_offset(ahead.wrapping_add(first as isize)).addr());
            if let (Some((early, is_early)), Some((late, is_late))) = (window(first), window(last.wrapping_sub(7)))
                && _mm256_movemask_epi8(self.or(is_early, is_late)) == -1
            {
                return _mm256_blendv_epi8(late, early, is_early);
            }
            self.gather(texels, indices)
        }
    }
}
