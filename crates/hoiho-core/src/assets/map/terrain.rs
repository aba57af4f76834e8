//! Choosing the tile that fits its neighbours.
//!
//! Most terrains belong to cells, and a tile shows which of the cells round it have the same. In Tiled's corner sets they
//! belong to the points between cells, so painting a cell changes the corners of the tiles round it.

use serde::{Deserialize, Serialize};

use super::{AROUND, Cell, MapData, MapLayer, class_key};
use crate::base::math::{IVec2, ivec2};
use crate::base::{Error, Random, SharedSort};

/// For each tile of the block that is 12 wide and 4 high, a bit for each of [`AROUND`] that has the same terrain.
/// One tile is left out. The first four columns are the block of 16.
#[rustfmt::skip]
const BLOCK: [u16; 48] = [
    16, 20, 84, 80, 213,  92, 116,  87,  28, 125, 124, 112,
    17, 21, 85, 81,  29, 127, 253, 113,  31, 119, 256, 245,
     1,  5, 69, 65,  23, 223, 247, 209,  95, 255, 221, 241,
     0,  4, 68, 64, 117,  71, 197,  93,   7, 199, 215, 193,
];
const SIDES: u8 = 0b0101_0101;

/// What [`TileMap::paint`](crate::TileMap::paint) paints with. It can be a constant, or part of the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Terrain(u64);

/// One of Tiled's terrain sets.
#[derive(Clone, Debug)]
pub struct TerrainSet {
    names: Vec<String>,
    /// In the order of the tiles.
    tiles: Vec<TerrainTile>,
    has_sides: bool,
    has_corners: bool,
    /// What the other terrains lie on: that which can fill a corner between two sides of another.
    background: u8,
}

#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct TerrainTile {
    /// Its index in the map.
    pub tile: u32,
    /// Clockwise from its top edge: a place among the names, counted from 1, or 0.
    pub colors: [u8; 8],
    pub probability: f32,
}

impl Terrain {
    pub(crate) const NONE: Self = Self(0);
    // The bits above a first tile's number, or above the hash of a name.
    const IN_ORDER: u64 = 1 << 32;
    const SIDES_ONLY: u64 = 1 << 33;
    const WITH_CORNERS: u64 = 1 << 34;
    const NAMED: u64 = 1 << 63;

    /// A terrain of one of the tileset's terrain sets in Tiled, in any letter case.
    pub const fn named(name: &str) -> Self {
        Self(class_key(name) | Self::NAMED)
    }

    /// 16 tiles that join along their sides, in a block of 4 by 4 whose top left tile has this number.
    pub const fn of_16(first: u32) -> Self {
        Self(first as u64 | Self::SIDES_ONLY)
    }

    /// 47 tiles that join at their corners too, in a block 12 wide and 4 high whose top left tile has this number.
    pub const fn of_47(first: u32) -> Self {
        Self(first as u64 | Self::WITH_CORNERS)
    }

    /// The same 16 or 47 tiles, not in a block but one after the other, in the order of their neighbours' sum. The one
    /// above counts 1, and each next one clockwise twice as much.
    #[must_use]
    pub const fn in_order(self) -> Self {
        if self.0 & Self::NAMED == 0 { Self(self.0 | Self::IN_ORDER) } else { self }
    }
}

impl From<&str> for Terrain {
    fn from(name: &str) -> Self {
        Self::named(name)
    }
}

/// A terrain, as one map has it.
#[derive(Clone, Copy)]
enum Brush<'a> {
    /// With how far apart the rows of its block are, if it is one.
    Numbered {
        first: u32,
        has_corners: bool,
        columns: Option<u32>,
    },
    Set(&'a TerrainSet, u8),
}

/// A corner counts only between two sides that do.
fn without_lone_corners(same: u8) -> u8 {
    same & (SIDES | same.rotate_left(1) & same.rotate_right(1))
}

impl MapData {
    fn brush(&self, terrain: Terrain) -> Result<Brush<'_>, Error> {
        let fault = |cause: std::fmt::Arguments<'_>| Error::new(format_args!("{}: {cause}", self.file));
        if terrain.0 & Terrain::NAMED != 0 {
            let named = |set: &TerrainSet| set.names.iter().position(|name| Terrain::named(name) == terrain);
            return self.terrains.iter().find_map(|set| Some(Brush::Set(set, named(set)? as u8 + 1))).ok_or_else(
                || {
                    let names = Vec::from_iter(self.terrains.iter().flat_map(|set| &set.names).map(String::as_str));
                    let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
                    fault(format_args!("there is no terrain of that name; its tilesets have {known}"))
                },
            );
        }
        let (first, has_corners) = (terrain.0 as u32, terrain.0 & Terrain::WITH_CORNERS != 0);
        let columns =
            (terrain.0 & Terrain::IN_ORDER == 0).then(|| self.tiles.get(first as usize).map_or(0, |it| it.columns));
        let (wide, count) = if has_corners { (12, 47) } else { (4, 16) };
        let end = u64::from(first) + columns.map_or(count, |columns| 3 * u64::from(columns) + wide);
        if end > self.tiles.len() as u64 || columns.is_some_and(|columns| u64::from(columns) < wide) {
            let advice = if columns.is_some() { "; if they are not in a block, add `.in_order()`" } else { "" };
            return Err(fault(format_args!("there is no room for {count} tiles from tile {first}{advice}")));
        }
        Ok(Brush::Numbered { first, has_corners, columns })
    }
}

impl TerrainSet {
    /// A set of at most 254 terrains, unless it has no tiles.
    pub fn new(mut names: Vec<String>, mut tiles: Vec<TerrainTile>) -> Option<Self> {
        names.truncate(254);
        tiles.order_by_key(|it| it.tile);
        let has = |first| tiles.iter().any(|it| it.colors.iter().skip(first).step_by(2).any(|color| *color != 0));
        let lone = |colors: &[u8; 8]| (colors[0] == colors[2] && colors[1] != colors[0]).then_some(colors[1]);
        let (has_sides, has_corners, background) = (has(0), has(1), tiles.iter().find_map(|it| lone(&it.colors)));
        (has_sides || has_corners).then(|| Self {
            names,
            tiles,
            has_sides,
            has_corners,
            background: background.unwrap_or(0),
        })
    }

    fn colors_of(&self, cell: Cell) -> Option<[u8; 8]> {
        let found = self.tiles.binary_search_by_key(&cell.tile()?, |it| it.tile as usize).ok()?;
        Some(self.tiles[found].colors)
    }

    /// The terrain that a cell with such a tile has.
    fn main_color(&self, colors: [u8; 8]) -> u8 {
        colors.into_iter().find(|color| ![0, self.background].contains(color)).unwrap_or(self.background)
    }

    /// One of those that are least wrong, always the same for a place, and how wrong it is.
    fn best(&self, place: IVec2, wrongness: impl Fn(usize, u8) -> u32) -> (Cell, u32) {
        let mut random = Random::new(super::edits::cell_key(place));
        let (mut best, mut total) = ((Cell::EMPTY, u32::MAX), 0.0);
        for TerrainTile { tile, colors, probability } in &self.tiles {
            let wrong = (0..8).map(|way| wrongness(way, colors[way])).sum();
            if wrong <= best.1 {
                total = probability + if wrong == best.1 { total } else { 0.0 };
                if random.fraction() * total < *probability || wrong < best.1 {
                    best = (Cell::new(*tile, 0), wrong);
                }
            }
        }
        best
    }
}

impl Brush<'_> {
    /// Whether a tile that an editor has placed is one of its own.
    fn owns(self, cell: Cell) -> bool {
        match self {
            Self::Set(set, color) => set.colors_of(cell).is_some_and(|colors| set.main_color(colors) == color),
            Self::Numbered { first, has_corners, columns } => {
                let (wide, count) = if has_corners { (12, 47) } else { (4, 16) };
                let number = cell.tile().and_then(|tile| (tile as u32).checked_sub(first));
                number.is_some_and(|it| columns.map_or(it < count, |all| it % all < wide && it / all < 4))
            }
        }
    }

    /// `same` has a bit for each neighbour that has this terrain.
    fn tile(self, place: IVec2, same: u8) -> Cell {
        let same = without_lone_corners(same);
        match self {
            Self::Numbered { first, has_corners, columns } => {
                let counted = if has_corners { u8::MAX } else { SIDES };
                let (same, others) = (u16::from(same & counted), !u16::from(counted));
                let in_block = BLOCK.iter().position(|it| *it == same).unwrap_or(0) as u32;
                let before = || BLOCK.iter().filter(|it| **it < same && **it & others == 0).count() as u32;
                Cell::new(first + columns.map_or_else(before, |all| in_block / 12 * all + in_block % 12), 0)
            }
            Self::Set(set, color) => {
                let wrongness = |way: usize, found: u8| {
                    let is_wanted = same >> way & 1 == 1 || color == set.background;
                    let weight = if way.is_multiple_of(2) { 16 } else { 2 * u32::from(set.has_corners) };
                    weight * u32::from(is_wanted != (found == color)) + u32::from(!is_wanted && found != set.background)
                };
                set.best(place, wrongness).0
            }
        }
    }
}

/// A cell, and what is to be put in it.
pub(crate) type Stroke = (IVec2, Cell, Terrain);

impl MapLayer<'_> {
    fn terrain_in(self, place: IVec2) -> Terrain {
        self.edits.and_then(|edits| edits.get(place)).map_or(Terrain::NONE, |entry| entry.1)
    }

    /// What changes when a cell is painted, or with [`Terrain::NONE`] emptied.
    pub(crate) fn strokes(self, place: IVec2, terrain: Terrain) -> Result<Vec<Stroke>, Error> {
        let brush = (terrain != Terrain::NONE).then(|| self.map.brush(terrain)).transpose()?;
        let Some(grid) = self.grid().filter(|grid| grid.contains(place)) else { return Ok(Vec::new()) };
        let of_old_tile = self.map.terrains.iter().find_map(|set| Some((set, set.colors_of(self.cell(place))?)));
        let of_old_tile = of_old_tile.filter(|_| self.terrain_in(place) == Terrain::NONE);
        match (brush, of_old_tile) {
            (Some(Brush::Set(set, color)), _) if !set.has_sides => return Ok(self.corner_strokes(place, set, color)),
            (None, Some((set, _))) if !set.has_sides => return Ok(self.corner_strokes(place, set, 0)),
            _ => {}
        }
        let of_old_tile = of_old_tile.filter(|(set, _)| set.has_sides);
        let old_name = of_old_tile.and_then(|(set, it)| set.names.get(usize::from(set.main_color(it)).checked_sub(1)?));
        let old = old_name.map_or(self.terrain_in(place), |name| Terrain::named(name));
        let in_play = [(terrain, brush), (old, (old != Terrain::NONE).then(|| self.map.brush(old).ok()).flatten())];
        let (lattice, square) = (self.lattice(), |index: usize| ivec2(index as i32 % 5 - 2, index as i32 / 5 - 2));
        // Outside the map there is none, and every terrain goes on there.
        let near: [Option<Terrain>; 25] = std::array::from_fn(|index| {
            let at = lattice.moved(place, square(index));
            let drawn = || in_play.iter().find(|it| it.1.is_some_and(|brush| brush.owns(self.cell(at)))).map(|it| it.0);
            let painted = || Some(self.terrain_in(at)).filter(|it| *it != Terrain::NONE).or_else(drawn);
            grid.contains(at).then(|| if at == place { terrain } else { painted().unwrap_or(Terrain::NONE) })
        });
        let stroke = |index: usize| {
            let (own, at) = (near[index]?, lattice.moved(place, square(index)));
            let Some(brush) = in_play.iter().find(|it| it.0 == own)?.1 else {
                return (at == place).then_some((at, Cell::EMPTY, own));
            };
            let is_same = |way: IVec2| near[(index as i32 + way.y * 5 + way.x) as usize].is_none_or(|it| it == own);
            let same = AROUND.iter().rev().fold(0, |bits, way| bits << 1 | u8::from(is_same(*way)));
            Some((at, brush.tile(at, same), own))
        };
        Ok([6, 7, 8, 11, 12, 13, 16, 17, 18].into_iter().filter_map(stroke).collect())
    }

    fn corner_strokes(self, place: IVec2, set: &TerrainSet, color: u8) -> Vec<Stroke> {
        let stroke = |offset: IVec2| {
            let at = Some(self.lattice().moved(place, offset))
                .filter(|at| self.grid().is_some_and(|it| it.contains(*at)))?;
            let (old, is_painted) = (self.cell(at), |way: usize| (2 * offset + AROUND[way]).abs() == IVec2::ONE);
            let before = set.colors_of(old);
            let wanted: [u8; 8] =
                std::array::from_fn(|way| if is_painted(way) { color } else { before.unwrap_or_default()[way] });
            let (cell, wrong) =
                set.best(at, |way, found| u32::from(found != wanted[way]) << (2 * u32::from(is_painted(way))));
            let is_foreign = before.is_none() && (wrong > 0 || old != Cell::EMPTY);
            let changes = at == place || !is_foreign && before != Some(wanted);
            changes.then_some((at, if wanted == [0; 8] { Cell::EMPTY } else { cell }, Terrain::NONE))
        };
        AROUND.into_iter().chain([IVec2::ZERO]).filter_map(stroke).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_block_has_each_of_the_47_cases_once_and_the_16_on_its_left() {
        let cases = BTreeSet::from_iter((0..=255).map(|same| u16::from(without_lone_corners(same))));
        assert_eq!((cases.len(), BTreeSet::from_iter(BLOCK.into_iter().filter(|it| *it < 256))), (47, cases));
        assert!((0..48).all(|index| (BLOCK[index] & !u16::from(SIDES) == 0) == (index % 12 < 4)));
    }
}
