//! BMFont files in all three encodings.

#![no_main]

mod support;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| support::load_and_draw("a.fnt", bytes, support::text));
