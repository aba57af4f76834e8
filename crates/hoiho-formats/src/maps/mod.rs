//! Maps. Each format's reader builds the one model in `hoiho_core::engine`.

mod limits;
#[cfg(feature = "tiled")]
mod tiled;

use hoiho_core::engine::Assets;
use hoiho_core::{Error, TileMap};

use crate::Loader;
use crate::files::extension;

impl Loader<'_> {
    /// Whether a file of the asset folder is a map.
    pub(crate) fn is_map(&self, path: &str) -> Result<bool, Error> {
        Ok(extension(path) == "tmx")
    }

    /// Loads the map at `path` with all that it refers to, and adds it to the assets under `name`.
    pub fn add_map(&mut self, assets: &mut Assets, path: &str, name: &str) -> Result<TileMap, Error> {
        Ok(assets.add_map(name, tiled::read(self, path)?))
    }
}
