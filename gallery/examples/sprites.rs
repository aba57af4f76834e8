//! Sprites and animation: sheets, tags, and the ways to draw a picture.
//!
//! Left and Right walk, and Space cheers.

use hoiho::prelude::*;

/// `assets/hero.json` describes the frames and their tags, as Aseprite writes it.
const HERO: Sprite = Sprite::named("hero");
/// A plain PNG, cut into frames.
const SLIME: Sprite = Sprite::named("slime").grid(16, 16);
const WOBBLE: Animation = Animation::frames(0..2).fps(4.0);
const PANEL: Sprite = Sprite::named("panel");
const TURF: Sprite = Sprite::named("turf");

#[state]
struct Parade {
    feet: Smooth<Vec2>,
    faces_left: bool,
    pose: Animation,
    is_cheering: bool,
}

impl Game for Parade {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.is_cheering = player.pressed(Button::Jump) || self.is_cheering && !self.pose.is_finished(tick);

        // `play` starts an animation over only when it is another one.
        if self.is_cheering {
            self.pose.play(tick, HERO.tag("cheer").once());
        } else if player.horizontal() == 0.0 {
            self.pose.play(tick, HERO.tag("stand_down"));
        } else {
            self.pose.play(tick, HERO.tag("walk_side"));
            self.faces_left = player.horizontal() < 0.0;
            self.feet.set(tick, tick.screen().clamp(self.feet.get() + vec2(player.horizontal() * 1.5, 0.0)));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x3f8fd9), Color::hex(0xc4ecf4));
        canvas.sprite(PANEL, vec2(160.0, 44.0)).nine_slice(vec2(308.0, 76.0), 4);

        let time = canvas.time();
        let wave = math::sin(time * 3.0);
        let place = |column: usize| vec2(36.0 + 50.0 * column as f32, 34.0);
        canvas.sprite(SLIME, place(0)).scale(2.0).animation(WOBBLE);
        canvas.sprite(SLIME, place(1)).scale(2.0).flip_y(true);
        canvas.sprite(SLIME, place(2)).scale(2.0).rotate(Angle::radians(time));
        canvas.sprite(SLIME, place(3)).stretch(vec2(2.0 + 0.6 * wave, 2.0 - 0.6 * wave));
        canvas.sprite(SLIME, place(4)).scale(2.0).tint(Color::ORANGE);
        canvas.sprite(SLIME, place(5)).scale(2.0).opacity(0.5 + 0.3 * wave);
        for (column, name) in ["animation", "flip_y", "rotate", "stretch", "tint", "opacity"].iter().enumerate() {
            canvas.text(name, place(column) + vec2(0.0, 32.0)).anchor(Anchor::CENTER);
        }

        canvas.sprite(TURF, vec2(0.0, 148.0)).anchor(Anchor::TOP_LEFT).tiled(vec2(320.0, 32.0));
        canvas.sprite(HERO, self.feet).anchor(Anchor::BOTTOM).scale(3.0).animation(self.pose).flip_x(self.faces_left);
        canvas.text("← → walk   Space cheers", vec2(160.0, 177.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Sprites").size(320, 180), |_| Parade {
    feet: Smooth::new(vec2(100.0, 151.0)),
    faces_left: false,
    pose: HERO.tag("stand_down"),
    is_cheering: false,
});
