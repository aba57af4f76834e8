//! Darkness, in levels that have it. Lights are added up on a picture of their own, which then multiplies the scene.

use hoiho::prelude::*;

use crate::animal::Kind;
use crate::level::Level;
use crate::penguin::Penguin;

const GLOW: Sprite = Sprite::named("glow");
const PALE: Color = Color::hex(0xc8c0a0);
const FLAME: Color = Color::hex(0xffb860);
const JELLY: Color = Color::hex(0xe080a0);
const AIR: Color = Color::hex(0x70b0a0);

pub fn draw(canvas: &mut Canvas, camera: &Camera, level: &Level, penguins: &[Penguin]) {
    let Some(darkness) = level.terrain.darkness else { return };
    let screen = canvas.screen();
    let lights = canvas.offscreen(screen.size(), |lights| {
        lights.clear(darkness);
        lights.with_camera(camera, |world| world.with_blend(Blend::Add, |world| draw_lights(world, level, penguins)));
    });
    canvas.with_blend(Blend::Multiply, |canvas| _ = canvas.sprite(lights, screen.center()));
}

fn draw_lights(world: &mut Canvas, level: &Level, penguins: &[Penguin]) {
    let glow = |world: &mut Canvas, place: Vec2, radius: f32, color: Color| {
        world.sprite(GLOW, place).size(Vec2::splat(2.0 * radius)).tint(color);
    };
    // Over a sea it is day, and the light dies away in the water.
    if let Some(sea_level) = level.terrain.sea_level {
        let view = world.view().grown(8.0);
        world.rect(Rect { min: view.min, max: vec2(view.max.x, sea_level.max(view.min.y)) }, Color::WHITE);
        world.gradient_down(Rect::new(view.min.x, sea_level, view.width(), 150.0), Color::WHITE, Color::BLACK);
    }
    for penguin in penguins {
        // The dark closes in during a gust, and as the air runs out.
        let radius = 70.0 + 70.0 * penguin.breath.0 - 36.0 * level.currents.bluster;
        glow(world, penguin.body.shown_rect(world).center(), radius, PALE);
    }
    let flags = level.flags.iter().filter(|flag| flag.is_raised).map(|flag| flag.foot);
    for foot in level.lanterns.iter().copied().chain(flags).chain(level.nest) {
        let flicker = math::sin(world.time() * 7.0 + foot.x) * 2.0;
        glow(world, foot - vec2(0.0, 22.0), 84.0 + flicker, FLAME);
    }
    for animal in &level.animals {
        let (radius, color) = if animal.kind == Kind::Jelly { (44.0, JELLY) } else { (26.0, PALE) };
        glow(world, animal.position.shown(world), radius, color);
    }
    level.pebbles.iter().for_each(|&pebble| glow(world, pebble, 18.0, FLAME));
    level.currents.bubble_columns().iter().for_each(|column| glow(world, column.center(), 70.0, AIR));
}
