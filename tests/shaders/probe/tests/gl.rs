//! GL is within its tolerance of the CPU. `scripts/test-display` runs this on GL 3.3 and on GLES 3.

#[path = "../src/sheet.rs"]
mod sheet;
mod support;

use hoiho::prelude::*;
use hoiho::{Offscreen, Renderer};
use sheet::{CELL, COLUMNS, SHADERS, Sheet, corner};

/// One pixel in two hundred may fall on the other side of an edge.
#[track_caller]
fn assert_agree([cpu, gl]: &[Image; 2], corner: Vec2, name: &str) {
    let places = (0..CELL.y as i32).flat_map(|y| (0..CELL.x as i32).map(move |x| ivec2(x, y) + corner.as_ivec2()));
    let pairs = places.map(|at| (cpu.pixel(at.x, at.y), gl.pixel(at.x, at.y)));
    let count = pairs.filter(|(a, b)| a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) > 3).count();
    println!("{}: {count} pixels differ", name.lines().next().unwrap_or_default());
    assert!(count as f32 <= CELL.element_product() / 200.0, "{count} pixels differ in {name}");
}

#[test]
fn the_twenty_shaders_and_the_ready_effects_agree() {
    let start = |name| Headless::start(hoiho::app!(sheet::config(), Sheet::start), &["--renderer", name]);
    let pictures = ["cpu", "gl"].map(|name| start(name).run(2 * sheet::TICKS).picture());
    for cell in 0..5 * COLUMNS {
        assert_agree(&pictures, corner(cell), &SHADERS.get(cell).map_or(format!("cell {cell}"), ToString::to_string));
    }
}

#[test]
fn random_shaders_agree() {
    let (folder, picture) = (tempfile::tempdir().unwrap(), sheet::picture());
    let mut screens = [Renderer::Cpu, Renderer::Gl].map(|renderer| Offscreen::new(64, 48, renderer).unwrap());
    for seed in 0..30 {
        let (file, source) = (folder.path().join("a.wgsl"), support::random_shader(seed));
        std::fs::write(&file, &source).unwrap();
        let pictures = screens.each_mut().map(|screen| {
            let shader = screen.load_shader(&file).unwrap();
            screen.draw(Color::NAVY, |canvas| _ = canvas.sprite(&picture, CELL / 2.0).effect(shader));
            screen.picture()
        });
        assert_agree(&pictures, Vec2::ZERO, &format!("seed {seed}\n{source}"));
    }
}
