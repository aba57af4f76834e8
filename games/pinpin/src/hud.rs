//! The score, the title and the help.

use hoiho::prelude::*;

use crate::level::{Level, PEBBLE};
use crate::penguin::{self, Penguin};

const LOGO: Sprite = Sprite::named("logo");
const INK: Color = Color::hex(0x10142b);
const PAPER: Color = Color::hex(0xfffdf5);
const ACCENT: Color = Color::hex(0xffd64a);

const KEYS_FROM_THE_SIDE: [(&str, &str); 3] = [
    ("Left, Right", "Waddle. In water, all four keys swim"),
    ("Up or Space", "Jump, or leap out of the water"),
    ("Down", "Slide. A jump from a slide goes far"),
];
const KEYS_FROM_ABOVE: [(&str, &str); 2] = [("Arrows", "Waddle and swim"), ("Space", "Slide")];
const OTHER_KEYS: [(&str, &str); 5] = [
    ("2", "A second penguin joins, on WASD"),
    ("F2, F3", "Fish and snow, on or off"),
    ("F4", "The loop's figures"),
    ("F11", "Full screen"),
    ("Esc", "Quit"),
];

#[state]
#[derive(Default)]
pub struct Hud {
    pub title_shown: bool,
    pub help_shown: bool,
    title_opacity: Smooth<f32>,
}

impl Hud {
    pub fn update(&mut self, tick: &Tick) {
        let wanted = f32::from(self.title_shown);
        self.title_opacity.set(tick, math::approach(self.title_opacity.get(), wanted, 0.06));
    }

    pub fn draw_help(&self, canvas: &mut Canvas, level: &Level) {
        let screen = canvas.screen();
        let (middle, opacity) = (screen.center().x, self.title_opacity.shown(canvas));
        if self.help_shown {
            return draw_keys(canvas, if level.terrain.top_down { &KEYS_FROM_ABOVE } else { &KEYS_FROM_THE_SIDE });
        }
        if opacity > 0.0 {
            canvas.sprite(LOGO, vec2(middle, 30.0 + 16.0 * opacity)).opacity(opacity);
        }
        if self.title_shown {
            say(canvas, "Bring pebbles home to your nest", vec2(middle, 72.0), Anchor::TOP, PAPER);
            say(canvas, "Arrow keys to go. Press 2 for two players", vec2(middle, 86.0), Anchor::TOP, ACCENT);
        }
        if level.is_won() {
            let (found, all) = (level.pebbles_at_first - level.pebbles.len(), level.pebbles_at_first);
            canvas.text("Home!", vec2(middle, 40.0)).anchor(Anchor::TOP).scale(3.0).color(ACCENT).outline(INK);
            let seconds = level.ticks_played / 50;
            let result = format_args!("{found} of {all} pebbles in {}:{:02}", seconds / 60, seconds % 60);
            say(canvas, result, vec2(middle, 82.0), Anchor::TOP, PAPER);
            say(canvas, "Enter to play again", vec2(middle, 96.0), Anchor::TOP, ACCENT);
        }
        say(canvas, "F1 help", screen.max - vec2(5.0, 2.0), Anchor::BOTTOM_RIGHT, PAPER);
    }
}

pub fn draw_score(canvas: &mut Canvas, level: &Level, penguins: &[Penguin]) {
    let corner = canvas.screen().min;
    // Without it, the picture of a pebble would look like one more to gather.
    let width = if penguins.len() > 1 { 150.0 } else { 62.0 };
    canvas.rect(Rect::new(corner.x, corner.y + 3.0, width, 18.0), INK.opacity(0.55));
    canvas.sprite(PEBBLE, corner + vec2(12.0, 12.0));
    let (found, all) = (level.pebbles_at_first - level.pebbles.len(), level.pebbles_at_first);
    say(canvas, format_args!("{found} / {all}"), corner + vec2(22.0, 12.0), Anchor::LEFT, PAPER);
    for penguin in penguins.iter().filter(|_| penguins.len() > 1) {
        let place = corner + vec2(84.0 + 40.0 * penguin.player as f32, 12.0);
        canvas.sprite(penguin::SPRITES[penguin.player], place - vec2(0.0, 1.0));
        say(canvas, penguin.pebbles, place + vec2(11.0, 0.0), Anchor::LEFT, PAPER);
    }
}

fn draw_keys(canvas: &mut Canvas, moves: &[(&str, &str)]) {
    const ROW: f32 = 14.0;
    let rows = moves.len() + OTHER_KEYS.len();
    let panel = Rect::around(canvas.screen().center(), vec2(300.0, ROW * rows as f32 + 44.0));
    canvas.rect(panel, INK.opacity(0.88));
    canvas.rect_outline(panel.grown(-2.0), 1.0, Color::hex(0x68b4e4));
    canvas.text("How to play", vec2(panel.center().x, panel.min.y + 10.0)).anchor(Anchor::TOP).color(PAPER);
    for (row, (key, effect)) in moves.iter().chain(&OTHER_KEYS).enumerate() {
        let place = panel.min + vec2(84.0, 32.0 + ROW * row as f32);
        canvas.text(key, place).anchor(Anchor::TOP_RIGHT).color(ACCENT);
        canvas.text(effect, place + vec2(10.0, 0.0)).color(PAPER);
    }
}

fn say(canvas: &mut Canvas, text: impl std::fmt::Display, place: Vec2, anchor: Anchor, color: Color) {
    canvas.text(text, place).anchor(anchor).color(color).outline(INK);
}
