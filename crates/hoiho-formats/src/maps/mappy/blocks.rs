//! The BKDT chunk: each block's graphics, collision quadrants and user fields.

use std::ops::Range;

use hoiho_core::Property;
use hoiho_core::assets::map::{Part, Picture, TileData};
use hoiho_core::math::{Vec2, vec2};

use super::chunks::Chunks;
use super::graphics::Graphics;
use super::header::Header;
use crate::maps::limits::{Budget, Stock};

/// The plane of backgrounds as Mappy draws them: opaque, unless the block says otherwise.
pub const BACKGROUND: u8 = 0;
/// The same backgrounds, all with the colour key.
pub const KEYED_BACKGROUND: u8 = 1;
pub const FOREGROUND: Range<u8> = 2..5;

/// The property that each bit of a block's flags becomes.
const FLAGS: [&str; 8] = ["top_left", "top_right", "bottom_left", "bottom_right", "trigger", "flag1", "flag2", "flag3"];
const QUADRANTS: u8 = 0x0f;
const KEYS_BACKGROUND: u8 = 0x10;
const PILLAR_GOES_ON: u8 = 0x20;
const LEFT_HALF: u8 = 0x40;
const RIGHT_HALF: u8 = 0x80;

/// A thousand graphics high, which is far above any screen.
const MAX_PILLAR_BLOCKS: usize = 256;

struct Block {
    /// The background, then the three foregrounds.
    graphics: [usize; 4],
    users: [i64; 7],
    flags: u8,
}

pub fn read(header: &Header, chunks: &Chunks<'_>, budget: &mut Budget) -> Result<Vec<TileData>, String> {
    let records = chunks.required("BKDT")?.chunks_exact(header.record_size);
    if records.len() < header.blocks {
        return Err(format!("BKDT: there are {} blocks, and the header says {}", records.len(), header.blocks));
    }
    let blocks = records
        .take(header.blocks)
        .enumerate()
        .map(|(index, record)| Block::read(header, record).map_err(|cause| format!("BKDT: block {index} {cause}")));
    let blocks: Vec<Block> = blocks.collect::<Result<_, _>>()?;
    let graphics = Graphics::read(header, chunks, budget)?;
    let tiles = blocks.iter().enumerate().map(|(index, block)| {
        let mut tile = pictures(header, &graphics, &blocks[index..]);
        budget.spend(Stock::Tiles, tile.parts.len())?;
        tile.solid = block.flags & QUADRANTS != 0;
        // Mappy has no empty cell, so people leave block 0 where there is nothing.
        tile.passable = index == 0 && !tile.solid;
        tile.shapes = block.shapes(header);
        tile.properties = block.properties(index).into();
        Ok(tile)
    });
    tiles.collect()
}

impl Block {
    fn read(header: &Header, record: &[u8]) -> Result<Self, String> {
        let numbers = header.numbers(record);
        let [references @ .., user1, user2] = numbers.i32s::<6>(0).unwrap_or_default();
        let graphics = references.map(|reference| header.index(reference, header.graphic_bytes()));
        if let Some(missing) = graphics.iter().find(|it| !(0..header.graphics.max(1) as i64).contains(it)) {
            return Err(format!("uses graphic {missing}, but there are {}", header.graphics));
        }
        let [user3, user4] = [24, 26].map(|at| u32::from(numbers.i16(at).unwrap_or(0) as u16));
        let [user5, user6, user7] = [28, 29, 30].map(|at| u32::from(record[at]));
        let users = [user1 as u32, user2 as u32, user3, user4, user5, user6, user7].map(i64::from);
        Ok(Self { graphics: graphics.map(|index| index as usize), users, flags: record[31] })
    }

    fn properties(&self, index: usize) -> Vec<(String, Property)> {
        let users = (1..).zip(self.users).map(|(number, value)| (format!("user{number}"), Property::Int(value)));
        let flags = (0..).zip(FLAGS).map(|(bit, name)| (name.to_owned(), Property::Bool(self.flags >> bit & 1 == 1)));
        [("block".to_owned(), Property::Int(index as i64))].into_iter().chain(users).chain(flags).collect()
    }

    /// A rectangle for each half, upper and lower, that has a solid quadrant. A wholly solid block needs none.
    fn shapes(&self, header: &Header) -> Vec<Vec<Vec2>> {
        let halves = [(0.0, self.flags & 3), (1.0, self.flags >> 2 & 3)];
        let rectangles = halves.into_iter().filter(|(_, bits)| *bits != 0 && self.flags & QUADRANTS != QUADRANTS);
        let corners = rectangles.map(|(top, bits)| {
            let (left, right) = (f32::from(!bits & 1), f32::from(1 + (bits >> 1)));
            [vec2(left, top), vec2(right, top), vec2(right, top + 1.0), vec2(left, top + 1.0)]
        });
        corners.map(|corners| corners.map(|corner| corner * header.lattice().cell_size / 2.0).to_vec()).collect()
    }
}

/// The pictures of the first of these blocks. A pillar goes on into those after it.
fn pictures(header: &Header, graphics: &Graphics, blocks: &[Block]) -> TileData {
    let (block, height) = (&blocks[0], header.block_size.y as f32);
    // A block hangs from the top of its cell.
    let offset = vec2(0.0, height - header.lattice().cell_size.y);
    let keyed = |graphic: usize| graphics.keyed.get(graphic).filter(|_| graphic != 0).cloned();
    let part = |plane, picture, floor: usize| Part {
        plane,
        picture,
        offset: offset - vec2(0.0, floor as f32 * height),
        flips: 0,
        opacity: 1.0,
    };
    let [background, foregrounds @ ..] = block.graphics;
    let is_keyed = header.is_staggered() || block.flags & KEYS_BACKGROUND != 0;
    let picture = if is_keyed { keyed(background) } else { graphics.opaque.get(background).cloned() };
    let mut parts: Vec<Part> =
        keyed(background).map(|picture| part(KEYED_BACKGROUND, picture, 0)).into_iter().collect();
    if header.pillars {
        let length =
            1 + blocks.iter().take(MAX_PILLAR_BLOCKS - 1).take_while(|block| block.flags & PILLAR_GOES_ON != 0).count();
        let floors = blocks.iter().take(length).flat_map(|it| it.graphics.map(|graphic| (graphic, it.flags)));
        parts.extend(floors.skip(1).enumerate().filter_map(|(floor, (graphic, flags))| {
            Some(part(FOREGROUND.start, half(keyed(graphic)?, flags)?, floor))
        }));
    } else {
        parts.extend(FOREGROUND.zip(foregrounds).filter_map(|(plane, graphic)| Some(part(plane, keyed(graphic)?, 0))));
    }
    TileData { offset: if picture.is_some() { offset } else { Vec2::ZERO }, picture, parts, ..TileData::default() }
}

fn half(mut picture: Picture, flags: u8) -> Option<Picture> {
    let left = picture.source.width / 2;
    match flags & (LEFT_HALF | RIGHT_HALF) {
        LEFT_HALF => picture.source.width = left,
        RIGHT_HALF => (picture.source.x, picture.source.width) = (picture.source.x + left, picture.source.width - left),
        _ => {}
    }
    picture.size = picture.source.size();
    (picture.source.width > 0).then_some(picture)
}
