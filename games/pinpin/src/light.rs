//! Darkness, in levels that have it, and the lights in it.

use hoiho::Lights;
use hoiho::prelude::*;

use crate::animal::Kind;
use crate::level::Level;
use crate::penguin::Penguin;

const PALE: Color = Color::hex(0xd8d0b0);
const FLAME: Color = Color::hex(0xffb860);
const JELLY: Color = Color::hex(0xe080a0);
const AIR: Color = Color::hex(0x70b0a0);

pub fn draw(world: &mut Canvas, level: &Level, penguins: &[Penguin]) {
    let Some(darkness) = level.terrain.darkness else { return };
    world.lights(darkness, |lights| {
        if let Some(sea_level) = level.terrain.sea_level {
            lights.draw(|world| draw_daylight(world, sea_level));
        }
        add_lamps(lights, level, penguins);
        // Deep enough to show the face of the rock.
        lights.depth(22.0).shadows(&level.terrain.map);
        add_glimmers(lights, level);
    });
}

/// Over a sea it is day, and the light dies away in the water.
fn draw_daylight(world: &mut Canvas, sea_level: f32) {
    let view = world.view().grown(8.0);
    world.rect(Rect { min: view.min, max: vec2(view.max.x, sea_level.max(view.min.y)) }, Color::WHITE);
    world.gradient_down(Rect::new(view.min.x, sea_level, view.width(), 150.0), Color::WHITE, Color::BLACK);
}

/// The lights that cast shadows.
fn add_lamps(lights: &mut Lights, level: &Level, penguins: &[Penguin]) {
    for penguin in penguins {
        // The dark closes in during a gust, and as the air runs out.
        let radius = 80.0 + 80.0 * penguin.breath.0 - 40.0 * level.currents.bluster;
        lights.point(penguin.body.shown_rect(lights.canvas()).center(), radius, PALE).soft(0.8);
    }
    let flags = level.flags.iter().filter(|flag| flag.is_raised).map(|flag| flag.foot);
    for foot in level.lanterns.iter().copied().chain(flags).chain(level.nest) {
        let flicker = math::sin(lights.canvas().time() * 7.0 + foot.x) * 2.0;
        lights.point(foot - vec2(0.0, 22.0), 110.0 + flicker, FLAME).soft(0.5);
    }
}

fn add_glimmers(lights: &mut Lights, level: &Level) {
    for animal in &level.animals {
        let (radius, color) = if animal.kind == Kind::Jelly { (48.0, JELLY) } else { (28.0, PALE) };
        lights.point(animal.position, radius, color);
    }
    level.pebbles.iter().for_each(|pebble| _ = lights.point(pebble, 20.0, FLAME));
    level.currents.bubble_columns().iter().for_each(|column| _ = lights.point(column.center(), 76.0, AIR));
}
