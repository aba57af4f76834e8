//! The built-in pixel font.
//!
//! `pixel_font.txt` is its source. Each block there has a line of code points in hex, then twelve rows with a group of
//! `#` and `.` for each. Capitals fill rows 3 to 9.

use std::sync::Arc;

use crate::texture::{PixelRect, Texture};

/// White letters in one texture.
pub(crate) struct Font {
    pub texture: Arc<Texture>,
    /// Sorted by character.
    glyphs: Vec<(char, PixelRect)>,
}

impl Font {
    pub const LINE_HEIGHT: u16 = 12;
    /// Between two letters.
    pub const GAP: u16 = 1;

    pub fn built_in() -> Self {
        let lines: Vec<&str> = include_str!("pixel_font.txt").lines().filter(|line| !line.is_empty()).collect();
        let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
        let (mut glyphs, mut pixels) = (Vec::new(), Vec::new());
        // The texture is the file's rows as they stand, so a glyph's place in it is its place in the text.
        for (block, lines) in lines.chunks(usize::from(Self::LINE_HEIGHT) + 1).enumerate() {
            let mut x = 0;
            for (code, group) in lines[0].split(' ').zip(lines[1].split(' ')) {
                let letter = u32::from_str_radix(code, 16).ok().and_then(char::from_u32);
                let (y, width) = (block as u16 * Self::LINE_HEIGHT, group.len() as u16);
                glyphs.extend(letter.map(|letter| (letter, PixelRect { x, y, width, height: Self::LINE_HEIGHT })));
                x += width + 1;
            }
            for row in &lines[1..] {
                pixels.extend((0..width).map(|x| if row.as_bytes().get(x) == Some(&b'#') { u32::MAX } else { 0 }));
            }
        }
        glyphs.sort_by_key(|&(letter, _)| letter);
        Self { texture: Arc::new(Texture::new(width as u32, (pixels.len() / width) as u32, pixels)), glyphs }
    }

    /// Where a character is in the texture. One that the font lacks is a box.
    pub fn glyph(&self, letter: char) -> PixelRect {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        self.find(letter).or_else(|| self.find(char::REPLACEMENT_CHARACTER)).unwrap_or_default()
    }

    pub fn line_width(&self, line: &str) -> f32 {
        let width: f32 = line.chars().map(|letter| f32::from(self.glyph(letter).width + Self::GAP)).sum();
        (width - f32::from(Self::GAP)).max(0.0)
    }

    fn find(&self, letter: char) -> Option<PixelRect> {
        self.glyphs.binary_search_by_key(&letter, |&(letter, _)| letter).ok().map(|index| self.glyphs[index].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ink(font: &Font, glyph: PixelRect) -> usize {
        let width = usize::from(font.texture.rect().width);
        let rows = font.texture.pixels().chunks(width).skip(glyph.y.into()).take(glyph.height.into());
        rows.flat_map(|row| &row[glyph.x.into()..][..glyph.width.into()]).filter(|pixel| **pixel != 0).count()
    }

    #[test]
    fn every_letter_of_latin_1_and_extended_a_has_a_picture() {
        let font = Font::built_in();
        for letter in ('!'..='~').chain('¡'..='ſ').chain("€←↑→↓…".chars()) {
            assert!(font.find(letter).is_some_and(|glyph| ink(&font, glyph) > 0), "{letter}");
        }
        assert_eq!(ink(&font, font.glyph(' ')), 0);
    }

    #[test]
    fn a_missing_letter_is_a_box() {
        let font = Font::built_in();
        assert!(ink(&font, font.glyph('企')) > 10);
    }

    #[test]
    fn a_score_keeps_its_width_as_it_counts() {
        let font = Font::built_in();
        assert!(('0'..='9').all(|digit| font.glyph(digit).width == font.glyph('0').width));
    }
}
