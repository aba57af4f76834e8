//! Tuning a jump while the game runs. Its numbers are in the state, so the inspector can change them.
//!
//! The arrows run and Space jumps. Under `cargo run`, press F4 and F9, type `jump`, and press Left or Right. Space plots
//! a number, and Tab gives the keys back to the game.

use hoiho::prelude::*;

const BLOB: Sprite = Sprite::named("blob").grid(16, 16);
const FLOOR: f32 = 150.0;

#[state]
struct Hero {
    sprite: Sprite,
    color: Color,
    feet: Smooth<Vec2>,
    fall: f32,
    speed: f32,
    jump: f32,
}

#[state]
struct Workshop {
    hero: Hero,
    gravity: f32,
}

impl Game for Workshop {
    fn update(&mut self, tick: &Tick) {
        let (hero, player) = (&mut self.hero, tick.player(0));
        let feet = hero.feet.get();
        hero.fall = if feet.y < FLOOR { hero.fall + self.gravity } else { 0.0 };
        if feet.y >= FLOOR && player.pressed(Button::Jump) {
            hero.fall = -hero.jump;
        }
        let step = vec2(player.horizontal() * hero.speed, hero.fall);
        hero.feet.set(tick, (feet + step).clamp(vec2(8.0, -999.0), vec2(312.0, FLOOR)));

        // These show only in a debug build.
        let top = FLOOR - hero.jump * hero.jump / (2.0 * self.gravity);
        tick.debug().line(vec2(0.0, top), vec2(320.0, top)).label("top of a jump", vec2(240.0, top));
        tick.debug().color(Color::WHITE).arrow(feet, step * 8.0);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x3a6ea5), Color::hex(0xbfe3f0));
        canvas.rect(Rect::new(0.0, FLOOR, 320.0, 30.0), Color::hex(0x563528));
        canvas.sprite(self.hero.sprite, self.hero.feet).anchor(Anchor::BOTTOM).scale(2.0).tint(self.hero.color);
        canvas.text("F4, then F9", vec2(314.0, 176.0)).anchor(Anchor::BOTTOM_RIGHT);
    }
}

hoiho::main!(Config::new("Tuning").size(320, 180), |_| Workshop {
    hero: Hero {
        sprite: BLOB,
        color: Color::GREEN,
        feet: Smooth::new(vec2(60.0, FLOOR)),
        fall: 0.0,
        speed: 1.5,
        jump: 5.0,
    },
    gravity: 0.2,
});
