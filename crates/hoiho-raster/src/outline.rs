//! Which pixels of each row lie inside a quad.
//!
//! An edge is always followed from its top to its bottom, with the same arithmetic. Two quads that share one then
//! round it alike, and leave no gap and no overlap.

use glam::Vec2;

use crate::bins::{Item, nearest};
use crate::cover::SIDE;

#[derive(Clone, Copy)]
struct Edge {
    top: [f64; 2],
    /// Pixels across for each one down.
    slope: f64,
}

impl Edge {
    /// An edge that limits nothing, in place of a level one.
    fn open(x: f64) -> Self {
        Self { top: [x, 0.0], slope: 0.0 }
    }

    /// Where it crosses the middle of row `y`, and its slope.
    #[inline(always)]
    fn at_row(self, y: usize) -> (f32, f32) {
        ((self.top[0] + (y as f64 + 0.5 - self.top[1]) * self.slope) as f32, self.slope as f32)
    }
}

pub struct Outline {
    left: [Edge; 2],
    right: [Edge; 2],
}

/// For each row of a square, the first pixel inside and the first beyond.
pub struct Spans {
    pub starts: [i32; SIDE],
    pub ends: [i32; SIDE],
}

impl Outline {
    #[inline(always)]
    pub fn new(corners: &[Vec2; 4], clockwise: bool) -> Self {
        let mut outline = Self { left: [Edge::open(-1.0); 2], right: [Edge::open(65_536.0); 2] };
        for index in 0..4 {
            let (from, to) = (corners[index], corners[(index + 1) % 4]);
            if from.y != to.y {
                let downwards = from.y < to.y;
                let (top, bottom) = if downwards { (from, to) } else { (to, from) };
                let top = [f64::from(top.x), f64::from(top.y)];
                let slope = (f64::from(bottom.x) - top[0]) / (f64::from(bottom.y) - top[1]);
                // Opposite edges go opposite ways, so each side gets one of each pair.
                let side = if downwards == clockwise { &mut outline.right } else { &mut outline.left };
                side[index % 2] = Edge { top, slope };
            }
        }
        outline
    }

    /// The spans of an item in the rows from `first` on, counted from `band_top`.
    #[inline(always)]
    pub fn spans(&self, item: &Item, band_top: usize, first: usize) -> Spans {
        let (least, most) = (f32::from(item.x), f32::from(item.x + item.width));
        let y = band_top + first;
        let left = [self.left[0].at_row(y), self.left[1].at_row(y)];
        let right = [self.right[0].at_row(y), self.right[1].at_row(y)];
        let top = i32::from(item.y) - first as i32;
        let rows = top..top + i32::from(item.height);
        // Unlike `f32::max`, these are one instruction, and they turn a NaN in `a` into `b`.
        let greater = |a: f32, b: f32| if a > b { a } else { b };
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        let mut spans = Spans { starts: [0; SIDE], ends: [0; SIDE] };
        for row in 0..SIDE {
            let x = |(start, slope): (f32, f32)| start + row as f32 * slope;
            let start = lesser(greater(x(left[0]), greater(x(left[1]), least)), most);
            let end = greater(lesser(x(right[0]), lesser(x(right[1]), most)), least);
            let inside = rows.contains(&(row as i32));
            spans.starts[row] = if inside { nearest(start) } else { i32::from(u16::MAX) };
            spans.ends[row] = if inside { nearest(end) } else { 0 };
        }
        spans
    }
}

impl Spans {
    /// For each row, a bit for each pixel of this strip that is inside and not covered.
    #[inline(always)]
    pub fn uncovered(&self, strip: usize, covered: &[u32]) -> [u32; SIDE] {
        let from = |x: i32| u32::MAX.unbounded_shl((x - (strip * SIDE) as i32).max(0) as u32);
        let mut bits = [0; SIDE];
        for row in 0..SIDE {
            bits[row] = from(self.starts[row]) & !from(self.ends[row]) & !covered[row];
        }
        bits
    }
}
