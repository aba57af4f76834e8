//! Aseprite files, chunk by chunk.

use miniz_oxide::deflate::compress_to_vec_zlib;

use super::{longs, words};
use crate::support::{pixels, size_of};

pub type Chunk = Vec<u8>;

pub const VISIBLE: i32 = 1;
pub const BACKGROUND: i32 = 8;
pub const REFERENCE: i32 = 64;

pub struct File {
    pub size: [i32; 2],
    pub bits: i32,
    pub flags: i64,
    /// Each with its milliseconds.
    pub frames: Vec<(i32, Vec<Chunk>)>,
}

impl File {
    /// An RGBA sprite with one frame.
    pub fn new(width: i32, height: i32, chunks: impl Into<Vec<Chunk>>) -> Self {
        Self { size: [width, height], bits: 32, flags: 1, frames: vec![(100, chunks.into())] }
    }

    pub fn frame(mut self, milliseconds: i32, chunks: impl Into<Vec<Chunk>>) -> Self {
        self.frames.push((milliseconds, chunks.into()));
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let header = words(&[0xa5e0, self.frames.len() as i32, self.size[0], self.size[1], self.bits]);
        let mut file = [header, longs(&[self.flags]), words(&[100])].concat();
        file.resize(124, 0);
        for (milliseconds, chunks) in &self.frames {
            file.extend(sized(&[words(&[0xf1fa, chunks.len() as i32, *milliseconds, 0, 0, 0]), chunks.concat()]));
        }
        sized(&[file])
    }
}

pub struct Layer {
    pub flags: i32,
    /// 0 for pixels, 1 for a group, 2 for a tile map.
    pub kind: i32,
    pub depth: i32,
    pub mode: i32,
    pub opacity: i32,
}

pub const PLAIN: Layer = Layer { flags: VISIBLE, kind: 0, depth: 0, mode: 0, opacity: 255 };

pub fn layer(Layer { flags, kind, depth, mode, opacity }: Layer) -> Chunk {
    sized(&[words(&[0x2004, flags, kind, depth, 0, 0, mode, opacity, 0]), string("Layer"), longs(&[0])])
}

#[derive(Clone, Copy)]
pub struct Cel {
    pub layer: i32,
    pub at: [i32; 2],
    pub opacity: u8,
    pub z_index: i32,
}

pub fn on(layer: i32) -> Cel {
    Cel { layer, at: [0, 0], opacity: 255, z_index: 0 }
}

impl Cel {
    pub fn picture(self, picture: &str) -> Chunk {
        let (width, height) = size_of(picture);
        self.chunk(2, [words(&[width as i32, height as i32]), packed_rgba(picture)].concat())
    }

    /// One row, not compressed.
    pub fn raw(self, width: i32, bytes: &[u8]) -> Chunk {
        self.chunk(0, [&words(&[width, 1]), bytes].concat())
    }

    pub fn linked_to(self, frame: i32) -> Chunk {
        self.chunk(1, words(&[frame]))
    }

    /// One row of tiles, whose top three bits flip them: across, down, diagonally.
    pub fn tiles(self, tiles: &[i64]) -> Chunk {
        let masks = longs(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]);
        let tiles = [words(&[tiles.len() as i32, 1, 32]), masks, vec![0; 10], compress_to_vec_zlib(&longs(tiles), 1)];
        self.chunk(3, tiles.concat())
    }

    fn chunk(self, kind: i32, content: Vec<u8>) -> Chunk {
        let place = words(&[0x2005, self.layer, self.at[0], self.at[1]]);
        sized(&[place, vec![self.opacity], words(&[kind, self.z_index]), vec![0; 5], content])
    }
}

/// Square tiles, one below the other.
pub fn tileset(picture: &str) -> Chunk {
    let ((side, height), packed) = (size_of(picture), packed_rgba(picture));
    let header = [longs(&[0, 6, (height / side).into()]), words(&[side as i32, side as i32, 1]), vec![0; 14]].concat();
    sized(&[words(&[0x2023]), header, string("Tiles"), longs(&[packed.len() as i64]), packed])
}

pub fn palette(first: i64, colors: &str) -> Chunk {
    let entries = rgba(colors).chunks(4).flat_map(|color| [&[0, 0], color].concat()).collect();
    sized(&[words(&[0x2019]), longs(&[256, first, first + colors.len() as i64 - 1, 0, 0]), entries])
}

/// From index 1 on. The chunk type says whether channels go up to 255 or to 63.
pub fn old_palette(kind: i32, channels: &[u8]) -> Chunk {
    sized(&[words(&[kind, 1]), vec![1, channels.len() as u8 / 3], channels.to_vec()])
}

pub fn tag(name: &str, [first, last]: [i32; 2], direction: u8, repeats: i32) -> Chunk {
    sized(&[
        words(&[0x2018, 1, 0, 0, 0, 0, first, last]),
        vec![direction],
        words(&[repeats]),
        vec![0; 10],
        string(name),
    ])
}

/// A key is a frame and bounds, then a centre if flag 1 is set, then a pivot if flag 2 is.
pub fn slice(name: &str, flags: i64, keys: &[&[i64]]) -> Chunk {
    sized(&[words(&[0x2022]), longs(&[keys.len() as i64, flags, 0]), string(name), longs(&keys.concat())])
}

pub fn sized(parts: &[Vec<u8>]) -> Vec<u8> {
    [longs(&[parts.concat().len() as i64 + 4]), parts.concat()].concat()
}

fn string(text: &str) -> Vec<u8> {
    [words(&[text.len() as i32]), text.into()].concat()
}

fn rgba(picture: &str) -> Vec<u8> {
    pixels(picture).into_iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect()
}

fn packed_rgba(picture: &str) -> Vec<u8> {
    compress_to_vec_zlib(&rgba(picture), 1)
}
