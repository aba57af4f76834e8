//! Drawing pictures.

mod frame_check;
mod layout;
mod look;
mod palette;
mod sheet;

use hoiho_draw::{Color, PixelRect, Sampling};
pub use palette::{ColorSwaps, Palette};
pub use sheet::{Drawable, Sheet};

use super::{Anchor, Canvas, Paint, Position};
use crate::base::math::{Angle, Rect, Vec2};
use crate::draw::Animation;

impl Canvas {
    /// Draws a picture centred on a point, or standing on a [`Body`](crate::Body)'s feet. Chain options to change it.
    #[inline(always)]
    pub fn sprite<P: Position>(&self, picture: impl Drawable, position: P) -> SpriteOptions<'_> {
        let sheet = picture.sheet(self);
        SpriteOptions {
            position: position.shown(self),
            stride: position.stride(self),
            paint: Paint {
                texture: sheet.texture,
                source: sheet.frame(0),
                tint: Color::WHITE,
                sampling: self.stage.config.sampling,
                blend: None,
            },
            sheet,
            frame: 0,
            anchor: P::ANCHOR,
            anchor_is_chosen: false,
            flip: [false; 2],
            scale: Vec2::ONE,
            rotation: Angle::ZERO,
            fill: Fill::Natural,
            look: None,
            canvas: self,
        }
    }
}

/// The options of one [`Canvas::sprite`] call. The sprite is drawn at the end of the statement.
pub struct SpriteOptions<'a> {
    canvas: &'a Canvas,
    sheet: Sheet,
    paint: Paint,
    position: Vec2,
    stride: Option<Vec2>,
    frame: u32,
    anchor: Anchor,
    /// Whether the game named the anchor, which then goes before a pivot.
    anchor_is_chosen: bool,
    flip: [bool; 2],
    scale: Vec2,
    rotation: Angle,
    fill: Fill,
    look: Option<look::Look>,
}

/// How the picture covers its size.
#[derive(Clone, Copy)]
enum Fill {
    Natural,
    Stretched(Vec2),
    Tiled(Vec2),
    NineSlice(Vec2, u16),
}

impl SpriteOptions<'_> {
    /// Shows one frame of a sheet, or of a sprite with a [`grid`](crate::Sprite::grid). Past the last frame, it starts over.
    #[inline]
    pub fn frame(&mut self, frame: u32) -> &mut Self {
        (self.frame, self.paint.source) = (frame, self.sheet.frame(frame));
        self
    }

    /// Shows the frame that an animation has reached. A tag that is not there shows frame 0.
    ///
    /// Such a tag is reported once, and so is an animation that goes past the picture's last frame.
    pub fn animation(&mut self, animation: Animation) -> &mut Self {
        let stage = &self.canvas.stage;
        let moment = animation.moment(&stage.assets, self.canvas.world_ticks(), stage.config.tick_rate);
        if moment.is_none() {
            self.canvas.warn_once(animation.key(&stage.assets), |stage| animation.missing(&stage.assets));
        }
        if let Some(last) = animation.last_number().filter(|&last| last > 0) {
            self.check_frame(last);
        }
        self.frame(moment.unwrap_or_default().frame)
    }

    /// Shows only this part of the picture, in its own pixels.
    #[inline]
    pub fn part(&mut self, part: Rect) -> &mut Self {
        let whole = self.sheet.whole;
        let edge = |value: f32, most: u16| ((value + 0.5) as u16).min(most);
        let (min, max) = (part.min / self.sheet.texel, part.max / self.sheet.texel);
        let (x, y) = (edge(min.x, whole.width), edge(min.y, whole.height));
        let (width, height) = (edge(max.x, whole.width).saturating_sub(x), edge(max.y, whole.height).saturating_sub(y));
        self.paint.source = PixelRect { x: whole.x + x, y: whole.y + y, width, height };
        self
    }

    /// Puts another point of the picture at the position. The picture turns and grows about that point.
    #[inline]
    pub fn anchor(&mut self, anchor: Anchor) -> &mut Self {
        (self.anchor, self.anchor_is_chosen) = (anchor, true);
        self
    }

    /// Mirrors the picture left to right, in its place, or about its pivot if that places it.
    pub fn flip_x(&mut self, flip: bool) -> &mut Self {
        self.flip[0] = flip;
        self
    }

    /// Mirrors the picture top to bottom, in its place, or about its pivot if that places it.
    pub fn flip_y(&mut self, flip: bool) -> &mut Self {
        self.flip[1] = flip;
        self
    }

    /// Turns the picture clockwise about its anchor.
    #[inline]
    pub fn rotate(&mut self, angle: Angle) -> &mut Self {
        self.rotation = angle;
        self
    }

    /// Makes the picture this many times as large.
    #[inline]
    pub fn scale(&mut self, factor: f32) -> &mut Self {
        self.stretch(Vec2::splat(factor))
    }

    /// Scales the width and the height by different factors, to squash or stretch.
    #[inline]
    pub fn stretch(&mut self, factors: Vec2) -> &mut Self {
        self.scale *= factors;
        self
    }

    /// Stretches the picture to this size. A [`slice`](crate::Sprite::slice) with a centre keeps its borders.
    pub fn size(&mut self, size: Vec2) -> &mut Self {
        self.fill = Fill::Stretched(size);
        self
    }

    /// Repeats the picture to cover this size. Only the copies in view cost anything.
    pub fn tiled(&mut self, size: Vec2) -> &mut Self {
        self.fill = Fill::Tiled(size);
        self
    }

    /// Stretches the picture to this size but keeps a border of so many pixels as it is, for panels and buttons.
    pub fn nine_slice(&mut self, size: Vec2, border: u16) -> &mut Self {
        self.fill = Fill::NineSlice(size, border);
        self
    }

    /// Multiplies the picture by a colour.
    pub fn tint(&mut self, tint: Color) -> &mut Self {
        self.paint.tint = self.paint.tint.tinted(tint);
        self
    }

    /// Makes the picture see-through, from 0 (gone) to 1 (as it is).
    #[inline]
    pub fn opacity(&mut self, opacity: f32) -> &mut Self {
        self.paint.tint = self.paint.tint.opacity(opacity);
        self
    }

    /// Reads the picture in another way than [`Config::sampling`](crate::Config::sampling) says.
    pub fn sampling(&mut self, sampling: Sampling) -> &mut Self {
        self.paint.sampling = sampling;
        self
    }
}
