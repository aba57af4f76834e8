use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::{Anchor, Color, Sprite};
use hoiho_draw::premultiply;
use hoiho_formats::{Loader, MemoryFiles};

use crate::make::aseprite::*;
use crate::make::words;
use crate::support::{Scene, load, pixels, png, refusal, survives_damage};

const SPRITE: Sprite = Sprite::named("a");
const GROUP: Layer = Layer { kind: 1, ..PLAIN };
const INSIDE: Layer = Layer { depth: 1, ..PLAIN };

fn open(file: File) -> Scene {
    load(&[("a.aseprite", &file.bytes())]).unwrap()
}

fn refused(file: File) -> String {
    refusal(&[("a.aseprite", &file.bytes())])
}

fn only_pixel(file: File) -> u32 {
    open(file).pixels((1, 1), |canvas| _ = canvas.sprite(SPRITE, Vec2::ZERO).anchor(Anchor::TOP_LEFT))[0]
}

#[test]
fn later_layers_cover_earlier_ones_and_cels_are_cut_at_the_edge() {
    let above = Cel { at: [-1, 1], ..on(1) }.picture("wb./www");
    let file = File::new(3, 2, [layer(PLAIN), layer(PLAIN), above, on(0).picture("rg/rg")]);
    open(file).expect_frame(SPRITE, 0, "rg./bg./...");
}

#[test]
fn hidden_and_reference_layers_and_all_in_a_hidden_group_are_left_out() {
    let hidden = [Layer { flags: 0, ..PLAIN }, Layer { flags: VISIBLE | REFERENCE, ..PLAIN }];
    let groups = [Layer { flags: 0, ..GROUP }, Layer { depth: 1, ..GROUP }, Layer { depth: 2, ..PLAIN }, PLAIN];
    let cels = [on(0).picture("r"), on(1).picture(".r"), on(4).picture("..r"), on(5).picture("...g")];
    let chunks: Vec<_> = hidden.into_iter().chain(groups).map(layer).chain(cels).collect();
    open(File::new(4, 1, chunks)).expect_frame(SPRITE, 0, "...g");
}

#[test]
fn a_z_index_moves_a_cel_past_other_layers() {
    for (low, high, shown) in [(0, 0, "g"), (1, 0, "r"), (0, -1, "r"), (2, 2, "g")] {
        let (red, green) = (Cel { z_index: low, ..on(0) }.picture("r"), Cel { z_index: high, ..on(1) }.picture("g"));
        open(File::new(1, 1, [layer(PLAIN), layer(PLAIN), red, green])).expect_frame(SPRITE, 0, shown);
    }
}

#[test]
fn the_opacities_of_layer_and_cel_multiply_where_the_file_says_that_layers_have_one() {
    let file = || File::new(1, 1, [layer(Layer { opacity: 128, ..PLAIN }), Cel { opacity: 128, ..on(0) }.picture("w")]);
    assert_eq!([only_pixel(file()), only_pixel(File { flags: 0, ..file() })], [0x4040_4040, 0x8080_8080]);
}

#[test]
fn a_group_fades_as_a_whole_where_the_file_says_that_groups_blend() {
    let layers = [Layer { opacity: 128, ..GROUP }, INSIDE, INSIDE].map(layer);
    let file = || File::new(1, 1, [&layers[..], &[on(1).picture("r"), on(2).picture("g")]].concat());
    assert_eq!([only_pixel(file()), only_pixel(File { flags: 3, ..file() })], [0xff00_ff00, 0x8000_8000]);
}

fn blended(mode: i32, below: [u8; 4], above: [u8; 4]) -> u32 {
    only_pixel(File::new(
        1,
        1,
        [layer(PLAIN), layer(Layer { mode, ..PLAIN }), on(0).raw(1, &below), on(1).raw(1, &above)],
    ))
}

#[test]
fn every_blend_mode_follows_its_formula() {
    let by_mode: [u32; 19] = [
        0x3cb478, 0x2f4713, 0xd5d18d, 0xab8d26, 0x3c6428, 0xc8b478, 0xffff4c, 0x152300, 0x5ea426, 0xb17d26, 0x8c5050,
        0xa68b7a, 0x14b464, 0xb56a3d, 0x2ea66a, 0xd67236, 0xffffa0, 0x8c0000, 0xff8e55,
    ];
    for (mode, expected) in (0..).zip(by_mode) {
        let got = blended(mode, [200, 100, 40, 255], [60, 180, 120, 255]);
        let near =
            got.to_be_bytes().into_iter().zip((expected | 0xff << 24).to_be_bytes()).all(|(a, b)| a.abs_diff(b) <= 1);
        assert!(near, "mode {mode} gives {got:08x}, not {expected:06x}");
        assert_eq!(blended(mode, [9, 9, 9, 0], [60, 180, 120, 255]), premultiply(Color::rgb(60, 180, 120)));
    }
}

#[test]
fn the_saturation_mode_keeps_the_editors_way_with_tied_channels() {
    // By the W3C's formula, grey above makes anything below grey. The editor keeps the red of 102, and lifts all by 82.
    assert_eq!(blended(13, [102, 102, 204, 255], [9, 9, 9, 255]), premultiply(Color::rgb(184, 82, 82)));
}

#[test]
fn indexed_colour_follows_the_palette_of_each_frame() {
    let first = [palette(0, "wrg"), old_palette(4, &[9, 9, 9]), layer(PLAIN), on(0).raw(3, &[0, 1, 2])];
    let mut scene = open(File { bits: 8, ..File::new(3, 1, first).frame(100, [palette(2, "b"), on(0).linked_to(0)]) });
    scene.expect_frame(SPRITE, 0, ".rg");
    scene.expect_frame(SPRITE, 1, ".rb");

    let background = [palette(0, "wr"), layer(Layer { flags: VISIBLE | BACKGROUND, ..PLAIN }), on(0).raw(2, &[0, 1])];
    open(File { bits: 8, ..File::new(3, 1, background) }).expect_frame(SPRITE, 0, "wrw");
}

#[test]
fn old_palettes_and_grey_are_read() {
    for palette in [old_palette(0x04, &[0, 255, 0]), old_palette(0x11, &[0, 63, 0])] {
        open(File { bits: 8, ..File::new(1, 1, [palette, layer(PLAIN), on(0).raw(1, &[1])]) })
            .expect_frame(SPRITE, 0, "g");
    }
    let gray = [layer(PLAIN), on(0).raw(3, &[255, 255, 0, 255, 99, 0])];
    open(File { bits: 16, ..File::new(3, 1, gray) }).expect_frame(SPRITE, 0, "wk.");
}

#[test]
fn a_linked_cel_has_its_own_place_and_a_frame_may_be_empty() {
    let file = File::new(2, 1, [layer(PLAIN), on(0).picture("r")]).frame(9, [Cel { at: [1, 0], ..on(0) }.linked_to(0)]);
    let mut scene = open(file.frame(9, []));
    (0..).zip(["r.", ".r", "..", "r."]).for_each(|(frame, picture)| scene.expect_frame(SPRITE, frame, picture));
}

#[test]
fn tiles_are_flipped_and_turned_and_an_unknown_one_is_empty() {
    let tiles = on(0).tiles(&[1, 0, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 1 | 1 << 29 | 1 << 31, 7]);
    let file = File::new(14, 2, [tileset("../../rg/bw"), layer(Layer { kind: 2, ..PLAIN }), tiles]);
    open(file).expect_frame(SPRITE, 0, "rg..grbwrbbr../bw..wbrggwwg..");
}

#[test]
fn frames_too_large_for_one_page_go_on_several() {
    let wide = |color: &str| on(0).picture(&color.repeat(3000));
    let mut scene =
        open(File::new(3000, 1, [layer(PLAIN), wide("r")]).frame(9, [wide("g")]).frame(9, [on(0).picture("b")]));
    (0..).zip(["rr", "gg", "b."]).for_each(|(frame, picture)| scene.expect_frame(SPRITE, frame, picture));
}

#[test]
fn a_map_gets_the_first_frame_untrimmed() {
    let file = File::new(3, 1, [layer(PLAIN), on(0).picture(".r")]).frame(9, [on(0).picture("g")]);
    let files = MemoryFiles { prefix: "", files: [("a.ase".to_owned(), file.bytes().into())].into() };
    assert_eq!(Loader::new(&files).image("a.ase").unwrap().pixels(), pixels(".r."));
}

#[test]
fn a_sheet_takes_the_short_name_from_its_export_and_a_grid_runs_on_through_its_frames() {
    let sheet = File::new(2, 1, [layer(PLAIN), on(0).picture("rg")]).frame(9, [on(0).picture(".b")]).bytes();
    let (sheet, export) = (("a.ASE", &sheet[..]), ("a.png", &png("w")[..]));
    for files in [[sheet, export], [export, sheet]] {
        let mut scene = load(&files).unwrap();
        (0..)
            .zip(["r.", "g.", "..", "b."])
            .for_each(|(cell, shown)| scene.expect_frame(SPRITE.grid(1, 1), cell, shown));
        scene.expect_frame(Sprite::named("a.png"), 0, "w");
    }
}

fn sliced() -> File {
    let moving = slice("hand", 2, &[&[1, 1, 0, 2, 1, 1, 0], &[2, 0, 0, 0, 0, 0, 0]]);
    let panel = slice("panel", 1, &[&[0, 0, 0, 4, 2, 1, 1, 1, 1]]);
    let chunks = [layer(PLAIN), on(0).picture("rgb./wkw."), moving, panel, slice("over", 0, &[&[0, -1, 1, 3, 2]])];
    File::new(4, 2, chunks).frame(9, [on(0).linked_to(0)]).frame(9, [on(0).linked_to(0)])
}

#[test]
fn a_slice_is_a_sprite_that_may_move_hide_or_reach_outside() {
    let (mut scene, hand) = (open(sliced()), SPRITE.slice("hand"));
    (0..).zip(["..", "gb", ".."]).for_each(|(frame, picture)| scene.expect_frame(hand, frame, picture));
    scene.expect_frame(SPRITE.slice("over"), 0, ".wk./....");
    let bounds = scene.ask(|tick| [0, 1, 2].map(|frame| hand.bounds(tick, frame))).unwrap();
    assert_eq!(bounds, [None, Some(Rect::new(1.0, 0.0, 2.0, 1.0)), None]);
    let asked = scene.ask(|tick| (hand.pivot(tick, 1), SPRITE.bounds(tick, 0))).unwrap();
    assert_eq!(asked, (Some(vec2(2.0, 0.0)), Some(Rect::new(0.0, 0.0, 4.0, 2.0))));
}

#[test]
fn a_pivot_places_a_slice_and_stays_put_when_it_is_mirrored() {
    let file = File::new(3, 1, [layer(PLAIN), on(0).picture("rgb"), slice("gun", 2, &[&[0, 0, 0, 3, 1, 1, 0]])]);
    let (mut scene, gun, at) = (open(file), SPRITE.slice("gun"), vec2(2.0, 0.0));
    scene.expect(".rgb.", |canvas| _ = canvas.sprite(gun, at));
    scene.expect("bgr..", |canvas| _ = canvas.sprite(gun, at).flip_x(true));
    scene.expect("..rgb", |canvas| _ = canvas.sprite(gun, at).anchor(Anchor::TOP_LEFT));
}

#[test]
fn a_slice_with_a_centre_keeps_its_borders() {
    open(sliced()).expect("rgggb./wkkkw./wkkkw.", |canvas| {
        canvas.sprite(SPRITE.slice("panel"), Vec2::ZERO).anchor(Anchor::TOP_LEFT).size(vec2(6.0, 3.0));
    });
}

#[test]
fn a_missing_slice_is_a_placeholder_reported_once_or_in_update_an_error() {
    let (mut scene, wrong) = (open(sliced()), SPRITE.slice("Hand"));
    (0..2).for_each(|_| scene.expect_frame(wrong, 0, "????kkkk"));
    let message = "assets: \"a\" has no slice named \"Hand\"; did you mean \"hand\"?";
    assert_eq!(scene.warnings(), [message]);
    assert_eq!(scene.ask(|tick| wrong.bounds(tick, 0)).unwrap_err().to_string(), message);
}

#[test]
fn unknown_chunks_and_adobe_swatches_are_left_alone() {
    open(File::new(1, 1, [sized(&[words(&[0x7777, 1])]), layer(PLAIN), on(0).picture("r")]))
        .expect_frame(SPRITE, 0, "r");
    assert!(load(&[("colors.ase", b"ASEF\0\x01")]).is_ok());
}

#[test]
fn a_bad_file_is_refused_with_the_frame_and_the_cause() {
    let second = |chunk: Chunk| refused(File::new(1, 1, [layer(PLAIN)]).frame(9, [chunk]));
    assert_eq!(second(on(3).picture("r")), "a.aseprite: frame 2: a cel is on layer 3, which is not there");
    assert_eq!(second(on(0).raw(2, &[0; 7])), "a.aseprite: frame 2: a cel is cut off");
    assert!(second(on(0).linked_to(1)).ends_with("linked to frame 2, which has no earlier cel on its layer"));
    assert!(second(on(0).tiles(&[1])).ends_with("frame 2: the tileset of a tile map is not there"));
    assert!(second(layer(Layer { mode: 19, ..PLAIN })).ends_with("has the unknown blend mode 19"));
    assert!(second(tag("run", [2, 3], 0, 0)).ends_with("\"run\" runs from frame 2 to 3, of 2 counted from 0"));
    assert_eq!(refusal(&[("a.ase", &[7; 200])]), "a.ase: this is not an Aseprite file");
}

#[test]
fn what_is_past_a_limit_is_refused_before_it_is_unpacked() {
    assert!(refused(File::new(9000, 1, [])).ends_with("is 9000x1, and the limit is 8192x8192"));
    assert!(refused(File::new(8192, 8192, []).frame(9, []).frame(9, [])).contains("3 frames of 8192x8192 are more"));
    let flat = (0..2048).fold(File::new(8192, 1, []), |file, _| file.frame(9, []));
    assert!(refused(flat).contains("2049 frames of 8192x1 are more"));
    assert!(refused(File::new(1, 1, [layer(Layer { depth: 33, ..PLAIN })])).ends_with("the limit is 32"));

    let mut huge = on(0).picture("r");
    huge[22..26].fill(255);
    assert!(refused(File::new(1, 1, [layer(PLAIN), huge])).contains("the cels and tilesets have more than the limit"));

    let groups = (0..17).flat_map(|index| [layer(GROUP), layer(INSIDE), on(2 * index + 1).picture("r")]);
    let file = File { flags: 3, ..File::new(8192, 8192, groups.collect::<Vec<_>>()) };
    assert!(refused(file).contains("the layers of all frames cover more than the limit"));
}

#[test]
fn a_file_cut_off_anywhere_is_refused_and_a_damaged_one_does_no_harm() {
    let bytes = sliced().bytes();
    for length in 1..bytes.len() {
        assert!(refusal(&[("a.ase", &bytes[..length])]).ends_with("the file is cut off"), "{length}");
    }
    survives_damage("a.ase", &bytes, |canvas| {
        _ = canvas.sprite(SPRITE.slice("panel"), Vec2::ZERO).size(Vec2::ONE * 9.0)
    });
}
