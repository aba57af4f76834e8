//! The four scenes, as `bench/scenes.md` defines them.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use hoiho::prelude::*;

pub const WIDTH: u32 = 1280;
pub const HEIGHT: u32 = 720;
pub const BACKGROUND: Color = Color::rgb(16, 24, 32);

const TILE: u32 = 16;
const MAP_SIDE: u32 = 512;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Name {
    Sprites,
    Blend,
    Rotate,
    Tiles,
}

pub enum Scene {
    Upright { image: Image, objects: Vec<Object> },
    Turning { image: Image, objects: Vec<Object> },
    Tiles(TileMap),
}

/// The scenes' own generator.
struct Numbers(u32);

impl Numbers {
    fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 8) % limit
    }
}

pub struct Object {
    start: [u32; 2],
    /// Made positive by adding the length of the way round.
    velocity: [u32; 2],
    degrees: u32,
}

impl Object {
    fn many(count: u32, side: u32) -> Vec<Self> {
        let (mut numbers, round) = (Numbers(1), [WIDTH + side, HEIGHT + side]);
        let mut one = || Self {
            start: round.map(|length| numbers.below(length)),
            velocity: round.map(|length| numbers.below(7) + length - 3),
            degrees: numbers.below(360),
        };
        (0..count).map(|_| one()).collect()
    }

    fn center<const SIDE: u32>(&self, frame: u32) -> Vec2 {
        let along = |axis: usize, length: u32| (self.start[axis] + self.velocity[axis] * (frame % length)) % length;
        vec2(along(0, WIDTH + SIDE) as f32, along(1, HEIGHT + SIDE) as f32) - (SIDE / 2) as f32
    }
}

impl Scene {
    pub fn new(
        name: Name,
        times: u32,
        load_map: impl FnOnce(&Path) -> Result<TileMap, hoiho::Error>,
    ) -> anyhow::Result<Self> {
        Ok(match name {
            Name::Sprites => Self::Upright { image: disc(), objects: Object::many(10_000 * times, 32) },
            Name::Blend => Self::Upright { image: veil(), objects: Object::many(2000 * times, 64) },
            Name::Rotate => Self::Turning { image: disc(), objects: Object::many(2000 * times, 32) },
            Name::Tiles => Self::Tiles(load_map(&write_map(tempfile::tempdir()?.path())?)?),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: u32) {
        match self {
            Self::Upright { image, objects } => {
                for object in objects {
                    let center =
                        if image.width() == 32 { object.center::<32>(frame) } else { object.center::<64>(frame) };
                    canvas.sprite(image, center);
                }
            }
            Self::Turning { image, objects } => {
                for object in objects {
                    let angle = Angle::degrees(((object.degrees + 2 * (frame % 180)) % 360) as f32);
                    canvas.sprite(image, object.center::<32>(frame)).scale(1.5).rotate(angle);
                }
            }
            Self::Tiles(map) => {
                let (x, y) =
                    ((5 + 3 * frame) % (MAP_SIDE * TILE - WIDTH), (3 + 2 * frame) % (MAP_SIDE * TILE - HEIGHT));
                canvas.with_offset(-vec2(x as f32, y as f32), |world| world.map(map));
            }
        }
    }
}

fn color(channels: [u32; 4]) -> Color {
    let [r, g, b, a] = channels.map(|channel| channel as u8);
    Color::rgba(r, g, b, a)
}

fn disc() -> Image {
    Image::from_fn(32, 32, |u, v| {
        let distance = (f64::from(u) - 15.5).hypot(f64::from(v) - 15.5);
        let alpha = 255.0 * ((16.0 - distance) / 1.5).clamp(0.0, 1.0) + 0.5;
        color([64 + 6 * u, 64 + 6 * v, 255 - 3 * (u + v), alpha as u32])
    })
}

fn veil() -> Image {
    Image::from_fn(64, 64, |u, v| color([4 * u, 4 * v, 160, 64 + u + v]))
}

/// Writes the map as Tiled would, with its 64 tiles in eight rows of eight, and returns its path.
fn write_map(folder: &Path) -> anyhow::Result<PathBuf> {
    let side = 8 * TILE;
    let texel = |x: u32, y: u32| {
        let (tile, u, v) = (y / TILE * 8 + x / TILE, x % TILE, y % TILE);
        let shows = tile < 32 || (2 * u).abs_diff(15) + (2 * v).abs_diff(15) <= 12 + 2 * (tile % 8);
        let green = 32 + (59 * tile + 4 * v) % 192;
        [37 * tile + 4 * u, green, 83 * tile + 2 * (u + v), if shows { 255 } else { 0 }].map(|channel| channel as u8)
    };
    let mut encoder = png::Encoder::new(fs::File::create(folder.join("tiles.png"))?, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let bytes: Vec<u8> = (0..side * side).flat_map(|at| texel(at % side, at / side)).collect();
    encoder.write_header()?.write_image_data(&bytes)?;

    let (size, tile_size) = (format!(r#"width="{MAP_SIDE}" height="{MAP_SIDE}""#), r#"tilewidth="16" tileheight="16""#);
    let mut map = format!(r#"<map orientation="orthogonal" {size} {tile_size}>"#);
    write!(
        map,
        r#"<tileset firstgid="1" {tile_size} tilecount="64" columns="8"><image source="tiles.png"/></tileset>"#
    )?;
    let mut numbers = Numbers(1);
    for layer in 0..3 {
        let cell = |_| match layer {
            0 => 1 + numbers.below(32),
            _ if numbers.below(100) < 30 => 33 + numbers.below(32),
            _ => 0,
        };
        let cells: Vec<String> = (0..MAP_SIDE * MAP_SIDE).map(cell).map(|id| id.to_string()).collect();
        write!(map, r#"<layer {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))?;
    }
    let path = folder.join("tiles.tmx");
    fs::write(&path, map + "</map>")?;
    Ok(path)
}
