//! Maps. Each format's reader builds the one model in `hoiho_core::assets::map`.

// Each format needs only some of what they share.
#![cfg_attr(not(all(feature = "tiled", feature = "mappy", feature = "ldtk")), allow(unused))]

mod kind;
#[cfg(feature = "ldtk")]
mod ldtk;
mod limits;
#[cfg(feature = "mappy")]
mod mappy;
mod source;
#[cfg(feature = "tiled")]
mod tiled;
mod world;

use hoiho_core::assets::map::{Level, MapData};
use hoiho_core::assets::{Assets, Lazy, without_extension};
use hoiho_core::{Error, TileMap};
pub(crate) use world::{World, is_world};

use self::kind::Kind;
use crate::Loader;
use crate::files::{extension, split};

/// The extensions of the files that maps refer to, besides pictures.
pub(crate) const PARTS: [&str; 6] = ["tsx", "tsj", "tx", "tj", "ldtkl", "tiled-project"];

/// Game data shares `.json` and `.xml` with maps.
pub(crate) fn is_map(bytes: &[u8]) -> bool {
    Kind::by_content(bytes).is_some()
}

impl Loader {
    /// Loads the map at `path` with all that it refers to, and adds it to the assets under `name`.
    ///
    /// The name of an LDtk project or a Tiled world stands for its first level, and each is added as `name/Level` too.
    pub fn add_map(&mut self, assets: &mut Assets, path: &str, name: &str) -> Result<TileMap, Error> {
        self.read_map(path, name).map(|levels| Self::add_levels(assets, name, levels))
    }

    /// Adds what [`read_map`](Self::read_map) gave for this name.
    pub fn add_levels(assets: &mut Assets, name: &str, levels: Vec<(String, MapData)>) -> TileMap {
        let (names, maps): (Vec<_>, Vec<_>) = levels.into_iter().unzip();
        let file = Lazy::fixed(maps);
        let map = assets.add_map(name, Level { file: file.clone(), index: 0 });
        for (index, name) in names.iter().enumerate() {
            assets.add_map(name, Level { file: file.clone(), index });
        }
        map
    }

    /// The levels in a map file, each with the name that [`add_map`](Self::add_map) would give it. There is at least one.
    pub fn read_map(&mut self, path: &str, name: &str) -> Result<Vec<(String, MapData)>, Error> {
        let (bytes, extension) = (self.read(path)?, extension(path));
        let alone = |map: MapData| vec![(name.to_owned(), named_after(path, map))];
        match Kind::by_extension(&extension).or_else(|| Kind::by_content(&bytes)) {
            #[cfg(feature = "tiled")]
            Some(Kind::Tiled) if extension == "world" => {
                let world = self.folder.world(&path.to_owned())?;
                world.first(&self.show(path))?;
                world.maps.iter().map(|(map, _)| self.map_in_world(map, path, name)).collect()
            }
            #[cfg(feature = "tiled")]
            Some(Kind::Tiled) => tiled::read(self, path, &bytes).map(alone),
            #[cfg(feature = "mappy")]
            Some(Kind::Mappy) => {
                let map = mappy::read(&bytes).map_err(|cause| self.error(path, cause))?;
                Ok(alone(MapData { file: self.show(path), ..map }))
            }
            #[cfg(feature = "ldtk")]
            Some(Kind::Ldtk) => ldtk::read(self, path, &bytes, without_extension(name)),
            #[cfg(not(all(feature = "tiled", feature = "mappy", feature = "ldtk")))]
            Some(kind) => Err(self.error(path, crate::loader::needs_feature(&format!("{kind:?}").to_lowercase()))),
            None => Err(kind::not_a_map(&self.show(path), &extension, &bytes)),
        }
    }

    /// A tileset, as a map that has nothing else.
    pub(crate) fn read_tileset(&mut self, path: &str) -> Result<MapData, Error> {
        #[cfg(feature = "tiled")]
        return tiled::read_tileset(self, path);
        #[cfg(not(feature = "tiled"))]
        Err(self.error(path, crate::loader::needs_feature("tiled")))
    }

    /// Reads a tileset that no map may be using. Any other file is left alone.
    pub(crate) fn check_part_of_map(&mut self, path: &str) -> Result<(), Error> {
        match extension(path).as_str() {
            #[cfg(feature = "tiled")]
            "tsx" | "tsj" => tiled::check_tileset(self, path),
            _ => Ok(()),
        }
    }

    pub(crate) fn is_ldtk(&mut self, path: &str) -> bool {
        let by_content = || Kind::by_content(&self.folder.files().read(path).ok()?);
        matches!(Kind::by_extension(&extension(path)).or_else(by_content), Some(Kind::Ldtk))
    }
}

fn named_after(path: &str, map: MapData) -> MapData {
    MapData { name: without_extension(split(path).1).to_owned(), ..map }
}
