//! An enemy that walks to and fro.

use hoiho::prelude::*;

const SPEED: f32 = 0.4;

const BEETLE: Sprite = Sprite::named("beetle").grid(16, 9);
const CRAWL: Animation = Animation::frames(0..2).fps(6.0);

#[state]
pub struct Beetle {
    pub body: Body,
    /// -1 is left, and 1 is right.
    facing: f32,
}

impl Beetle {
    pub fn new(feet: Vec2) -> Self {
        Self { body: Body::new(feet, vec2(12.0, 7.0)), facing: -1.0 }
    }

    pub fn update(&mut self, tick: &Tick, map: &TileMap) {
        self.body.velocity = vec2(self.facing * SPEED, 2.0);
        self.body.slide(tick, map);

        // It feels for the ground just ahead.
        let ahead = self.body.center() + vec2(self.facing * 7.0, 0.0);
        let is_at_ledge = tick.map(map).ray(ahead, ahead + vec2(0.0, 12.0)).is_none();
        if self.body.on_wall() || (self.body.on_ground() && is_at_ledge) {
            self.facing = -self.facing;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(BEETLE, self.body).animation(CRAWL).flip_x(self.facing < 0.0);
    }
}
