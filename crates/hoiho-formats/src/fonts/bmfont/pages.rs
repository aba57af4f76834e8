//! A font's pictures, as textures that a tint can colour.

use std::sync::Arc;

use hoiho_core::Error;
use hoiho_draw::Texture;

use crate::Loader;
use crate::art::decode_channels;

impl Loader {
    /// A page, or the glyphs in the one channel whose bit is given.
    pub(super) fn font_page(&mut self, path: &str, channel: Option<u8>, encoded: bool) -> Result<Arc<Texture>, Error> {
        let (page, shift) = match channel {
            Some(bit) => {
                let channels = decode_channels(&self.read(path)?).map_err(|cause| self.error(path, cause))?;
                (channels, bit.trailing_zeros() * 8)
            }
            None => (self.image(path)?, 0),
        };
        // An 8-bit page has no opacity: it is white letters on black.
        let is_opaque_gray = |pixel: &u32| *pixel == 0xff00_0000 | ((pixel & 255) * 0x01_0101);
        if channel.is_none() && !page.pixels().iter().all(is_opaque_gray) {
            return Ok(page);
        }
        let pixels = page.pixels().iter().map(|pixel| ink((pixel >> shift) as u8, encoded));
        Ok(Arc::new(Texture::new(page.rect().width.into(), page.rect().height.into(), pixels)))
    }
}

/// White with this coverage; or, if an outline is encoded too, clear to black and then black to white.
fn ink(value: u8, encoded: bool) -> u32 {
    let (opacity, light) = match value {
        _ if !encoded => (value, value),
        0..128 => (value * 2, 0),
        128.. => (255, (value - 128) * 2 + 1),
    };
    u32::from_be_bytes([opacity, light, light, light])
}
