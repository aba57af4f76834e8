//! A map as the assets hold it: one of the levels of a file, which may have been dropped and be loaded again.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use super::{Content, MapData, ObjectData};
use crate::assets::{Lazy, Pixels, Textures, Weighed};
use crate::base::Error;

/// What a [`TileMap`](super::TileMap) names.
#[derive(Clone)]
pub struct Level {
    /// All the levels of its file.
    pub file: Arc<Lazy<Vec<MapData>>>,
    /// Which of them it is.
    pub index: usize,
}

impl From<MapData> for Level {
    fn from(map: MapData) -> Self {
        Self { file: Lazy::fixed(vec![map]), index: 0 }
    }
}

impl Level {
    /// The map, which stays loaded while this is held.
    pub fn load(&self) -> Result<LoadedLevel, Error> {
        Ok(LoadedLevel { levels: self.file.get()?, index: self.index })
    }
}

/// A map that is in use.
pub struct LoadedLevel {
    pub(crate) levels: Arc<Vec<MapData>>,
    index: usize,
}

impl Deref for LoadedLevel {
    type Target = MapData;

    #[inline]
    fn deref(&self) -> &MapData {
        &self.levels[self.index]
    }
}

impl Weighed for Vec<MapData> {
    fn bytes(&self) -> usize {
        let layers = self.iter().flat_map(|map| &map.layers).map(|layer| match &layer.content {
            Content::Tiles(grid) => grid.kept() * 4,
            Content::Objects(objects) => objects.len() * size_of::<ObjectData>(),
            Content::Planes(_) | Content::Image { .. } => 0,
        });
        layers.chain(self.iter().map(|map| map.tiles.bytes())).sum()
    }
}

impl MapData {
    /// One picture from each file that its cells, objects and visible image layers show.
    pub fn pictures(&self) -> Vec<&Pixels> {
        let (mut is_used, mut pictures) = (vec![false; self.tiles.len()], Vec::new());
        let mut mark = |tile: Option<usize>| tile.and_then(|tile| is_used.get_mut(tile)).map_or((), |it| *it = true);
        for layer in &self.layers {
            match &layer.content {
                Content::Tiles(grid) => grid.rows().flat_map(|(_, row)| row).for_each(|cell| mark(cell.tile())),
                Content::Objects(objects) => objects.iter().for_each(|object| mark(object.cell.tile())),
                Content::Image { picture, .. } if layer.visible => pictures.push(picture),
                Content::Image { .. } | Content::Planes(_) => {}
            }
        }
        for (tile, set) in (0..is_used.len()).filter(|index| is_used[*index]).filter_map(|index| self.tiles.find(index))
        {
            for shown in tile.frames.iter().filter_map(|frame| set.get(frame.tile as usize)).chain([tile]) {
                pictures.extend(shown.picture.iter().chain(shown.parts.iter().map(|part| &part.picture)));
            }
        }
        let by_file = pictures.into_iter().map(|picture| (Arc::as_ptr(&picture.pixels.textures), &picture.pixels));
        by_file.collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// Decodes those pictures one by one. Each stays loaded for as long as it is held.
    pub fn decode_pictures(&self) -> impl Iterator<Item = Result<Arc<Textures>, Error>> {
        self.pictures().into_iter().map(|pixels| pixels.textures.get())
    }
}
