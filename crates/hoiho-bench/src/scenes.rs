//! The four scenes, as `bench/scenes.md` defines them.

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
    Tiles { tiles: Image, cells: Vec<Option<u8>> },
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
    pub fn new(name: Name, times: u32) -> Self {
        match name {
            Name::Sprites => Self::Upright { image: disc(), objects: Object::many(10_000 * times, 32) },
            Name::Blend => Self::Upright { image: veil(), objects: Object::many(2000 * times, 64) },
            Name::Rotate => Self::Turning { image: disc(), objects: Object::many(2000 * times, 32) },
            Name::Tiles => Self::Tiles { tiles: tiles(), cells: cells() },
        }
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
            Self::Tiles { tiles, cells } => {
                let (x, y) =
                    ((5 + 3 * frame) % (MAP_SIDE * TILE - WIDTH), (3 + 2 * frame) % (MAP_SIDE * TILE - HEIGHT));
                for layer in cells.chunks((MAP_SIDE * MAP_SIDE) as usize) {
                    for row in y / TILE..=(y + HEIGHT - 1) / TILE {
                        for column in x / TILE..=(x + WIDTH - 1) / TILE {
                            let Some(tile) = layer[(row * MAP_SIDE + column) as usize] else { continue };
                            let at = vec2((column * TILE) as f32 - x as f32, (row * TILE) as f32 - y as f32);
                            let part = Rect::new(f32::from(tile % 8) * 16.0, f32::from(tile / 8) * 16.0, 16.0, 16.0);
                            canvas.sprite(tiles, at).part(part).anchor(Anchor::TOP_LEFT);
                        }
                    }
                }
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

/// All 64, in eight rows of eight.
fn tiles() -> Image {
    Image::from_fn(8 * TILE, 8 * TILE, |x, y| {
        let (tile, u, v) = (y / TILE * 8 + x / TILE, x % TILE, y % TILE);
        let shows = tile < 32 || (2 * u).abs_diff(15) + (2 * v).abs_diff(15) <= 12 + 2 * (tile % 8);
        let green = 32 + (59 * tile + 4 * v) % 192;
        color([37 * tile + 4 * u, green, 83 * tile + 2 * (u + v), if shows { 255 } else { 0 }])
    })
}

/// Layer by layer, and row by row.
fn cells() -> Vec<Option<u8>> {
    let mut numbers = Numbers(1);
    let cell = |index: u32| match index / (MAP_SIDE * MAP_SIDE) {
        0 => Some(numbers.below(32) as u8),
        _ => (numbers.below(100) < 30).then(|| 32 + numbers.below(32) as u8),
    };
    (0..3 * MAP_SIDE * MAP_SIDE).map(cell).collect()
}
