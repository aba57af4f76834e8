//! A loaded font, whatever its file was.

use std::collections::BTreeMap;
use std::sync::Arc;

use hoiho_draw::{PixelRect, Texture};

use super::Mask;
use crate::base::math::Vec2;

/// A font. Lengths are in its own units, which for a bitmap font are its pixels.
pub struct FontData {
    /// How many units make a size of one.
    pub em: f32,
    /// Its size where the game names none.
    pub usual_size: f32,
    /// From one line to the next.
    pub line_height: f32,
    /// From the top of a line down to where letters stand.
    pub baseline: f32,
    /// The end of every advance that is only a gap to the next letter, and is not counted after the last.
    pub gap: f32,
    /// Sorted by letter.
    pub glyphs: Vec<Glyph>,
    /// How they look.
    pub shapes: Shapes,
}

/// A letter that a font has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Glyph {
    pub letter: char,
    /// What [`Shapes`] calls it.
    pub id: u32,
    pub advance: f32,
}

/// How a font's glyphs look, and how they fit together.
#[allow(missing_docs)]
pub enum Shapes {
    Bitmaps(Bitmaps),
    Outlines(Box<dyn Outlines>),
}

/// Glyphs that are pictures.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Bitmaps {
    pub pages: Vec<Arc<Texture>>,
    /// By glyph id.
    pub pictures: Vec<GlyphPicture>,
    /// By the ids of the left and right glyph.
    pub kerning: BTreeMap<(u32, u32), f32>,
}

/// Where the picture of a glyph is.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct GlyphPicture {
    pub page: usize,
    pub source: PixelRect,
    /// From the pen, on the baseline, to the top left corner.
    pub offset: Vec2,
}

/// Glyphs that are curves.
pub trait Outlines: Send + Sync {
    /// What is added to the advance of the left glyph.
    fn kerning(&self, left: u32, right: u32) -> f32;

    /// A glyph at this many pixels to the em, moved right by a part of a pixel. None if a side would exceed `most`.
    fn fill(&self, glyph: u32, size: f32, shift: f32, most: u16) -> Option<Mask>;
}

impl FontData {
    /// The longest side of a glyph's picture in a bitmap font.
    pub const MAX_GLYPH_SIDE: u16 = 512;

    pub(crate) fn glyph(&self, letter: char) -> Option<Glyph> {
        self.glyphs.binary_search_by_key(&letter, |glyph| glyph.letter).ok().map(|index| self.glyphs[index])
    }

    pub(crate) fn kerning(&self, left: u32, right: u32) -> f32 {
        match &self.shapes {
            Shapes::Bitmaps(bitmaps) => bitmaps.kerning.get(&(left, right)).copied().unwrap_or(0.0),
            Shapes::Outlines(outlines) => outlines.kerning(left, right),
        }
    }
}
