//! Effects: on a sprite, and on the whole screen.
//!
//! Space hits the slimes, and Left and Right choose the screen's effect.

use hoiho::prelude::*;

const MEADOW: TileMap = TileMap::named("meadow");
const SLIME: Sprite = Sprite::named("slime").grid(16, 16);
const EMBER: Sprite = Sprite::named("ember").grid(16, 16);
/// The top row of `assets/slime-colors.png` has the slime's colours, and each other row has another set.
const COLORS: Palette = Palette::named("slime-colors");
/// A slow machine does without the screen's effect.
const FINERY: Detail = Detail::named("effects");
const NAMES: [&str; 8] = ["bloom", "blur", "grade", "ripple", "pixelate", "vignette", "crt", "none"];

#[state]
#[derive(Default)]
struct Showcase {
    /// 1 at a hit, and then back to 0.
    hurt: Smooth<f32>,
    chosen: usize,
}

impl Game for Showcase {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.hurt
            .set(tick, if player.pressed(Button::Jump) { 1.0 } else { math::approach(self.hurt.get(), 0.0, 0.02) });
        let step = usize::from(player.pressed(Button::Right)) + 7 * usize::from(player.pressed(Button::Left));
        self.chosen = (self.chosen + step) % NAMES.len();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x1b1a4e), Color::hex(0x8f4a75));
        canvas.with_offset(vec2(0.0, -28.0), |world| world.map(&MEADOW));

        let place = |column: usize| vec2(40.0 + 60.0 * column as f32, 36.0);
        canvas.sprite(SLIME, place(0)).scale(2.0).flash(Color::WHITE, self.hurt);
        canvas.sprite(SLIME, place(1)).scale(2.0).palette(COLORS.row(1 + canvas.time() as u32 % 3));
        canvas.sprite(SLIME, place(2)).scale(2.0).dissolve(self.hurt);
        canvas.sprite(SLIME, place(3)).scale(2.0).outline(Color::GOLD);
        canvas.sprite(EMBER, place(4)).scale(2.0).blend(Blend::Add);

        match NAMES[self.chosen] {
            "bloom" => canvas.effect(Effect::bloom(0.5).set("threshold", 0.7).detail(FINERY)),
            "blur" => canvas.effect(Effect::blur(4.0).detail(FINERY)),
            "grade" => canvas.effect(Effect::grade().set("saturation", 0.0).set("tint", Color::hex(0xffd9a0))),
            "ripple" => canvas.effect(Effect::ripple(2.0)),
            "pixelate" => canvas.effect(Effect::pixelate(4.0)),
            "vignette" => canvas.effect(Effect::vignette(1.0)),
            "crt" => canvas.effect(Effect::crt(1.0).detail(FINERY)),
            _ => {}
        }

        // What comes after the effect stays as it is.
        for (column, name) in ["flash", "palette", "dissolve", "outline", "blend"].iter().enumerate() {
            canvas.text(name, place(column) + vec2(0.0, 28.0)).anchor(Anchor::CENTER).outline(Color::NAVY);
        }
        let name = NAMES[self.chosen];
        canvas
            .text(format_args!("← {name} →   Space hits"), vec2(160.0, 177.0))
            .anchor(Anchor::BOTTOM)
            .outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Effects").size(320, 180).details([FINERY]), |_| Showcase::default());
