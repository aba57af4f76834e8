//! Fonts: their handles, their numbers and their shapes.

mod built_in;
mod data;
mod handle;
mod mask;

pub use data::{Bitmaps, FontData, Glyph, GlyphPicture, Outlines, Run, Shaped, Shapes};
pub use handle::Font;
pub(crate) use handle::MOST_FALLBACKS;
pub use mask::Mask;
