//! The atlases of libGDX and Starling.

#![no_main]

mod support;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    support::load_and_draw(if bytes.starts_with(b"<") { "a.xml" } else { "a.atlas" }, bytes, support::sprites);
});
