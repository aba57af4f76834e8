//! WAV, FLAC, Ogg Vorbis and MP3 files. `crates/hoiho-formats/tests/sounds/samples` has files to start from.

#![no_main]

use hoiho_formats::{Loader, MemoryFiles};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    seal_ogg_pages(&mut bytes);
    let files = MemoryFiles { prefix: "", files: [("a.wav".to_owned(), bytes.into())].into() };
    if let Ok(sound) = Loader::new(&files).sound("a.wav").get() {
        let mut reader = sound.source.clone().reader();
        for frame in [0, sound.frames.saturating_sub(3000), sound.frames / 3] {
            let length = (sound.frames - frame).min(3000) as usize;
            let (mut left, mut right) = (vec![0.0; length], vec![0.0; length]);
            reader.seek(frame);
            reader.read(&mut left, &mut right);
            assert!(left.iter().chain(&right).all(|sample| sample.abs() <= 16.0));
        }
    }
});

/// A fuzzer cannot guess checksums, and would never get past them.
fn seal_ogg_pages(mut bytes: &mut [u8]) -> Option<()> {
    while bytes.starts_with(b"OggS") {
        let count = usize::from(*bytes.get(26)?);
        let content: usize = bytes.get(27..27 + count)?.iter().map(|&length| usize::from(length)).sum();
        let page = bytes.split_off_mut(..27 + count + content)?;
        page[22..26].fill(0);
        let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
        let checksum = page.iter().fold(0, |sum, &byte| (0..8).fold(sum ^ (u32::from(byte) << 24), shift));
        page[22..26].copy_from_slice(&checksum.to_le_bytes());
    }
    Some(())
}
