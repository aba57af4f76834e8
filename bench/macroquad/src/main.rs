//! Times macroquad on a scene of `bench/scenes.md`: `macroquad-bench SCENE FRAMES [FILE.png]`. It needs a display.
//!
//! Like `hoiho-bench --renderer gl`, it draws into a texture and waits for each frame to be finished.

#[allow(dead_code)]
#[path = "../../../crates/hoiho-bench/src/recipe.rs"]
mod recipe;

use std::time::Instant;

use macroquad::prelude::*;
use recipe::{HEIGHT, MAP_SIDE, Object, TILE, WIDTH};

fn texture(side: u16, texel: fn(u32, u32) -> [u8; 4]) -> Texture2D {
    let texture = Texture2D::from_rgba8(side, side, &recipe::picture(side.into(), texel));
    texture.set_filter(FilterMode::Nearest);
    texture
}

fn objects<const SIDE: u32>(count: u32, texel: fn(u32, u32) -> [u8; 4], turned: bool) -> Box<dyn Fn(u32)> {
    let (texture, objects) = (texture(SIDE as u16, texel), Object::<SIDE>::many(count));
    let side = SIDE as f32 * if turned { 1.5 } else { 1.0 };
    Box::new(move |frame| {
        for object in &objects {
            let ([x, y], rotation) =
                (object.center(frame), if turned { object.degrees(frame).to_radians() } else { 0.0 });
            let options = DrawTextureParams { dest_size: Some(Vec2::splat(side)), rotation, ..Default::default() };
            draw_texture_ex(&texture, x - side / 2.0, y - side / 2.0, WHITE, options);
        }
    })
}

fn tiles() -> Box<dyn Fn(u32)> {
    let (texture, layers) = (texture(128, recipe::tiles), recipe::layers());
    Box::new(move |frame| {
        let [x, y] = recipe::camera(frame);
        for layer in &layers {
            for row in y / TILE..=(y + HEIGHT - 1) / TILE {
                for column in x / TILE..=(x + WIDTH - 1) / TILE {
                    let Some(tile) = layer[(row * MAP_SIDE + column) as usize] else { continue };
                    let source = Some(Rect::new(f32::from(tile % 8) * 16.0, f32::from(tile / 8) * 16.0, 16.0, 16.0));
                    let (left, top) = ((column * TILE) as f32 - x as f32, (row * TILE) as f32 - y as f32);
                    draw_texture_ex(&texture, left, top, WHITE, DrawTextureParams { source, ..Default::default() });
                }
            }
        }
    })
}

/// Buffers that hold a whole scene, which is macroquad at its best.
fn settings() -> macroquad::conf::Conf {
    macroquad::conf::Conf { draw_call_vertex_capacity: 60_000, draw_call_index_capacity: 90_000, ..Default::default() }
}

#[macroquad::main(settings)]
async fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let frames = arguments.get(1).and_then(|frames| frames.parse::<u32>().ok()).filter(|&frames| frames > 0);
    let (scene, frames) = match (arguments.first().map(String::as_str), frames) {
        (Some("sprites"), Some(frames)) => (objects::<32>(10_000, recipe::disc, false), frames),
        (Some("blend"), Some(frames)) => (objects::<64>(2000, recipe::veil, false), frames),
        (Some("rotate"), Some(frames)) => (objects::<32>(2000, recipe::disc, true), frames),
        (Some("tiles"), Some(frames)) => (tiles(), frames),
        _ => {
            eprintln!("usage: macroquad-bench sprites|blend|rotate|tiles FRAMES [FILE.png]");
            std::process::exit(2);
        }
    };
    let target = render_target_ex(WIDTH, HEIGHT, RenderTargetParams { sample_count: 0, depth: false });
    let whole = Camera2D::from_display_rect(Rect::new(0.0, 0.0, WIDTH as f32, HEIGHT as f32));
    set_camera(&Camera2D { render_target: Some(target.clone()), ..whole });
    let [red, green, blue] = recipe::BACKGROUND;
    let draw = |frame: u32| {
        clear_background(Color::from_rgba(red, green, blue, 255));
        scene(frame);
        // SAFETY: this is macroquad's own thread, with its context current, and nothing else borrows its state.
        unsafe {
            get_internal_gl().flush();
            miniquad::gl::glFinish();
        }
    };

    draw(0);
    let started = Instant::now();
    (0..frames).for_each(draw);
    println!("ms_per_frame={:.4}", started.elapsed().as_secs_f64() * 1000.0 / f64::from(frames));
    if let Some(file) = arguments.get(2) {
        target.texture.get_texture_data().export_png(file);
    }
}
