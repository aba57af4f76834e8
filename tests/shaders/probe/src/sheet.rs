//! The picture: a grid of cells, with one thing in each.

use hoiho::prelude::*;

pub const CELL: Vec2 = vec2(64.0, 48.0);
pub const COLUMNS: usize = 6;
pub const SHADERS: [&str; 20] = [
    "bits",
    "cutout",
    "dither",
    "edges",
    "fire",
    "fractal",
    "glass",
    "heat",
    "hue",
    "kaleidoscope",
    "march",
    "negative",
    "pixels",
    "plasma",
    "rings",
    "scroll",
    "shine",
    "streaks",
    "swirl",
    "voronoi",
];
/// After this many ticks the world clock stands still, so that a picture does not depend on when it is taken.
pub const TICKS: u64 = 20;

pub fn config() -> Config {
    Config::new("Shaders").size(384, 240).background(Color::NAVY)
}

#[state]
pub struct Sheet {
    pub picture: Image,
}

/// Smooth colours, hard stripes, and a soft hole.
pub fn picture() -> Image {
    Image::from_fn(64, 48, |x, y| {
        let stripe = if (x / 6 + y / 9) % 3 == 0 { 90 } else { 0 };
        let hole = vec2(x as f32, y as f32).distance(vec2(44.0, 16.0)) / 4.0 - 1.5;
        Color::rgb(x as u8 * 4, y as u8 * 3 + stripe, 230 - 2 * stripe).opacity(hole)
    })
}

pub fn corner(cell: usize) -> Vec2 {
    vec2((cell % COLUMNS) as f32, (cell / COLUMNS) as f32) * CELL
}

impl Sheet {
    pub fn start(_: &Start) -> Self {
        Self { picture: picture() }
    }

    fn effect(&self, name: &'static str) -> Effect {
        let shader = Shader::named(name);
        match name {
            "glass" | "scroll" => shader.set("pattern", &self.picture),
            "heat" => shader.set("strength", 0.03),
            "shine" => shader.set("color", Color::GOLD).set("way", vec2(0.8, 0.6)),
            "streaks" => shader.set("count", 7),
            _ => shader.into(),
        }
    }
}

impl Game for Sheet {
    fn update(&mut self, tick: &Tick) {
        tick.show_touch_controls(false);
        tick.pause_world(tick.number() >= TICKS);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ready = [
            Effect::blur(5.0),
            Effect::bloom(0.8),
            Effect::grade().set("hue", Angle::degrees(90.0)).set("contrast", 1.3),
            Effect::ripple(3.0),
            Effect::pixelate(5.0),
            Effect::vignette(0.9),
            Effect::crt(1.0),
        ];
        let mut places = (0..).map(|cell| corner(cell) + CELL / 2.0);
        for (effect, place) in SHADERS.map(|name| self.effect(name)).into_iter().chain(ready).zip(&mut places) {
            canvas.sprite(&self.picture, place).effect(effect);
        }
        let [look, mesh, lit] = [0; 3].map(|_| places.next().unwrap_or_default());
        canvas.sprite(&self.picture, look).flash(Color::RED, 0.5).dissolve(0.3).outline(Color::WHITE).scale(0.75);
        let trail = (0..9).map(|step| mesh + vec2(step as f32 * 7.0 - 28.0, 12.0 * math::sin(step as f32)));
        canvas.ribbon(trail, 14.0).sprite(&self.picture).taper();
        canvas.with_clip(Rect::around(lit, CELL), |canvas| {
            canvas.sprite(&self.picture, lit);
            canvas.lights(Color::hex(0x303040), |lights| {
                lights.point(lit - 12.0, 50.0, Color::WHITE).soft(0.5).shadows(Rect::around(lit, Vec2::splat(9.0)));
            });
        });
    }
}
