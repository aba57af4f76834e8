//! An LDtk project, a zero byte, and an external level.

#![no_main]

mod support;

const FILES: [&str; 2] = ["world.ldtk", "world/Cave.ldtkl"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| support::play(FILES.into_iter().zip(bytes.split(|byte| *byte == 0))));
