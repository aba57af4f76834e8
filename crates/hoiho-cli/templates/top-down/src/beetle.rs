//! An enemy that wanders, and gives chase when it sees the kiwi.

use hoiho::prelude::*;

const WANDER_SPEED: f32 = 0.3;
const CHASE_SPEED: f32 = 0.8;
/// How many pixels it can see.
const SIGHT: f32 = 64.0;

const BEETLE: Sprite = Sprite::named("beetle").grid(16, 9);
const CRAWL: Animation = Animation::frames(0..2).fps(6.0);

#[state]
pub struct Beetle {
    pub body: Body,
}

impl Beetle {
    pub fn new(feet: Vec2) -> Self {
        Self { body: Body::top_down(feet, vec2(10.0, 6.0)) }
    }

    pub fn update(&mut self, tick: &Tick, map: &TileMap, trunks: &[Platform], kiwi: Vec2) {
        let here = self.body.center();
        if here.distance(kiwi) < SIGHT && tick.map(map).ray(here, kiwi).is_none() {
            self.body.velocity = (kiwi - here).normalize_or_zero() * CHASE_SPEED;
        } else if tick.chance(0.02) {
            // Chance comes from the tick, so that a replay has the same luck.
            let heading = Angle::degrees(tick.random_in(0.0..360.0));
            self.body.velocity = heading.direction() * WANDER_SPEED;
        }
        self.body.slide_among(tick, map, trunks);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(BEETLE, self.body).animation(CRAWL).flip_x(self.body.velocity.x < 0.0);
    }
}
