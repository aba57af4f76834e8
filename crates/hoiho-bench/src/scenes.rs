//! The four scenes, drawn as a game would draw them.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use hoiho::prelude::*;

use crate::recipe::{self, MAP_SIDE, Object};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Name {
    Sprites,
    Blend,
    Rotate,
    Tiles,
}

pub enum Scene {
    Sprites(Image, Vec<Object<32>>),
    Blend(Image, Vec<Object<64>>),
    Rotate(Image, Vec<Object<32>>),
    Tiles(TileMap),
}

impl Scene {
    pub fn new(
        name: Name,
        times: u32,
        load_map: impl FnOnce(&Path) -> Result<TileMap, hoiho::Error>,
    ) -> anyhow::Result<Self> {
        Ok(match name {
            Name::Sprites => Self::Sprites(image(32, recipe::disc), Object::many(10_000 * times)),
            Name::Blend => Self::Blend(image(64, recipe::veil), Object::many(2000 * times)),
            Name::Rotate => Self::Rotate(image(32, recipe::disc), Object::many(2000 * times)),
            Name::Tiles => Self::Tiles(load_map(&write_map(tempfile::tempdir()?.path())?)?),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: u32) {
        match self {
            Self::Sprites(image, objects) => draw_upright(canvas, image, objects, frame),
            Self::Blend(image, objects) => draw_upright(canvas, image, objects, frame),
            Self::Rotate(image, objects) => {
                for object in objects {
                    let angle = Angle::degrees(object.degrees(frame));
                    canvas.sprite(image, Vec2::from(object.center(frame))).scale(1.5).rotate(angle);
                }
            }
            Self::Tiles(map) => {
                canvas.with_offset(-Vec2::from(recipe::camera(frame).map(|at| at as f32)), |world| world.map(map));
            }
        }
    }
}

fn draw_upright<const SIDE: u32>(canvas: &mut Canvas, image: &Image, objects: &[Object<SIDE>], frame: u32) {
    for object in objects {
        canvas.sprite(image, Vec2::from(object.center(frame)));
    }
}

fn image(side: u32, texel: fn(u32, u32) -> [u8; 4]) -> Image {
    Image::from_fn(side, side, |x, y| {
        let [r, g, b, a] = texel(x, y);
        Color::rgba(r, g, b, a)
    })
}

/// Writes the map as Tiled would, and returns its path.
fn write_map(folder: &Path) -> anyhow::Result<PathBuf> {
    let mut encoder = png::Encoder::new(fs::File::create(folder.join("tiles.png"))?, 128, 128);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&recipe::picture(128, recipe::tiles))?;

    let (size, tile_size) = (format!(r#"width="{MAP_SIDE}" height="{MAP_SIDE}""#), r#"tilewidth="16" tileheight="16""#);
    let mut map = format!(r#"<map orientation="orthogonal" {size} {tile_size}>"#);
    write!(map, r#"<tileset firstgid="1" {tile_size}><image source="tiles.png"/></tileset>"#)?;
    for layer in recipe::layers() {
        let cells: Vec<String> = layer.iter().map(|cell| cell.map_or(0, |tile| tile + 1).to_string()).collect();
        write!(map, r#"<layer {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))?;
    }
    let path = folder.join("tiles.tmx");
    fs::write(&path, map + "</map>")?;
    Ok(path)
}
