//! Finding the size of a text without drawing it.

use std::cell::Cell;
use std::fmt::{Display, Write};

use super::{Style, Typesetter};
use crate::assets::Assets;
use crate::assets::font::Font;
use crate::base::math::Vec2;
use crate::sim::Tick;

/// A text to be measured. Give it the options that it is drawn with, and then ask for its [`size`](Self::size).
///
/// The answer is the same in `update` and in `draw`, on every machine and in any window.
#[must_use = "ask for its size"]
pub struct TextMeasure<'a> {
    assets: &'a Assets,
    text: String,
    /// Where the text's memory goes back to, so that measuring in every frame allocates nothing.
    lender: Option<&'a Cell<String>>,
    style: Style,
}

impl Tick {
    /// Measures a text, to lay out a menu or to find what the pointer is on.
    pub fn measure(&self, text: impl Display) -> TextMeasure<'_> {
        TextMeasure::new(self.assets(), text, None)
    }
}

impl<'a> TextMeasure<'a> {
    pub(crate) fn new(assets: &'a Assets, shown: impl Display, lender: Option<&'a Cell<String>>) -> Self {
        let mut text = lender.map(Cell::take).unwrap_or_default();
        text.clear();
        let _ = write!(text, "{shown}");
        Self { assets, text, lender, style: Style::default() }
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

    /// The width of the widest line and the height of all, in logical pixels. An outline lies outside that.
    pub fn size(self) -> Vec2 {
        let typesetter = Typesetter::new(self.assets, &self.style);
        let size = typesetter.map_or(Vec2::ZERO, |typesetter| typesetter.break_lines(&self.text, |_| {}));
        if let Some(lender) = self.lender {
            lender.set(self.text);
        }
        size
    }
}
