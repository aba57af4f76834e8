//! The pixels that are drawn on.

use hoiho_draw::Texture;

/// Pixels in a cache line, and in the widest vector.
pub const LINE: usize = 16;

/// Rows of premultiplied `0xAARRGGBB` pixels.
///
/// Each row is a whole number of cache lines and ends with a spare one, so that a vector may start at any pixel.
#[derive(Debug, Default)]
pub struct Bitmap {
    width: u32,
    height: u32,
    stride: usize,
    start: usize,
    memory: Vec<u32>,
}

impl Bitmap {
    /// A transparent bitmap.
    pub fn new(width: u32, height: u32) -> Self {
        let mut bitmap = Self::default();
        bitmap.clear(width, height);
        bitmap
    }

    /// Makes it transparent, at this size.
    pub fn clear(&mut self, width: u32, height: u32) {
        (self.width, self.height) = (width, height);
        // An odd number of lines spreads a column of pixels over all of the cache's sets.
        self.stride = (((width as usize).div_ceil(LINE) + 1) | 1) * LINE;
        self.memory.clear();
        self.memory.resize(self.stride * height as usize + LINE, 0);
        self.align_column(0);
    }

    /// Moves the rows in memory so that a cache line starts at this column. What the bitmap showed is lost.
    pub(crate) fn align_column(&mut self, column: usize) {
        let first = self.memory.as_ptr().addr() / size_of::<u32>();
        self.start = (LINE - (first + column) % LINE) % LINE;
    }

    /// Pixels across.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = u32> + '_ {
        self.padded().chunks(self.stride.max(1)).flat_map(|row| &row[..self.width as usize]).copied()
    }

    /// A copy, as a texture.
    pub fn to_texture(&self) -> Texture {
        let kept = self.width.min(Texture::MAX_SIDE) as usize;
        let rows = self.padded().chunks(self.stride.max(1));
        Texture::new(self.width, self.height, rows.flat_map(|row| &row[..kept]).copied())
    }

    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    pub(crate) fn padded(&self) -> &[u32] {
        &self.memory[self.start..][..self.stride * self.height as usize]
    }

    pub(crate) fn padded_mut(&mut self) -> &mut [u32] {
        &mut self.memory[self.start..][..self.stride * self.height as usize]
    }
}
