//! Pixels in the form that renderers want.

use std::sync::OnceLock;

use glam::Vec2;

use crate::Color;
use crate::color::times;
use crate::silhouette::Silhouette;

/// A colour as `0xAARRGGBB` with red, green and blue multiplied by the opacity, which blends fast and without fringes.
#[inline]
pub const fn premultiply(color: Color) -> u32 {
    let Color { r, g, b, a } = color;
    if a == 255 {
        return u32::from_be_bytes([a, r, g, b]);
    }
    u32::from_be_bytes([a, times(r, a), times(g, a), times(b, a)])
}

/// The reverse of [`premultiply`], as far as eight bits allow.
#[inline]
pub fn unpremultiply(pixel: u32) -> Color {
    let [a, r, g, b] = pixel.to_be_bytes();
    let straight = |channel: u8| ((u32::from(channel) * 255 + u32::from(a / 2)) / u32::from(a.max(1))).min(255) as u8;
    Color::rgba(straight(r), straight(g), straight(b), a)
}

/// A rectangle of whole pixels in a texture or on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct PixelRect {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
}

impl PixelRect {
    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        Vec2::new(self.width.into(), self.height.into())
    }
}

/// Rows of premultiplied pixels.
#[derive(Clone, Debug)]
pub struct Texture {
    width: u16,
    height: u16,
    pixels: Vec<u32>,
    /// For each corner of the grid of blocks, how many blocks above and to the left of it are not wholly opaque.
    see_through_blocks: OnceLock<Vec<u32>>,
    silhouette: OnceLock<Silhouette>,
}

/// Opacity is summed up in squares of this side, which divides the usual tile sizes.
const BLOCK: usize = 4;

impl Texture {
    /// The greatest width or height. Every GL 3.3 or GLES 3 device in use takes a quarter of it at least.
    pub const MAX_SIDE: u32 = 8192;
    /// Spare pixels after the last row, so that the widest SIMD load may start at any pixel.
    pub const PADDING: usize = 16;

    /// A texture of these pixels, row by row. Sides are cut to [`Self::MAX_SIDE`]; missing pixels are transparent.
    pub fn new(width: u32, height: u32, pixels: impl IntoIterator<Item = u32>) -> Self {
        let (width, height) = (width.min(Self::MAX_SIDE), height.min(Self::MAX_SIDE));
        let mut padded = Self::room_for(width, height);
        padded.extend(pixels.into_iter().take((width * height) as usize));
        Self::taking(width as u16, height as u16, padded)
    }

    /// An empty list that can become a texture of this size without moving.
    pub fn room_for(width: u32, height: u32) -> Vec<u32> {
        Vec::with_capacity(width as usize * height as usize + Self::PADDING)
    }

    /// A texture that keeps the memory of these pixels. Neither side may be longer than [`Self::MAX_SIDE`].
    pub fn taking(width: u16, height: u16, mut pixels: Vec<u32>) -> Self {
        pixels.truncate(usize::from(width) * usize::from(height));
        pixels.resize(usize::from(width) * usize::from(height) + Self::PADDING, 0);
        Self { width, height, pixels, see_through_blocks: OnceLock::new(), silhouette: OnceLock::new() }
    }

    /// The whole texture as a rectangle.
    #[inline]
    pub fn rect(&self) -> PixelRect {
        PixelRect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The pixels, row by row.
    #[inline]
    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.pixels.len() - Self::PADDING]
    }

    /// The pixels, followed by [`Self::PADDING`] transparent ones.
    #[inline]
    pub fn padded_pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The pixels, to change them.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        self.see_through_blocks.take();
        self.silhouette.take();
        let count = self.pixels.len() - Self::PADDING;
        &mut self.pixels[..count]
    }

    /// Replaces a part that lies inside the texture with these pixels, row by row.
    #[inline]
    pub fn paste(&mut self, part: PixelRect, pixels: &[u32]) {
        let stride = usize::from(self.width).max(1);
        let rows = self.pixels_mut().chunks_mut(stride).skip(part.y.into());
        for (row, pixels) in rows.zip(pixels.chunks(usize::from(part.width).max(1))) {
            row[part.x.into()..][..pixels.len()].copy_from_slice(pixels);
        }
    }

    /// True only if every pixel of this part is opaque. It takes constant time, and may say no near a clear pixel.
    #[inline]
    pub fn is_opaque(&self, part: PixelRect) -> bool {
        let sums = self.see_through_blocks.get_or_init(|| self.sum_see_through_blocks());
        let stride = usize::from(self.width).div_ceil(BLOCK) + 1;
        let blocks = |start: u16, length: u16| {
            (usize::from(start) / BLOCK, (usize::from(start) + usize::from(length)).div_ceil(BLOCK))
        };
        let ((left, right), (top, bottom)) = (blocks(part.x, part.width), blocks(part.y, part.height));
        sums[bottom * stride + right] + sums[top * stride + left]
            == sums[bottom * stride + left] + sums[top * stride + right]
    }

    /// Which pixels show, and which hide what is behind them.
    #[inline]
    pub fn silhouette(&self) -> &Silhouette {
        self.silhouette.get_or_init(|| Silhouette::of(self.pixels(), self.width.into(), self.height.into()))
    }

    #[inline]
    fn sum_see_through_blocks(&self) -> Vec<u32> {
        let width = usize::from(self.width);
        let stride = width.div_ceil(BLOCK) + 1;
        let mut sums = vec![0; stride * (usize::from(self.height).div_ceil(BLOCK) + 1)];
        for (row, rows) in self.pixels().chunks((width * BLOCK).max(1)).enumerate() {
            let mut in_this_row = 0;
            for (column, left) in (0..width).step_by(BLOCK).enumerate() {
                let block = rows.chunks(width).flat_map(|line| &line[left..width.min(left + BLOCK)]);
                in_this_row += u32::from(block.fold(u32::MAX, |all, pixel| all & pixel) >> 24 != 255);
                sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + in_this_row;
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_clear_pixel_is_found_wherever_it_is() {
        let mut texture = Texture::new(10, 9, [u32::MAX; 90]);
        for index in 0..90 {
            assert!(texture.is_opaque(texture.rect()));
            texture.pixels_mut()[index] = 0xfe00_0000;
            assert!(!texture.is_opaque(PixelRect { x: index as u16 % 10, y: index as u16 / 10, width: 1, height: 1 }));
            let in_first_block = index % 10 < 4 && index / 10 < 4;
            assert_eq!(texture.is_opaque(PixelRect { x: 0, y: 0, width: 4, height: 4 }), !in_first_block);
            texture.pixels_mut()[index] = u32::MAX;
        }
    }

    #[test]
    fn a_pixel_survives_being_read_and_written_back() {
        for (alpha, red) in (0..=255u8).flat_map(|alpha| (0..=alpha).map(move |red| (alpha, red))) {
            let pixel = u32::from_be_bytes([alpha, red, 0, 0]);
            assert_eq!(premultiply(unpremultiply(pixel)), pixel);
        }
    }
}
