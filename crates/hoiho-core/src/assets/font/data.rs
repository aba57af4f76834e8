//! A loaded font, whatever its file was.

use std::collections::BTreeMap;
use std::ops::Range;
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
    /// The greatest weight that it has, of which 400 is regular.
    pub heaviest: u16,
    /// Whether it has emoji or other glyphs with colours of their own.
    pub has_colors: bool,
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

/// The glyphs of a TrueType or OpenType font.
pub trait Outlines: Send + Sync {
    /// Hands over the glyphs of a run, in the order in which they are read.
    fn shape(&self, run: &Run<'_>, each: &mut dyn FnMut(Shaped));

    /// A glyph at this many pixels to the em, moved right by a part of a pixel. None if a side would exceed `most`.
    fn fill(&self, glyph: u32, weight: u16, size: f32, shift: f32, most: u16) -> Option<Mask>;
}

/// A stretch of text with one font, weight and direction.
#[allow(missing_docs)]
pub struct Run<'a> {
    /// With what comes before and after it, which decides how letters join.
    pub text: &'a str,
    pub bytes: Range<usize>,
    pub is_rtl: bool,
    pub weight: u16,
    /// A code such as `tr`, or nothing. Some letters have another form in some languages.
    pub language: &'a str,
}

/// A glyph of a run, in the font's units.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Shaped {
    pub id: u32,
    /// Where the letters begin that it belongs to.
    pub byte: usize,
    pub advance: f32,
    /// From the pen, with y down.
    pub offset: Vec2,
}

impl FontData {
    /// The longest side of a glyph's picture in a bitmap font.
    pub const MAX_GLYPH_SIDE: u16 = 512;

    /// The weight of text that names none.
    pub const REGULAR: u16 = 400;

    /// Its glyph for a letter, if it has one.
    #[inline]
    pub fn glyph(&self, letter: char) -> Option<Glyph> {
        // Most fonts begin with all of ASCII.
        let guess = self
            .glyphs
            .first()
            .and_then(|first| self.glyphs.get((letter as usize).checked_sub(first.letter as usize)?));
        let search = || self.glyphs.binary_search_by_key(&letter, |glyph| glyph.letter).ok().map(|at| &self.glyphs[at]);
        guess.filter(|glyph| glyph.letter == letter).or_else(search).copied()
    }
}
