//! The BODY and LYR chunks: a layer's cells, plain or packed.

use hoiho_core::assets::map::Cell;

use super::chunks::Numbers;
use super::header::{Header, Packing};

/// In the oldest files a cell holds the byte offset of an animation's record.
const ANIMATION_BYTES: usize = 16;

/// The map's tiles are its blocks and then its animations.
pub fn read(header: &Header, chunk: Numbers<'_>, tiles: usize) -> Result<Vec<Cell>, String> {
    let count = header.size.element_product() as usize;
    let values: Vec<i16> = match header.packing {
        Packing::Offsets | Packing::Indices => chunk.i16s().take(count).collect(),
        Packing::Runs | Packing::BackReferences => unpack(header.packing, chunk.i16s(), count)?,
    };
    if values.len() < count {
        return Err(format!(
            "there are {} cells, and the header says {}x{}",
            values.len(),
            header.size.x,
            header.size.y
        ));
    }
    let mut cells = Vec::with_capacity(count);
    for (at, value) in values.into_iter().map(i32::from).enumerate() {
        let (kind, number, first, end) = match value {
            0.. => ("block", header.index(value, header.record_size), 0, header.blocks),
            _ => ("animation", -header.index(value, ANIMATION_BYTES) - 1, header.blocks, tiles),
        };
        if !(0..(end - first) as i64).contains(&number) {
            let (x, y) = (at % header.size.x as usize, at / header.size.x as usize);
            return Err(format!("cell {x}, {y} holds {kind} {number}, but there are {}", end - first));
        }
        cells.push(Cell::new(first as u32 + number as u32, 0));
    }
    Ok(cells)
}

/// Gives fewer values than it should if the packed ones end early.
fn unpack(packing: Packing, mut packed: impl Iterator<Item = i16>, count: usize) -> Result<Vec<i16>, String> {
    let mut values = Vec::new();
    while let Some(run) = packed.next().filter(|_| values.len() < count) {
        let length = usize::from(run.unsigned_abs());
        if values.len() + length > count {
            return Err(format!("a run of {length} cells goes past the end of the layer"));
        }
        if run >= 0 {
            values.extend(packed.by_ref().take(length));
        } else if packing == Packing::Runs {
            values.extend(packed.next().into_iter().flat_map(|value| std::iter::repeat_n(value, length)));
        } else if let Some(distance) = packed.next() {
            let from = values.len().checked_add_signed(distance.into()).filter(|_| distance < 0);
            let from =
                from.ok_or_else(|| format!("a run is copied from {distance} cells away, where there are none"))?;
            // One by one, as a run may repeat its own beginning.
            (from..from + length).for_each(|at| values.push(values[at]));
        }
    }
    Ok(values)
}
