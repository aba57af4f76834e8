//! Crabs, skuas and seals. Each goes to and fro in the rectangle that the map gives it.

use hoiho::MapObject;
use hoiho::prelude::*;

#[state]
#[derive(Copy, PartialEq)]
pub enum Kind {
    Crab,
    Skua,
    Seal,
}

struct Species {
    sprite: Sprite,
    /// The part that hurts, which is a little less than is seen.
    size: Vec2,
    /// Pixels a tick.
    speed: f32,
    frames_per_second: f32,
}

impl Kind {
    const fn species(self) -> Species {
        let (sprite, size, speed, frames_per_second) = match self {
            Self::Crab => (Sprite::named("crab").grid(24, 16), vec2(14.0, 9.0), 0.4, 10.0),
            Self::Skua => (Sprite::named("skua").grid(32, 24), vec2(18.0, 8.0), 0.9, 10.0),
            Self::Seal => (Sprite::named("seal").grid(56, 24), vec2(40.0, 10.0), 0.8, 7.0),
        };
        Species { sprite, size, speed, frames_per_second }
    }
}

#[state]
pub struct Animal {
    pub kind: Kind,
    pub position: Smooth<Vec2>,
    patrol: Rect,
    /// -1 for left, 1 for right.
    heading: f32,
}

impl Animal {
    pub fn from_object(tick: &Tick, object: MapObject<'_>) -> Option<Self> {
        let kinds = [("crab", Kind::Crab), ("skua", Kind::Skua), ("seal", Kind::Seal)];
        let (_, kind) = kinds.into_iter().find(|(name, _)| object.is(name))?;
        let patrol = object.rect();
        let heading = if tick.random() < 0.5 { -1.0 } else { 1.0 };
        let mut animal = Self { kind, position: Smooth::new(Vec2::ZERO), patrol, heading };
        animal.position.teleport(animal.place_at(tick.random_in(patrol).x));
        Some(animal)
    }

    /// The point of its path at this `x`.
    fn place_at(&self, x: f32) -> Vec2 {
        let Rect { min, max } = self.patrol;
        let turn = (x - min.x) / (max.x - min.x).max(1.0) * std::f32::consts::PI;
        let depth = match self.kind {
            Kind::Crab => 0.5,
            // It swoops through the middle.
            Kind::Skua => math::sin(turn) * 0.9,
            Kind::Seal => 0.5 + math::sin(2.0 * turn) * 0.35 * self.heading,
        };
        vec2(x, min.y + (max.y - min.y) * depth)
    }

    pub fn update(&mut self, tick: &Tick) {
        let x = self.position.get().x;
        if x <= self.patrol.min.x {
            self.heading = 1.0;
        } else if x >= self.patrol.max.x {
            self.heading = -1.0;
        }
        self.position.set(tick, self.place_at(x + self.heading * self.kind.species().speed));
    }

    pub fn reach(&self) -> Rect {
        let low_body = if self.kind == Kind::Crab { 3.0 } else { 0.0 };
        Rect::around(self.position.get() + vec2(0.0, low_body), self.kind.species().size)
    }

    pub fn draw(&self, world: &mut Canvas) {
        let Species { sprite, frames_per_second, .. } = self.kind.species();
        world
            .sprite(sprite, self.position)
            .animation(Animation::frames(0..6).fps(frames_per_second))
            .flip_x(self.heading < 0.0);
    }
}
