//! Calls that change how everything inside a closure is drawn.

use hoiho_draw::{Blend, Pass, PixelRect, Source, Surface, Texture};

use super::transform::{Transform, Turn};
use super::{Canvas, corners_of};
use crate::base::Error;
use crate::base::math::{Angle, Rect, Vec2, bounds_of, snap};
use crate::draw::Camera;

/// The most pixels in all the targets of one frame, which take 1 GiB.
const MOST_TARGET_PIXELS: u64 = 1 << 28;

/// A picture drawn by [`Canvas::offscreen`]. Pass it to [`Canvas::sprite`] in the same frame.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub(super) texture: u32,
    pub(super) pixels: PixelRect,
    pub(super) size: Vec2,
}

impl Canvas {
    /// What a camera fills. An expanded screen grows evenly round the logical one; any other surface is its own.
    pub(crate) fn camera_screen(&self) -> Rect {
        let logical = Rect { min: Vec2::ZERO, max: self.stage.config.size() };
        if self.pen.to_surface.offset == Vec2::ZERO { self.pen.screen } else { logical }
    }

    /// Draws the world as a camera sees it. The camera takes the place of any other, or any offset, round this call.
    pub fn with_camera(&mut self, camera: &Camera, draw: impl FnOnce(&mut Self)) {
        let screen = self.camera_screen();
        let (center, zoom, rotation) = camera.shown(self, screen);
        let (area, to_surface) = (camera.area(screen), self.pen.to_surface);
        let (scale, about) = (to_surface.scale * zoom, to_surface.place(area.center()));
        self.scoped(draw, |canvas| {
            if camera.viewport.is_some() {
                canvas.clip_on_surface(to_surface.place_rect(area));
            }
            canvas.pen.transform = Transform {
                scale,
                offset: about - snap(center * scale),
                turn: (rotation != Angle::ZERO).then(|| Turn { direction: (-rotation).direction(), about }),
                camera_view: Some(Rect::around(center, area.size() / zoom)),
            };
        });
    }

    /// Inside [`with_camera`](Self::with_camera), draws scenery that scrolls by at this share of the world's speed,
    /// across and down. At 0 it stands still, with its origin at the top left of the view.
    pub fn with_parallax(&mut self, factor: Vec2, draw: impl FnOnce(&mut Self)) {
        let scrolled = self.pen.transform.camera_view.map_or(Vec2::ZERO, |view| view.min);
        self.with_offset(scrolled * (Vec2::ONE - factor), draw);
    }

    /// Draws with the origin moved.
    pub fn with_offset(&mut self, offset: Vec2, draw: impl FnOnce(&mut Self)) {
        self.scoped(draw, |canvas| canvas.pen.transform = canvas.pen.transform.shifted(offset));
    }

    /// Draws only inside a rectangle. Under a turned camera that is the upright rectangle round it.
    pub fn with_clip(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let transform = self.pen.transform;
        let placed = transform.place_rect(area);
        let clip = if transform.turn.is_some() { bounds_of(transform.turned(corners_of(placed))) } else { placed };
        self.scoped(draw, |canvas| canvas.clip_on_surface(clip));
    }

    /// Draws with another blend, for light or shadow.
    pub fn with_blend(&mut self, blend: Blend, draw: impl FnOnce(&mut Self)) {
        self.scoped(draw, |canvas| canvas.pen.blend = blend);
    }

    /// Draws on a transparent picture of this size, and returns it, to be drawn as one sprite later in this frame.
    ///
    /// Use it to fade a group as a whole, or to gather lights and multiply the scene by them. A picture as large as
    /// [`screen`](Self::screen) has the screen's coordinates; any other starts at 0, 0.
    pub fn offscreen(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Target {
        let density = self.pen.to_surface.scale.min(Texture::MAX_SIDE as f32 / size.max_element().max(1.0));
        let origin = if size == self.pen.screen.size() { self.pen.to_surface.offset } else { Vec2::ZERO };
        let mut surface = Surface { size: snap(size * density).as_uvec2(), density, origin };
        self.scratch.target_pixels += u64::from(surface.size.x) * u64::from(surface.size.y);
        if self.scratch.target_pixels > MOST_TARGET_PIXELS {
            let cause = "`offscreen` makes more pixels in one frame than the limit";
            self.warn_once(MOST_TARGET_PIXELS, |_| Error::new(format_args!("{cause} of {MOST_TARGET_PIXELS}")));
            surface.size *= 0;
        }
        let inner = Pass { quads: self.scratch.quad_lists.pop().unwrap_or_default(), ..Pass::default() };
        let (outer, pen) = (std::mem::replace(&mut self.list.screen, inner), self.pen);
        self.draw_pass(surface, draw);
        let inner = std::mem::replace(&mut self.list.screen, outer);
        self.pen = pen;

        let pixels = PixelRect { x: 0, y: 0, width: inner.width, height: inner.height };
        self.list.sources.push(Source::Pass(self.list.offscreen.len()));
        self.list.offscreen.push(inner);
        Target { texture: self.list.sources.len() as u32 - 1, pixels, size }
    }

    pub(super) fn scoped(&mut self, draw: impl FnOnce(&mut Self), change: impl FnOnce(&mut Self)) {
        let outer = self.pen;
        change(self);
        draw(self);
        self.pen = outer;
    }

    pub(super) fn clip_on_surface(&mut self, area: Rect) {
        let outer = self.pen.clip;
        let usable = !(area.min.is_nan() || area.max.is_nan());
        let min = if usable { snap(outer.clamp(area.min)) } else { outer.min };
        let size = if usable { (snap(outer.clamp(area.max)) - min).max(Vec2::ZERO) } else { Vec2::ZERO };
        (self.pen.clip, self.pen.clip_index) = (Rect { min, max: min + size }, self.list.clips.len() as u32);
        self.list.clips.push(PixelRect {
            x: min.x as u16,
            y: min.y as u16,
            width: size.x as u16,
            height: size.y as u16,
        });
    }
}
