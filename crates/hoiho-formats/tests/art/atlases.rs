//! Atlases of other engines, and those of Aseprite's exports that do not hold every frame once.

use hoiho_core::math::{Vec2, vec2};
use hoiho_core::{Anchor, Sprite};

use crate::support::{Scene, load, png, refusal, saved_in_other_ways, survives_damage};

const SHEET: Sprite = Sprite::named("a");
const PAGE: &str = "rgb/wkr";

const LIBGDX: &str = "
page.png
size: 3,2
format: RGBA8888
turned
  rotate: true
  xy: 0, 0
  size: 2, 3
  orig: 3, 4
  offset: 1, 0
  index: -1
walk
  xy: 1, 0
  size: 1, 1
  index: 10

b.png
size:3,1
walk
bounds:0,0,1,1
index:2
panel
bounds:0,0,3,1
split:1,1,0,0
trimmed
bounds:2,0,1,1
offsets:0,1,2,2
";

const STARLING: &str = r#"<?xml version="1.0"?>
<TextureAtlas imagePath="page.png">
  <SubTexture name="turned" x="0" y="0" width="3" height="2" rotated="true" frameX="-1" frameY="0" frameWidth="3" frameHeight="3"/>
  <SubTexture name="walk0001" x="1" y="0" width="1" height="1"/>
  <SubTexture name="walk0000" x="2" y="0" width="1" height="1" pivotX="1" pivotY="1"></SubTexture>
</TextureAtlas>"#;

fn open(name: &str, text: impl AsRef<[u8]>) -> Scene {
    load(&[(name, text.as_ref()), ("page.png", &png(PAGE)), ("b.png", &png("bwk"))]).unwrap()
}

/// The top left pixel at each tenth of a second.
fn film(scene: &mut Scene, tag: &'static str, length: u64) -> String {
    let letters = (0..length).map(|frame| {
        scene.ticks = frame * 5;
        scene.letters((1, 1), |it| _ = it.sprite(SHEET, Vec2::ZERO).anchor(Anchor::TOP_LEFT).animation(SHEET.tag(tag)))
    });
    letters.collect()
}

#[test]
fn a_libgdx_atlas_may_have_several_pages_in_either_syntax() {
    for text in saved_in_other_ways(LIBGDX).into_iter().chain([LIBGDX.into()]) {
        let mut scene = open("a.atlas", text);
        scene.expect_frame(SHEET.slice("turned"), 0, ".../.wr/.kg/.rb");
        scene.expect_frame(SHEET.slice("turned").grid(2, 2), 1, ".k/.r");
        scene.expect_frame(SHEET.slice("trimmed"), 0, "k./..");
        scene.expect_frame(SHEET.slice("walk"), 0, "b");
        scene.expect("bwwwk", |it| {
            _ = it.sprite(SHEET.slice("panel"), Vec2::ZERO).anchor(Anchor::TOP_LEFT).size(vec2(5.0, 1.0))
        });
        assert_eq!(film(&mut scene, "walk", 3), "bgb");
    }
    survives_damage("a.atlas", LIBGDX.replace("b.png", "page.png").as_bytes(), |it| _ = it.sprite(SHEET, Vec2::ZERO));
}

#[test]
fn a_starling_atlas_has_turned_and_trimmed_frames_and_pivots() {
    for text in saved_in_other_ways(STARLING).into_iter().chain([STARLING.into()]) {
        let mut scene = open("a.xml", text);
        scene.expect_frame(SHEET.slice("turned"), 0, ".br/.gk/.rw");
        scene.expect("b./..", |canvas| _ = canvas.sprite(SHEET.slice("walk0000"), Vec2::ONE));
        assert_eq!(film(&mut scene, "walk", 3), "bgb");
    }
}

#[test]
fn a_broken_atlas_is_refused_with_its_line() {
    let refused = |name: &str, text: &str| refusal(&[(name, text.as_bytes()), ("page.png", &png(PAGE))]);
    assert_eq!(
        refused("a.atlas", &LIBGDX.replace("0, 0", "0")),
        r#"a.atlas:7: xy is "0", and must be 2 whole numbers"#
    );
    assert_eq!(
        refused("a.atlas", &LIBGDX[..60]),
        r#"a.atlas:5: the region "turned" has no size; is the file cut off?"#
    );
    assert!(
        refused("a.xml", &STARLING.replace(" y=\"0\" width=\"1\"", "")).ends_with(r#"the frame "walk0001" has no y"#)
    );
    assert_eq!(refused("a.xml", STARLING.trim_end_matches("</TextureAtlas>")), "a.xml:6: the file is cut off");
}

/// A JSON sheet whose frames are the pixels of the page, in turn.
fn export(names: &[&str], meta: &str) -> String {
    let frame = |(index, name): (usize, &&str)| {
        format!(r#"{{"filename": "{name}", "frame": {{"x": {}, "y": {}, "w": 1, "h": 1}}}}"#, index % 3, index / 3)
    };
    let frames: Vec<_> = names.iter().enumerate().map(frame).collect();
    format!(r#"{{"frames": [{}], "meta": {{"image": "page.png"{meta}}}}}"#, frames.join(","))
}

fn tagged(names: &[&str], tags: &[(&str, u32, u32)]) -> Scene {
    let tags: Vec<_> =
        tags.iter().map(|(name, from, to)| format!(r#"{{"name": "{name}", "from": {from}, "to": {to}}}"#)).collect();
    let key = |frame: u32, x: u32| format!(r#"{{"frame": {frame}, "bounds": {{"x": {x}, "y": 0, "w": 1, "h": 1}}}}"#);
    let slice = format!(r#"{{"name": "hand", "keys": [{}, {}]}}"#, key(0, 7), key(5, 9));
    open("a.json", export(names, &format!(r#", "frameTags": [{}], "slices": [{slice}]"#, tags.join(","))))
}

#[test]
fn frames_that_ignore_empty_has_left_out_are_empty_again() {
    let mut scene = tagged(&["a 1.aseprite", "a 3.aseprite", "a 4.aseprite"], &[("blink", 0, 2), ("walk", 3, 5)]);
    assert_eq!([film(&mut scene, "blink", 4), film(&mut scene, "walk", 4)], [".r..", "gb.g"]);
    let mut counted_from_one = tagged(&["a_1.png", "a_2.png", "a_3.png"], &[("walk", 1, 2)]);
    assert_eq!(film(&mut counted_from_one, "walk", 3), "gbg");
    for names in [["a_1", "a_4", "a_5"], ["0_blink", "3_walk", "4_walk"], ["a #blink 0", "a #walk 3", "a #walk 4"]] {
        let mut scene = tagged(&names, &[("blink", 0, 1), ("walk", 2, 4)]);
        assert_eq!([film(&mut scene, "blink", 2), film(&mut scene, "walk", 3)], ["r.", ".gb"], "{names:?}");
    }
    for (names, walk) in [(["one", "two"], 1), (["a 0.ase", "a 1.ase"], 4)] {
        let warnings = tagged(&names, &[("idle", 0, 3), ("walk", walk, 6)]).file_warnings();
        assert!(warnings[0].ends_with("with the usual item filename"), "{warnings:?}");
    }
}

#[test]
fn a_tag_that_was_exported_alone_has_its_frames_however_they_are_numbered() {
    for names in
        [["a 4.aseprite", "a 5.aseprite"], ["a 0.aseprite", "a 1.aseprite"], ["a #jump 0.ase", "a #jump 1.ase"]]
    {
        let mut scene = tagged(&names, &[("idle", 0, 3), ("jump", 4, 5)]);
        assert_eq!((film(&mut scene, "jump", 3), scene.file_warnings()), ("rgr".to_owned(), vec![]), "{names:?}");
        let hand = |frame| scene.ask(|tick| SHEET.slice("hand").bounds(tick, frame)).unwrap().unwrap().min.x;
        assert_eq!([0, 1].map(hand), [7.0, 9.0]);
        film(&mut scene, "idle", 1);
        assert!(scene.warnings()[0].contains(r#"no tag named "idle""#));
    }
    assert_eq!(film(&mut tagged(&["player1.ase"], &[("idle", 0, 3), ("jump", 4, 4)]), "jump", 2), "rr");
    let unclear = tagged(&["a 0.ase", "a 1.ase", "a 2.ase"], &[("idle", 0, 0), ("jump", 1, 3)]).file_warnings();
    assert!(unclear[0].ends_with("this is taken for an export of \"jump\" alone"), "{unclear:?}");
}

#[test]
fn split_tags_have_their_own_frames_though_they_overlap_or_leave_gaps() {
    let names = ["a #all 0.ase", "a #all 2.ase", "a #hit 2.ase", "a #run 0.ase", "a #run 1.ase"];
    let mut scene = tagged(&names, &[("all", 1, 3), ("hit 2", 2, 2), ("run", 6, 7)]);
    assert_eq!(["all", "hit 2", "run"].map(|tag| film(&mut scene, tag, 4)), ["r.gr", "bbbb", "wkwk"]);
    assert_eq!(film(&mut open("a.json", export(&names, "")), "run", 3), "wkw");
}

#[test]
fn an_animation_may_run_through_the_pages_of_a_multipack() {
    let first = export(&["dog0"], r#", "related_multi_packs": ["b.json"]"#);
    let first = first.replacen('{', r#"{"animations": {"dog": ["dog1", "dog0"]}, "#, 1);
    let second = export(&["dog1"], r#", "related_multi_packs": ["a.json"]"#).replace("page.png", "b.png");
    let files =
        [("a.json", first.as_bytes()), ("b.json", second.as_bytes()), ("page.png", &png(PAGE)), ("b.png", &png("b"))];
    assert_eq!(film(&mut load(&files).unwrap(), "dog", 3), "brb");

    let first = first.replace(r#"["dog1", "dog0"]"#, r#"["dog0"]"#);
    let second = second.replacen('{', r#"{"animations": {"dog": ["dog1"]}, "#, 1);
    let in_parts = [("a.json", first.as_bytes()), ("b.json", second.as_bytes()), files[2], files[3]];
    assert_eq!(film(&mut load(&in_parts).unwrap(), "dog", 3), "rbr");
}

#[test]
fn a_name_from_adobe_animate_may_end_in_a_digit_and_its_frames_share_a_pivot() {
    let frame = |(x, name): (usize, &&str)| {
        let pivot = if x == 0 { r#"pivotX="1" pivotY="1""# } else { "" };
        format!(r#"<SubTexture name="{name}" x="{}" y="{}" width="1" height="1" {pivot}/>"#, x % 3, x / 3)
    };
    let frames: String =
        ["hit0000", "hit0001", "hit20000", "hit20001", "hit20002"].iter().enumerate().map(frame).collect();
    let mut scene = open("a.xml", format!(r#"<TextureAtlas imagePath="page.png">{frames}</TextureAtlas>"#));
    assert_eq!([film(&mut scene, "hit", 3), film(&mut scene, "hit2", 4)], ["rgr", "bwkb"]);
    scene.expect("g./..", |canvas| _ = canvas.sprite(SHEET.slice("hit0001"), Vec2::ONE));
}

#[test]
fn a_page_that_is_premultiplied_is_not_darkened() {
    let page = hoiho_formats::encode_png(1, 1, [0x8040_4040]).unwrap();
    let shown = |pma: &str| {
        let atlas = format!("page.png\npma:{pma}\nglow\nbounds:0,0,1,1");
        let mut scene = load(&[("a.atlas", atlas.as_bytes()), ("page.png", &page)]).unwrap();
        scene.pixels((1, 1), |it| _ = it.sprite(SHEET, Vec2::ZERO).anchor(Anchor::TOP_LEFT))[0] & 0xff
    };
    assert_eq!([shown("false"), shown("true")], [0x40, 0x80]);
}

#[test]
fn a_sheet_that_was_renamed_with_its_picture_finds_it_and_says_so() {
    let mut scene = load(&[("a.json", export(&["x"], "").as_bytes()), ("a.png", &png("gr"))]).unwrap();
    scene.expect_frame(SHEET, 0, "g.");
    assert_eq!(
        scene.file_warnings(),
        [r#"a.json: the sheet refers to "page.png", which is not there; "a.png" is used"#]
    );
}
