//! How large a map may be. A reader asks before it allocates, so a small file cannot claim a great deal of memory.

use hoiho_core::assets::map::Grid;
use hoiho_core::math::IVec2;

/// Cells across or down, and how far from 0, 0 an infinite map may reach.
pub const MAX_SIDE: i64 = 1 << 20;
const MAX_LAYER_CELLS: i64 = Grid::MOST_CELLS as i64;
/// The sides of a cell or a tile, in pixels.
pub const MAX_TILE_SIDE: u32 = 1 << 14;
/// Of elements, arrays and objects in a text file. Readers recurse, so this bounds their stack.
pub const MAX_NESTING: usize = 100;

/// The elements and attributes of an XML file, or the values of a JSON one, apart from cells.
pub const MAX_ELEMENTS: usize = 1 << 23;

/// What a map has only so much of.
#[derive(Clone, Copy)]
pub enum Stock {
    Cells,
    Layers,
    /// Each picture of a tile that has several counts.
    Tiles,
    Classes,
    /// Of the graphics inside a Mappy file.
    Pixels,
    /// Of text and points that many objects or layers each take from one template or group.
    InheritedBytes,
}

impl Stock {
    fn limit(self) -> (u64, &'static str) {
        match self {
            Self::Cells => (1 << 28, "cells in all its layers"),
            Self::Layers => (1 << 12, "layers"),
            Self::Tiles => (1 << 20, "different tiles"),
            Self::Classes => (1 << 10, "classes in its project"),
            Self::Pixels => (1 << 28, "pixels in its graphics"),
            Self::InheritedBytes => (1 << 27, "bytes copied from templates, tiles and groups"),
        }
    }
}

/// What one file has used so far.
#[derive(Default)]
pub struct Budget([u64; 6]);

impl Budget {
    pub fn spend(&mut self, stock: Stock, amount: usize) -> Result<(), String> {
        let ((limit, what), used) = (stock.limit(), &mut self.0[stock as usize]);
        *used = used.saturating_add(amount as u64);
        if *used > limit { Err(format!("the map has more than {limit} {what}, which is the limit")) } else { Ok(()) }
    }

    pub fn renew(&mut self, stock: Stock) {
        self.0[stock as usize] = 0;
    }

    /// Spends the cells of a layer, and returns its size.
    pub fn layer_size(&mut self, width: i64, height: i64) -> Result<IVec2, String> {
        let size = grid_size(width, height)?;
        self.spend(Stock::Cells, size.element_product() as usize)?;
        Ok(size)
    }
}

/// A size in cells that one layer may have.
pub fn grid_size(width: i64, height: i64) -> Result<IVec2, String> {
    if width < 0 || height < 0 {
        Err(format!("a size of {width}x{height} cells is negative"))
    } else if width.max(height) > MAX_SIDE || width * height > MAX_LAYER_CELLS {
        Err(format!("{width}x{height} cells is past the limit of {MAX_LAYER_CELLS} in a layer and {MAX_SIDE} a side"))
    } else {
        Ok(IVec2::new(width as i32, height as i32))
    }
}

pub fn too_deep() -> String {
    format!("this is nested more than {MAX_NESTING} deep, which is the limit")
}

pub fn too_many_elements() -> String {
    format!("the file has more than {MAX_ELEMENTS} values besides its cells, which is the limit")
}
