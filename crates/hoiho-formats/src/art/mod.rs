//! Pictures.

mod png;

use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::engine::{Assets, Texture};

pub use self::png::encode_png;
use crate::Loader;
use crate::files::extension;

impl Loader<'_> {
    /// The picture in a file.
    pub fn image(&mut self, path: &str) -> Result<Arc<Texture>, Error> {
        if let Some(texture) = self.images.get(path) {
            return Ok(texture.clone());
        }
        let texture = Arc::new(decode_image(&self.read(path)?).map_err(|cause| self.error(path, cause))?);
        self.images.insert(path.to_owned(), texture.clone());
        Ok(texture)
    }

    /// Adds the file to the assets, if it is art.
    pub(crate) fn add_art(&mut self, assets: &mut Assets, path: &str) -> Result<(), Error> {
        if extension(path) == "png" {
            assets.add_image(path, self.image(path)?);
        }
        Ok(())
    }
}

/// The picture in these bytes, or why there is none.
pub(crate) fn decode_image(bytes: &[u8]) -> Result<Texture, String> {
    png::decode(bytes)
}

/// Refuses a picture by the size in its header, before any of it is decoded.
fn check_size(width: u32, height: u32) -> Result<(), String> {
    let most = Texture::MAX_SIDE;
    if width.max(height) > most {
        return Err(format!("the picture is {width}x{height}, and the limit is {most}x{most}"));
    }
    Ok(())
}
