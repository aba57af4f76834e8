//! Which cells lie side by side, in every layout.
//!
//! Staggered and hexagonal cells get *axial* coordinates, which run down to the right and down to the left as an
//! isometric map's do. A step in one direction is then the same change from every cell.

use super::{Lattice, Layout, Stagger};
use crate::base::math::{IVec2, Vec2, ivec2, vec2};

/// The eight directions, clockwise from up. The even ones cross a side of a square, and the odd ones a corner.
pub(crate) const AROUND: [IVec2; 8] =
    [ivec2(0, -1), ivec2(1, -1), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1), ivec2(-1, 1), ivec2(-1, 0), ivec2(-1, -1)];

impl Stagger {
    /// In half cells: how far a line is shifted from the even ones.
    fn shift(self, line: i32) -> i32 {
        let across = 1 - self.axis;
        (line & 1) * if self.starts[1][across] > self.starts[0][across] { 1 } else { -1 }
    }
}

impl Lattice {
    #[inline]
    pub(crate) fn axial(&self, place: IVec2) -> IVec2 {
        let Layout::Staggered(stagger @ Stagger { axis, .. }) = self.layout else { return place };
        let mut halves = place;
        halves[1 - axis] = 2 * place[1 - axis] + stagger.shift(place[axis]);
        ivec2(halves.y + halves.x, halves.y - halves.x) / 2
    }

    #[inline]
    pub(crate) fn place_at(&self, axial: IVec2) -> IVec2 {
        let Layout::Staggered(stagger @ Stagger { axis, .. }) = self.layout else { return axial };
        let mut place = ivec2(axial.x - axial.y, axial.x + axial.y);
        place[1 - axis] = (place[1 - axis] - stagger.shift(place[axis])) / 2;
        place
    }

    /// The cell that lies at an axial distance from another.
    #[inline]
    pub(crate) fn moved(&self, place: IVec2, by: IVec2) -> IVec2 {
        self.place_at(self.axial(place) + by)
    }

    /// A bit for each of [`AROUND`] that crosses a side of a cell.
    pub(crate) fn sides(&self) -> u8 {
        match self.layout {
            Layout::Staggered(Stagger { hexagonal: true, axis, .. }) => [0b1101_1101, 0b0111_0111][axis],
            _ => 0b0101_0101,
        }
    }

    /// The same for those that cross a corner.
    pub(crate) fn corners(&self) -> u8 {
        if self.layout.is_hexagonal() { 0 } else { !self.sides() }
    }

    /// As [`place_of`](Self::place_of), with no call for square cells. A point that is not a number is in no map.
    #[inline]
    pub(crate) fn quick_place_of(&self, point: Vec2) -> IVec2 {
        let floor = |value: f32| {
            if value.abs() < 1e8 { value as i32 - i32::from(value < value as i32 as f32) } else { i32::MAX }
        };
        match self.layout {
            Layout::Orthogonal => ivec2(floor(point.x / self.cell_size.x), floor(point.y / self.cell_size.y)),
            _ if point.is_finite() => self.place_of(point),
            _ => IVec2::MAX,
        }
    }

    #[inline]
    pub(crate) fn center(&self, place: IVec2) -> Vec2 {
        let slant = if let Layout::Oblique { skew } = self.layout { vec2(-skew.x, skew.y) } else { Vec2::ZERO };
        self.corner(place) + (self.cell_size + slant) / 2.0
    }
}

/// The places in [`AROUND`] whose bits are set.
#[inline]
pub(crate) fn directions(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(first)
    })
}
