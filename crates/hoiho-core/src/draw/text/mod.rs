//! Where letters go, and a cache of their pictures.
//!
//! Layout uses only a font's numbers and plain arithmetic, in logical pixels. So it is the same in `update` and in
//! `draw`, on every machine and at every density.

mod cache;
mod layout;
mod measure;

pub(crate) use cache::{GlyphCache, Wanted};
pub(crate) use layout::{Letter, Line, Style, Typesetter};
pub use measure::TextMeasure;
