//! The built-in pixel font.
//!
//! `pixel_font.txt` is its source. Each block there has a line of code points in hex, then twelve rows with a group of
//! `#` and `.` for each. Capitals fill rows 3 to 9.

use std::sync::Arc;

use hoiho_draw::{PixelRect, Texture};

use super::{Bitmaps, FontData, Glyph, GlyphPicture, Shapes};
use crate::base::SharedSort;
use crate::base::math::vec2;

const ROWS: u16 = 12;
const BASELINE: f32 = 10.0;
const GAP: u16 = 1;

impl FontData {
    /// The pixel font that needs no file.
    pub fn built_in() -> Self {
        let lines: Vec<&str> = include_str!("pixel_font.txt").lines().filter(|line| !line.is_empty()).collect();
        let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
        let (mut glyphs, mut pictures, mut pixels) = (Vec::new(), Vec::new(), Vec::new());
        // The texture is the file's rows as they stand, so a glyph's place in it is its place in the text.
        for (block, lines) in lines.chunks(usize::from(ROWS) + 1).enumerate() {
            let mut x = 0;
            for (code, group) in lines[0].split(' ').zip(lines[1].split(' ')) {
                let letter = u32::from_str_radix(code, 16).ok().and_then(char::from_u32).unwrap_or_default();
                let source = PixelRect { x, y: block as u16 * ROWS, width: group.len() as u16, height: ROWS };
                glyphs.push(Glyph { letter, id: pictures.len() as u32, advance: (source.width + GAP).into() });
                pictures.push(GlyphPicture { page: 0, source, offset: vec2(0.0, -BASELINE) });
                x += source.width + 1;
            }
            for row in &lines[1..] {
                pixels.extend((0..width).map(|x| if row.as_bytes().get(x) == Some(&b'#') { u32::MAX } else { 0 }));
            }
        }
        glyphs.order_by_key(|glyph| glyph.letter);
        let pages = vec![Arc::new(Texture::new(width as u32, (pixels.len() / width) as u32, pixels))];
        let (size, shapes) = (ROWS.into(), Shapes::Bitmaps(Bitmaps { pages, pictures, ..Bitmaps::default() }));
        Self {
            em: size,
            usual_size: size,
            line_height: size,
            baseline: BASELINE,
            gap: GAP.into(),
            heaviest: Self::REGULAR,
            has_colors: false,
            glyphs,
            shapes,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::font::Mask;

    fn ink(font: &FontData, letter: char) -> usize {
        let Shapes::Bitmaps(bitmaps) = &font.shapes else { unreachable!() };
        let glyph = font.glyph(letter).unwrap_or_else(|| panic!("{letter} is missing"));
        Mask::of_picture(bitmaps, glyph.id).coverage.iter().filter(|coverage| **coverage > 0).count()
    }

    #[test]
    fn every_letter_of_latin_1_and_extended_a_has_a_picture() {
        let font = FontData::built_in();
        for letter in ('!'..='~').chain('¡'..='ſ').chain("€←↑→↓…\u{fffd}".chars()) {
            assert!(ink(&font, letter) > 0, "{letter}");
        }
        assert_eq!(ink(&font, ' '), 0);
    }

    #[test]
    fn a_score_keeps_its_width_as_it_counts() {
        let font = FontData::built_in();
        assert!(('0'..='9').all(|digit| font.glyph(digit).is_some_and(|glyph| glyph.advance == 6.0)));
    }
}
