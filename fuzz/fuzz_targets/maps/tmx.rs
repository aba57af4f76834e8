//! Tiled's XML: a map, a tileset, a template and a project, with a zero byte after each.

#![no_main]

mod support;

const FILES: [&str; 4] = ["map.tmx", "tiles.tsx", "crate.tx", "game.tiled-project"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| support::play(FILES.into_iter().zip(bytes.split(|byte| *byte == 0))));
