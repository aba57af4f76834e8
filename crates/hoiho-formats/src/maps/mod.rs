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

use std::sync::Arc;

use hoiho_core::assets::Assets;
use hoiho_core::assets::map::MapData;
use hoiho_core::{Error, TileMap};

use self::kind::Kind;
use crate::Loader;
use crate::files::extension;

impl Loader<'_> {
    /// Whether a file of the asset folder is a map.
    pub(crate) fn is_map(&self, path: &str) -> Result<bool, Error> {
        Ok(match extension(path).as_str() {
            // Game data shares these two, and need not be readable.
            "json" | "xml" => self.read(path).is_ok_and(|bytes| Kind::by_content(&bytes).is_some()),
            // LDtk keeps old copies of a project in this folder, where their paths to tilesets lead nowhere.
            "ldtk" => !path.split('/').any(|name| name == "backups"),
            other => Kind::by_extension(other).is_some(),
        })
    }

    /// Loads the map at `path` with all that it refers to, and adds it to the assets under `name`.
    ///
    /// The name of an LDtk project stands for its first level, and each level is added as `name/Level` too.
    pub fn add_map(&mut self, assets: &mut Assets, path: &str, name: &str) -> Result<TileMap, Error> {
        let mut first = None;
        for (level_name, level) in self.read_map(path, name)? {
            let level = Arc::new(level);
            assets.add_map(&level_name, level.clone());
            first.get_or_insert_with(|| assets.add_map(name, level));
        }
        first.ok_or_else(|| self.error(path, "the project has no levels"))
    }

    /// The levels in a map file, each with the name that [`add_map`](Self::add_map) would give it.
    pub fn read_map(&mut self, path: &str, name: &str) -> Result<Vec<(String, MapData)>, Error> {
        let (bytes, extension) = (self.read(path)?, extension(path));
        let alone = |map: MapData| {
            let file_name = path.rsplit('/').next().unwrap_or(path);
            vec![(name.to_owned(), MapData { name: without_extension(file_name).to_owned(), ..map })]
        };
        match Kind::by_extension(&extension).or_else(|| Kind::by_content(&bytes)) {
            #[cfg(feature = "tiled")]
            Some(Kind::Tiled) => tiled::read(self, path, &bytes).map(alone),
            #[cfg(feature = "mappy")]
            Some(Kind::Mappy) => {
                let map = mappy::read(&bytes).map_err(|cause| self.error(path, cause))?;
                Ok(alone(MapData { file: self.files.show(path), ..map }))
            }
            #[cfg(feature = "ldtk")]
            Some(Kind::Ldtk) => ldtk::read(self, path, &bytes, without_extension(name)),
            #[cfg(not(all(feature = "tiled", feature = "mappy", feature = "ldtk")))]
            Some(kind) => {
                let feature = format!("{kind:?}").to_lowercase();
                Err(self.error(path, format_args!("reading this needs Hoiho's \"{feature}\" feature, which is off")))
            }
            None => Err(kind::not_a_map(&self.files.show(path), &extension, &bytes)),
        }
    }
}

fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')).map_or(path, |(stem, _)| stem)
}
