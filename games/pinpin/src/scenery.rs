//! The sky, the far shore, the water's shimmer and the snow. None of it has any state: it is all a function of the clock and the view.

use hoiho::prelude::*;

use crate::terrain::Terrain;
use crate::{FISH, SNOW};

const SNOWFLAKE: Sprite = Sprite::named("snowflake").grid(5, 5);
const AURORA: Sprite = Sprite::named("night/aurora");
const CURTAINS: Shader = Shader::named("shaders/aurora");
const WATER: Shader = Shader::named("shaders/water");
/// The share of the world's speed at which the far and the near strip go by.
const PARALLAX: [f32; 2] = [0.15, 0.35];
/// Strips repeat after this many pixels.
const STRIP_WIDTH: f32 = 480.0;

/// A map names one in its property `scenery`.
#[state]
#[derive(Copy, PartialEq)]
pub enum Scenery {
    Sunset,
    Noon,
    Dawn,
    Storm,
    Night,
}

impl Scenery {
    pub fn named(name: &str) -> Option<Self> {
        let all = [
            ("sunset", Self::Sunset),
            ("noon", Self::Noon),
            ("dawn", Self::Dawn),
            ("storm", Self::Storm),
            ("night", Self::Night),
        ];
        all.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known)).map(|(_, scenery)| scenery)
    }

    /// The sky, the far strip and the near one.
    fn pictures(self) -> [Sprite; 3] {
        match self {
            Self::Sunset => ["sky", "mountains", "bergs"],
            Self::Noon => ["noon/sky", "noon/far", "noon/near"],
            Self::Dawn => ["dawn/sky", "dawn/far", "dawn/near"],
            Self::Storm => ["storm/sky", "storm/far", "storm/near"],
            Self::Night => ["night/sky", "night/far", "night/near"],
        }
        .map(Sprite::named)
    }

    /// The height of each strip. Those that are inland reach down out of sight.
    fn heights(self) -> [f32; 2] {
        if matches!(self, Self::Noon | Self::Night) { [240.0, 240.0] } else { [120.0, 70.0] }
    }

    /// How much of the snow falls, and how many pixels it is blown aside in a second.
    fn weather(self) -> (f32, f32) {
        match self {
            Self::Sunset => (1.0, -9.0),
            Self::Noon => (0.25, 14.0),
            Self::Dawn => (0.4, -20.0),
            Self::Storm => (0.8, -50.0),
            Self::Night => (1.3, -70.0),
        }
    }
}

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
    let Some(scenery) = terrain.scenery else {
        return match terrain.background {
            Some(color) => world.clear(color),
            None if terrain.top_down => {}
            None => draw_sky(world, Scenery::Sunset),
        };
    };
    let [_, strips @ ..] = scenery.pictures();
    draw_sky(world, scenery);
    for ((strip, height), speed) in strips.into_iter().zip(scenery.heights()).zip(PARALLAX) {
        // By the sea they stand on the horizon. Inland they sink a little as the penguin climbs.
        let (rise, foot) = match terrain.sea_level {
            Some(sea_level) => (1.0, sea_level),
            None => (speed / 4.0, 275.0 + 250.0 * speed + (terrain.bounds.max.y - 270.0) * speed / 8.0),
        };
        world.with_parallax(vec2(speed, rise), |far| {
            let corner = vec2(-STRIP_WIDTH, foot);
            far.sprite(strip, corner)
                .anchor(Anchor::BOTTOM_LEFT)
                .tiled(vec2(terrain.bounds.max.x + 2.0 * STRIP_WIDTH, height));
        });
    }
}

fn draw_sky(world: &mut Canvas, scenery: Scenery) {
    // The screen, in the world's pixels. A view may be wider than that, and then reaches off to the left.
    let view = world.view();
    let size = world.screen().size() * view.height() / world.screen().height();
    world.sprite(scenery.pictures()[0], view.max).anchor(Anchor::BOTTOM_RIGHT).size(size);
    if scenery == Scenery::Night {
        let upper_half = size * vec2(1.0, 0.5);
        world.sprite(AURORA, view.max - size).anchor(Anchor::TOP_LEFT).size(upper_half).effect(CURTAINS.detail(SNOW));
    }
}

/// Stirs what has been drawn below the sea's surface. Like the fish, it is left out on a slow machine.
pub fn stir_water(world: &mut Canvas, terrain: &Terrain) {
    let view = world.view();
    if let Some(sea_level) = terrain.sea_level.filter(|sea_level| *sea_level < view.max.y) {
        let sea = Rect { min: view.min.with_y(view.min.y.max(sea_level)), max: view.max };
        let water = WATER.set("corner", sea.min - vec2(0.0, sea_level)).detail(FISH);
        world.with_clip(sea, |world| world.effect(water));
    }
}

pub fn draw_snow(world: &mut Canvas, terrain: &Terrain) {
    let (view, time) = (world.view().grown(4.0), world.time());
    let (size, pixel) = (view.size(), terrain.scale);
    let melts_at = terrain.sea_level.unwrap_or(f32::INFINITY);
    let (share, wind) = terrain.scenery.unwrap_or(Scenery::Sunset).weather();
    // The same numbers in every frame, so each flake keeps its own place and pace.
    let mut random = Random::new(1);
    // Flakes sway in a few groups, which is as good to look at as a sine each.
    let sways: [f32; 16] = std::array::from_fn(|group| math::sin(time * (0.9 + 0.07 * group as f32) + group as f32));
    for Flurry { flakes, nearness, opacity, frame } in FLURRIES {
        for sway in sways.iter().cycle().take((flakes as f32 * share) as usize) {
            let (start, pace) = (random.range(Rect { min: Vec2::ZERO, max: size }), random.range(0.7..1.3));
            let drift = vec2(wind * time * pace + 6.0 * sway, 26.0 * time * pace) * pixel;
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
