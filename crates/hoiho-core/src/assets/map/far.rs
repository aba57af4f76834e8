//! Tiles whose collision shapes lie far from their cells.
//!
//! Looking that far round every body would be slow, so such tiles are found through an index of where they stand.

use std::sync::Arc;

use super::object_index::ObjectIndex;
use super::{Cell, Edits, MapLayer, picture_to_foot};
use crate::base::math::{IVec2, Rect, bounds_of};

/// Where they stand in a layer's file, or in its edits.
#[derive(Clone, Debug, Default)]
pub struct FarTiles {
    places: Vec<IVec2>,
    index: ObjectIndex,
    /// That of the map for which it was made.
    identity: Arc<()>,
}

impl MapLayer<'_> {
    pub(crate) fn is_far(self, cell: Cell) -> bool {
        cell.tile().is_some_and(|tile| self.map.far_shapes.contains(&tile))
    }

    /// The same for a cell, as it would be with other edits.
    pub(crate) fn is_far_in(self, edits: &Edits, place: IVec2) -> bool {
        let saved = || self.grid().filter(|grid| grid.contains(place)).map(|grid| grid.cell(place));
        edits.get(place).map(|entry| self.map.cell_of(entry.0.0)).or_else(saved).is_some_and(|cell| self.is_far(cell))
    }

    fn index_of(self, cells: impl Iterator<Item = (IVec2, Cell)>) -> FarTiles {
        let reach_of = |(place, cell): (IVec2, Cell)| {
            let foot = self.lattice().corner(place) + self.tile_size().with_x(0.0);
            let tile = self.map.tiles.get(cell.tile()?).filter(|_| self.is_far(cell))?;
            let to_foot = picture_to_foot(self.map, tile, cell);
            let corners = tile.shapes.iter().flatten().filter(|corner| corner.is_finite());
            let bounds = bounds_of(corners.map(|corner| to_foot.transform_point2(corner.as_dvec2()).as_vec2()));
            Some((place, bounds.moved(foot).grown(1.0)))
        };
        let (places, areas): (Vec<_>, Vec<_>) = cells.filter_map(reach_of).unzip();
        FarTiles { places, index: ObjectIndex::new((0..).zip(areas)), identity: self.map.identity.clone() }
    }

    /// The cells whose far shapes may reach into an area, which is measured without the layer's offset.
    pub(crate) fn far_places(self, area: Rect) -> Vec<IVec2> {
        let Some(grid) = self.grid() else { return Vec::new() };
        let saved =
            grid.rows().flat_map(|(first, row)| (first.x..).zip(row).map(move |(x, it)| (first.with_x(x), *it)));
        let edited = self.edits.map(|edits| {
            let make = || {
                let has_any = edits.tiles().any(|tile| self.is_far(self.map.cell_of(tile)));
                let cells = edits.iter().take_while(|_| has_any).map(|(place, it)| (place, self.map.cell_of(it.0.0)));
                Arc::new(self.index_of(cells))
            };
            // After a reload, other tiles may be far.
            let kept = edits.far.get_or_init(make);
            if Arc::ptr_eq(&kept.identity, &self.map.identity) { kept.clone() } else { make() }
        });
        let both = [self.data.far.get_or_init(|| self.index_of(saved))].into_iter().chain(edited.as_deref());
        both.flat_map(|far| far.index.near(area).map(|index| far.places[index as usize])).collect()
    }
}
