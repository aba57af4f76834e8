//! Replays, rewinding, snapshots and the test harness, from a game's side.

mod harness;
mod keeper;
mod replays;
mod rewind;
mod rule;
mod stored_types;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use hoiho::App;
use hoiho::prelude::*;

const STRIDE: Flag<i32> = Flag::number("stride", 1..=9, "");
const BEST: Save<i32> = Save::named("best");

#[state]
#[derive(Debug, PartialEq)]
struct Walker {
    x: i32,
    stride: i32,
    luck: Vec<i32>,
}

impl Walker {
    fn start(start: &Start) -> Self {
        Self { x: start.random_in(0..100), stride: start.flag(STRIDE).unwrap_or(1), luck: Vec::new() }
    }
}

impl Game for Walker {
    fn update(&mut self, tick: &Tick) {
        self.x += self.stride * tick.player(0).horizontal() as i32;
        if tick.player(0).pressed(Button::Jump) {
            self.luck.push(tick.random_in(0..1000));
        }
        if tick.held(Key::KeyR) {
            tick.rewind(1);
        }
        if tick.pressed(Key::KeyU) {
            tick.rewind(20);
        }
        if tick.pressed(Key::KeyL) {
            tick.forget_past();
        }
        if tick.pressed(Key::KeyB) {
            tick.save(BEST, &self.x);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let color = if canvas.is_rewinding() { Color::RED } else { Color::WHITE };
        canvas.rect(Rect::new(self.x as f32, 0.0, 1.0, 1.0), color);
    }
}

fn config() -> Config {
    Config::new("").id("walker").size(400, 4).tick_rate(50).flag(STRIDE)
}

fn app() -> App<Walker> {
    hoiho::app!(config(), Walker::start)
}

fn play(arguments: &[&str]) -> Headless<Walker> {
    Headless::start(app(), arguments)
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn message_of<T>(failing: impl FnOnce() -> T) -> String {
    *catch_unwind(AssertUnwindSafe(failing)).map(drop).unwrap_err().downcast().unwrap()
}
