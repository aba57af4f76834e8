//! Finding the size of a text without drawing it.

use std::cell::Cell;
use std::fmt::{Display, Write};
use std::panic::Location;

use super::{Layout, Piece, Prompts, Style, Typesetter};
use crate::assets::font::Font;
use crate::base::math::Vec2;
use crate::input::Label;
use crate::sim::Tick;

/// A text to be measured. Give it the options that it is drawn with, and then ask for its [`size`](Self::size).
///
/// The answer is the same in `update` and in `draw`, on every machine and in any window. That for a
/// [translation](crate::tr) depends on the player's language, which a replay holds.
#[must_use = "ask for its size"]
pub struct TextMeasure<'a> {
    typesetter: Typesetter<'a>,
    text: String,
    /// Where the text's memory goes back to, so that measuring in every frame allocates nothing.
    lender: Option<&'a Cell<String>>,
    style: Style,
}

impl Tick {
    /// Measures a text, to lay out a menu or to find what the pointer is on.
    pub fn measure(&self, text: impl Display) -> TextMeasure<'_> {
        TextMeasure::new(self.typesetter(), text, None)
    }

    pub(crate) fn typesetter(&self) -> Typesetter<'_> {
        let stage = &**self.stage();
        Typesetter { stage, language: stage.language(self.settings().language.as_deref()), prompts: self }
    }
}

impl Prompts for Tick {
    fn prompt(&self, player: Option<usize>, button: u8) -> Label {
        player.map_or(self.any_player(), |index| self.player(index)).label_at(button)
    }
}

impl<'a> TextMeasure<'a> {
    pub(crate) fn new(typesetter: Typesetter<'a>, shown: impl Display, lender: Option<&'a Cell<String>>) -> Self {
        let mut text = lender.map(Cell::take).unwrap_or_default();
        text.clear();
        let _ = write!(text, "{shown}");
        Self { typesetter, text, lender, style: Style::of(Font::BUILT_IN) }
    }

    /// As [`TextOptions::font`](crate::TextOptions::font).
    pub fn font(mut self, font: Font) -> Self {
        self.style.font = font;
        self
    }

    /// As [`TextOptions::wrap`](crate::TextOptions::wrap).
    pub fn wrap(mut self, width: f32) -> Self {
        self.style.wrap = Some(width);
        self
    }

    /// As [`TextOptions::line_spacing`](crate::TextOptions::line_spacing).
    pub fn line_spacing(mut self, factor: f32) -> Self {
        self.style.line_spacing = factor;
        self
    }

    /// As [`TextOptions::markup`](crate::TextOptions::markup).
    #[track_caller]
    pub fn markup(mut self) -> Self {
        self.style.markup = Some(Location::caller());
        self
    }

    /// As [`TextOptions::player`](crate::TextOptions::player).
    pub fn player(mut self, player: usize) -> Self {
        self.style.player = Some(player);
        self
    }

    /// As [`TextOptions::lines`](crate::TextOptions::lines).
    pub fn lines(mut self, most: u32) -> Self {
        self.style.lines = Some(most);
        self
    }

    /// As [`TextOptions::page`](crate::TextOptions::page).
    pub fn page(mut self, page: u32) -> Self {
        self.style.page = Some(page);
        self
    }

    /// The width of the widest line and the height of all, in logical pixels. An outline lies outside that.
    pub fn size(self) -> Vec2 {
        self.ask(|layout, style| layout.size_of(layout.shown(style)))
    }

    /// How many letters there are to [`reveal`](crate::TextOptions::reveal).
    pub fn letters(self) -> u32 {
        self.ask(Layout::letters)
    }

    /// How many pages it has.
    pub fn pages(self) -> u32 {
        self.ask(|layout, style| layout.pages(style.lines).count() as u32)
    }

    /// For comparing with other shapers: from left to right, each glyph's id, the byte at which its letters begin in
    /// its paragraph, and its place on its line.
    #[doc(hidden)]
    pub fn glyphs(self) -> Vec<(u32, usize, Vec2)> {
        self.ask(|layout, _| {
            let place = |it: &Piece| Vec2::X * it.x + it.offset * layout.faces[usize::from(it.face)].unit;
            layout.pieces.iter().map(|piece| (piece.glyph, piece.byte as usize, place(piece))).collect()
        })
    }

    fn ask<T>(self, question: fn(&Layout, &Style) -> T) -> T {
        let answer = self.typesetter.with_layout(&self.text, &self.style, |layout| question(layout, &self.style));
        if let Some(lender) = self.lender {
            lender.set(self.text);
        }
        answer
    }
}
