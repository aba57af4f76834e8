//! Breaks a text into lines, and puts each line's pieces in their order from left to right.

use std::ops::Range;

use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};

use super::letters::{has_rtl, letters};
use super::shape::{Paragraph, Shaper};
use super::{Face, Layout, Line, Piece, Role, breaks};
use crate::assets::font::Shapes;

const SPACES_TO_A_TAB: f32 = 4.0;
/// Lets a line fit the width that it was measured at, however the sums were rounded.
const SLACK: f32 = 1.0 / 64.0;
const MOST_RETRIES: u32 = 3;

/// Memory that is kept from one text to the next.
#[derive(Default)]
pub(super) struct Scratch {
    letters: Vec<usize>,
    breaks: Vec<usize>,
    pieces: Vec<Piece>,
}

pub(super) struct Setter<'a, 'f> {
    pub shaper: Shaper<'a, 'f>,
    pub wrap: f32,
    /// None leaves each paragraph's direction to its first letter.
    pub is_rtl: Option<bool>,
    /// The bytes at which pages begin.
    pub pages: &'a [usize],
}

impl Setter<'_, '_> {
    pub fn set(&self, whole: &str, Scratch { letters: starts, breaks, pieces }: &mut Scratch, layout: &mut Layout) {
        let (mut start, mut letters_before) = (0, 0);
        for with_end in whole.split_inclusive('\n') {
            let text = with_end.trim_end_matches(['\n', '\r']);
            let base = self.is_rtl.map(|is_rtl| if is_rtl { Level::rtl() } else { Level::ltr() });
            let order = (self.is_rtl == Some(true) || has_rtl(text)).then(|| ParagraphBidiInfo::new(text, base));
            let (levels, is_rtl) =
                order.as_ref().map_or((&[][..], false), |it| (&it.levels, it.paragraph_level.is_rtl()));
            starts.clear();
            starts.extend(letters(text).map(|bytes| bytes.start));
            let paragraph = Paragraph { text, start, letters_before, letters: starts, levels, is_rtl };
            pieces.clear();
            self.shaper.shape(&paragraph, 0..text.len(), &mut layout.faces, pieces);
            if self.wrap < f32::INFINITY {
                mark_breaks(text, breaks, pieces);
            }
            self.set_paragraph(&paragraph, pieces, layout);
            (start, letters_before) = (start + with_end.len(), letters_before + starts.len() as u32);
        }
    }

    fn set_paragraph(&self, paragraph: &Paragraph<'_>, all: &[Piece], layout: &mut Layout) {
        let (mut first, mut letter) = (0, paragraph.letters_before);
        loop {
            let start = layout.pieces.len();
            let next = self.fill_line(paragraph, all, first, layout);
            let end =
                next.map_or(paragraph.letters_before + paragraph.letters.len() as u32, |next| all[first + next].letter);
            let begins_page = first == 0 && self.pages.binary_search(&paragraph.start).is_ok();
            finish_line(layout, start, letter..end, paragraph.is_rtl, begins_page);
            let Some(next) = next else { return };
            (first, letter) = (first + next, end);
        }
    }

    /// Adds the pieces of the line that begins with `first`. Returns how many pieces further on the next begins.
    fn fill_line(&self, paragraph: &Paragraph<'_>, all: &[Piece], first: usize, layout: &mut Layout) -> Option<usize> {
        let (start, mut wrap, mut retries) = (layout.pieces.len(), self.wrap, 0..MOST_RETRIES);
        loop {
            let (count, next) = fit(paragraph.text, &all[first..], &layout.faces, wrap);
            let own = &all[first..first + count];
            let is_shaped =
                |piece: &Piece| matches!(layout.faces[usize::from(piece.face)].font.shapes, Shapes::Outlines(_));
            if first == 0 && next.is_none() || !own.iter().any(is_shaped) {
                layout.pieces.extend(own);
                return next;
            }
            // Letters that joined or kerned across the break must no longer do so, which can make the line wider.
            let end = all.get(first + count).map_or(paragraph.text.len(), |piece| piece.byte as usize);
            self.shaper.shape(paragraph, own[0].byte as usize..end, &mut layout.faces, &mut layout.pieces);
            if place_all(&mut layout.pieces[start..], &layout.faces) <= self.wrap + SLACK || retries.next().is_none() {
                return next;
            }
            layout.pieces.truncate(start);
            wrap = place_all(&mut own.to_vec(), &layout.faces) - 2.0 * SLACK;
        }
    }
}

/// How many pieces go on a line, and with which the next begins. Spaces where it breaks belong to neither.
fn fit(text: &str, pieces: &[Piece], faces: &[Face], wrap: f32) -> (usize, Option<usize>) {
    if wrap == f32::INFINITY {
        return (pieces.len(), None);
    }
    let (mut pen, mut count, mut inked) = (Pen::default(), 0, None);
    let (mut between_words, mut between_letters) = (None, None);
    for (index, mut piece) in pieces.iter().copied().enumerate() {
        if let Some(inked) = inked.filter(|_| pieces[index - 1].letter != piece.letter) {
            between_words = if piece.may_break { Some((inked, Some(index))) } else { between_words };
            if !breaks::is_forbidden(text, piece.byte as usize) {
                between_letters = Some((inked, Some(index)));
            }
        }
        let is_too_far = pen.place(&mut piece, faces) > wrap + SLACK;
        let is_space = matches!(piece.role, Role::Space | Role::Tab);
        // A word that is too long by itself breaks anywhere, but every line gets a letter.
        if let Some(found) =
            between_words.or(between_letters).filter(|_| is_too_far && !is_space && piece.advance > 0.0)
        {
            return found;
        }
        inked = if is_space || piece.advance <= 0.0 && inked.is_none() { inked } else { Some(index + 1) };
        count = if is_space && is_too_far { count } else { index + 1 };
    }
    (count, None)
}

fn mark_breaks(text: &str, breaks: &mut Vec<usize>, pieces: &mut [Piece]) {
    breaks.clear();
    breaks::find(text, breaks);
    let mut breaks = breaks.iter().peekable();
    for piece in pieces {
        while breaks.next_if(|at| **at <= piece.byte as usize).is_some() {
            piece.may_break = true;
        }
    }
}

/// Makes a line of the pieces from `start` on.
fn finish_line(layout: &mut Layout, start: usize, letters: Range<u32>, is_rtl: bool, begins_page: bool) {
    let pieces = &mut layout.pieces[start..];
    if pieces.iter().any(|piece| piece.level > 0) {
        let levels = Vec::from_iter(pieces.iter().map(|piece| Level::new(piece.level).unwrap_or(Level::ltr())));
        let ordered =
            Vec::from_iter(BidiInfo::reorder_visual(&at_rest(pieces, levels, is_rtl)).into_iter().map(|at| pieces[at]));
        pieces.copy_from_slice(&ordered);
    }
    let width = place_all(pieces, &layout.faces);
    layout.lines.push(Line { pieces: start..layout.pieces.len(), letters, width, is_rtl, begins_page });
}

/// Puts pieces side by side, and returns their width.
fn place_all(pieces: &mut [Piece], faces: &[Face]) -> f32 {
    let (mut pen, mut width) = (Pen::default(), 0.0);
    for piece in pieces {
        let right = pen.place(piece, faces);
        width = if piece.advance > 0.0 || piece.role == Role::Space { right } else { width };
    }
    width
}

/// Tabs, and spaces before a tab or the end of a line, go the paragraph's way.
fn at_rest(pieces: &[Piece], mut levels: Vec<Level>, is_rtl: bool) -> Vec<Level> {
    let mut is_trailing = true;
    for (piece, level) in pieces.iter().zip(&mut levels).rev() {
        is_trailing = piece.role == Role::Tab || is_trailing && piece.role == Role::Space;
        if is_trailing {
            *level = if is_rtl { Level::rtl() } else { Level::ltr() };
        }
    }
    levels
}

/// How far a line has come. It has not begun until it has a piece.
#[derive(Default)]
struct Pen(Option<f32>);

impl Pen {
    /// Puts a piece here and moves on. Returns where the piece ends.
    #[inline]
    fn place(&mut self, piece: &mut Piece, faces: &[Face]) -> f32 {
        let Face { font, unit, .. } = &faces[usize::from(piece.face)];
        piece.x = self.0.map_or(0.0, |x| x + piece.kerning * unit);
        if piece.role == Role::Tab {
            // To the next stop that is at least half a space away.
            let (space, here) = (font.glyph(' ').map_or(0.0, |space| space.advance).max(1.0), piece.x / unit);
            let tab = space * SPACES_TO_A_TAB;
            piece.advance = ((here + space / 2.0) / tab).ceil() * tab - here;
        }
        self.0 = Some(piece.x + piece.advance * unit);
        piece.x + (piece.advance - font.gap) * unit
    }
}
