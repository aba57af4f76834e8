//! Which tile is which, in a way that outlasts edits to the map's file.
//!
//! A cell holds a tile's number in its map, which changes when a tileset before it grows. So what a game keeps holds the
//! tile's name too. The number is tried first, and it alone is hashed.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Cell, MapData};
use crate::base::codec::Mark;

/// Two keys for a tile. The first is its alone, and the second finds its like once the first is gone. Zero is no key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileName(pub [u64; 2]);

impl TileName {
    /// The key for a place in a family of tiles, such as a column and a row of a tileset. Saves hold it.
    pub fn key(family: u64, [column, row]: [u32; 2]) -> u64 {
        xxh3_64_with_seed(&(u64::from(row) << 32 | u64::from(column)).to_le_bytes(), family)
    }

    /// A family of tiles, from the words that tell it from others.
    pub fn family(words: &[&str]) -> u64 {
        words.iter().fold(0, |family, word| xxh3_64_with_seed(word.as_bytes(), family))
    }
}

/// Which tile a cell shows, and how it is flipped. Put it elsewhere in the same map with
/// [`TileMap::set_tile`](super::TileMap::set_tile).
///
/// It stays the same tile when tilesets grow, move or are renamed. One that has been deleted is an empty cell.
#[derive(Clone, Copy, Debug)]
pub struct TileId {
    cell: Cell,
    name: TileName,
}

impl TileId {
    /// Tells apart any two that are stored differently.
    pub(super) fn bits(self) -> [u64; 3] {
        [
            self.cell.tile().map_or(0, |tile| tile as u64 + 1) | u64::from(self.cell.flips()),
            self.name.0[0],
            self.name.0[1],
        ]
    }

    /// Ids from saves and snapshots of format 1 have no name.
    fn is_named(self) -> bool {
        self.name.0[0] != 0
    }
}

impl MapData {
    pub(crate) fn id_of(&self, cell: Cell) -> TileId {
        let tile = cell.tile().and_then(|index| self.tiles.get(index));
        TileId { cell, name: tile.map(|tile| tile.name).unwrap_or_default() }
    }

    #[inline]
    pub(crate) fn cell_of(&self, id: TileId) -> Cell {
        if !id.is_named() || self.id_of(id.cell).name.0[0] == id.name.0[0] { id.cell } else { self.find_by_name(id) }
    }

    fn find_by_name(&self, TileId { cell, name }: TileId) -> Cell {
        let by_key = self.tiles_by_key.get_or_init(|| {
            let mut by_key = BTreeMap::new();
            for (index, tile) in (0..).zip(self.tiles.iter()) {
                tile.name.0.into_iter().filter(|key| *key != 0).for_each(|key| _ = by_key.entry(key).or_insert(index));
            }
            by_key
        });
        name.0.iter().find_map(|key| by_key.get(key)).map_or(Cell::EMPTY, |index| Cell::new(*index, cell.flips()))
    }
}

/// What can be put in a cell: a tile's number, a [`TileId`], or `None` to empty it.
pub trait AnyTile: Find {}

impl<T: Find> AnyTile for T {}

/// It cannot be named outside this crate, which seals [`AnyTile`].
pub trait Find {
    /// The cell, or the number that the map has no tile for.
    fn find(self, map: &MapData) -> Result<Cell, u32>;
}

impl Find for u32 {
    fn find(self, map: &MapData) -> Result<Cell, u32> {
        if (self as usize) < map.tiles.len() { Ok(Cell::new(self, 0)) } else { Err(self) }
    }
}

impl Find for TileId {
    fn find(self, map: &MapData) -> Result<Cell, u32> {
        Ok(map.cell_of(self))
    }
}

impl Find for Option<TileId> {
    fn find(self, map: &MapData) -> Result<Cell, u32> {
        self.map_or(Ok(Cell::EMPTY), |tile| tile.find(map))
    }
}

impl PartialEq for TileId {
    fn eq(&self, other: &Self) -> bool {
        match self.is_named() && other.is_named() {
            true => (self.name.0[0], self.cell.flips()) == (other.name.0[0], other.cell.flips()),
            false => self.cell == other.cell,
        }
    }
}

impl Eq for TileId {}

impl Hash for TileId {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.name.0[0], self.cell.flips()).hash(hasher);
    }
}

impl Serialize for TileId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.is_named() && serializer.is_human_readable() {
            true => Mark::NamedTile.put(&(self.cell, self.name.0), serializer),
            false => self.cell.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for TileId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(TileVisitor),
            false => deserializer.deserialize_u32(TileVisitor),
        }
    }
}

struct TileVisitor;

impl<'de> de::Visitor<'de> for TileVisitor {
    type Value = TileId;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a tile")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<TileId, E> {
        Ok(TileId { cell: Cell::deserialize(de::value::U64Deserializer::new(number))?, name: TileName::default() })
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<TileId, A::Error> {
        let (cell, keys) = Deserialize::deserialize(de::value::SeqAccessDeserializer::new(items))?;
        Ok(TileId { cell, name: TileName(keys) })
    }
}

/// What a game has put in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(transparent)]
pub(crate) struct Edit(pub TileId);

impl Serialize for Edit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.is_named() || self.0.cell == Cell::EMPTY {
            true => self.0.serialize(serializer),
            false => Mark::UnnamedEdit.put(&self.0, serializer),
        }
    }
}
