//! Drawing text.

mod glyph;
mod paint;

use std::cell::{Cell, RefCell};
use std::fmt::{Display, Write};
use std::panic::Location;

use hoiho_draw::Color;

use super::{Anchor, Canvas, Position};
use crate::assets::font::Font;
use crate::base::math::Vec2;
use crate::draw::{GlyphCache, Style, TextMeasure, Typesetter};

/// What a canvas keeps from one text to the next.
#[derive(Default)]
pub(super) struct TextScratch {
    text: Cell<String>,
    cache: RefCell<GlyphCache>,
}

/// Where each line lies across the width of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// Lines begin together.
    Left,
    /// Lines have their middles together.
    Center,
    /// Lines end together.
    Right,
}

impl Canvas {
    /// Draws white text in the built-in font, with its top left corner at a point. Chain options to change it.
    pub fn text(&self, text: impl Display, position: impl Position) -> TextOptions<'_> {
        let mut buffer = self.scratch.text.text.take();
        buffer.clear();
        let _ = write!(buffer, "{text}");
        TextOptions {
            position: position.shown(self),
            canvas: self,
            text: buffer,
            style: Style::of(Font::BUILT_IN),
            anchor: Anchor::TOP_LEFT,
            align: None,
            color: Color::WHITE,
            outline: None,
            outline_width: None,
            scale: 1.0,
            reveal: u32::MAX,
        }
    }

    /// Measures a text, to draw a panel behind it or something beside it.
    pub fn measure(&self, text: impl Display) -> TextMeasure<'_> {
        TextMeasure::new(self.typesetter(), text, Some(&self.scratch.text.text))
    }

    /// The words that a text with [translations](crate::tr) is drawn as.
    pub fn translate(&self, text: impl Display) -> String {
        self.typesetter().translate(&text.to_string())
    }

    /// The code of the language that the player reads, to choose a picture with words in it.
    pub fn language(&self) -> &str {
        self.typesetter().language.map_or(self.stage.config.language, |language| &language.code)
    }

    /// Whether that language runs from right to left. Menus and screens are then mirrored.
    pub fn is_right_to_left(&self) -> bool {
        self.typesetter().is_rtl()
    }

    pub(crate) fn typesetter(&self) -> Typesetter<'_> {
        Typesetter { stage: &self.stage, language: self.stage.language(self.reader.language.as_deref()), prompts: self }
    }
}

/// The options of one [`Canvas::text`] call. The text is drawn at the end of the statement.
pub struct TextOptions<'a> {
    canvas: &'a Canvas,
    text: String,
    position: Vec2,
    style: Style,
    anchor: Anchor,
    align: Option<Align>,
    color: Color,
    outline: Option<Color>,
    outline_width: Option<f32>,
    scale: f32,
    reveal: u32,
}

impl TextOptions<'_> {
    /// The font, and with it the size.
    pub fn font(&mut self, font: Font) -> &mut Self {
        self.style.font = font;
        self
    }

    /// The colour of the letters.
    pub fn color(&mut self, color: Color) -> &mut Self {
        self.color = color;
        self
    }

    /// Puts another point of the text at the position. Its lines are aligned the same way, unless told otherwise.
    pub fn anchor(&mut self, anchor: Anchor) -> &mut Self {
        self.anchor = anchor;
        self
    }

    /// Aligns the lines, whatever the anchor and the direction of the text.
    pub fn align(&mut self, align: Align) -> &mut Self {
        self.align = Some(align);
        self
    }

    /// Makes the text this wide, and breaks lines between words to fit. A word that is wider still breaks anywhere.
    pub fn wrap(&mut self, width: f32) -> &mut Self {
        self.style.wrap = Some(width);
        self
    }

    /// Sets the lines this many times as far apart as the font does.
    pub fn line_spacing(&mut self, factor: f32) -> &mut Self {
        self.style.line_spacing = factor;
        self
    }

    /// Draws a line round the letters, so that they can be read on any background.
    pub fn outline(&mut self, color: Color) -> &mut Self {
        self.outline = Some(color);
        self
    }

    /// How wide the [`outline`](Self::outline) is, in logical pixels, up to the font's size.
    ///
    /// Without it, that is one of a bitmap font's own pixels, and otherwise a sixteenth of the size, or 1 if that is more.
    pub fn outline_width(&mut self, width: f32) -> &mut Self {
        self.outline_width = Some(width);
        self
    }

    /// Makes the finished text this many times as large, about its anchor. Lines break where they did.
    pub fn scale(&mut self, factor: f32) -> &mut Self {
        self.scale *= factor;
        self
    }

    /// Reads tags in the text: `<b>`, `<weight=300>`, `<color=gold>`, `<wave>` and `<shake>`, each ended by `</>`, and
    /// `<sprite=coin>`, `<button=Jump>` and `<page>`. Write `<<` for a `<`.
    ///
    /// The arguments of a [translation](crate::tr) stay text. So does anything inside [`plain`](crate::plain).
    #[track_caller]
    pub fn markup(&mut self) -> &mut Self {
        self.style.markup = Some(Location::caller());
        self
    }

    /// Whose key or pad button a `<button=..>` shows. Without it, that is the player who pressed something last.
    pub fn player(&mut self, player: usize) -> &mut Self {
        self.style.player = Some(player);
        self
    }

    /// Shows only so many letters, as a typewriter would. Each comes with all its marks, where it will stand in the end.
    pub fn reveal(&mut self, letters: u32) -> &mut Self {
        self.reveal = letters;
        self
    }

    /// Cuts the text into pages of at most so many lines.
    pub fn lines(&mut self, most: u32) -> &mut Self {
        self.style.lines = Some(most);
        self
    }

    /// Shows one page, counted from 0.
    pub fn page(&mut self, page: u32) -> &mut Self {
        self.style.page = Some(page);
        self
    }

    pub(crate) fn style(&mut self, style: Style) -> &mut Self {
        self.style = style;
        self
    }
}

impl Drop for TextOptions<'_> {
    fn drop(&mut self) {
        let (stage, scratch) = (&self.canvas.stage, &self.canvas.scratch.text);
        for (id, error) in self.style.font.named_fonts().filter_map(|id| Some((id, stage.assets.fonts.get(id).err()?)))
        {
            // Inverted, since a sprite may have the same name.
            self.canvas.warn_once(!id.hash, |_| error.clone());
        }
        let zoom = self.scale * self.canvas.pen.transform.scale;
        if zoom > 0.0 && zoom.is_finite() {
            scratch.cache.borrow_mut().serve(stage);
            self.canvas.typesetter().with_layout(&self.text, &self.style, |layout| {
                layout.all_faults(&self.style).for_each(|fault| self.canvas.report(fault));
                self.draw(layout, zoom);
            });
        }
        scratch.text.set(std::mem::take(&mut self.text));
    }
}
