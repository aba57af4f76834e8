//! Shaders, which are also drawn. `tests/shaders/probe/assets` has files to start from.

#![no_main]

use std::sync::Arc;

use hoiho_core::assets::Assets;
use hoiho_core::draw::Recorder;
use hoiho_core::math::Vec2;
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_core::{Color, Config, Image, Shader};
use hoiho_draw::Surface;
use hoiho_raster::{Bitmap, Level, Rasterizer};

libfuzzer_sys::fuzz_target!(|source: &str| {
    let Ok(program) = hoiho_shader::compile(source) else { return };
    let (assets, picture) =
        (Assets::default(), Image::from_fn(9, 3, |x, y| Color::rgba(x as u8 * 28, 9, 200, y as u8 * 120)));
    assets.add_shader("a", Arc::new(program));
    let mut recorder =
        Recorder::new(Arc::new(Stage { config: ConfigValues::checked(Config::new("")).unwrap(), assets }));
    let list = recorder.still(Surface::logical(9, 3), 7, |canvas| {
        _ = canvas.sprite(&picture, Vec2::new(4.5, 1.5)).effect(Shader::named("a"))
    });
    let pictures = Vec::from_iter(Level::all().map(|(_, level)| {
        let mut bitmap = Bitmap::default();
        Rasterizer::with(level, 1).draw(list, &mut bitmap);
        Vec::from_iter(bitmap.pixels())
    }));
    assert!(pictures.iter().all(|picture| *picture == pictures[0]));
});
