//! Loading a whole asset folder.

use hoiho_core::Error;
use hoiho_core::assets::Assets;

use crate::Loader;

impl Loader<'_> {
    /// Loads every picture, font, map and sound among these paths. Other files are left alone.
    pub fn assets<'p>(&mut self, paths: impl IntoIterator<Item = &'p str>) -> Result<Assets, Error> {
        let mut assets = Assets::default();
        for path in paths {
            if self.is_map(path)? {
                self.add_map(&mut assets, path, path)?;
            } else if let Some(font) = self.font(path)? {
                assets.add_font(path, font);
            } else if let Some(sound) = self.sound(path)? {
                assets.add_sound(path, sound);
            } else {
                self.add_art(&mut assets, path)?;
            }
        }
        Ok(assets)
    }
}
