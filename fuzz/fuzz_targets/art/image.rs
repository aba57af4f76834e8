//! PNG, JPEG, BMP, GIF, WebP and TGA pictures.

#![no_main]

mod support;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if claimed_pixels(bytes) <= support::MOST_PIXELS {
        // TGA alone has no mark, and is told by its name.
        support::load_and_draw("a.tga", bytes, support::sprites);
    }
});

/// The largest size that any header in the file may give.
fn claimed_pixels(bytes: &[u8]) -> u64 {
    let claim = |at: usize| match bytes[at..] {
        [0xff, 0xc0..=0xc2, _, _, _, a, b, c, d, ..] => [[a, b], [c, d]].map(u16::from_be_bytes),
        [b'I', b'H', b'D', b'R', _, _, a, b, _, _, c, d, ..] => [[a, b], [c, d]].map(u16::from_be_bytes),
        [12, 0, 0, 0, a, b, c, d, ..] if at == 14 => [[a, b], [c, d]].map(u16::from_le_bytes),
        [_, 0, 0, 0, a, b, _, _, c, d, ..] if at == 14 && bytes[0] == b'B' => {
            [[a, b], [c, d]].map(|side| i16::from_le_bytes(side).unsigned_abs())
        }
        [0xe0, 0xa5, _, _, a, b, c, d, ..] if at == 4 => [[a, b], [c, d]].map(u16::from_le_bytes),
        [b'G', b'I', b'F', _, _, _, a, b, c, d, ..] if at == 0 => [[a, b], [c, d]].map(u16::from_le_bytes),
        [_, 0 | 1, 1..=11, _, _, _, _, _, _, _, _, _, a, b, c, d, ..] if at == 0 => {
            [[a, b], [c, d]].map(u16::from_le_bytes)
        }
        [b'V', b'P', b'8', b'X', _, _, _, _, _, _, _, _, a, b, _, c, d, ..] | [0x9d, 0x01, 0x2a, a, b, c, d, ..] => {
            [[a, b], [c, d]].map(u16::from_le_bytes)
        }
        [b'V', b'P', b'8', b'L', _, _, _, _, _, a, b, c, d, ..] => {
            [0, 14].map(|shift| (u32::from_le_bytes([a, b, c, d]) >> shift) as u16 & 0x3fff)
        }
        _ => [0, 0],
    };
    (0..bytes.len()).map(claim).map(|[width, height]| u64::from(width) * u64::from(height)).max().unwrap_or(0)
}
