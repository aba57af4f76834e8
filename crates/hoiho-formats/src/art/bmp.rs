//! BMP: every Windows header and OS/2's first, 1 to 32 bits a pixel, with bit fields or run lengths.

use hoiho_core::Color;
use hoiho_core::assets::Textures;
use hoiho_draw::premultiply;

use super::bytes::Bytes;

const FILE_HEADER: usize = 14;
const OS2_HEADER: usize = 12;
const FIRST_WINDOWS_HEADER: usize = 40;
const BLACK: u32 = 0xff00_0000;

const PLAIN: u32 = 0;
const RUNS_OF_8: u32 = 1;
const RUNS_OF_4: u32 = 2;
const BIT_FIELDS: u32 = 3;
const ALPHA_BIT_FIELDS: u32 = 6;

struct Header {
    width: u32,
    height: u32,
    top_down: bool,
    bits: usize,
    compression: u32,
    /// Of red, green, blue and opacity.
    masks: [u32; 4],
    palette: Vec<u32>,
    pixels_at: usize,
}

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), String> {
    Header::read(bytes).map(|header| (header.width, header.height))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Textures, String> {
    let header = Header::read(bytes)?;
    let mut data = Bytes::new("the BMP", bytes);
    data.take(header.pixels_at)?;
    let pixels = match (header.compression, header.bits) {
        (RUNS_OF_8, 8) | (RUNS_OF_4, 4) => header.read_runs(data)?,
        (PLAIN, 1 | 2 | 4 | 8 | 16 | 24 | 32) | (BIT_FIELDS | ALPHA_BIT_FIELDS, 16 | 32) => header.read_rows(data)?,
        (compression, bits) => {
            return Err(format!("a BMP of {bits} bits with compression {compression} cannot be read; save it as PNG"));
        }
    };
    let (width, height) = (header.width as usize, header.height as usize);
    let row = |y: usize| &pixels[if header.top_down { y } else { height - 1 - y } * width..][..width];
    Ok(super::textures_of(header.width, header.height, (0..height).flat_map(row).copied()))
}

impl Header {
    fn read(bytes: &[u8]) -> Result<Self, String> {
        let mut file = Bytes::new("the BMP", bytes);
        file.take(10)?;
        let (pixels_at, length) = (file.u32()? as usize, file.u32()? as usize);
        let (width, height) = match length {
            OS2_HEADER => (file.u16()?.into(), file.u16()?.into()),
            FIRST_WINDOWS_HEADER..=124 => (file.i32()?, file.i32()?),
            _ => return Err(format!("no kind of BMP has a header of {length} bytes")),
        };
        if width <= 0 || height == 0 {
            return Err(format!("the BMP gives its size as {width}x{height}"));
        }
        let (top_down, width, height) = (height < 0, width.unsigned_abs(), height.unsigned_abs());
        super::check_size(width, height)?;
        let (_planes, bits) = (file.u16()?, usize::from(file.u16()?));
        let compression = if length == OS2_HEADER { PLAIN } else { file.u32()? };

        // Without bit fields the fourth byte of a pixel is padding, whatever it holds.
        let mut masks = if bits == 16 { [0x7c00, 0x3e0, 0x1f, 0] } else { [0xff_0000, 0xff00, 0xff, 0] };
        if matches!(compression, BIT_FIELDS | ALPHA_BIT_FIELDS) {
            file.take(20)?;
            let has_alpha = compression == ALPHA_BIT_FIELDS || length >= FIRST_WINDOWS_HEADER + 16;
            masks = [file.u32()?, file.u32()?, file.u32()?, if has_alpha { file.u32()? } else { 0 }];
        }
        let entries = bytes.get(FILE_HEADER + length..pixels_at).unwrap_or_default();
        let entries = entries.chunks_exact(if length == OS2_HEADER { 3 } else { 4 }).take(256);
        let palette = entries.map(|entry| u32::from_le_bytes([entry[0], entry[1], entry[2], 255])).collect();
        Ok(Self { width, height, top_down, bits, compression, masks, palette, pixels_at })
    }

    fn read_rows(&self, mut data: Bytes) -> Result<Vec<u32>, String> {
        let (width, height) = (self.width as usize, self.height as usize);
        let (used, stride) = ((width * self.bits).div_ceil(8), (width * self.bits).div_ceil(32) * 4);
        // Some programs leave out the padding of the last row.
        let rows = data.take(stride * (height - 1) + used)?.chunks(stride);
        Ok(rows.flat_map(|row| (0..width).map(move |x| self.pixel(row, x))).collect())
    }

    fn pixel(&self, row: &[u8], x: usize) -> u32 {
        let (byte, bit) = (x * self.bits / 8, x * self.bits % 8);
        if self.bits <= 8 {
            let index = row[byte] << bit >> (8 - self.bits);
            return self.palette.get(usize::from(index)).copied().unwrap_or(BLACK);
        }
        let value = row[byte..][..self.bits / 8].iter().rfold(0, |value, byte| value << 8 | u32::from(*byte));
        let [r, g, b, a] = self.masks.map(|mask| {
            let (part, whole) = (u64::from(value & mask), u64::from(mask));
            (part * 255 + whole / 2).checked_div(whole).map(|channel| channel as u8)
        });
        premultiply(Color::rgba(r.unwrap_or(0), g.unwrap_or(0), b.unwrap_or(0), a.unwrap_or(255)))
    }

    /// Pixels that the runs step over are transparent.
    fn read_runs(&self, mut data: Bytes) -> Result<Vec<u32>, String> {
        let (width, height) = (self.width as usize, self.height as usize);
        let (mut pixels, mut x, mut y) = (vec![0; width * height], 0, 0);
        while y < height {
            let (count, source) = match data.array()?.map(usize::from) {
                [0, 0] => {
                    (x, y) = (0, y + 1);
                    continue;
                }
                [0, 1] => break,
                [0, 2] => {
                    (x, y) = (width.min(x + usize::from(data.u8()?)), y + usize::from(data.u8()?));
                    continue;
                }
                [0, count] => (count, data.take((count * self.bits).div_ceil(16) * 2)?),
                [count, repeated] => (count, &[repeated as u8][..]),
            };
            let (end, period) = (width.min(x + count), source.len() * 8 / self.bits);
            for (index, pixel) in pixels[y * width..][x..end].iter_mut().enumerate() {
                *pixel = self.pixel(source, index % period);
            }
            x = end;
        }
        Ok(pixels)
    }
}
