//! A canvas as its owner sees it.

use std::sync::Arc;

use glam::UVec2;
use hoiho_draw::{DrawList, Surface};

use super::{Canvas, Pen, Seen};
use crate::base::math::{Rect, Vec2};
use crate::base::{Error, unless_abandoned};
use crate::sim::{EngineState, Stage};

/// Turns states into draw lists, reusing its memory.
pub struct Recorder {
    canvas: Canvas,
    /// Kept, because making one allocates.
    no_game: Seen,
}

impl Recorder {
    /// A recorder for games on this stage.
    pub fn new(stage: Arc<Stage>) -> Self {
        let canvas = Canvas {
            stage,
            seen: Seen::default(),
            alpha: 1.0,
            list: DrawList::default(),
            pen: Pen::default(),
            order: Default::default(),
            scratch: Default::default(),
            reported: Default::default(),
            warnings: Vec::new(),
        };
        Self { canvas, no_game: Seen::default() }
    }

    pub(crate) fn frame_of(
        &mut self,
        engine: &EngineState,
        alpha: f32,
        surface: Surface,
        draw: &dyn Fn(&mut Canvas),
        overlay: &mut dyn FnMut(&mut Canvas),
    ) -> &DrawList {
        self.canvas.seen = Seen::of(engine);
        // Before the first tick, after a seek and while ticks wait, there is no earlier one to blend from.
        let stands = engine.shared.clocks.ticks == 0 || engine.local.jumped || self.canvas.stage.assets.holds_ticks();
        self.canvas.alpha = if stands { 1.0 } else { alpha };
        let mut frame = |recorder: &mut Self, draw: &dyn Fn(&mut Canvas)| {
            recorder.record(surface, |canvas| {
                canvas.with_layer(i32::MIN, |canvas| canvas.clear(canvas.stage.config.background));
                draw(canvas);
                canvas.with_layer(i32::MAX, |canvas| {
                    canvas.draw_touch_controls();
                    overlay(canvas);
                });
            });
        };
        if let Err(error) = unless_abandoned(|| frame(self, draw)) {
            self.canvas.order = Default::default();
            self.canvas.report(error);
            frame(self, &|_| {});
        }
        &self.canvas.list
    }

    /// A picture that belongs to no game, with the world clock at this many ticks. Nothing is cleared.
    pub fn still(&mut self, surface: Surface, world_ticks: u64, draw: impl FnOnce(&mut Canvas)) -> &DrawList {
        (self.canvas.seen, self.canvas.alpha) = (self.no_game.clone(), 1.0);
        self.canvas.seen.clocks.world_ticks = world_ticks;
        self.record(surface, draw)
    }

    /// Mistakes that frames have made, such as a missing sprite. Each is handed out once.
    pub fn warnings(&mut self) -> impl Iterator<Item = Error> {
        self.canvas.warnings.drain(..)
    }

    fn record(&mut self, surface: Surface, draw: impl FnOnce(&mut Canvas)) -> &DrawList {
        let canvas = &mut self.canvas;
        canvas.scratch.quad_lists.extend(canvas.list.offscreen.drain(..).rev().map(|pass| pass.quads));
        canvas.list.sources.clear();
        canvas.list.clips.clear();
        canvas.scratch.listed.begin_frame();
        canvas.scratch.target_pixels = 0;
        canvas.draw_pass(surface, draw);
        std::mem::take(&mut canvas.scratch.listed.faults).into_iter().for_each(|fault| canvas.report(fault));
        &canvas.list
    }
}

impl Canvas {
    /// Fills `self.list.screen` with what `draw` draws on a surface.
    pub(super) fn draw_pass(&mut self, surface: Surface, draw: impl FnOnce(&mut Self)) {
        let size = surface.size.min(UVec2::splat(u16::MAX.into()));
        let whole = Rect { min: Vec2::ZERO, max: size.as_vec2() };
        let transform = super::Transform { scale: surface.density, offset: surface.origin, ..Default::default() };
        let screen = transform.seen_through(whole);
        self.pen = Pen { screen, to_surface: transform, transform, clip: whole, ..Pen::default() };
        self.clip_on_surface(whole);
        (self.list.screen.width, self.list.screen.height) = (size.x as u16, size.y as u16);
        self.list.screen.quads.clear();
        self.in_layers(draw);
    }
}
