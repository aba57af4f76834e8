//! Calls that change how everything inside a closure is drawn.

use hoiho_draw::Blend;

use super::transform::{Transform, Turn};
use super::{Canvas, corners_of, pixels_of};
use crate::base::math::{Angle, Rect, Vec2, bounds_of, snap};
use crate::draw::Camera;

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
                camera_pace: Some(camera.pace(canvas)),
            };
            canvas.note_camera();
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
        self.pen.clip = Rect { min, max: min + size };
        self.pen.clip_index = self.add_clip(pixels_of(self.pen.clip));
    }
}
