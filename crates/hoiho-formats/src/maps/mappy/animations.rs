//! The ANDT chunk. Each kind of animation is written out as the frames that it shows.

use hoiho_core::assets::map::{TileData, TileFrame, Timing};

use super::header::{Header, Packing};
use crate::maps::limits::{Budget, Stock};

const RECORD_BYTES: usize = 16;
const END: u8 = 0xff;

/// The chunk is a pool of frames, then an end mark, then the records from last to first.
pub fn read(header: &Header, chunk: &[u8], budget: &mut Budget) -> Result<Vec<TileData>, String> {
    let records = chunk.rchunks_exact(RECORD_BYTES).take_while(|record| record[0] != END);
    let animations = records.enumerate().map(|(number, record)| {
        let tile = animation(header, chunk, record).map_err(|cause| format!("ANDT: animation {number} {cause}"))?;
        budget.spend(Stock::Tiles, tile.frames.len()).map(|()| tile)
    });
    animations.collect()
}

fn animation(header: &Header, chunk: &[u8], record: &[u8]) -> Result<TileData, String> {
    let in_pool = |position: i32| match header.packing {
        Packing::Offsets => (i64::from(position) + chunk.len() as i64) / 4,
        _ => position.into(),
    };
    let [start, end] = header.numbers(record).i32s(8).unwrap_or_default().map(in_pool);
    // With no frames, it shows the block before them, by which the editor knows it.
    let positions = if start < end { start..end } else { start - 1..start };
    let blocks = positions.map(|position| {
        let entry = usize::try_from(position * 4).ok().and_then(|at| header.numbers(chunk).i32s(at));
        let [reference] = entry.ok_or("has frames outside the chunk")?;
        let block = header.index(reference, header.record_size);
        let known = u32::try_from(block).ok().filter(|block| (*block as usize) < header.blocks);
        known.ok_or_else(|| format!("shows block {block}, but there are {}", header.blocks))
    });
    let mut blocks: Vec<u32> = blocks.collect::<Result<_, _>>()?;

    // Kinds 7 to 9 are what the editor turns 6, 5 and 3 into as it plays them.
    let kind = record[0];
    if matches!(kind, 2 | 6 | 7) {
        blocks.reverse();
    }
    match kind {
        0 => blocks.truncate(1),
        1 | 2 | 4 => {}
        3 | 9 => blocks.push(blocks[0]),
        5..=8 => (1..blocks.len() - 1).rev().for_each(|index| blocks.push(blocks[index])),
        _ => return Err(format!("is of type {kind}, and the known ones are 0 to 9")),
    }
    let duration = (record[1] as i8).max(0) as u32 + 1;
    let mut frames: Vec<_> = blocks.into_iter().map(|tile| TileFrame { tile, duration }).collect();
    if let (3 | 4 | 9, Some(last)) = (kind, frames.last_mut()) {
        last.duration = 0;
    }
    Ok(TileData { frames, timing: Timing::Ticks, ..TileData::default() })
}
