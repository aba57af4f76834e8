//! The loop: ten ticks a second drawn with and without `Smooth`, and snow that a slow machine goes without.
//!
//! Up and Down change the amount of snow: add more until the loop sheds it. F4 shows the loop's overlay.

use hoiho::prelude::*;

const SNOW: Detail = Detail::named("snow");
const BALLOON: Sprite = Sprite::named("balloon");
const HILLS: Sprite = Sprite::named("hills");

#[state]
struct Race {
    plain: Vec2,
    smooth: Smooth<Vec2>,
    flakes: u32,
}

impl Game for Race {
    fn update(&mut self, tick: &Tick) {
        let x = 180.0 + 100.0 * math::sin(tick.time());
        self.plain.x = x;
        self.smooth.set(tick, vec2(x, 110.0));

        let player = tick.any_player();
        if player.pressed(Button::Up) {
            self.flakes = (self.flakes * 2).min(1 << 19);
        } else if player.pressed(Button::Down) {
            self.flakes = (self.flakes / 2).max(1);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x2b3a70), Color::hex(0x9db4d6));
        canvas.sprite(HILLS, vec2(0.0, 116.0)).anchor(Anchor::TOP_LEFT).tint(Color::hex(0x8090e0));

        // The loop measures what a detail costs, and switches it off while frames are late.
        let is_snowing = canvas.detail(SNOW);
        if is_snowing {
            let mut random = Random::new(1);
            for _ in 0..self.flakes {
                let drift = vec2(6.0, random.range(12.0..40.0)) * canvas.time();
                let place = (random.range(canvas.screen()) + drift) % canvas.screen().size();
                canvas.rect(Rect::around(place, Vec2::ONE), Color::WHITE.opacity(0.8));
            }
        }

        canvas.sprite(BALLOON, self.plain);
        canvas.sprite(BALLOON, self.smooth);
        canvas.text("Vec2", vec2(6.0, 44.0)).outline(Color::NAVY);
        canvas.text("Smooth<Vec2>", vec2(6.0, 104.0)).outline(Color::NAVY);
        let status =
            format_args!("↑ ↓ {} flakes, {}   F4 overlay", self.flakes, if is_snowing { "on" } else { "shed" });
        canvas.text(status, vec2(160.0, 177.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Pacing").size(320, 180).tick_rate(10).details([SNOW]), |_| Race {
    plain: vec2(180.0, 50.0),
    smooth: Smooth::new(vec2(180.0, 110.0)),
    flakes: 256,
});
