//! Dodge the hail with the arrow keys. When it hits you, hold R to run time backwards.

use hoiho::prelude::*;

const RADIUS: f32 = 6.0;

#[state]
struct Hail {
    hero: Smooth<Vec2>,
    stones: Vec<Smooth<Vec2>>,
    score: u32,
}

impl Hail {
    fn is_hit(&self) -> bool {
        self.stones.iter().any(|stone| stone.get().distance(self.hero.get()) < 2.0 * RADIUS)
    }
}

impl Game for Hail {
    fn update(&mut self, tick: &Tick) {
        if tick.held(Key::KeyR) {
            return tick.rewind(2);
        }
        if self.is_hit() {
            // Undoing this tick alone stops time, so that there is no wait to rewind through.
            return tick.rewind(0);
        }
        self.hero.set(tick, tick.screen().clamp(self.hero.get() + tick.player(0).stick() * 3.0));
        if tick.random() < 0.4 {
            self.stones.push(Smooth::new(vec2(tick.random_in(0.0..640.0), -RADIUS)));
        }
        self.stones.iter_mut().for_each(|stone| stone.move_by(tick, vec2(0.0, 3.0)));
        self.stones.retain(|stone| stone.get().y < 360.0 + RADIUS);
        self.score += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        if canvas.is_rewinding() {
            canvas.clear(Color::hex(0x3a2a1c));
        }
        self.stones.iter().for_each(|stone| canvas.circle(stone, RADIUS, Color::WHITE));
        canvas.circle(self.hero, RADIUS, if self.is_hit() { Color::RED } else { Color::GOLD });
        canvas.text(format_args!("{}   Hold R to rewind", self.score), vec2(8.0, 8.0));
    }
}

hoiho::main!(Hail { hero: Smooth::new(vec2(320.0, 300.0)), stones: Vec::new(), score: 0 });
