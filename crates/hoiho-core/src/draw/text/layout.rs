//! A text that has been laid out.

use std::ops::Range;

use super::{Face, Look, Style, letters};
use crate::base::math::{Vec2, vec2};
use crate::base::{Error, SharedSort};

#[derive(Default)]
pub(crate) struct Layout {
    /// Line by line, from left to right.
    pub pieces: Vec<Piece>,
    pub lines: Vec<Line>,
    pub faces: Vec<Face>,
    /// Each with the byte from which it holds.
    pub looks: Vec<(usize, Look)>,
    /// Of the font.
    pub size: f32,
    pub is_pixel_font: bool,
    pub line_height: f32,
    pub line_step: f32,
    pub baseline: f32,
    pub faults: Vec<Error>,
    /// A mistake in markup that came from no translation.
    pub fault_of_caller: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Glyph,
    Space,
    Tab,
    /// With its size.
    Sprite(Vec2),
}

/// A glyph, a space or a sprite.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub role: Role,
    pub glyph: u32,
    pub face: u16,
    /// Odd where the text runs from right to left.
    pub level: u8,
    /// Whether a line may begin with it.
    pub may_break: bool,
    pub look: u32,
    /// Where its letters begin in the paragraph, and how many letters of the text come before.
    pub byte: u32,
    pub letter: u32,
    /// These three are in the font's units. The kerning comes before it, unless it begins a line.
    pub kerning: f32,
    pub advance: f32,
    pub offset: Vec2,
    /// From the start of the line.
    pub x: f32,
}

pub(crate) struct Line {
    pub pieces: Range<usize>,
    pub letters: Range<u32>,
    pub width: f32,
    pub is_rtl: bool,
    pub begins_page: bool,
}

/// Where one letter lies along a line.
pub(crate) struct LetterCell {
    pub bytes: Range<usize>,
    /// In the order in which it is read.
    pub edges: [f32; 2],
}

impl Layout {
    pub fn pages(&self, most_lines: Option<u32>) -> impl Iterator<Item = &[Line]> {
        let most = most_lines.map_or(usize::MAX, |lines| lines.max(1) as usize);
        self.lines.chunk_by(|_, next| !next.begins_page).flat_map(move |lines| lines.chunks(most))
    }

    /// The lines of the page that a style asks for, or else all.
    pub fn shown(&self, style: &Style) -> &[Line] {
        match (style.page, style.lines) {
            (None, None) => &self.lines,
            (page, lines) => self.pages(lines).nth(page.unwrap_or(0) as usize).unwrap_or_default(),
        }
    }

    /// How many letters those have.
    pub fn letters(&self, style: &Style) -> u32 {
        self.shown(style).iter().map(|line| line.letters.len() as u32).sum()
    }

    /// The width of the widest of some lines, and the height of all.
    pub fn size_of(&self, lines: &[Line]) -> Vec2 {
        let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        lines
            .len()
            .checked_sub(1)
            .map_or(Vec2::ZERO, |gaps| vec2(widest, self.line_height + gaps as f32 * self.line_step))
    }

    pub fn look_of(&self, piece: &Piece) -> Look {
        self.looks.get(piece.look as usize).map(|(_, look)| *look).unwrap_or_default()
    }

    /// The letters of the text of one line that this was made from. Those of a ligature share its width.
    pub fn cells(&self, text: &str) -> Vec<LetterCell> {
        let mut cells = Vec::from_iter(letters(text).map(|bytes| LetterCell { bytes, edges: [0.0; 2] }));
        let mut clusters = Vec::from_iter(self.pieces.chunk_by(|a, b| a.letter == b.letter));
        clusters.order_by_key(|cluster| cluster[0].letter);
        for (index, cluster) in clusters.iter().enumerate() {
            let (first, last) = (cluster[0], cluster[cluster.len() - 1]);
            let ends = [first.x, last.x + last.advance * self.faces[usize::from(last.face)].unit];
            let [from, to] = if first.level % 2 == 1 { [ends[1], ends[0]] } else { ends };
            let next = clusters.get(index + 1).map_or(cells.len(), |next| next[0].letter as usize);
            let own = cells.get_mut(first.letter as usize..next).unwrap_or_default();
            let step = (to - from) / own.len() as f32;
            (0..).zip(own).for_each(|(at, cell)| cell.edges = [at, at + 1].map(|edge| from + step * edge as f32));
        }
        cells
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + 64
            + size_of_val(&self.pieces[..])
            + size_of_val(&self.lines[..])
            + size_of_val(&self.looks[..])
    }
}
