//! Walks chosen rows of two rectangles, checking their bounds once and not for every row.
//!
//! A row of a tile is only two or three instructions of real work, which two checks would double.

use crate::simd::inlined;

/// The positions of the set bits, lowest first.
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bits = self.0;
        self.0 &= bits.wrapping_sub(1);
        (bits != 0).then_some(bits.trailing_zeros() as usize)
    }
}

/// Calls `work` with the first `length` values of each row of `to` and of `from` whose bit is set in `rows`.
#[inline(always)]
pub fn each_row(
    (to, to_stride): (&mut [u32], u32),
    (from, from_stride): (&[u32], u32),
    length: usize,
    rows: u64,
    work: impl Fn(&mut [u32], &[u32]),
) {
    let last = u64::from((rows | 1).ilog2());
    let fits = |values: usize, stride: u32| values >= length && (values - length) as u64 >= last * u64::from(stride);
    assert!(fits(to.len(), to_stride) && fits(from.len(), from_stride));
    let visit = inlined!(|to: &mut [u32], row: usize| {
        let (at, source) = (row * to_stride as usize, row * from_stride as usize);
        // SAFETY: no row is past the last, which the assertion found to end inside both slices.
        unsafe { work(to.get_unchecked_mut(at..at + length), from.get_unchecked(source..source + length)) }
    });
    // The whole of a narrow thing, such as a tile, is worth a loop that needs no bits.
    if length <= 16 && rows & rows.wrapping_add(1) == 0 {
        for row in 0..rows.count_ones() as usize {
            visit(to, row);
        }
    } else {
        for row in Bits(rows) {
            visit(to, row);
        }
    }
}
