//! How far a box can move before it meets a solid tile.

use crate::math::{IVec2, Rect};
use crate::{MapLayer, MapView};

impl MapView<'_> {
    /// The first solid edge that a box meets as it moves along one axis. Every cell on the way is looked at.
    pub(crate) fn sweep(self, rect: Rect, axis: usize, distance: f32) -> Option<f32> {
        let edges = self.layers().filter_map(|layer| layer.sweep(rect, axis, distance));
        edges.reduce(if distance > 0.0 { f32::min } else { f32::max })
    }

    /// Whether any solid tile reaches into a rectangle. One that only touches it does not.
    pub fn overlaps_solid(self, rect: Rect) -> bool {
        self.layers().any(|layer| {
            let (first, end) = layer.cells_in(rect.grown(-skin(rect)));
            (first.y..end.y).any(|y| (first.x..end.x).any(|x| layer.is_solid(IVec2::new(x, y))))
        })
    }
}

/// Overlaps thinner than this are rounding errors. Ignoring them is why a box never snags on the floor it rests on.
fn skin(rect: Rect) -> f32 {
    (rect.min.abs().max(rect.max.abs()).max_element() * 4.0 * f32::EPSILON).max(1.0 / 256.0)
}

impl MapLayer<'_> {
    fn sweep(self, rect: Rect, axis: usize, distance: f32) -> Option<f32> {
        let (grid, skin) = (self.grid().filter(|_| distance != 0.0)?, skin(rect));
        let (size, offset) = (self.map.tile_size[axis], self.data.offset[axis]);
        let (side_first, side_end) = self.cells_in(rect.grown(-skin));
        let blocked = |line: &i32| {
            (side_first[1 - axis]..side_end[1 - axis])
                .any(|side| self.is_solid(if axis == 0 { IVec2::new(*line, side) } else { IVec2::new(side, *line) }))
        };
        let in_cells = |position: f32| (position - offset) / size;
        let in_grid = |first: f32, end: f32| (first as i32).max(grid.origin[axis])..(end as i32).min(grid.end()[axis]);
        let edge = if distance > 0.0 {
            in_grid(in_cells(rect.max[axis] - skin).ceil(), in_cells(rect.max[axis] + distance).ceil()).find(blocked)?
        } else {
            in_grid(in_cells(rect.min[axis] + distance).floor(), in_cells(rect.min[axis] + skin).floor())
                .rfind(blocked)?
                + 1
        };
        Some(edge as f32 * size + offset)
    }

    /// The first cell that a rectangle reaches into, and the one past the last.
    fn cells_in(self, rect: Rect) -> (IVec2, IVec2) {
        let Some(grid) = self.grid() else { return (IVec2::ZERO, IVec2::ZERO) };
        let (local, size) = (rect.moved(-self.data.offset), self.map.tile_size);
        ((local.min / size).floor().as_ivec2().max(grid.origin), (local.max / size).ceil().as_ivec2().min(grid.end()))
    }

    fn is_solid(self, place: IVec2) -> bool {
        self.tile_in(place).is_some_and(|tile| tile.is_solid())
    }
}
