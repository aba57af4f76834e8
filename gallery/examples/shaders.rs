//! Shaders of your own, in `assets/shaders`. They need Hoiho's feature `shaders`.
//!
//! Up and Down move the shore, and holding Space raises a storm.

use hoiho::prelude::*;

const SHINE: Shader = Shader::named("shaders/shine");
const LAKE: Shader = Shader::named("shaders/lake");

#[state]
struct Lakeside {
    /// As a share of the screen's height.
    shore: Smooth<f32>,
    waves: Smooth<f32>,
}

impl Game for Lakeside {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.shore.set(tick, (self.shore.get() + player.stick().y * 0.003).clamp(0.5, 0.9));
        self.waves.set(tick, math::approach(self.waves.get(), if player.held(Button::Jump) { 5.0 } else { 1.0 }, 0.1));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let shore = self.shore.shown(canvas) * canvas.screen().height();
        canvas.with_effect(LAKE.set("shore", self.shore).set("waves", self.waves), |canvas| {
            canvas.gradient_down(canvas.screen(), Color::hex(0x3f8fd9), Color::hex(0xffd9a0));
            canvas.sprite(Sprite::named("peaks"), vec2(160.0, shore)).anchor(Anchor::BOTTOM);
            for x in [24.0, 46.0, 250.0, 276.0, 300.0] {
                canvas.sprite(Sprite::named("pine"), vec2(x, shore + 1.0)).anchor(Anchor::BOTTOM);
            }
            let key = vec2(160.0, shore - 30.0);
            canvas.sprite(Sprite::named("key"), key).scale(3.0).effect(SHINE.set("color", Color::WHITE));
        });
        canvas.text("↑ ↓ shore   Space: a storm", vec2(160.0, 177.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Shaders").size(320, 180), |_| Lakeside { shore: 0.65.into(), waves: 1.0.into() });
