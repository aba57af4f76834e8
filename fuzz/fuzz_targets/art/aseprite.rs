//! Aseprite files.

#![no_main]

mod support;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let field = |at: usize| bytes.get(at..at + 2).map_or(0, |pair| u64::from(u16::from_le_bytes([pair[0], pair[1]])));
    let (frames, width, height) = (field(6), field(8), field(10));
    if frames * width * height <= support::MOST_PIXELS {
        support::load_and_draw("a.aseprite", bytes, support::sprites);
    }
});
