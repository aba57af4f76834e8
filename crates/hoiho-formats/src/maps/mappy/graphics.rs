//! The BGFX chunk: the pictures that blocks are made of.

use hoiho_core::Color;
use hoiho_core::assets::Pixels;
use hoiho_core::assets::map::Picture;
use hoiho_draw::{PixelRect, Texture, premultiply};

use super::chunks::Chunks;
use super::header::Header;
use crate::maps::limits::{Budget, Stock};

/// The side of a page of graphics. Every GPU takes this size.
const PAGE: usize = 2048;

/// Every graphic, in the two ways that it can be drawn.
#[derive(Default)]
pub struct Graphics {
    pub opaque: Vec<Picture>,
    /// With the colour key transparent.
    pub keyed: Vec<Picture>,
}

impl Graphics {
    /// An FMA file has none.
    pub fn read(header: &Header, chunks: &Chunks<'_>, budget: &mut Budget) -> Result<Self, String> {
        let Some(chunk) = chunks.get("BGFX") else { return Ok(Self::default()) };
        let (size, count) = (header.graphic_bytes(), header.graphics);
        if chunk.len() / size < count {
            return Err(format!("BGFX: there are {} graphics, and the header says {count}", chunk.len() / size));
        }
        let bytes = &chunk[..size * count];
        budget.spend(Stock::Pixels, 2 * bytes.len() / header.pixel_bytes())?;
        let palette = if header.depth == 8 { chunks.required("CMAP")?.as_chunks().0 } else { &[] };
        // The editor fills the alpha byte only from pictures that have one.
        let has_alpha = header.depth == 32 && bytes.iter().step_by(4).any(|alpha| *alpha != 0);
        let format = Format { header, palette, has_alpha };
        let opaque = pages(header, bytes, |pixel| premultiply(Color { a: 255, ..format.color(pixel) }));
        Ok(Self { opaque, keyed: pages(header, bytes, |pixel| format.keyed(pixel)) })
    }
}

struct Format<'a> {
    header: &'a Header,
    palette: &'a [[u8; 3]],
    has_alpha: bool,
}

impl Format<'_> {
    fn color(&self, pixel: &[u8]) -> Color {
        match *pixel {
            [index] => self.palette.get(usize::from(index)).map_or(Color::BLACK, |&[r, g, b]| Color::rgb(r, g, b)),
            [high, low] => {
                let (bits, green) = (u16::from_be_bytes([high, low]), self.green_bits());
                Color::rgb(widen(bits >> (5 + green), 5), widen(bits >> 5, green), widen(bits, 5))
            }
            [a, r, g, b] if self.has_alpha => Color::rgba(r, g, b, a),
            [.., r, g, b] => Color::rgb(r, g, b),
            [] => Color::BLACK,
        }
    }

    fn keyed(&self, pixel: &[u8]) -> u32 {
        let (color, [r, g, b]) = (self.color(pixel), self.header.key_color);
        let is_key = match pixel {
            [index] => *index == self.header.key_index,
            // Only the bits that the depth keeps can be compared.
            [_, _] => ((color.r ^ r) | (color.b ^ b)) >> 3 == 0 && (color.g ^ g) >> (8 - self.green_bits()) == 0,
            _ => [color.r, color.g, color.b] == [r, g, b],
        };
        if is_key { 0 } else { premultiply(color) }
    }

    fn green_bits(&self) -> u8 {
        if self.header.depth == 15 { 5 } else { 6 }
    }
}

/// The low bits of a value as a whole byte. Repeating the top ones makes the brightest value white.
fn widen(value: u16, bits: u8) -> u8 {
    let high = (value << (8 - bits)) as u8;
    high | high >> bits
}

/// Lays the graphics out side by side on as few textures as they need.
fn pages(header: &Header, bytes: &[u8], convert: impl Fn(&[u8]) -> u32) -> Vec<Picture> {
    let (width, height) = (header.block_size.x as usize, header.block_size.y as usize);
    let (graphic_bytes, pixel_bytes) = (header.graphic_bytes(), header.pixel_bytes());
    let mut pictures = Vec::new();
    for page in bytes.chunks((PAGE / width).max(1) * (PAGE / height).max(1) * graphic_bytes) {
        let count = page.len() / graphic_bytes;
        let columns = (PAGE / width).clamp(1, count);
        let corner = |index: usize| (index % columns * width, index / columns * height);
        let mut texture = Texture::new((columns * width) as u32, (count.div_ceil(columns) * height) as u32, []);
        for (index, row) in page.chunks(width * pixel_bytes).enumerate() {
            let (x, y) = corner(index / height);
            let target = &mut texture.pixels_mut()[(y + index % height) * columns * width + x..];
            target.iter_mut().zip(row.chunks(pixel_bytes)).for_each(|(target, pixel)| *target = convert(pixel));
        }
        let pixels = Pixels::from(texture);
        pictures.extend((0..count).map(corner).map(|(x, y)| {
            Picture::of(&pixels, PixelRect { x: x as u16, y: y as u16, width: width as u16, height: height as u16 })
        }));
    }
    pictures
}
