//! AngelCode's BMFont, in its three encodings: text, XML and binary.

mod binary;
mod pages;
mod records;

use std::collections::BTreeMap;

use hoiho_core::Error;
use hoiho_core::assets::font::{Bitmaps, FontData, Glyph, GlyphPicture, Shapes};
use hoiho_core::base::{SharedSort, error_at};
use hoiho_core::math::{Vec2, vec2};
use hoiho_draw::PixelRect;

use crate::{Loader, decode_text};

/// The binary encoding has one byte for a page's number.
const MAX_PAGES: usize = 256;
/// In all pages together. A font stays loaded once it has been used.
const MAX_PIXELS: usize = 1 << 26;

/// What the file says, in any encoding.
#[derive(Default)]
struct Description {
    /// Negative where it was matched to the height of letters, and not of lines.
    size: f32,
    line_height: f32,
    base: f32,
    /// Whether each channel of a page has glyphs of its own.
    packed: bool,
    /// Whether one channel holds both a glyph, in its upper half, and its outline.
    has_encoded_outline: bool,
    /// File names by id, each with its line.
    pages: BTreeMap<u32, (String, Line)>,
    letters: Vec<Letter>,
    kerning: Vec<(u32, u32, f32)>,
}

/// The line of the file that said something. A binary file has none.
type Line = Option<usize>;
type Fault = (Line, String);

struct Letter {
    line: Line,
    code: u32,
    corner: Vec2,
    size: Vec2,
    offset: Vec2,
    advance: f32,
    page: u32,
    /// A bit for each of blue, green, red and opacity.
    channels: u8,
}

impl Loader {
    pub(super) fn bmfont(&mut self, path: &str, bytes: &[u8]) -> Result<FontData, Error> {
        let shown = self.show(path);
        let error = |(line, cause): Fault| match line {
            Some(line) => error_at(&shown, line, cause),
            None => hoiho_core::base::error_in(&shown, cause),
        };
        let description = match bytes.strip_prefix(b"BMF") {
            Some(rest) => binary::read(rest).map_err(|cause| (None, cause)),
            None => records::read(&decode_text(bytes)),
        };
        let mut description = description.and_then(Description::checked).map_err(error)?;

        let (mut bitmaps, mut glyphs, mut pages) = (Bitmaps::default(), Vec::new(), BTreeMap::new());
        description.letters.order_by_key(|letter| letter.code);
        description.letters.dedup_by_key(|letter| letter.code);
        for letter in &description.letters {
            // The code -1 is the font's own picture for missing letters, which fallback fonts make needless.
            let Some(character) = char::from_u32(letter.code) else { continue };
            let fault = |cause: String| error((letter.line, format!("the letter {} {cause}", letter.code)));
            let missing = || fault(format!("is on page {}, which is not listed", letter.page));
            let (name, line) = description.pages.get(&letter.page).ok_or_else(missing)?;
            let channel = Some(letter.channels).filter(|bits| description.packed && matches!(bits, 1 | 2 | 4 | 8));
            let page = *pages.entry((name, channel)).or_insert(bitmaps.pages.len());
            if page == bitmaps.pages.len() {
                let file = self.resolve_beside(path, name);
                let file = file.map_err(|cause| error((*line, format!("the font refers to {cause}"))))?;
                bitmaps.pages.push(self.font_page(&file, channel, description.has_encoded_outline)?);
                if bitmaps.pages.iter().map(|page| page.pixels().len()).sum::<usize>() > MAX_PIXELS {
                    return Err(error((
                        None,
                        format!("the font's pages have more pixels than the limit of {MAX_PIXELS}"),
                    )));
                }
            }
            let source = letter.source(bitmaps.pages[page].rect()).map_err(fault)?;
            glyphs.push(Glyph { letter: character, id: glyphs.len() as u32, advance: letter.advance });
            bitmaps.pictures.push(GlyphPicture { page, source, offset: letter.offset - vec2(0.0, description.base) });
        }
        let id = |code: u32| glyphs.binary_search_by_key(&code, |glyph| glyph.letter.into()).ok().map(|id| id as u32);
        let pairs = description.kerning.iter().filter_map(|&(left, right, by)| Some(((id(left)?, id(right)?), by)));
        bitmaps.kerning = pairs.collect();

        let Description { size, line_height, base: baseline, .. } = description;
        let em = if size.abs() >= 1.0 { size.abs() } else { line_height };
        Ok(FontData {
            em,
            usual_size: em,
            line_height,
            baseline,
            gap: 0.0,
            heaviest: FontData::REGULAR,
            has_colors: false,
            glyphs,
            shapes: Shapes::Bitmaps(bitmaps),
        })
    }
}

impl Description {
    fn checked(self) -> Result<Self, Fault> {
        let cause = if self.line_height < 1.0 {
            "this is not a whole BMFont: it gives no line height".to_owned()
        } else if self.letters.is_empty() {
            "the font has no letters; is it cut off?".to_owned()
        } else if self.pages.len() > MAX_PAGES {
            format!("the font has {} pages, and the limit is {MAX_PAGES}", self.pages.len())
        } else {
            return Ok(self);
        };
        Err((None, cause))
    }
}

impl Letter {
    fn source(&self, page: PixelRect) -> Result<PixelRect, String> {
        let ([x, y], [width, height], most) = (self.corner.to_array(), self.size.to_array(), FontData::MAX_GLYPH_SIDE);
        if width == 0.0 || height == 0.0 {
            return Ok(PixelRect::default());
        }
        if self.size.max_element() > most.into() {
            return Err(format!("is {width}x{height}, and the limit is {most}x{most}"));
        }
        if self.corner.min(self.size).min_element() < 0.0 || (self.corner + self.size).cmpgt(page.size()).any() {
            return Err(format!("is {width}x{height} at {x},{y}, not inside its {}x{} page", page.width, page.height));
        }
        Ok(PixelRect { x: x as u16, y: y as u16, width: width as u16, height: height as u16 })
    }
}
