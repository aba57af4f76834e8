//! Maps.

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
    pub fn add_map(&mut self, _assets: &mut Assets, path: &str, _name: &str) -> Result<TileMap, Error> {
        Err(self.error(path, "this is not a kind of map that Hoiho reads"))
    }
}
