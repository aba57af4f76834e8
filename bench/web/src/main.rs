//! Draws one scene of `bench/scenes.md` in every frame. `time.js` builds it and times it.

#[allow(dead_code)]
#[path = "../../../crates/hoiho-bench/src/recipe.rs"]
mod recipe;
#[path = "../../../crates/hoiho-bench/src/scenes.rs"]
mod scenes;

use std::cell::OnceCell;
use std::convert::Infallible;

use hoiho::prelude::*;

/// A number past the last draws nothing.
const SCENE: Flag<i32> = Flag::number("scene", 0..=scenes::NAMES.len() as i32, "The scene's place in `scenes::NAMES`");

struct Embedded;

impl scenes::Files for Embedded {
    type Error = Infallible;

    fn map(&mut self, name: &'static str) -> Result<TileMap, Infallible> {
        Ok(TileMap::named(name))
    }

    fn shader(&mut self, name: &'static str) -> Result<Shader, Infallible> {
        Ok(Shader::named(name))
    }
}

#[state]
struct Bench {
    scene: usize,
    frame: u32,
}

impl Game for Bench {
    fn update(&mut self, _: &Tick) {
        self.frame += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        thread_local!(static MADE: OnceCell<scenes::Scene> = const { OnceCell::new() });
        let name = scenes::NAMES.get(self.scene).copied().unwrap_or_default();
        let [width, height] = scenes::size(name).map(|side| side as f32);
        let make = || scenes::scene(name, 1, &mut Embedded).unwrap_or_else(|never| match never {});
        MADE.with(|made| {
            let draw = |canvas: &mut Canvas| made.get_or_init(make)(canvas, self.frame);
            if canvas.screen().width() == width {
                return draw(canvas);
            }
            let smaller = canvas.offscreen(vec2(width, height), draw);
            canvas.sprite(smaller, canvas.screen().center());
        });
    }
}

hoiho::main!(Config::new("Bench").size(recipe::WIDTH, recipe::HEIGHT).flag(SCENE), |start| Bench {
    scene: start.flag(SCENE).unwrap_or(0) as usize,
    frame: 0
});
