//! Where cells lie in the world: in squares, diamonds, hexagons or slanted rows.

#![allow(missing_docs)]

use std::ops::Range;

use super::Grid;
use crate::base::math::{IVec2, Rect, Vec2, ivec2, vec2};

/// The order in which upright or slanted rows are drawn, which matters where tiles overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RenderOrder {
    #[default]
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Orthogonal,
    /// Each row is `skew.x` further right than the one before, and each column `skew.y` further down.
    Oblique {
        skew: Vec2,
    },
    /// Diamonds, with x running down to the right. `top` is how far right the top corner of cell 0, 0 lies.
    Isometric {
        top: f32,
    },
    Staggered(Stagger),
}

impl Layout {
    pub(crate) fn is_hexagonal(self) -> bool {
        matches!(self, Self::Staggered(Stagger { hexagonal: true, .. }))
    }
}

/// Every other row, or column, is shifted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stagger {
    /// The coordinate that is even or odd: 0 if columns are shifted, 1 if rows are.
    pub axis: usize,
    /// From a cell to the next in its line, and to the next line but one.
    pub pitch: Vec2,
    /// Where line 0 and line 1 begin.
    pub starts: [Vec2; 2],
    /// Cells' bits turn tiles by sixths, and none transposes them.
    pub hexagonal: bool,
}

/// A layout with a size of cell.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub layout: Layout,
    pub cell_size: Vec2,
}

/// Evenly spaced cells of one grid, in drawing order.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub first: IVec2,
    pub step: IVec2,
    pub count: i32,
}

impl Run {
    pub fn places(self) -> impl Iterator<Item = IVec2> {
        (0..self.count).map(move |steps| self.first + self.step * steps)
    }
}

impl Lattice {
    /// The top left corner of the box round a cell.
    #[inline]
    pub fn corner(&self, place: IVec2) -> Vec2 {
        let (at, size) = (place.as_vec2(), self.cell_size);
        match self.layout {
            Layout::Orthogonal => at * size,
            Layout::Oblique { skew } => at * size + vec2(at.y + 1.0, at.x) * skew,
            Layout::Isometric { top } => vec2(at.x - at.y - 1.0, at.x + at.y) * size / 2.0 + vec2(top, 0.0),
            Layout::Staggered(stagger) => {
                let mut pairs = place;
                pairs[stagger.axis] >>= 1;
                pairs.as_vec2() * stagger.pitch + stagger.starts[place[stagger.axis] as usize & 1]
            }
        }
    }

    /// The box round all the cells of a rectangle of them.
    pub fn bounds(&self, origin: IVec2, size: IVec2) -> Rect {
        let last = (origin + size - 1).max(origin);
        // In a staggered map the second line can stick out further than the first.
        let outer = [origin, (origin + 1).min(last), (last - 1).max(origin), last];
        let corners = outer.iter().flat_map(|a| outer.map(|b| self.corner(ivec2(a.x, b.y))));
        let (min, max) = corners.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)));
        Rect { min, max: max + self.cell_size }
    }

    /// The cell that holds a point.
    pub(crate) fn place_of(&self, point: Vec2) -> IVec2 {
        match self.layout {
            Layout::Orthogonal => (point / self.cell_size).floor().as_ivec2(),
            Layout::Oblique { skew } => self.unskew(skew, point).floor().as_ivec2(),
            Layout::Isometric { top } => {
                let at = (point - vec2(top, 0.0)) / self.cell_size;
                vec2(at.y + at.x, at.y - at.x).floor().as_ivec2()
            }
            Layout::Staggered(stagger) => self.staggered_place_of(stagger, point),
        }
    }

    /// The even lines and the odd ones each offer their nearest cell; the slanted edge between the two decides.
    fn staggered_place_of(&self, Stagger { axis, pitch, starts, .. }: Stagger, point: Vec2) -> IVec2 {
        let size = self.cell_size;
        let slope = (2.0 * size[axis] - pitch[axis]).clamp(0.0, size[axis]) / size[1 - axis];
        let [even, odd] = [0, 1].map(|parity| {
            let from_first = point - starts[parity] - size / 2.0;
            let mut nearest = (from_first / pitch + 0.5).floor();
            let from_center = (from_first - nearest * pitch).abs();
            nearest[axis] = nearest[axis] * 2.0 + parity as f32;
            (from_center[axis] + from_center[1 - axis] * slope, nearest)
        });
        if even.0 <= odd.0 { even.1 } else { odd.1 }.as_ivec2()
    }

    fn unskew(&self, skew: Vec2, point: Vec2) -> Vec2 {
        let (across, down) = (vec2(self.cell_size.x, skew.y), vec2(skew.x, self.cell_size.y));
        vec2(point.perp_dot(down), across.perp_dot(point)) / across.perp_dot(down)
    }

    /// Visits, in drawing order, the cells of a grid whose [`corner`](Self::corner) is inside an area, and few others.
    pub(crate) fn runs(&self, area: Rect, grid: &Grid, order: RenderOrder, mut visit: impl FnMut(Run)) {
        let visit = |run: Run| {
            if run.count > 0 {
                visit(run);
            }
        };
        match self.layout {
            Layout::Orthogonal => self.rows(Vec2::ZERO, area, grid, order, visit),
            Layout::Oblique { skew } => self.rows(skew, area, grid, order, visit),
            Layout::Isometric { top } => self.diagonals(area.moved(vec2(-top, 0.0)), grid, visit),
            Layout::Staggered(stagger) => stagger.lines(area, grid, visit),
        }
    }

    fn rows(&self, skew: Vec2, area: Rect, grid: &Grid, order: RenderOrder, mut visit: impl FnMut(Run)) {
        let Rect { min, max } = area.moved(vec2(-skew.x, 0.0));
        let heights = [min, max, vec2(min.x, max.y), vec2(max.x, min.y)].map(|at| self.unskew(skew, at).y);
        let (top, bottom) = heights.iter().fold((f32::MAX, f32::MIN), |(low, high), y| (y.min(low), y.max(high)));
        let rows = between(top, bottom, grid.span(1));
        let leftwards = matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp);
        let upwards = matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp);
        for row in rows.clone() {
            let row = if upwards { rows.start + rows.end - 1 - row } else { row };
            let in_cells = |x: f32| (x - row as f32 * skew.x) / self.cell_size.x;
            let columns = between(in_cells(min.x), in_cells(max.x), grid.span(0));
            let (first, step) = if leftwards { (columns.end - 1, IVec2::NEG_X) } else { (columns.start, IVec2::X) };
            visit(Run { first: ivec2(first, row), step, count: columns.len() as i32 });
        }
    }

    /// The cells whose x and y have one sum lie side by side on the screen.
    fn diagonals(&self, area: Rect, grid: &Grid, mut visit: impl FnMut(Run)) {
        let (min, max) = (area.min * 2.0 / self.cell_size, area.max * 2.0 / self.cell_size);
        let (origin, end) = (grid.origin, grid.end());
        for sum in between(min.y, max.y, origin.element_sum()..end.element_sum() - 1) {
            let column_at = |across: f32| (across + 1.0 + sum as f32) / 2.0;
            let in_grid = origin.x.max(sum - end.y + 1)..end.x.min(sum - origin.y + 1);
            let columns = between(column_at(min.x), column_at(max.x), in_grid);
            let first = ivec2(columns.start, sum - columns.start);
            visit(Run { first, step: ivec2(1, -1), count: columns.len() as i32 });
        }
    }
}

impl Stagger {
    fn lines(self, area: Rect, grid: &Grid, mut visit: impl FnMut(Run)) {
        let [even, odd] = self.starts;
        let mut scale = self.pitch.recip();
        scale[self.axis] *= 2.0;
        let (min, max) = ((area.min - even.max(odd)) * scale, (area.max - even.min(odd)) * scale + 1.0);
        let columns = between(min.x, max.x, grid.span(0));
        for row in between(min.y, max.y, grid.span(1)) {
            if self.axis == 1 {
                visit(Run { first: ivec2(columns.start, row), step: IVec2::X, count: columns.len() as i32 });
                continue;
            }
            // A row zigzags, and its higher half is behind the other.
            let higher = i32::from(odd.y < even.y);
            for parity in [higher, 1 - higher] {
                let first = columns.start + ((columns.start ^ parity) & 1);
                visit(Run { first: ivec2(first, row), step: ivec2(2, 0), count: (columns.end - first + 1) / 2 });
            }
        }
    }
}

impl Grid {
    fn span(&self, axis: usize) -> Range<i32> {
        self.origin[axis]..self.end()[axis]
    }
}

/// The whole numbers from `low` to `high` that are within limits, with one to spare at each end for rounding errors.
fn between(low: f32, high: f32, limits: Range<i32>) -> Range<i32> {
    let start = (low.floor() as i32).min(limits.end).max(limits.start);
    start..((high.ceil() + 1.0) as i32).min(limits.end).max(start)
}
