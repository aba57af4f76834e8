//! Every SIMD level gives the bits that scalar code does.

#[allow(dead_code)]
#[path = "../src/sheet.rs"]
mod sheet;
mod support;

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::Arc;

use hoiho::prelude::*;
use hoiho_core::assets::Assets;
use hoiho_core::draw::Recorder;
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_draw::Surface;
use hoiho_raster::{Bitmap, Level, Rasterizer};

#[test]
fn the_twenty_shaders_agree() {
    assert_eq!(
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets")).unwrap().count(),
        sheet::SHADERS.len()
    );
    let folder = tempfile::tempdir().unwrap();
    let pictures = Level::all().map(|(name, _)| {
        let (mut probe, file) = (Command::new(env!("CARGO_BIN_EXE_shader-probe")), folder.path().join("a.png"));
        let output = probe
            .env("HOIHO_SIMD", name)
            .args(["--headless", "--ticks", "30", "--screenshot"])
            .arg(&file)
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        std::fs::read(file).unwrap()
    });
    assert_eq!(BTreeSet::from_iter(pictures).len(), 1);
    let mut run = Headless::start(hoiho::app!(sheet::config(), sheet::Sheet::start), &[]);
    run.run(30).assert_picture(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sheet.png"));
}

#[test]
fn random_shaders_agree() {
    let (picture, mut pictures) = (sheet::picture(), BTreeSet::new());
    for seed in 0..60 {
        let (source, assets) = (support::random_shader(seed), Assets::default());
        assets.add_shader(
            "a",
            Arc::new(hoiho_shader::compile(&source).unwrap_or_else(|fault| panic!("{fault:?} in {source}"))),
        );
        let mut recorder =
            Recorder::new(Arc::new(Stage { config: ConfigValues::checked(sheet::config()).unwrap(), assets }));
        let list = recorder.still(Surface::logical(64, 48), 0, |canvas| {
            canvas.sprite(&picture, sheet::CELL / 2.0).effect(Shader::named("a"));
        });
        for (name, level) in Level::all() {
            let mut bitmap = Bitmap::default();
            Rasterizer::with(level, 1).draw(list, &mut bitmap);
            pictures.insert(Vec::from_iter(bitmap.pixels()));
            assert_eq!(pictures.len() as u64, seed + 1, "{name} in {source}");
        }
    }
}
