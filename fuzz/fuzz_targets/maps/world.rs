//! A Tiled world, beside maps that it can list by name or by pattern.

#![no_main]

mod support;

const MAP: &[u8] = br#"<map width="2" height="2" tilewidth="8" tileheight="8"/>"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    support::play([("all.world", bytes), ("m0_0.tmx", MAP), ("m1_0.tmx", MAP), ("m-1_99999999999.tmx", MAP)]);
});
