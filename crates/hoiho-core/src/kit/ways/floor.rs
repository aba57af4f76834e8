//! A byte for each cell of a map, which says whether it can be crossed and at what cost.
//!
//! Cells lie in axial order inside a border, so a step in one direction is always the same change of index. For
//! staggered cells the lines of bytes are the map's own rows or columns, with half a byte between each two.

use std::collections::BTreeMap;

use crate::assets::map::{AROUND, Lattice, MapView, directions};
use crate::base::Error;
use crate::base::math::{IVec2, Vec2, ivec2};

/// A solid box covers all of the cell.
pub(crate) const FILLED: u8 = 0;
/// A solid covers its middle, or it is outside the map.
pub(super) const BLOCKED: u8 = 1;
/// A solid reaches into it. A way may begin or end there, but does not lead through.
pub(super) const TOUCHED: u8 = 2;
/// It costs too much.
pub(super) const FORBIDDEN: u8 = 3;
/// From here on the byte is the cost, in quarters.
pub(super) const PLAIN: u8 = 4;
/// The lengths of a step across a side and across a corner.
pub(super) const LENGTHS: [u32; 2] = [12, 17];
/// What the cheapest step costs.
pub(super) const PLAIN_STEP: u32 = 2 * PLAIN as u32 * LENGTHS[0];
const MOST_CELLS: i64 = 1 << 25;

/// Whether no solid reaches into a cell with this byte.
#[inline]
pub(crate) fn is_clear(byte: u8) -> bool {
    byte >= FORBIDDEN
}

#[derive(Clone)]
pub(crate) struct Floor {
    pub(super) lattice: Lattice,
    /// With 1 or -1, a line holds the cells in which axial x plus that many times y is the same.
    skew: i32,
    /// The [`lined`] place of the first byte.
    first: IVec2,
    size: IVec2,
    pub(super) bytes: Vec<u8>,
    /// For a touched cell, a bit for each of [`AROUND`] in which a solid lies between its middle and its edge.
    pub(super) fences: BTreeMap<usize, u8>,
}

/// One of [`AROUND`].
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub way: u8,
    pub offset: isize,
    length: u32,
    /// The cells whose corners it would cut. A step across a side has its own start here.
    beside: [isize; 2],
}

/// How far along its line a cell lies, and which line that is.
#[inline]
fn lined(axial: IVec2, skew: i32) -> IVec2 {
    let line = axial.x + skew * axial.y;
    if skew == 0 { axial } else { ivec2(axial.x - (line >> 1), line) }
}

impl Floor {
    /// One whose cells are all blocked.
    pub(super) fn of(map: MapView<'_>) -> Result<Self, Error> {
        let (lattice, [start, end]) = (map.lattice(), map.data.cells);
        let corners = [start, ivec2(end.x, start.y), end, ivec2(start.x, end.y)].map(|corner| lattice.axial(corner));
        let block = |skew: i32| {
            let (corners, border) = (corners.map(|corner| lined(corner, skew)), 2 + skew.abs());
            let first = (corners.into_iter().fold(IVec2::MAX, IVec2::min) - border) & !skew.abs();
            (skew, first, corners.into_iter().fold(IVec2::MIN, IVec2::max) + border + 1 - first)
        };
        let area = |size: IVec2| i64::from(size.x) * i64::from(size.y);
        let smaller = |a: (_, _, _), b: (_, _, _)| if area(b.2) < area(a.2) { b } else { a };
        let (skew, first, size) = [1, -1].map(block).into_iter().fold(block(0), smaller);
        if area(size) > MOST_CELLS {
            return Err(Error::new(format_args!(
                "{}: ways are found only in maps of up to 4096x4096 cells",
                map.data.file
            )));
        }
        let bytes = vec![BLOCKED; ((size.x + skew.abs()) * size.y) as usize];
        Ok(Self { lattice, skew, first, size, bytes, fences: BTreeMap::new() })
    }

    /// `None` is outside the map, though the border is too.
    #[inline]
    pub(super) fn index(&self, place: IVec2) -> Option<usize> {
        const FARTHEST: u32 = 1 << 28;
        if place.x.unsigned_abs() > FARTHEST || place.y.unsigned_abs() > FARTHEST {
            return None;
        }
        self.index_of_axial(self.lattice.axial(place))
    }

    #[inline]
    pub(super) fn index_of_axial(&self, axial: IVec2) -> Option<usize> {
        let place = lined(axial, self.skew);
        let (x, y) = (place.x - self.first.x, place.y - self.first.y);
        (x >= 0 && y >= 0 && x < self.size.x && y < self.size.y).then(|| (self.start_of(y) + x) as usize)
    }

    #[inline]
    fn start_of(&self, line: i32) -> i32 {
        line * self.size.x + if self.skew == 0 { 0 } else { line >> 1 }
    }

    #[inline]
    pub(super) fn axial(&self, index: usize) -> IVec2 {
        let line = (2 * index as i32 + 1) / (2 * self.size.x + self.skew.abs());
        let (along, line) = (self.first.x + index as i32 - self.start_of(line), self.first.y + line);
        let x = along + (line >> 1);
        if self.skew == 0 { ivec2(along, line) } else { ivec2(x, self.skew * (line - x)) }
    }

    pub(super) fn place(&self, index: usize) -> IVec2 {
        self.lattice.place_at(self.axial(index))
    }

    #[inline]
    pub(crate) fn place_of(&self, point: Vec2) -> IVec2 {
        self.lattice.quick_place_of(point)
    }

    #[inline]
    pub(crate) fn at(&self, place: IVec2) -> u8 {
        self.index(place).map_or(BLOCKED, |index| self.bytes[index])
    }

    /// Those across sides come first.
    pub(super) fn steps(&self, with_corners: bool) -> Vec<Step> {
        let offset = |way: usize| (lined(AROUND[way % 8], self.skew).y * self.size.x + AROUND[way % 8].x) as isize;
        let step = |way: usize, length, beside| Step { way: way as u8, offset: offset(way), length, beside };
        let sides = directions(self.lattice.sides()).map(|way| step(way, LENGTHS[0], [0; 2]));
        let corners = directions(if with_corners { self.lattice.corners() } else { 0 });
        sides.chain(corners.map(|way| step(way, LENGTHS[1], [way + 7, way + 1].map(offset)))).collect()
    }

    pub(super) fn is_fenced(&self, index: usize, way: u8) -> bool {
        self.fences.get(&index).is_some_and(|bits| bits >> way & 1 == 1)
    }

    /// The cell that a step leads to and what it costs, unless a wall is in the way. It may be one that is only touched.
    #[inline(always)]
    pub(super) fn take(&self, from: usize, step: &Step) -> Option<(usize, u32)> {
        let to = from.wrapping_add_signed(step.offset);
        let (here, there) = (self.bytes[from], self.bytes[to]);
        if there < PLAIN && there != TOUCHED {
            return None;
        }
        if here == TOUCHED && self.is_fenced(from, step.way) || there == TOUCHED && self.is_fenced(to, step.way ^ 4) {
            return None;
        }
        let [left, right] = step.beside;
        if left != 0
            && (self.bytes[from.wrapping_add_signed(left)] < PLAIN
                || self.bytes[from.wrapping_add_signed(right)] < PLAIN)
        {
            return None;
        }
        Some((to, (u32::from(here.max(PLAIN)) + u32::from(there.max(PLAIN))) * step.length))
    }
}
