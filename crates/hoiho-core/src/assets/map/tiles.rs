//! A map's tiles. Maps that use one tileset share its tiles.

use std::sync::Arc;

use super::collision::{says_one_way, says_solid};
use super::frames::frame_at;
use super::{Moment, TileData};

/// Tiles whose [frames](TileData::frames) count from the first of them.
pub type TileSet = Arc<[TileData]>;

/// Tilesets, with their tiles numbered through.
#[derive(Clone, Debug, Default)]
pub struct Tiles {
    /// Each with the number of its first tile.
    sets: Vec<(usize, TileSet)>,
}

impl From<Vec<TileData>> for Tiles {
    fn from(tiles: Vec<TileData>) -> Self {
        let mut all = Self::default();
        all.add(tiles, |set| set);
        all
    }
}

impl Tiles {
    /// Adds a tileset, or an equal one that `share` gives for it.
    pub fn add(&mut self, mut tiles: Vec<TileData>, share: impl FnOnce(TileSet) -> TileSet) {
        for tile in &mut tiles {
            tile.solid |= !tile.shapes.is_empty() || says_solid(&tile.properties) == Some(true);
            tile.solid |= says_one_way(&tile.properties, &tile.class);
        }
        self.sets.push((self.len(), share(tiles.into())));
    }

    /// All of them, in order.
    pub fn iter(&self) -> impl Iterator<Item = &TileData> {
        self.sets.iter().flat_map(|(_, set)| set.iter())
    }

    pub(crate) fn len(&self) -> usize {
        self.sets.last().map_or(0, |(first, set)| first + set.len())
    }

    /// Their share of the memory that the tilesets take.
    pub(super) fn bytes(&self) -> usize {
        self.sets.iter().map(|(_, set)| size_of_val(&**set) / Arc::strong_count(set)).sum()
    }

    /// A tile and its tileset.
    #[inline]
    pub(super) fn find(&self, index: usize) -> Option<(&TileData, &[TileData])> {
        let (first, set) = self.sets[..self.sets.partition_point(|(first, _)| *first <= index)].last()?;
        Some((set.get(index - first)?, set))
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Option<&TileData> {
        self.find(index).map(|(tile, _)| tile)
    }

    /// A tile, and the frame that it shows, which is itself if it has none.
    #[inline]
    pub(crate) fn shown(&self, index: usize, moment: Moment) -> Option<[&TileData; 2]> {
        let (tile, set) = self.find(index)?;
        Some([
            tile,
            if tile.frames.is_empty() { tile } else { set.get(frame_at(tile, moment) as usize).unwrap_or(tile) },
        ])
    }
}
