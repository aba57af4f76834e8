//! Mappy's FMP.

#![no_main]

mod support;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| support::play([("map.fmp", bytes)]));
