//! Sparks, splashes and dust.
//!
//! Only the bursts are state. Each particle's path is worked out from its burst's seed and age when it is drawn.

use hoiho_draw::Color;
use serde::{Deserialize, Serialize};

use crate::base::Random;
use crate::base::math::{Angle, Rect, Vec2, vec2};
use crate::draw::{Canvas, Sprite};
use crate::sim::{Tick, WorldTick};

/// What one puff of particles looks like. Make it a constant, and set it off with [`Particles::emit`].
///
/// Speeds are in pixels per tick, and times in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burst {
    count: u16,
    life: u32,
    speed: [f32; 2],
    direction: Angle,
    spread: Angle,
    gravity: f32,
    color: Color,
    size: f32,
    sprite: Option<(Sprite, u32)>,
}

impl Burst {
    /// This many white dots that fly every way at 0.5 to 1.5 pixels a tick, for up to 30 ticks.
    pub const fn new(count: u16) -> Self {
        let (direction, spread) = (Angle::ZERO, Angle::degrees(360.0));
        let (color, speed) = (Color::WHITE, [0.5, 1.5]);
        Self { count, life: 30, speed, direction, spread, gravity: 0.0, color, size: 2.0, sprite: None }
    }

    /// How long the longest-lived particle lasts. The shortest lasts half as long.
    pub const fn life(self, ticks: u32) -> Self {
        Self { life: ticks, ..self }
    }

    /// The speeds between which particles start.
    pub const fn speed(self, slowest: f32, fastest: f32) -> Self {
        Self { speed: [slowest, fastest], ..self }
    }

    /// Sends them off in a fan of this whole width round a direction. Up is -90 degrees.
    pub const fn toward(self, direction: Angle, spread: Angle) -> Self {
        Self { direction, spread, ..self }
    }

    /// The downward speed that they gain each tick. Less than zero makes them rise.
    pub const fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    /// The colour of the dots, or the tint of the sprite.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The side of a dot, 2 pixels by default.
    pub const fn size(self, pixels: f32) -> Self {
        Self { size: pixels, ..self }
    }

    /// Draws a sprite in place of each dot, going through its first `frames` frames in the particle's life.
    pub const fn sprite(self, sprite: Sprite, frames: u32) -> Self {
        Self { sprite: Some((sprite, frames)), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Emitted {
    burst: Burst,
    origin: Vec2,
    started: WorldTick,
    seed: u64,
}

/// The bursts in the air. Keep one in the state and draw it with [`Canvas::particles`]; it needs no updating.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Particles(Vec<Emitted>);

impl Particles {
    /// Sets off a burst at a point.
    pub fn emit(&mut self, tick: &Tick, burst: Burst, origin: Vec2) {
        let now = tick.world_ticks();
        // None has aged since the last one of this tick.
        if self.0.last().is_none_or(|last| last.started != WorldTick::now(tick)) {
            self.0.retain(|emitted| emitted.started.age(now) <= emitted.burst.life.into());
        }
        self.0.push(Emitted { burst, origin, started: WorldTick::now(tick), seed: tick.cosmetic_random().bits() });
    }
}

impl Canvas {
    /// Draws particles. Each fades in the last third of its life.
    pub fn particles(&mut self, particles: &Particles) {
        for Emitted { burst, origin, started, seed } in &particles.0 {
            let age = started.age_shown(self.world_ticks()) as f32;
            if age >= burst.life as f32 {
                continue;
            }
            let mut random = Random::new(*seed);
            for _ in 0..burst.count {
                let spent = age / (burst.life as f32 * random.range(0.5..1.0));
                let heading = burst.direction + burst.spread * random.range(-0.5..0.5);
                let velocity = heading.direction() * random.range(burst.speed[0]..=burst.speed[1]);
                if spent >= 1.0 {
                    continue;
                }
                let place = origin + velocity * age + vec2(0.0, burst.gravity * age * age / 2.0);
                let color = burst.color.opacity((1.0 - spent) * 3.0);
                match burst.sprite {
                    Some((sprite, frames)) => {
                        self.sprite(sprite, place).frame((spent * frames as f32) as u32).tint(color);
                    }
                    None => self.rect(Rect::around(place, Vec2::splat(burst.size)), color),
                }
            }
        }
    }
}
