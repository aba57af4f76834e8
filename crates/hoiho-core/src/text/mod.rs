//! Text: fonts, where letters go, and a cache of their pictures.
//!
//! Layout uses only a font's numbers and plain arithmetic, in logical pixels. So it is the same in `update` and in
//! `draw`, on every machine and at every density.

mod built_in;
mod cache;
mod data;
mod font;
mod layout;
mod mask;
mod measure;

pub(crate) use cache::{GlyphCache, Wanted};
pub use data::{Bitmaps, FontData, Glyph, GlyphPicture, Outlines, Shapes};
pub use font::Font;
pub(crate) use layout::{Letter, Line, Style, Typesetter};
pub use mask::Mask;
pub use measure::TextMeasure;
