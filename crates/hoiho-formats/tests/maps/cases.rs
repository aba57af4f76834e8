//! Tiny maps, each with a fault that was reported against another loader. Tiled's tmxrasterizer drew the pictures.

use hoiho_core::math::{Rect, vec2};
use hoiho_core::{Camera, MapObject};
use hoiho_formats::Loader;

use crate::support::{Level, data};

fn case(path: &str) -> Level {
    Level::load(&data(), &format!("cases/{path}"))
}

#[test]
fn every_case_looks_as_it_does_in_tiled() {
    let cases = [
        ("animation-first-frame", "map.tmx", 0, "map"),
        ("animation-first-frame", "map.tmx", 100, "map.t100"),
        ("animation-first-frame", "map.tmx", 101, "map.t101"),
        ("animation-first-frame", "map.tmx", 150, "map.t150"),
        ("animation-first-frame", "map.tmx", 350, "map.t350"),
        ("backslash-paths", "map.tmx", 0, "map"),
        ("bom-doctype-crlf", "map.tmx", 0, "map"),
        ("bom-doctype-crlf", "bom.tmj", 0, "bom"),
        ("class-vs-type", "map.tmx", 0, "map"),
        ("colour-key", "map.tmx", 0, "map"),
        ("flip-bits", "map.tmx", 0, "map"),
        ("margin-spacing", "map.tmx", 0, "map"),
        ("negative-chunks", "map.tmx", 0, "map"),
        ("oversize-culling", "map.tmx", 0, "map"),
        ("oversize-culling", "left-up.tmx", 0, "left-up"),
        ("seams-fractional-zoom", "map.tmx", 0, "map"),
        ("template-gid", "map.tmx", 0, "map"),
    ];
    let files = data();
    for (folder, map, milliseconds, picture) in cases {
        let level = Level::load(&files, &format!("cases/{folder}/{map}"));
        let expected = Loader::new(&files).image(&format!("cases/{folder}/{picture}.ref.png")).unwrap();
        assert_eq!(level.extent.size(), expected.rect().size(), "{folder}");
        let drawn = level.pixels(level.extent, milliseconds, |canvas| canvas.map(&level.map));
        assert!(drawn == expected.pixels(), "{folder}/{map} at {milliseconds} ms");
    }
}

#[test]
fn a_class_is_read_in_either_spelling_or_taken_from_the_tile() {
    case("class-vs-type/map.tmx").view(|map| {
        let mut objects: Vec<_> = map.objects().map(|object| (object.id(), object.class())).collect();
        objects.sort();
        assert_eq!(objects, [(1, "door"), (2, "chest"), (3, "coin"), (4, "spike")]);
    });
}

#[test]
fn an_object_overrides_only_some_of_its_template() {
    case("template-gid/map.tmx").view(|map| {
        let facts = |it: MapObject| (it.rect().size().x, it.properties().int("hp"), it.properties().int("speed"));
        let objects: Vec<_> = map.objects().map(facts).collect();
        assert_eq!(objects, [(8.0, Some(3), Some(2)), (16.0, Some(9), Some(2)), (8.0, Some(3), Some(2))]);
        assert!(map.objects().all(|object| object.name() == "crate" && object.is("Box")));
    });
}

#[test]
fn an_infinite_map_keeps_its_own_coordinates() {
    case("negative-chunks/map.tmx").view(|map| {
        assert_eq!(map.bounds(), Rect::new(-128.0, -128.0, 256.0, 256.0));
        let corners: Vec<_> = map.layers().flat_map(|layer| layer.tiles()).map(|tile| tile.rect().min / 8.0).collect();
        assert_eq!(corners, [vec2(15.0, -16.0), vec2(-1.0, -1.0), vec2(0.0, 0.0), vec2(-16.0, 3.0)]);
    });
}

#[test]
fn no_seam_shows_between_tiles_at_any_zoom() {
    let mut level = case("seams-fractional-zoom/map.tmx");
    for step in 0..60 {
        let mut camera = Camera::new(vec2(48.0, 48.0) + step as f32 * vec2(0.13, -0.071));
        level.tick(|tick, _| camera.set_zoom(tick, 0.7 + step as f32 * 0.067));
        let draw = |canvas: &mut hoiho_core::Canvas| canvas.with_camera(&camera, |world| world.map(&level.map));
        let pixels = level.pixels(Rect::new(0.0, 0.0, 50.0, 50.0), 0, draw);
        assert!(pixels.iter().all(|pixel| *pixel == 0xff00_a000), "at zoom {}", camera.zoom());
    }
}
