//! The MPHD chunk. It grew from version to version, so what a short one lacks takes a default.

use hoiho_core::assets::map::{Lattice, Layout, Stagger};
use hoiho_core::math::{IVec2, Rect, Vec2, ivec2};
use hoiho_draw::Texture;

use super::chunks::Numbers;

/// How cells and references are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    /// FMP 0.5: byte offsets where the others have indices.
    Offsets,
    Indices,
    Runs,
    BackReferences,
}

pub struct Header {
    little_endian: bool,
    pub packing: Packing,
    /// In cells.
    pub size: IVec2,
    pub block_size: IVec2,
    pub depth: i16,
    pub record_size: usize,
    pub blocks: usize,
    pub graphics: usize,
    pub key_index: u8,
    pub key_color: [u8; 3],
    gap: IVec2,
    stagger: IVec2,
    pub pillars: bool,
}

impl Header {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() < 24 {
            return Err(format!("MPHD: the header has {} bytes, and needs at least 24", bytes.len()));
        }
        let packings = [Packing::Offsets, Packing::Indices, Packing::Runs, Packing::BackReferences];
        let Some(&packing) = packings.get(usize::from(bytes[3])).filter(|_| bytes[0] <= 1) else {
            let [major, minor, kind] = [bytes[0], bytes[1], bytes[3]];
            return Err(format!("MPHD: version {major}.{minor}, map type {kind} is newer than any known FMP"));
        };
        let numbers = Numbers { bytes, little_endian: bytes[2] == 1 };
        let field = |at: usize| numbers.i16(at).unwrap_or(0);
        let pair = |at: usize| ivec2(field(at).into(), field(at + 2).into());
        let [key_index, key_color @ ..] = bytes[24..].first_chunk().copied().unwrap_or([0, 0xff, 0, 0xff]);
        let header = Self {
            little_endian: numbers.little_endian,
            packing,
            size: pair(4),
            block_size: pair(12),
            depth: field(16),
            record_size: field(18).max(0) as usize,
            blocks: usize::from(field(20) as u16),
            graphics: usize::from(field(22) as u16),
            key_index,
            key_color,
            gap: IVec2::select(pair(28).cmpgt(IVec2::ZERO), pair(28), pair(12)),
            stagger: pair(32),
            pillars: field(38) != 0,
        };
        header.fault().map_or(Ok(header), |cause| Err(format!("MPHD: {cause}")))
    }

    fn fault(&self) -> Option<String> {
        let (IVec2 { x: width, y: height }, most) = (self.block_size, Texture::MAX_SIDE as i32);
        if width.min(height) < 1 || width.max(height) > most {
            Some(format!("blocks are {width}x{height} pixels; a side must be 1 to {most}"))
        } else if ![8, 15, 16, 24, 32].contains(&self.depth) {
            Some(format!("the colour depth is {}, and must be 8, 15, 16, 24 or 32", self.depth))
        } else if self.record_size < 32 {
            Some(format!("a block's record has {} bytes, and needs at least 32", self.record_size))
        } else {
            None
        }
    }

    pub fn numbers<'a>(&self, bytes: &'a [u8]) -> Numbers<'a> {
        Numbers { bytes, little_endian: self.little_endian }
    }

    /// The index that a reference stands for, where each item takes this many bytes.
    pub fn index(&self, reference: i32, item_size: usize) -> i64 {
        i64::from(reference) / if self.packing == Packing::Offsets { item_size as i64 } else { 1 }
    }

    pub fn pixel_bytes(&self) -> usize {
        (self.depth as usize + 1) / 8
    }

    pub fn graphic_bytes(&self) -> usize {
        self.block_size.element_product() as usize * self.pixel_bytes()
    }

    pub fn is_staggered(&self) -> bool {
        self.stagger != IVec2::ZERO
    }

    pub fn lattice(&self) -> Lattice {
        if !self.is_staggered() {
            return Lattice { layout: Layout::Orthogonal, cell_size: self.gap.as_vec2() };
        }
        let (pitch, starts) = (self.gap.as_vec2(), [-self.stagger.as_vec2(), Vec2::ZERO]);
        let layout = Layout::Staggered(Stagger { axis: 1, pitch, starts, hexagonal: false });
        Lattice { layout, cell_size: self.block_size.as_vec2() }
    }

    /// The first row of a staggered map lies partly outside, as it does in Mappy.
    pub fn bounds(&self) -> Rect {
        let rows = if self.is_staggered() { (self.size.y + 1) / 2 } else { self.size.y };
        Rect { min: Vec2::ZERO, max: (ivec2(self.size.x, rows) * self.gap).as_vec2() }
    }
}
