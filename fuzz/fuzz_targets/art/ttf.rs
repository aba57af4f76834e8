//! TrueType and OpenType fonts.

#![no_main]

mod support;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| support::load_and_draw("a.ttf", bytes, support::text));
