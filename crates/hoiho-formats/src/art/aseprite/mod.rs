//! Aseprite's own files. Each frame is flattened as the editor shows it.

mod blend;
mod chunks;
mod flatten;
mod read;

use std::collections::BTreeMap;
use std::rc::Rc;

use hoiho_core::assets::{SliceKey, Tag, Textures};

use super::Drawn;
use super::bytes::Bytes;
use super::pages::Film;

/// The most pixels in all cels and tilesets together.
const MAX_PIXELS: u64 = 1 << 27;
/// The most pixels that flattening may blend. A linked cel takes a few bytes of file and any amount of work.
const MAX_BLENDED_PIXELS: u64 = 1 << 30;
/// How deep groups may lie in groups.
const MAX_NESTING: usize = 32;

/// Red, green, blue and straight opacity.
type Rgba = [u8; 4];

struct Document {
    width: u16,
    height: u16,
    /// 1 for indexed colour, 2 for grey, 4 for RGBA.
    bytes_per_pixel: usize,
    transparent_index: u8,
    layers_have_opacity: bool,
    /// Whether a group is flattened by itself and then blended, or only holds layers.
    groups_blend: bool,
    layers: Vec<Layer>,
    tilesets: BTreeMap<u32, Tileset>,
    frames: Vec<FrameData>,
    tags: Vec<(String, Tag)>,
    slices: Vec<(String, Vec<SliceKey>)>,
}

struct Layer {
    /// Whether it is exported: it and the groups round it are visible, and it is no reference layer.
    shown: bool,
    is_background: bool,
    /// The groups round it, from the outermost.
    groups: Vec<usize>,
    mode: blend::Mode,
    opacity: u8,
    tileset: Option<u32>,
}

struct FrameData {
    milliseconds: u32,
    palette: Rc<[Rgba; 256]>,
    /// By layer.
    cels: BTreeMap<usize, Cel>,
}

struct Cel {
    x: i32,
    y: i32,
    opacity: u8,
    /// How many layers higher than its own it is drawn.
    z_index: i16,
    content: Rc<Content>,
}

/// Rows of pixels, or of tile numbers.
struct Content {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
    tiles: Option<TileBits>,
}

/// The parts of a 32-bit tile number.
#[derive(Clone, Copy)]
struct TileBits {
    id: u32,
    flip_x: u32,
    flip_y: u32,
    swap_axes: u32,
}

struct Tileset {
    tile_width: usize,
    tile_height: usize,
    /// The tiles, one below the other.
    bytes: Vec<u8>,
}

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), String> {
    let mut header = Bytes::new("the file", bytes);
    header.take(8)?;
    Ok((header.u16()?.into(), header.u16()?.into()))
}

/// The first frame, at its full size.
pub(super) fn decode(bytes: &[u8]) -> Result<Textures, String> {
    let document = Document::read(bytes)?;
    document.check_work(1)?;
    Ok(vec![document.flatten(0).into()])
}

/// Every frame, with the tags and slices.
pub(super) fn sheet(bytes: &[u8]) -> Result<Drawn, String> {
    let document = Document::read(bytes)?;
    let mut film = Film::new(document.frames.len(), document.width.into(), document.height.into())?;
    document.check_work(document.frames.len())?;
    for (index, frame) in document.frames.iter().enumerate() {
        film.add(&document.flatten(index), frame.milliseconds);
    }
    for (name, tag) in document.tags {
        film.sheet.add_tag(&name, tag)?;
    }
    for (name, keys) in document.slices {
        film.sheet.add_slice(&name, keys);
    }
    Ok(film.finish())
}
