//! Drawing pictures.

mod frame_check;
mod layout;

use hoiho_draw::{Color, PixelRect, Sampling};

use super::{Anchor, Canvas, Paint, Position, Target};
use crate::base::math::{Angle, Rect, Vec2};
use crate::draw::{Animation, Image, Sprite};

/// A picture: a [`Sprite`] from the asset folder, an `&`[`Image`] made in code, or a [`Target`] drawn in this frame.
#[diagnostic::on_unimplemented(note = "draw a `Sprite`, an `&Image` or a `Target`")]
pub trait Drawable {
    #[doc(hidden)]
    fn sheet(&self, canvas: &mut Canvas) -> Sheet;
}

/// A picture's place in the draw list. It cannot be named outside this crate, which seals [`Drawable`].
#[derive(Clone, Copy)]
pub struct Sheet {
    texture: u32,
    whole: PixelRect,
    frame_size: [u16; 2],
    /// The logical size of a texel.
    texel: Vec2,
    /// Set for a sprite with frames of its own. Which texture it shows is then found last, once the frame is known.
    framed: Option<Sprite>,
}

impl Sheet {
    #[inline]
    fn of(texture: u32, whole: PixelRect, frame_size: [u16; 2]) -> Self {
        Self { texture, whole, frame_size, texel: Vec2::ONE, framed: None }
    }

    #[inline]
    fn frame(&self, frame: u32) -> PixelRect {
        let (width, height) = (self.frame_size[0].min(self.whole.width), self.frame_size[1].min(self.whole.height));
        if width == 0 || height == 0 {
            return self.whole;
        }
        // Every sprite starts out at frame 0, which needs no division.
        if frame == 0 {
            return PixelRect { x: 0, y: 0, width, height };
        }
        let (columns, rows) = (u32::from(self.whole.width / width), u32::from(self.whole.height / height));
        PixelRect { x: (frame % columns) as u16 * width, y: (frame / columns % rows) as u16 * height, width, height }
    }
}

impl Drawable for Sprite {
    #[inline(always)]
    fn sheet(&self, canvas: &mut Canvas) -> Sheet {
        if let Ok(picture) = canvas.stage.assets.images.get(self.id)
            && picture.sheet.is_none()
            && self.slice.is_none()
            && let Some(texture) = canvas.scratch.listed.index_of(&picture.pixels, &mut canvas.list)
        {
            return Sheet::of(texture, picture.pixels.rect, self.frame_size);
        }
        canvas.sheet_or_placeholder(*self)
    }
}

impl Canvas {
    #[inline(never)]
    fn sheet_or_placeholder(&mut self, sprite: Sprite) -> Sheet {
        if self.stage.assets.has(sprite) {
            return Sheet { texture: 0, whole: UNCUT, frame_size: [0, 0], texel: Vec2::ONE, framed: Some(sprite) };
        }
        self.warn_once(self.stage.assets.key_of_part(sprite.id, sprite.slice), |stage| sprite.missing(&stage.assets));
        let (texture, whole) = self.placeholder();
        Sheet::of(texture, whole, [0, 0])
    }
}

/// Stands for all of a frame whose size is not yet known.
const UNCUT: PixelRect = PixelRect { x: 0, y: 0, width: u16::MAX, height: u16::MAX };

impl Drawable for Image {
    #[inline]
    fn sheet(&self, canvas: &mut Canvas) -> Sheet {
        Sheet::of(canvas.list.index_of(&self.0), self.0.rect(), [0, 0])
    }
}

impl Drawable for Target {
    fn sheet(&self, canvas: &mut Canvas) -> Sheet {
        // A target smuggled out of its frame, or into its own drawing, shows nothing.
        let whole =
            if canvas.list.pass_size(self.texture) == Some(self.pixels) { self.pixels } else { PixelRect::default() };
        let texel = self.size / whole.size().max(Vec2::ONE);
        Sheet { texture: self.texture, whole, frame_size: [0, 0], texel, framed: None }
    }
}

impl<T: Drawable> Drawable for &T {
    #[inline]
    fn sheet(&self, canvas: &mut Canvas) -> Sheet {
        T::sheet(self, canvas)
    }
}

impl Canvas {
    /// Draws a picture centred on a point, or standing on a [`Body`](crate::Body)'s feet. Chain options to change it.
    #[inline(always)]
    pub fn sprite<P: Position>(&mut self, picture: impl Drawable, position: P) -> SpriteOptions<'_> {
        let sheet = picture.sheet(self);
        SpriteOptions {
            position: position.shown(self),
            paint: Paint {
                texture: sheet.texture,
                source: sheet.frame(0),
                tint: Color::WHITE,
                sampling: self.stage.config.sampling,
            },
            sheet,
            frame: 0,
            anchor: P::ANCHOR,
            anchor_is_chosen: false,
            flip: [false; 2],
            scale: Vec2::ONE,
            rotation: Angle::ZERO,
            fill: Fill::Natural,
            canvas: self,
        }
    }
}

/// The options of one [`Canvas::sprite`] call. The sprite is drawn at the end of the statement.
pub struct SpriteOptions<'a> {
    canvas: &'a mut Canvas,
    sheet: Sheet,
    paint: Paint,
    position: Vec2,
    frame: u32,
    anchor: Anchor,
    /// Whether the game named the anchor, which then goes before a pivot.
    anchor_is_chosen: bool,
    flip: [bool; 2],
    scale: Vec2,
    rotation: Angle,
    fill: Fill,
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
    /// Shows one frame of a sheet, or of a sprite with a [`grid`](Sprite::grid). Past the last frame, it starts over.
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

    /// Stretches the picture to this size. A [`slice`](Sprite::slice) with a centre keeps its borders.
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
