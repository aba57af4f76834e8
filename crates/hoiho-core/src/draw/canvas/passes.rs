//! Drawing somewhere else than on the screen.

use std::cell::{Cell, RefCell};

use glam::UVec2;
use hoiho_draw::{Blend, Pass, PixelRect, Quad, Source, Surface, Texture};

use super::transform::Transform;
use super::{Canvas, Pen};
use crate::base::Error;
use crate::base::math::{Rect, Vec2, snap};

/// The most pixels in all the passes of one frame, which take 1 GiB.
const MOST_PIXELS: u64 = 1 << 28;

/// A picture drawn by [`Canvas::offscreen`]. Pass it to [`Canvas::sprite`] in the same frame.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub(super) texture: u32,
    pub(super) pixels: PixelRect,
    pub(super) size: Vec2,
}

#[derive(Default)]
pub(super) struct Passes {
    spare: RefCell<Vec<Vec<Quad>>>,
    /// Of this frame.
    pub pixels: Cell<u64>,
}

impl Passes {
    /// An empty list, in memory that an earlier frame has used.
    pub fn take(&self) -> Vec<Quad> {
        self.spare.borrow_mut().pop().unwrap_or_default()
    }

    pub fn give_back(&self, mut quads: Vec<Quad>) {
        quads.clear();
        self.spare.borrow_mut().push(quads);
    }
}

impl Canvas {
    /// Draws on a transparent picture of this size, and returns it, to be drawn as one sprite later in this frame.
    ///
    /// Use it to fade a group as a whole, or as a shader's texture. A picture as large as [`screen`](Self::screen) has the
    /// screen's coordinates; any other starts at 0, 0.
    pub fn offscreen(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Target {
        let density = self.pen.to_surface.scale.min(Texture::MAX_SIDE as f32 / size.max_element().max(1.0));
        let origin = if size == self.pen.screen.size() { self.pen.to_surface.offset } else { Vec2::ZERO };
        let surface = Surface { size: snap(size * density).as_uvec2(), density, origin };
        let pass = self.record_apart(|canvas| canvas.draw_pass(surface, draw));
        let pixels = PixelRect { x: 0, y: 0, width: pass.width, height: pass.height };
        Target { texture: self.add_pass(pass).unwrap_or(Quad::PLAIN), pixels, size }
    }

    /// A pass like the one being drawn, with the same camera and clip.
    pub(super) fn record_layer(&mut self, draw: impl FnOnce(&mut Self)) -> Pass {
        self.record_apart(|canvas| {
            (canvas.pen.blend, canvas.pen.layer) = (Blend::Normal, 0);
            canvas.in_layers(draw);
        })
    }

    fn record_apart(&mut self, draw: impl FnOnce(&mut Self)) -> Pass {
        let screen = &mut self.list.get_mut().screen;
        let (outer, pen) = (std::mem::replace(screen, Pass { quads: self.passes.take(), ..*screen }), self.pen);
        draw(self);
        self.pen = pen;
        std::mem::replace(&mut self.list.get_mut().screen, outer)
    }

    /// Fills the list's `screen` with what `draw` draws on a surface.
    pub(super) fn draw_pass(&mut self, surface: Surface, draw: impl FnOnce(&mut Self)) {
        let size = surface.size.min(UVec2::splat(u16::MAX.into()));
        let whole = Rect { min: Vec2::ZERO, max: size.as_vec2() };
        let transform = Transform { scale: surface.density, offset: surface.origin, ..Default::default() };
        let screen = transform.seen_through(whole);
        self.pen = Pen { screen, to_surface: transform, transform, clip: whole, ..Pen::default() };
        self.clip_on_surface(whole);
        let pass = &mut self.list.get_mut().screen;
        (pass.width, pass.height) = (size.x as u16, size.y as u16);
        pass.quads.clear();
        self.in_layers(draw);
    }

    /// Has a pass drawn, and returns its source, unless the frame has too many pixels.
    pub(super) fn add_pass(&self, pass: Pass) -> Option<u32> {
        self.passes.pixels.update(|pixels| pixels + u64::from(pass.width) * u64::from(pass.height));
        if self.passes.pixels.get() > MOST_PIXELS {
            let cause = "`offscreen` and effects make more pixels in one frame than the limit";
            self.warn_once(MOST_PIXELS, |_| Error::new(format_args!("{cause} of {MOST_PIXELS}")));
            self.passes.give_back(pass.quads);
            return None;
        }
        let mut list = self.list.borrow_mut();
        let source = Source::Pass(list.offscreen.len());
        list.offscreen.push(pass);
        Some(list.add(source))
    }

    pub(super) fn add_clip(&self, clip: PixelRect) -> u32 {
        let mut list = self.list.borrow_mut();
        list.clips.push(clip);
        list.clips.len() as u32 - 1
    }
}
