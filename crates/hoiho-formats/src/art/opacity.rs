//! What a map or an atlas says about the opacity of its picture.

use std::sync::Arc;

use hoiho_core::Color;
use hoiho_core::assets::Textures;
use hoiho_draw::unpremultiply;

use super::picture::Reader;
use super::png;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opacity {
    #[default]
    Plain,
    /// This pixel is transparent.
    #[cfg_attr(not(feature = "tiled"), allow(dead_code))]
    Keyed(u32),
    /// The file's colours are multiplied by it already.
    Premultiplied,
}

impl Opacity {
    pub(super) fn decode(self, reader: Reader, bytes: &[u8]) -> Result<Textures, String> {
        match self {
            Self::Plain => reader.decode(bytes),
            Self::Keyed(key) => Ok(changed(reader.decode(bytes)?, |pixel| if pixel == key { 0 } else { pixel })),
            Self::Premultiplied if bytes.starts_with(png::MARK) => png::decode_with(bytes, as_stored),
            Self::Premultiplied => Ok(changed(reader.decode(bytes)?, |pixel| as_stored(unpremultiply(pixel)))),
        }
    }
}

/// The renderers need a pixel to be no brighter than it is opaque.
fn as_stored(Color { r, g, b, a }: Color) -> u32 {
    u32::from_be_bytes([a, r.min(a), g.min(a), b.min(a)])
}

fn changed(mut textures: Textures, change: impl Fn(u32) -> u32) -> Textures {
    textures.iter_mut().flat_map(|texture| Arc::make_mut(texture).pixels_mut()).for_each(|it| *it = change(*it));
    textures
}
