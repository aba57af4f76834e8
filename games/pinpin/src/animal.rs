//! Crabs, skuas, seals, jellyfish and urchins. Each goes to and fro in the rectangle that the map gives it.

use hoiho::prelude::*;

#[state]
#[derive(Copy, PartialEq)]
pub enum Kind {
    Crab,
    Skua,
    Seal,
    Jelly,
    Urchin,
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
            Self::Jelly => (Sprite::named("jelly").grid(16, 24), vec2(10.0, 13.0), 0.55, 7.0),
            Self::Urchin => (Sprite::named("urchin").grid(16, 16), vec2(10.0, 10.0), 0.0, 4.0),
        };
        Species { sprite, size, speed, frames_per_second }
    }
}

#[state]
pub struct Animal {
    pub kind: Kind,
    pub position: Smooth<Vec2>,
    patrol: Rect,
    /// How far it is from one end of the patrol to the other, from 0 to 1.
    along: f32,
    /// -1 for left, 1 for right.
    heading: f32,
}

impl Animal {
    pub fn from_object(tick: &Tick, object: MapObject<'_>) -> Option<Self> {
        use Kind::*;
        let kinds = [("crab", Crab), ("skua", Skua), ("seal", Seal), ("jelly", Jelly), ("urchin", Urchin)];
        let (_, kind) = kinds.into_iter().find(|(name, _)| object.is(name))?;
        let heading = if tick.chance(0.5) { -1.0 } else { 1.0 };
        let mut animal =
            Self { kind, position: Smooth::new(Vec2::ZERO), patrol: object.rect(), along: tick.random(), heading };
        animal.position.teleport(animal.place());
        Some(animal)
    }

    fn place(&self) -> Vec2 {
        let turn = self.along * std::f32::consts::PI;
        let share = match self.kind {
            Kind::Crab => vec2(self.along, 0.5),
            // It swoops through the middle.
            Kind::Skua => vec2(self.along, math::sin(turn) * 0.9),
            Kind::Seal => vec2(self.along, 0.5 + math::sin(2.0 * turn) * 0.35 * self.heading),
            Kind::Jelly => vec2(0.5, 0.5 - math::cos(turn) / 2.0),
            Kind::Urchin => vec2(0.5, 0.5),
        };
        self.patrol.min + self.patrol.size() * share
    }

    pub fn is_near(&self, place: Vec2, reach: f32) -> bool {
        self.patrol.grown(reach).contains(place)
    }

    pub fn update(&mut self, tick: &Tick) {
        if self.along <= 0.0 {
            self.heading = 1.0;
        } else if self.along >= 1.0 {
            self.heading = -1.0;
        }
        let length = if self.kind == Kind::Jelly { self.patrol.height() } else { self.patrol.width() };
        self.along += self.heading * self.kind.species().speed / length.max(1.0);
        self.position.set(tick, self.place());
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
