//! From a paragraph's letters to its glyphs, in the order in which they are read.

use std::ops::Range;

use unicode_bidi::Level;

use super::fonts::Fonts;
use super::letters::is_invisible;
use super::markup::OBJECT;
use super::{Face, Look, Piece, Role};
use crate::assets::Assets;
use crate::assets::font::{Bitmaps, Run, Shaped, Shapes};
use crate::base::math::Vec2;

/// A sprite is as large as it was drawn, unless it is more than this many lines high.
const TALLEST_SPRITE: f32 = 1.5;

pub(super) struct Paragraph<'a> {
    pub text: &'a str,
    /// How many bytes and letters of the whole text come before it.
    pub start: usize,
    pub letters_before: u32,
    /// Where each of its letters begins.
    pub letters: &'a [usize],
    /// For each byte. Empty if all runs from left to right.
    pub levels: &'a [Level],
    pub is_rtl: bool,
}

pub(super) struct Shaper<'a, 'f> {
    pub assets: &'a Assets,
    pub fonts: &'a Fonts<'f>,
    pub looks: &'a [(usize, Look)],
    pub weight: u16,
    pub language: &'a str,
    pub line_height: f32,
}

/// Letters that are shaped together.
struct Stretch {
    bytes: Range<usize>,
    face: usize,
    level: u8,
    /// A tab or a sprite stands alone.
    role: Role,
}

impl Shaper<'_, '_> {
    /// Adds the pieces of some of a paragraph, whose letters join none outside it.
    pub fn shape(
        &self,
        paragraph: &Paragraph<'_>,
        bytes: Range<usize>,
        faces: &mut Vec<Face>,
        pieces: &mut Vec<Piece>,
    ) {
        let (text, mut open) = (&paragraph.text[..bytes.end], None::<Stretch>);
        let mut add = |part: Range<usize>, font| {
            let (look, letter) =
                (self.looks.get(self.look_at(paragraph, part.start)).map(|it| it.1), &text[part.clone()]);
            let face = self.fonts.face(font, look.and_then(|look| look.weight).unwrap_or(self.weight), faces);
            let level = paragraph.levels.get(part.start).map_or(0, |level| level.number());
            let role = match look.and_then(|look| look.sprite).filter(|_| letter.starts_with(OBJECT)) {
                Some((sprite, frame)) => {
                    let size =
                        sprite.shown(self.assets, frame).map_or(Vec2::ZERO, |it| it.frame.size.map(f32::from).into());
                    Role::Sprite(if size.y > TALLEST_SPRITE * self.line_height {
                        (size * self.line_height / size.y).round()
                    } else {
                        size
                    })
                }
                None if letter == "\t" => Role::Tab,
                None => Role::Glyph,
            };
            let goes_on = |open: &Stretch| {
                (open.face, open.level, role) == (face, level, Role::Glyph) || letter.chars().all(is_invisible)
            };
            match &mut open {
                Some(open) if open.role == Role::Glyph && goes_on(open) => open.bytes.end = part.end,
                _ => {
                    let done = open.replace(Stretch { bytes: part, face, level, role });
                    done.inspect(|done| self.add(paragraph, &bytes, done, &faces[done.face], pieces));
                }
            }
        };
        let starts = &paragraph.letters[paragraph.letters.partition_point(|start| *start < bytes.start)..];
        let ends = starts.iter().skip(1).copied().chain([text.len()]);
        for (start, end) in starts.iter().copied().zip(ends).take_while(|(start, _)| *start < text.len()) {
            let letter = &text[start..end.min(text.len())];
            match self.fonts.choose(letter) {
                Some(font) => add(start..start + letter.len(), Some(font)),
                // No font has all of it, but some may have its parts.
                None => {
                    letter.char_indices().map(|(at, part)| start + at..start + at + part.len_utf8()).for_each(|part| {
                        add(part.clone(), self.fonts.choose(&text[part]));
                    })
                }
            }
        }
        open.inspect(|last| self.add(paragraph, &bytes, last, &faces[last.face], pieces));
    }

    fn look_at(&self, paragraph: &Paragraph<'_>, byte: usize) -> usize {
        self.looks.partition_point(|(start, _)| *start <= paragraph.start + byte).saturating_sub(1)
    }

    fn add(
        &self,
        paragraph: &Paragraph<'_>,
        line: &Range<usize>,
        stretch: &Stretch,
        face: &Face,
        pieces: &mut Vec<Piece>,
    ) {
        let Stretch { ref bytes, level, role, .. } = *stretch;
        let mut letter = paragraph.letters.partition_point(|start| *start <= bytes.start).saturating_sub(1);
        let mut push = |Shaped { id, byte, advance, offset }: Shaped, kerning: f32| {
            letter += paragraph.letters[letter + 1..].iter().take_while(|start| **start <= byte).count();
            let is_space = role == Role::Glyph && paragraph.text[byte..].starts_with(char::is_whitespace);
            pieces.push(Piece {
                role: if is_space { Role::Space } else { role },
                glyph: id,
                face: stretch.face as u16,
                level,
                may_break: false,
                look: self.look_at(paragraph, byte) as u32,
                byte: byte as u32,
                letter: paragraph.letters_before + letter as u32,
                kerning,
                advance: if advance > 0.0 { advance + face.thickening } else { advance },
                offset,
                x: 0.0,
            });
        };
        let alone = |advance| Shaped { id: 0, byte: bytes.start, advance, offset: Vec2::ZERO };
        match (role, &face.font.shapes) {
            (Role::Sprite(size), _) => push(alone((size.x + 1.0) / face.unit), 0.0),
            (Role::Tab, _) => push(alone(1.0), 0.0),
            (_, Shapes::Bitmaps(bitmaps)) => look_up(paragraph.text, stretch, face, bitmaps, push),
            (_, Shapes::Outlines(outlines)) => {
                let (text, bytes) = (&paragraph.text[line.clone()], bytes.start - line.start..bytes.end - line.start);
                let run = Run { text, bytes, is_rtl: level % 2 == 1, weight: face.weight, language: self.language };
                outlines.shape(&run, &mut |shaped| push(Shaped { byte: shaped.byte + line.start, ..shaped }, 0.0));
            }
        }
    }
}

/// A bitmap font has one glyph for each character, and kerning between pairs.
fn look_up(text: &str, stretch: &Stretch, face: &Face, bitmaps: &Bitmaps, mut push: impl FnMut(Shaped, f32)) {
    const MIRRORED: [char; 10] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»'];
    let (is_rtl, mut last) = (stretch.level % 2 == 1, None);
    for (at, character) in text[stretch.bytes.clone()].char_indices().filter(|(_, it)| !is_invisible(*it)) {
        let mirrored =
            MIRRORED.iter().take_while(|_| is_rtl).position(|it| *it == character).map(|at| MIRRORED[at ^ 1]);
        let stand_in = if character.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
        let Some(glyph) = mirrored.into_iter().chain([character, stand_in]).find_map(|it| face.font.glyph(it)) else {
            continue;
        };
        let kerning =
            last.replace(glyph.id).filter(|_| !is_rtl).and_then(|last| bitmaps.kerning.get(&(last, glyph.id)));
        let shaped =
            Shaped { id: glyph.id, byte: stretch.bytes.start + at, advance: glyph.advance, offset: Vec2::ZERO };
        push(shaped, kerning.copied().unwrap_or(0.0));
    }
}
