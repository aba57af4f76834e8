//! Walks chosen rows of two rectangles, or a shader's registers, checking their bounds once and not at every step.
//!
//! A row of a tile is only two or three instructions of real work, which two checks would double.

use crate::bitmap::LINE;
use crate::simd::{Simd, inlined};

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

/// Where an operand's first line of lanes lies, and how far on its next: a line, or 0 if all pixels have the same.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub start: usize,
    pub step: usize,
}

/// The operands and the result of one operation, which may overlap.
pub struct Lines<'a> {
    memory: &'a mut [u32],
    from: [Place; 4],
    to: usize,
    count: usize,
}

impl<'a> Lines<'a> {
    #[inline(always)]
    pub fn new(memory: &'a mut [u32], from: [Place; 4], to: usize, count: usize) -> Self {
        let room = memory.len().checked_sub(count.max(1) * LINE).filter(|_| count <= usize::from(u16::MAX));
        let fits = |start: usize| room.is_some_and(|room| start <= room);
        assert!(from.iter().fold(fits(to), |all, place| all & fits(place.start) & (place.step <= LINE)));
        Self { memory, from, to, count }
    }

    /// Gives each vector of the result what `work` makes of the operands'. Short work is repeated for a whole line.
    #[inline(always)]
    pub fn each<S: Simd>(self, simd: S, work: impl Fn([S::Vector; 4]) -> S::Vector) {
        self.walk(simd, (4 * S::LANES).min(LINE), work);
    }

    /// The same, with one copy of the work.
    #[inline(always)]
    pub fn each_singly<S: Simd>(self, simd: S, work: impl Fn([S::Vector; 4]) -> S::Vector) {
        self.walk(simd, S::LANES, work);
    }

    /// A line of one value can be read from its start again and again, so `stride` may be any part of a line.
    #[inline(always)]
    fn walk<S: Simd>(self, simd: S, stride: usize, work: impl Fn([S::Vector; 4]) -> S::Vector) {
        let Self { memory, from, to, count } = self;
        for turn in 0..count * (LINE / stride) {
            for vector in 0..stride / S::LANES {
                let at = inlined!(|start: usize, step: usize| {
                    let first = start + turn * (step / (LINE / stride)) + vector * S::LANES;
                    first..first + S::LANES
                });
                // SAFETY: `new` found `count` lines from each start to lie in the memory, and no step is over a line.
                unsafe {
                    let load = inlined!(|place: Place| simd.load(memory.get_unchecked(at(place.start, place.step))));
                    let result = work([load(from[0]), load(from[1]), load(from[2]), load(from[3])]);
                    simd.store(result, memory.get_unchecked_mut(at(to, LINE)));
                }
            }
        }
    }
}
