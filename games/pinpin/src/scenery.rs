//! The sky, the far shore and the snow. None of it has any state: it is all a function of the clock and the view.

use hoiho::prelude::*;

use crate::terrain::Terrain;

const SKY: Sprite = Sprite::named("sky");
const SNOWFLAKE: Sprite = Sprite::named("snowflake").grid(5, 5);
/// Far to near, each with its height and the share of the world's speed at which it goes by.
const SHORES: [(Sprite, f32, f32); 2] =
    [(Sprite::named("mountains"), 120.0, 0.15), (Sprite::named("bergs"), 70.0, 0.35)];

/// One depth of the snowfall.
struct Flurry {
    flakes: u32,
    /// The share of the world's speed at which it goes by, and how fast it falls: near things seem faster.
    nearness: f32,
    opacity: f32,
    /// The frame of the sprite, or none for a single pixel.
    frame: Option<u32>,
}

const FLURRIES: [Flurry; 4] = [
    Flurry { flakes: 1500, nearness: 0.45, opacity: 0.22, frame: None },
    Flurry { flakes: 500, nearness: 0.7, opacity: 0.55, frame: None },
    Flurry { flakes: 110, nearness: 1.0, opacity: 0.85, frame: Some(1) },
    Flurry { flakes: 14, nearness: 1.4, opacity: 0.9, frame: Some(3) },
];

pub fn draw_backdrop(world: &mut Canvas, terrain: &Terrain) {
    let Some(sea_level) = terrain.sea_level else {
        return match terrain.background {
            Some(color) => world.clear(color),
            None if terrain.top_down => {}
            None => draw_sky(world),
        };
    };
    draw_sky(world);
    for (sprite, height, speed) in SHORES {
        world.with_parallax(vec2(speed, 1.0), |far| {
            let size = vec2(terrain.bounds.max.x + far.screen().size().x, height);
            far.sprite(sprite, vec2(0.0, sea_level)).anchor(Anchor::BOTTOM_LEFT).tiled(size);
        });
    }
}

fn draw_sky(world: &mut Canvas) {
    let view = world.view();
    world.sprite(SKY, view.min).anchor(Anchor::TOP_LEFT).size(view.size());
}

pub fn draw_snow(world: &mut Canvas, terrain: &Terrain) {
    let (view, time) = (world.view().grown(4.0), world.time());
    let (size, pixel) = (view.size(), terrain.scale);
    let melts_at = terrain.sea_level.unwrap_or(f32::INFINITY);
    // The same numbers in every frame, so each flake keeps its own place and pace.
    let mut random = Random::new(1);
    // Flakes sway in a few groups, which is as good to look at as a sine each.
    let sways: [f32; 16] = std::array::from_fn(|group| math::sin(time * (0.9 + 0.07 * group as f32) + group as f32));
    for Flurry { flakes, nearness, opacity, frame } in FLURRIES {
        for sway in sways.iter().cycle().take(flakes as usize) {
            let (start, pace) = (random.range(Rect { min: Vec2::ZERO, max: size }), random.range(0.7..1.3));
            let drift = vec2(-9.0 * time * pace + 6.0 * sway, 26.0 * time * pace) * pixel;
            let laps = (start + (drift - view.min) * nearness) / size;
            let place = view.min + (laps - laps.floor()) * size;
            match frame {
                _ if place.y >= melts_at => {}
                Some(frame) => _ = world.sprite(SNOWFLAKE, place).frame(frame).scale(pixel).opacity(opacity),
                None => world.rect(Rect::new(place.x, place.y, pixel, pixel), Color::WHITE.opacity(opacity)),
            }
        }
    }
}
