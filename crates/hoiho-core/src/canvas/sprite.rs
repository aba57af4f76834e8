//! Drawing pictures.

use std::sync::Arc;

use super::{Anchor, Canvas, Paint, Position, Target, corners_of};
use crate::math::{Angle, Rect, Vec2, snap, vec2};
use crate::texture::{PixelRect, Texture};
use crate::{Animation, Color, Image, Sampling, Sprite};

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
}

impl Sheet {
    #[inline]
    fn of(texture: u32, whole: &Texture, frame_size: [u16; 2]) -> Self {
        Self { texture, whole: whole.rect(), frame_size, texel: Vec2::ONE }
    }

    #[inline]
    fn frame(&self, frame: u32) -> PixelRect {
        let (width, height) = (self.frame_size[0].min(self.whole.width), self.frame_size[1].min(self.whole.height));
        if width == 0 || height == 0 {
            return self.whole;
        }
        let (columns, rows) = (u32::from(self.whole.width / width), u32::from(self.whole.height / height));
        PixelRect { x: (frame % columns) as u16 * width, y: (frame / columns % rows) as u16 * height, width, height }
    }
}

impl Drawable for Sprite {
    #[inline]
    fn sheet(&self, canvas: &mut Canvas) -> Sheet {
        if let Some(texture) = canvas.stage.assets.images.get(self.id) {
            return Sheet::of(canvas.list.index_of(texture), texture, self.frame_size);
        }
        canvas.warn_once(self.id.hash, |stage| stage.assets.images.missing(self.id));
        let placeholder: &Arc<Texture> = &canvas.stage.assets.placeholder;
        Sheet::of(canvas.list.index_of(placeholder), placeholder, [0, 0])
    }
}

impl Drawable for Image {
    #[inline]
    fn sheet(&self, canvas: &mut Canvas) -> Sheet {
        Sheet::of(canvas.list.index_of(&self.0), &self.0, [0, 0])
    }
}

impl Drawable for Target {
    fn sheet(&self, canvas: &mut Canvas) -> Sheet {
        // A target smuggled out of its frame, or into its own drawing, shows nothing.
        let whole =
            if canvas.list.pass_size(self.texture) == Some(self.pixels) { self.pixels } else { PixelRect::default() };
        Sheet { texture: self.texture, whole, frame_size: [0, 0], texel: self.size / whole.size().max(Vec2::ONE) }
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
    #[inline]
    pub fn sprite<P: Position>(&mut self, picture: impl Drawable, position: P) -> SpriteOptions<'_> {
        let sheet = picture.sheet(self);
        SpriteOptions {
            position: position.shown(self),
            paint: Paint {
                texture: sheet.texture,
                source: sheet.frame(0),
                tint: Color::WHITE,
                sampling: self.stage.settings.sampling,
            },
            sheet,
            anchor: P::ANCHOR,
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
    anchor: Anchor,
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
    /// Shows one frame of a sprite with a [`grid`](Sprite::grid). Past the last frame, it starts over.
    #[inline]
    pub fn frame(&mut self, frame: u32) -> &mut Self {
        self.paint.source = self.sheet.frame(frame);
        self
    }

    /// Shows the frame that an animation has reached.
    pub fn animation(&mut self, animation: Animation) -> &mut Self {
        self.frame(animation.frame_at(self.canvas.world_ticks(), self.canvas.stage.settings.tick_rate))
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
        self.anchor = anchor;
        self
    }

    /// Mirrors the picture left to right, in its place.
    pub fn flip_x(&mut self, flip: bool) -> &mut Self {
        self.flip[0] = flip;
        self
    }

    /// Mirrors the picture top to bottom, in its place.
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

    /// Stretches the picture to this size.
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

impl Drop for SpriteOptions<'_> {
    #[inline]
    fn drop(&mut self) {
        let natural = self.paint.source.size() * self.sheet.texel;
        if natural.x == 0.0 || natural.y == 0.0 {
            return;
        }
        let size = match self.fill {
            Fill::Natural => natural,
            Fill::Stretched(size) | Fill::Tiled(size) | Fill::NineSlice(size, _) => size,
        };
        let layout = self.layout(size);
        self.canvas.stand_on(layout.anchor.y + layout.top_left.y + size.y * layout.zoom.y);
        match self.fill {
            Fill::Natural | Fill::Stretched(_) => {
                self.canvas.push(layout.corners(Rect { min: Vec2::ZERO, max: size }), self.paint);
            }
            Fill::Tiled(_) => self.draw_tiled(&layout, natural),
            Fill::NineSlice(_, border) => self.draw_nine_slices(&layout, border),
        }
    }
}

/// From a sprite's own coordinates to the surface.
struct Layout {
    size: Vec2,
    flip: [bool; 2],
    zoom: Vec2,
    /// From the anchor, before the turn.
    top_left: Vec2,
    turn: Option<Vec2>,
    anchor: Vec2,
}

impl Layout {
    #[inline]
    fn corners(&self, mut part: Rect) -> [Vec2; 4] {
        for axis in [0, 1] {
            if self.flip[axis] {
                (part.min[axis], part.max[axis]) = (self.size[axis] - part.min[axis], self.size[axis] - part.max[axis]);
            }
        }
        let (min, max) = (part.min * self.zoom, part.max * self.zoom);
        match self.turn {
            // Snapped apart from the position, so that a sprite keeps its size as it moves.
            None => corners_of(Rect { min: snap(min), max: snap(max) }.moved(self.anchor + snap(self.top_left))),
            Some(turn) => corners_of(Rect { min, max }.moved(self.top_left)).map(|at| self.anchor + turn.rotate(at)),
        }
    }
}

impl SpriteOptions<'_> {
    #[inline]
    fn layout(&self, size: Vec2) -> Layout {
        let transform = &self.canvas.pen.transform;
        let zoom = self.scale * transform.scale;
        let turn = (self.rotation != Angle::ZERO).then(|| self.rotation.direction());
        let top_left = -self.anchor.0 * size * zoom;
        Layout { size, flip: self.flip, zoom, top_left, turn, anchor: transform.place(self.position) }
    }

    #[inline(never)]
    fn draw_tiled(&mut self, layout: &Layout, tile: Vec2) {
        /// More copies than this in view are each smaller than a pixel, and are left out.
        const MOST_COPIES: f32 = 4_194_304.0;

        let transform = self.canvas.pen.transform;
        let view = corners_of(transform.place_rect(self.canvas.view()).grown(1.0));
        let back = layout.turn.unwrap_or(Vec2::X) * vec2(1.0, -1.0);
        let mirror = |at: Vec2| Vec2::select(layout.flip.into(), layout.size - at, at);
        let seen = view.map(|at| mirror((back.rotate(at - layout.anchor) - layout.top_left) / layout.zoom));
        let seen = super::transform::bounds_of(seen);
        let first = (seen.min.max(Vec2::ZERO) / tile).floor();
        let count = ((seen.max.min(layout.size) / tile).ceil() - first).max(Vec2::ZERO);
        if !(1.0..=MOST_COPIES).contains(&count.element_product()) {
            return;
        }
        for (column, row) in (0..count.y as u32).flat_map(|row| (0..count.x as u32).map(move |column| (column, row))) {
            let cell = first + vec2(column as f32, row as f32);
            let part = Rect { min: cell * tile, max: ((cell + 1.0) * tile).min(layout.size) };
            let (whole, texels) = (self.paint.source, (part.size() / self.sheet.texel).round().max(Vec2::ONE));
            let (width, height) = ((texels.x as u16).clamp(1, whole.width), (texels.y as u16).clamp(1, whole.height));
            self.canvas
                .push(layout.corners(part), Paint { source: PixelRect { width, height, ..whole }, ..self.paint });
        }
    }

    #[inline(never)]
    fn draw_nine_slices(&mut self, layout: &Layout, border: u16) {
        let whole = self.paint.source;
        let cuts = |start: u16, length: u16, axis: usize| {
            let border = border.min((length - 1) / 2);
            let (size, kept) = (layout.size[axis], f32::from(border) * self.sheet.texel[axis]);
            let kept = kept.min(size / 2.0);
            [(start, 0.0), (start + border, kept), (start + length - border, size - kept), (start + length, size)]
        };
        let (across, down) = (cuts(whole.x, whole.width, 0), cuts(whole.y, whole.height, 1));
        for (x, y) in down.windows(2).flat_map(|y| across.windows(2).map(move |x| (x, y))) {
            let source = PixelRect { x: x[0].0, y: y[0].0, width: x[1].0 - x[0].0, height: y[1].0 - y[0].0 };
            if source.width > 0 && source.height > 0 {
                let part = Rect { min: vec2(x[0].1, y[0].1), max: vec2(x[1].1, y[1].1) };
                self.canvas.push(layout.corners(part), Paint { source, ..self.paint });
            }
        }
    }
}
