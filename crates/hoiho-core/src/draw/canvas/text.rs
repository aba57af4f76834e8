//! Drawing text.

use std::cell::{Cell, RefCell};
use std::fmt::{Display, Write};

use hoiho_draw::{Color, Sampling};

use super::{Anchor, Canvas, Paint, Position, corners_of};
use crate::assets::font::{Bitmaps, Font, Shapes};
use crate::base::math::{Rect, Vec2, snap, vec2};
use crate::draw::{GlyphCache, Letter, Line, Style, TextMeasure, Typesetter, Wanted};

/// No glyph that is meant to be read reaches further from its pen than this many times the size or the line height.
const REACH: f32 = 4.0;
/// Up to this many pixels to the em, glyphs are placed to a quarter of a pixel, or their spacing would be uneven.
const FINELY_PLACED: f32 = 48.0;

/// What a canvas keeps from one text to the next.
#[derive(Default)]
pub(super) struct TextScratch {
    text: Cell<String>,
    lines: Cell<Vec<Line>>,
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
            style: Style::default(),
            anchor: Anchor::TOP_LEFT,
            align: None,
            color: Color::WHITE,
            outline: None,
            outline_width: None,
            scale: 1.0,
        }
    }

    /// Measures a text, to draw a panel behind it or something beside it.
    pub fn measure(&self, text: impl Display) -> TextMeasure<'_> {
        TextMeasure::new(&self.stage.assets, text, Some(&self.scratch.text.text))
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

    /// Aligns the lines, whatever the anchor.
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
        let typesetter = Typesetter::new(&stage.assets, &self.style).filter(|_| zoom > 0.0 && zoom.is_finite());
        if let Some(typesetter) = typesetter {
            scratch.cache.borrow_mut().serve(stage);
            let mut lines = scratch.lines.take();
            lines.clear();
            let size = typesetter.break_lines(&self.text, |line| lines.push(line));
            self.draw(&typesetter, &self.text, &lines, size, zoom);
            scratch.lines.set(lines);
        }
        scratch.text.set(std::mem::take(&mut self.text));
    }
}

/// One glyph, or its outline, on its way to the surface.
#[derive(Clone, Copy)]
struct Stamp<'a> {
    letter: Letter<'a>,
    /// The start of the line's baseline, in whole pixels of the surface.
    line: Vec2,
    zoom: f32,
    tint: Color,
    /// In logical pixels.
    outline: Option<f32>,
}

impl TextOptions<'_> {
    fn draw(&self, typesetter: &Typesetter, text: &str, lines: &[Line], size: Vec2, zoom: f32) {
        let size = vec2(self.style.wrap.filter(|width| width.is_finite()).unwrap_or(size.x), size.y);
        let across = self.align.map_or(self.anchor.0.x, |align| match align {
            Align::Left => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        });
        let (origin, top_left) = (self.canvas.pen.transform.place(self.position), -size * self.anchor.0);
        self.canvas.stand_on(origin.y + (top_left.y + size.y) * zoom);
        let reach = REACH * typesetter.size.max(typesetter.line_height) * zoom;
        let view = self.canvas.pen.transform.place_rect(self.canvas.view()).grown(reach);

        // All outlines go first, or one would cut into the letter before it.
        for (tint, is_outline) in self.outline.map(|color| (color, true)).into_iter().chain([(self.color, false)]) {
            for (row, line) in lines.iter().enumerate().filter(|_| tint.a > 0) {
                let corner = top_left + vec2((size.x - line.width) * across, row as f32 * typesetter.line_step);
                let corner = if typesetter.is_pixel_font() && typesetter.size >= 4.0 { snap(corner) } else { corner };
                let start = origin + snap((corner + vec2(0.0, typesetter.baseline)) * zoom);
                if !(view.min.y..view.max.y).contains(&start.y) {
                    continue;
                }
                let in_view = |letter: &Letter| (view.min.x..view.max.x).contains(&(start.x + letter.x * zoom));
                for letter in typesetter.letters(&text[line.bytes.clone()]).filter(in_view) {
                    let outline = is_outline.then(|| self.outline_width_for(&letter, typesetter.size));
                    if outline.is_none_or(|width| width > 0.0) {
                        self.canvas.draw_glyph(Stamp { letter, line: start, zoom, tint, outline });
                    }
                }
            }
        }
    }

    fn outline_width_for(&self, letter: &Letter, size: f32) -> f32 {
        let usual = if matches!(letter.font.shapes, Shapes::Bitmaps(_)) { letter.unit } else { (size / 16.0).max(1.0) };
        self.outline_width.unwrap_or(usual).clamp(0.0, size)
    }
}

impl Canvas {
    fn draw_glyph(&self, stamp: Stamp) {
        match &stamp.letter.font.shapes {
            Shapes::Bitmaps(bitmaps) => self.draw_bitmap_glyph(bitmaps, stamp),
            Shapes::Outlines(_) => self.draw_curved_glyph(stamp),
        }
    }

    fn draw_bitmap_glyph(&self, bitmaps: &Bitmaps, Stamp { letter, line, zoom, tint, outline }: Stamp) {
        let (picture, texture) = if let Some(width) = outline {
            let texels = (width / letter.unit).round().clamp(1.0, Wanted::MOST_OUTLINE);
            let wanted = Wanted { glyph: letter.glyph.id, size: 0, shift: 0, outline: texels as u16 * 4 };
            let (cached, texture) =
                self.scratch.text.cache.borrow_mut().get(letter.font, wanted, &mut self.list.borrow_mut());
            (cached.picture, texture)
        } else {
            let picture = bitmaps.pictures[letter.glyph.id as usize];
            (picture, self.list.borrow_mut().index_of(&bitmaps.pages[picture.page]))
        };
        let is_built_in = std::ptr::eq(letter.font, &self.stage.assets.built_in_font);
        let sampling = if is_built_in { Sampling::Nearest } else { self.stage.config.sampling };
        let min = vec2(letter.x, 0.0) + picture.offset * letter.unit;
        let area = Rect { min: snap(min * zoom), max: snap((min + picture.source.size() * letter.unit) * zoom) };
        self.push_glyph(area.moved(line), Paint { texture, source: picture.source, tint, sampling, blend: None });
    }

    fn draw_curved_glyph(&self, Stamp { letter, line, zoom, tint, outline }: Stamp) {
        let (size, outline) = (letter.font.em * letter.unit * zoom, outline.map_or(0.0, |width| width * zoom));
        let stretch = (size / Wanted::MOST_SIZE).max(outline / Wanted::MOST_OUTLINE).max(1.0);
        let (x, is_fine) = (letter.x * zoom, size <= FINELY_PLACED && stretch == 1.0);
        // Sizes come in steps, so that text which grows smoothly needs few pictures.
        let step = if is_fine { 0.25 } else { 1.0 };
        let (x, made_size) = ((x / step).round() * step, (size / stretch / step).round() * step);
        if made_size.is_nan() || made_size < 1.0 {
            return;
        }
        let wanted = Wanted {
            glyph: letter.glyph.id,
            size: (made_size * 4.0) as u16,
            shift: ((x - x.floor()) * 4.0) as u8,
            outline: (outline / stretch * 4.0).ceil() as u16,
        };
        let (cached, texture) =
            self.scratch.text.cache.borrow_mut().get(letter.font, wanted, &mut self.list.borrow_mut());
        let (source, stretch) =
            (cached.picture.source, cached.stretch * if stretch > 1.0 { size / made_size } else { 1.0 });
        let min = line + vec2(x.floor(), 0.0) + cached.picture.offset * stretch;
        let is_exact = stretch == 1.0 && self.pen.transform.turn.is_none();
        let sampling = if is_exact { Sampling::Nearest } else { Sampling::Linear };
        self.push_glyph(
            Rect { min, max: min + source.size() * stretch },
            Paint { texture, source, tint, sampling, blend: None },
        );
    }

    fn push_glyph(&self, area: Rect, paint: Paint) {
        if paint.source.width > 0 && paint.source.height > 0 {
            self.push(corners_of(area), paint);
        }
    }
}
