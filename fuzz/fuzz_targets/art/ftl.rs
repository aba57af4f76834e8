//! Translations, and through them markup and the layout of any text.

#![no_main]

mod support;

use hoiho_core::math::Vec2;
use hoiho_core::tr;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    support::load_and_draw("languages/ar.ftl", bytes, |canvas, _| {
        canvas.text(tr("a").with("n", 3).with("name", "<b>שם"), Vec2::ZERO).markup().wrap(40.0);
        canvas.text(tr("a.b").with("n", -0.5), Vec2::ZERO).markup().lines(2).page(1).reveal(5);
    })
});
