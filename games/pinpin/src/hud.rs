//! The score, the help, and the look of the menus.

use std::fmt::Display;

use hoiho::prelude::*;

use crate::level::{Level, PEBBLE};
use crate::penguin::{self, Penguin};
use crate::sounds;

pub const INK: Color = Color::hex(0x10142b);
pub const PAPER: Color = Color::hex(0xfffdf5);
pub const ACCENT: Color = Color::hex(0xffd64a);
const ICE: Color = Color::hex(0x68b4e4);

pub const SKIN: Skin = Skin::DEFAULT
    .text(PAPER)
    .panel(INK.opacity(0.9), ICE)
    .accent(ACCENT, INK)
    .shade(INK.opacity(0.35))
    .sounds(sounds::MENU_MOVE, sounds::MENU_CHOOSE, sounds::MENU_BACK);

const MOVES_FROM_THE_SIDE: [(&[Button], &str); 3] = [
    (&[Button::Left, Button::Right], "Waddle. In water, all four ways swim"),
    (&[Button::Jump], "Jump, or leap out of the water"),
    (&[Button::Down], "Slide. A jump from a slide goes far"),
];
const MOVES_FROM_ABOVE: [(&[Button], &str); 2] =
    [(&[Button::Left, Button::Right, Button::Up, Button::Down], "Waddle and swim"), (&[Button::Jump], "Slide")];
const OTHER_KEYS: [(&str, &str); 5] = [
    ("2", "A second penguin joins"),
    ("F2, F3", "Fish and snow, on or off"),
    ("F4", "The loop's figures"),
    ("F11", "Full screen"),
    ("Esc", "Pause, settings and quit"),
];

pub fn draw_score(canvas: &mut Canvas, level: &Level, penguins: &[Penguin]) {
    let corner = canvas.safe_area().min;
    // Without it, the picture of a pebble would look like one more to gather.
    let width = if penguins.len() > 1 { 150.0 } else { 62.0 };
    canvas.rect(Rect::new(corner.x, corner.y + 3.0, width, 18.0), INK.opacity(0.55));
    canvas.sprite(PEBBLE, corner + vec2(12.0, 12.0));
    let (found, all) = (level.pebbles_found(), level.pebbles_at_first);
    say(canvas, format_args!("{found} / {all}"), corner + vec2(22.0, 12.0), Anchor::LEFT, PAPER);
    for penguin in penguins.iter().filter(|_| penguins.len() > 1) {
        let place = corner + vec2(84.0 + 40.0 * penguin.player as f32, 12.0);
        canvas.sprite(penguin::SPRITES[penguin.player], place - vec2(0.0, 1.0));
        say(canvas, penguin.pebbles, place + vec2(11.0, 0.0), Anchor::LEFT, PAPER);
    }
}

/// It drops in from above, and has arrived at 1.
pub fn draw_cheer(canvas: &mut Canvas, arrived: f32) {
    let place = vec2(canvas.screen().center().x, -40.0 + 56.0 * arrived);
    canvas.text("Home!", place).anchor(Anchor::TOP).scale(3.0).color(ACCENT).outline(INK);
}

pub fn draw_help(canvas: &mut Canvas, is_shown: bool, level: &Level) {
    const ROW: f32 = 14.0;
    if !is_shown {
        if canvas.device(0) == InputDevice::Keyboard {
            say(canvas, "F1 help", canvas.safe_area().max - vec2(5.0, 2.0), Anchor::BOTTOM_RIGHT, PAPER);
        }
        return;
    }
    let moves = if level.terrain.top_down { &MOVES_FROM_ABOVE[..] } else { &MOVES_FROM_THE_SIDE };
    let mut rows: Vec<(String, &str)> = Vec::new();
    for (buttons, effect) in moves {
        // The players may have chosen other keys, or have another layout.
        let [first, second] = [0, 1].map(|player| {
            buttons.iter().map(|&button| canvas.label(player, button).to_string()).collect::<Vec<_>>().join(" ")
        });
        rows.push((format!("{first}  or  {second}"), effect));
    }
    rows.extend(OTHER_KEYS.map(|(key, effect)| (key.to_owned(), effect)));

    let panel = Rect::around(canvas.screen().center(), vec2(350.0, ROW * rows.len() as f32 + 44.0));
    canvas.rect(panel, INK.opacity(0.94));
    canvas.rect_outline(panel.grown(-2.0), 1.0, ICE);
    canvas.text("How to play", vec2(panel.center().x, panel.min.y + 10.0)).anchor(Anchor::TOP).color(PAPER);
    for (row, (keys, effect)) in rows.iter().enumerate() {
        let place = panel.min + vec2(124.0, 32.0 + ROW * row as f32);
        canvas.text(keys, place).anchor(Anchor::TOP_RIGHT).color(ACCENT);
        canvas.text(effect, place + vec2(10.0, 0.0)).color(PAPER);
    }
}

pub fn say(canvas: &mut Canvas, text: impl Display, place: Vec2, anchor: Anchor, color: Color) {
    canvas.text(text, place).anchor(anchor).color(color).outline(INK);
}
