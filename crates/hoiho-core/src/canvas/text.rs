//! Drawing text.

use std::fmt::{Display, Write};

use super::{Anchor, Canvas, Paint, Position, corners_of};
use crate::math::{Rect, Vec2, snap, vec2};
use crate::text::Font;
use crate::{Color, Sampling};

impl Canvas {
    /// Draws white text with its top left corner at a point. Chain options to change it.
    pub fn text(&mut self, text: impl Display, position: impl Position) -> TextOptions<'_> {
        self.scratch.text.clear();
        let _ = write!(self.scratch.text, "{text}");
        let position = position.shown(self);
        TextOptions { canvas: self, position, anchor: Anchor::TOP_LEFT, color: Color::WHITE, outline: None, scale: 1.0 }
    }
}

/// The options of one [`Canvas::text`] call. The text is drawn at the end of the statement.
pub struct TextOptions<'a> {
    canvas: &'a mut Canvas,
    position: Vec2,
    anchor: Anchor,
    color: Color,
    outline: Option<Color>,
    scale: f32,
}

impl TextOptions<'_> {
    /// The colour of the letters.
    pub fn color(&mut self, color: Color) -> &mut Self {
        self.color = color;
        self
    }

    /// Puts another point of the text at the position. Its lines are aligned the same way.
    pub fn anchor(&mut self, anchor: Anchor) -> &mut Self {
        self.anchor = anchor;
        self
    }

    /// Draws a line round the letters, so that they can be read on any background.
    pub fn outline(&mut self, color: Color) -> &mut Self {
        self.outline = Some(color);
        self
    }

    /// Makes the text this many times as large.
    pub fn scale(&mut self, factor: f32) -> &mut Self {
        self.scale *= factor;
        self
    }

    fn draw(&mut self, text: &str, shift: Vec2, tint: Color) {
        let stage = self.canvas.stage.clone();
        let (font, transform) = (&stage.assets.font, self.canvas.pen.transform);
        let texture = self.canvas.list.index_of(&font.texture);
        let (origin, zoom, height) =
            (transform.place(self.position), self.scale * transform.scale, f32::from(Font::LINE_HEIGHT));
        for (row, line) in text.lines().enumerate() {
            let size = vec2(font.line_width(line), text.lines().count() as f32 * height);
            let mut pen = snap(-size * self.anchor.0) + shift + vec2(0.0, row as f32 * height);
            for source in line.chars().map(|letter| font.glyph(letter)) {
                let placed = Rect { min: snap(pen * zoom), max: snap((pen + source.size()) * zoom) }.moved(origin);
                self.canvas.push(corners_of(placed), Paint { texture, source, tint, sampling: Sampling::Nearest });
                pen.x += f32::from(source.width + Font::GAP);
            }
        }
    }
}

impl Drop for TextOptions<'_> {
    fn drop(&mut self) {
        let text = std::mem::take(&mut self.canvas.scratch.text);
        if let Some(color) = self.outline {
            for step in [0, 1, 2, 3, 5, 6, 7, 8] {
                self.draw(&text, vec2((step % 3 - 1) as f32, (step / 3 - 1) as f32), color);
            }
        }
        self.draw(&text, Vec2::ZERO, self.color);
        self.canvas.scratch.text = text;
    }
}
