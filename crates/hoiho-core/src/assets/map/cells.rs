//! Looking into a map by its columns and rows.

use super::{AROUND, Cell, Content, Lattice, MapData, MapView, TileId, directions};
use crate::base::math::{IVec2, Vec2, ivec2};

/// Beyond any map, and near enough that sums of cells do not overflow.
const FARTHEST: IVec2 = IVec2::splat(1 << 27);

impl MapData {
    pub(super) fn measure_cells(&self) -> [IVec2; 2] {
        let grids = self.layers.iter().filter(|layer| layer.cell_size.is_none_or(|size| size == self.tile_size));
        let blocks = grids
            .filter_map(|it| if let Content::Tiles(it) = &it.content { Some([it.origin, it.end()]) } else { None });
        let all = blocks.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        all.unwrap_or_else(|| [IVec2::ZERO, (self.bounds.size() / self.tile_size).ceil().as_ivec2()])
            .map(|it| it.clamp(-FARTHEST, FARTHEST))
    }
}

impl MapView<'_> {
    #[inline]
    pub(crate) fn lattice(self) -> Lattice {
        Lattice { layout: self.data.layout, cell_size: self.data.tile_size }
    }

    /// How many columns and rows it has.
    pub fn size(self) -> IVec2 {
        self.data.cells[1] - self.data.cells[0]
    }

    /// The column and the row of every cell, row by row. It borrows nothing, so the map can be changed on the way.
    pub fn cells(self) -> impl Iterator<Item = IVec2> + Clone + use<> {
        let [first, end] = self.data.cells;
        (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| ivec2(x, y)))
    }

    /// Whether a cell is inside the map.
    #[inline]
    pub fn has_cell(self, cell: IVec2) -> bool {
        cell.cmpge(self.data.cells[0]).all() && cell.cmplt(self.data.cells[1]).all()
    }

    /// The cell that holds a point. It may lie outside the map, and does for a point that is not a number.
    pub fn cell_at(self, point: Vec2) -> IVec2 {
        if point.is_finite() { self.lattice().place_of(point).clamp(-FARTHEST, FARTHEST) } else { FARTHEST }
    }

    /// The middle of a cell.
    pub fn center_of(self, cell: IVec2) -> Vec2 {
        self.lattice().center(cell)
    }

    /// The cells of the map that share a side with one of its cells: four, or six in a hexagonal map.
    pub fn neighbours(self, cell: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        self.around(cell, self.lattice().sides())
    }

    /// The same, with those that only share a corner.
    pub fn cells_around(self, cell: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        self.around(cell, self.lattice().sides() | self.lattice().corners())
    }

    fn around(self, cell: IVec2, ways: u8) -> impl Iterator<Item = IVec2> + use<> {
        let (lattice, [first, end], ways) =
            (self.lattice(), self.data.cells, if self.has_cell(cell) { ways } else { 0 });
        let all = directions(ways).map(move |way| lattice.moved(cell, AROUND[way]));
        all.filter(move |other| other.cmpge(first).all() && other.cmplt(end).all())
    }

    /// The tile with a number, counted from 0 through the map's tilesets, from left to right and then down.
    pub fn tile(self, number: u32) -> Option<TileId> {
        ((number as usize) < self.data.tiles.len()).then(|| self.data.id_of(Cell::new(number, 0)))
    }
}
