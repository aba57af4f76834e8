//! Which font each letter comes from, where lines break, and where letters go along them.

use std::ops::Range;

use crate::assets::Assets;
use crate::assets::font::{Font, FontData, Glyph, MOST_FALLBACKS, Shapes};
use crate::base::math::{Vec2, vec2};

const SPACES_TO_A_TAB: f32 = 4.0;
const SOFT_HYPHEN: char = '\u{ad}';
/// Lets a line fit the width that it was measured at, however the sums were rounded.
const SLACK: f32 = 1.0 / 64.0;

/// All that decides where letters go.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub font: Font,
    pub wrap: Option<f32>,
    pub line_spacing: f32,
}

impl Default for Style {
    fn default() -> Self {
        Self { font: Font::BUILT_IN, wrap: None, line_spacing: 1.0 }
    }
}

/// A glyph on a line.
#[derive(Clone, Copy)]
pub(crate) struct Letter<'a> {
    pub font: &'a FontData,
    /// Logical pixels to one of the font's units.
    pub unit: f32,
    pub glyph: Glyph,
    /// From the start of the line.
    pub x: f32,
}

impl Letter<'_> {
    fn right(&self) -> f32 {
        self.x + (self.glyph.advance - self.font.gap) * self.unit
    }
}

pub(crate) struct Line {
    pub bytes: Range<usize>,
    pub width: f32,
}

/// A style with its fonts found.
pub(crate) struct Typesetter<'a> {
    /// Each with its [`Letter::unit`], in the order in which they are asked. The built-in font fills the spare places.
    fonts: [(&'a FontData, f32); MOST_FALLBACKS + 2],
    wrap: f32,
    pub size: f32,
    pub line_height: f32,
    pub line_step: f32,
    pub baseline: f32,
}

/// How far a line has come.
#[derive(Default)]
struct Pen<'a> {
    x: f32,
    last: Option<Letter<'a>>,
}

impl<'a> Typesetter<'a> {
    /// None if the size is one at which nothing can be seen.
    pub fn new(assets: &'a Assets, style: &Style) -> Option<Self> {
        let (built_in, chosen) = (&assets.built_in_font, style.font.id.is_none());
        let named = style.font.named_fonts().filter_map(|id| assets.fonts.get(id).ok()).map(|font| &**font);
        let mut found = chosen.then_some(built_in).into_iter().chain(named).peekable();
        let size = style.font.size.unwrap_or(found.peek().map_or(built_in.usual_size, |font| font.usual_size));
        // Standing in for another font, the pixel font keeps to whole multiples, at which it can be read.
        let multiple = size / built_in.em;
        let stand_in = (built_in, if multiple >= 0.5 { multiple.round() } else { multiple });
        let fonts = std::array::from_fn(|_| found.next().map_or(stand_in, |font| (font, size / font.em)));

        let (first, unit) = fonts[0];
        // Lines lie evenly on a screen of logical pixels only if they are whole ones apart.
        let whole = |length: f32| if size >= 4.0 { length.round() } else { length };
        let (line_height, baseline) = (whole(first.line_height * unit), whole(first.baseline * unit));
        let line_step = Some(whole(line_height * style.line_spacing)).filter(|step| step.is_finite());
        let (line_step, wrap) = (line_step.unwrap_or(line_height), style.wrap.unwrap_or(f32::INFINITY));
        (size > 0.0 && size.is_finite()).then_some(Self { fonts, wrap, size, line_height, line_step, baseline })
    }

    pub fn is_pixel_font(&self) -> bool {
        matches!(self.fonts[0].0.shapes, Shapes::Bitmaps(_))
    }

    /// Hands over each line in turn, and returns the width of the widest and the height of all.
    pub fn break_lines(&self, text: &str, mut each: impl FnMut(Line)) -> Vec2 {
        let (mut widest, mut count, mut start) = (0.0_f32, 0_usize, 0);
        for paragraph in text.split_inclusive('\n') {
            self.break_paragraph(paragraph, |bytes, width| {
                (widest, count) = (widest.max(width), count + 1);
                each(Line { bytes: start + bytes.start..start + bytes.end, width });
            });
            start += paragraph.len();
        }
        count.checked_sub(1).map_or(Vec2::ZERO, |gaps| vec2(widest, self.line_height + gaps as f32 * self.line_step))
    }

    /// The letters of one line, without its spaces.
    pub fn letters(&self, line: &str) -> impl Iterator<Item = Letter<'a>> {
        let mut pen = Pen::default();
        line.chars().filter_map(move |letter| self.advance(&mut pen, letter).filter(|_| !letter.is_whitespace()))
    }

    fn break_paragraph(&self, text: &str, mut each: impl FnMut(Range<usize>, f32)) {
        let breakable = if self.wrap < f32::INFINITY { text } else { "" };
        let breaks = unicode_linebreak::linebreaks(breakable).map(|(at, _)| at);
        // No hyphen is ever drawn for a soft one, so a word may not break there.
        let mut breaks = breaks.filter(|at| !text[..*at].ends_with(SOFT_HYPHEN)).peekable();
        let mut start = 0;
        'lines: loop {
            // Spaces where a line breaks belong to neither side.
            let (mut pen, mut width, mut inked_width, mut last_break) = (Pen::default(), 0.0, None, None);
            for (at, character) in text[start..].char_indices().map(|(at, character)| (start + at, character)) {
                if breaks.next_if_eq(&at).is_some() {
                    last_break = inked_width.map(|width| (at, width));
                }
                let Some(letter) = self.advance(&mut pen, character) else { continue };
                let takes_room = !character.is_whitespace() && letter.glyph.advance > 0.0;
                if takes_room && letter.right() > self.wrap + SLACK {
                    // A word that is too long by itself breaks anywhere, but every line gets a letter.
                    if let Some((end, width)) = last_break.or(inked_width.map(|width| (at, width))) {
                        each(start..end, width);
                        start = end;
                        continue 'lines;
                    }
                }
                if takes_room {
                    inked_width = Some(letter.right());
                }
                if takes_room || character.is_whitespace() && letter.right() <= self.wrap + SLACK {
                    width = letter.right();
                }
            }
            return each(start..text.len(), width);
        }
    }

    /// Puts a character at the pen and moves on, unless it is one that is never seen.
    fn advance(&self, pen: &mut Pen<'a>, character: char) -> Option<Letter<'a>> {
        if is_invisible(character) {
            return None;
        }
        let mut letter = self.find(character);
        if character == '\t' {
            // To the next stop that is at least half a space away.
            let (space, here) = (letter.glyph.advance.max(1.0), pen.x / letter.unit);
            let tab = space * SPACES_TO_A_TAB;
            letter.glyph.advance = ((here + space / 2.0) / tab).ceil() * tab - here;
        } else if let Some(last) = pen.last.filter(|last| std::ptr::eq(last.font, letter.font)) {
            pen.x += letter.font.kerning(last.glyph.id, letter.glyph.id) * letter.unit;
        }
        letter.x = pen.x;
        *pen = Pen { x: pen.x + letter.glyph.advance * letter.unit, last: Some(letter) };
        Some(letter)
    }

    fn find(&self, character: char) -> Letter<'a> {
        let character = if character == '\t' { ' ' } else { character };
        let in_font = |&(font, unit): &(&'a FontData, f32), character: char| {
            let glyph = font.glyph(character).or_else(|| font.glyph(' ').filter(|_| character.is_whitespace()))?;
            Some(Letter { font, unit, glyph, x: 0.0 })
        };
        let [.., last_resort] = &self.fonts;
        let found = self.fonts.iter().find_map(|font| in_font(font, character));
        let found = found.or_else(|| in_font(last_resort, char::REPLACEMENT_CHARACTER));
        found.expect("the built-in font has a box for missing letters")
    }
}

/// Controls, and the marks that only steer breaking, direction or the choice of a glyph.
fn is_invisible(character: char) -> bool {
    character.is_control() && character != '\t'
        || matches!(character, SOFT_HYPHEN | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
        || matches!(character, '\u{e0000}'..='\u{e0fff}')
}
