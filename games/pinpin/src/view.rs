//! The camera that the penguins share. It looks ahead of them, as far as it can without losing either.

use hoiho::prelude::*;

use crate::level::Level;
use crate::penguin::Penguin;

/// The camera looks at where they will be in this many ticks, but no further than `FARTHEST`.
const FORESIGHT: f32 = 24.0;
const FARTHEST: Vec2 = vec2(130.0, 56.0);
/// How near to the edge of the screen a penguin may come.
const MARGIN: f32 = 16.0;

#[state]
pub struct View {
    pub camera: Camera,
    ahead: Vec2,
}

impl View {
    pub fn new(tick: &Tick, level: &Level) -> Self {
        let mut camera = Camera::new(level.checkpoint).within(level.terrain.bounds);
        camera.slack = vec2(20.0, 28.0) * level.terrain.scale;
        camera.set_zoom(tick, 1.0 / level.terrain.scale);
        Self { camera, ahead: Vec2::ZERO }
    }

    /// How far apart two penguins can be, and both be seen.
    pub fn room(&self, tick: &Tick) -> Vec2 {
        self.camera.view(tick).size() - 2.0 * (self.camera.slack + MARGIN)
    }

    pub fn update(&mut self, tick: &Tick, level: &Level, penguins: &[Penguin]) {
        let (first, last, scale) = (&penguins[0].body, &penguins[penguins.len() - 1].body, level.terrain.scale);
        let pace = (first.velocity.x + last.velocity.x) / 2.0;
        // It stays put when they stop, so that a small step back does not swing the picture.
        if pace.abs() > 0.8 * scale {
            let wanted = (pace * FORESIGHT).clamp(-FARTHEST.x * scale, FARTHEST.x * scale);
            if wanted * self.ahead.x < 0.0 || wanted.abs() > self.ahead.x.abs() {
                self.ahead.x = math::approach(self.ahead.x, wanted, pace.abs() * 0.4);
            } else {
                self.ahead.x = math::approach(self.ahead.x, wanted, 0.25);
            }
        }
        if first.on_ground() {
            let descent = first.slope().direction().y * first.velocity.x;
            self.ahead.y = math::approach(self.ahead.y, (descent * FORESIGHT).clamp(0.0, FARTHEST.y * scale), 1.0);
        }
        let spare = ((self.room(tick) - (first.feet() - last.feet()).abs()) / 2.0).max(Vec2::ZERO);
        // Inland there is nothing to see below the ground, so it shows more of the sky.
        let is_inland = level.terrain.scenery.is_some() && level.terrain.sea_level.is_none();
        let above = vec2(0.0, if is_inland { 36.0 } else { 0.0 });

        // Whole pixels, or the penguin would shimmer against the screen.
        let target =
            first.feet().midpoint(last.feet()) + (self.ahead - above).clamp(-spare, spare).round() - vec2(0.0, 12.0);
        self.camera.bounds = Some(level.terrain.bounds);
        self.camera.follow(tick, target);
    }
}
