use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::{Anchor, Animation, Random, Sprite};

use crate::support::{Scene, load, png, refusal, saved_in_other_ways, survives_damage};

const ASEPRITE: &str = include_str!("samples/aseprite.json");
const PACKER: &str = include_str!("samples/packer.json");
const PAGE: &str = "rgb/wkr";
const SHEET: Sprite = Sprite::named("a");

fn open(json: impl AsRef<[u8]>) -> Scene {
    load(&[("a.json", json.as_ref()), ("page.png", &png(PAGE))]).unwrap()
}

fn refused(json: &str) -> String {
    refusal(&[("a.json", json.as_bytes()), ("page.png", &png(PAGE))])
}

#[track_caller]
fn expect_at(scene: &mut Scene, animation: Animation, ticks: u64, picture: &str) {
    scene.ticks = ticks;
    scene.expect(picture, |canvas| _ = canvas.sprite(SHEET, Vec2::ZERO).anchor(Anchor::TOP_LEFT).animation(animation));
}

#[test]
fn frames_by_name_keep_the_order_of_the_file_however_it_was_saved() {
    let whole_path = ASEPRITE.replace("page.png", r"C:\\Users\\me\\page.png").into_bytes();
    for json in saved_in_other_ways(ASEPRITE).into_iter().chain([ASEPRITE.into(), whole_path]) {
        let mut scene = open(json);
        scene.expect_frame(SHEET, 0, "rg/wk");
        scene.expect_frame(SHEET, 1, ".b/.r");
    }
}

#[test]
fn names_that_differ_only_by_a_number_go_by_it_and_others_by_the_file() {
    open(ASEPRITE.replace("hero 2", "hero 11")).expect_frame(SHEET, 0, ".b/.r");
    open(ASEPRITE.replace("hero 2", "zebra 11")).expect_frame(SHEET, 0, "rg/wk");
}

#[test]
fn tags_and_slices_are_read() {
    let mut scene = open(ASEPRITE.replace("\"to\": 1", "\"to\": 1.0"));
    for (tag, ticks, row) in [("T1", 1, "rg"), ("T1", 2, ".b"), ("T2", 0, ".b"), ("T2", 1, "rg"), ("T2", 100, ".b")] {
        expect_at(&mut scene, SHEET.tag(tag), ticks, row);
    }
    scene.expect("g/k/k", |canvas| _ = canvas.sprite(SHEET.slice("Slice 1"), Vec2::ZERO).size(vec2(1.0, 3.0)));
}

#[test]
fn a_rotated_and_trimmed_frame_comes_out_upright_in_its_place() {
    open(PACKER).expect_frame(SHEET, 0, ".br/.gk/.rw");
}

#[test]
fn a_trimmed_frame_is_flipped_scaled_cut_and_tiled_with_its_margins() {
    let mut scene = open(ASEPRITE);
    let mut expect = |picture, change: fn(&mut hoiho_core::SpriteOptions)| {
        scene.expect(picture, |canvas| change(canvas.sprite(SHEET, Vec2::ZERO).anchor(Anchor::TOP_LEFT).frame(1)));
    };
    expect("b./r.", |sprite| _ = sprite.flip_x(true));
    expect("..bb/..bb/..rr", |sprite| _ = sprite.scale(2.0));
    expect(".r./...", |sprite| _ = sprite.part(Rect::new(0.0, 1.0, 9.0, 9.0)));
    expect(".b.b../.r.r../.b.b..", |sprite| _ = sprite.tiled(vec2(5.0, 3.0)));
}

#[test]
fn a_frame_answers_to_its_name_and_brings_its_pivot_and_borders() {
    let mut scene = open(PACKER);
    for name in ["coin", "coin.png"] {
        scene.expect("gb/kr", |canvas| _ = canvas.sprite(SHEET.slice(name), vec2(0.0, 2.0)));
    }
    scene.expect("wkkkr", |canvas| {
        canvas.sprite(SHEET.slice("walk_9"), Vec2::ZERO).anchor(Anchor::TOP_LEFT).size(vec2(5.0, 1.0));
    });
    assert_eq!(scene.ask(|tick| SHEET.pivot(tick, 0)).unwrap(), None);
}

#[test]
fn numbered_names_or_a_list_of_names_make_a_tag() {
    let listed = PACKER.replace("\"meta\"", r#""animations": {"walk": ["walk_9.png", "coin.png"]}, "meta""#);
    for (json, second) in [(PACKER, ".br"), (&listed, "gb.")] {
        for (ticks, row) in [(4, "wkr"), (5, second), (10, "wkr")] {
            expect_at(&mut open(json), SHEET.tag("walk"), ticks, row);
        }
    }
}

#[test]
fn a_sheet_may_have_several_pictures_and_one_without_a_name_is_its_namesake() {
    let frames = r#""frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]"#;
    let json = format!(r#"{{"textures": [{{{frames}}}, {{"image": "more/b.png", {frames}}}]}}"#);
    let mut scene = load(&[("a.png", &png("rw")), ("a.json", json.as_bytes()), ("more/b.png", &png("g"))]).unwrap();
    scene.expect_frame(SHEET, 0, "r.");
    scene.expect_frame(SHEET, 1, "g.");
}

#[test]
fn a_games_own_json_is_left_alone() {
    for json in ["[1, 2]", r#"{"frames": [{"frame": 3, "sound": "step"}]}"#] {
        load(&[("a.json", json.as_bytes()), ("a.png", &png(PAGE))]).unwrap().expect_frame(SHEET, 0, PAGE);
    }
}

#[test]
fn a_bad_sheet_is_refused_with_the_place_and_the_cause() {
    let changed = |from, to| refused(&ASEPRITE.replacen(from, to, 1));
    assert_eq!(refused(&ASEPRITE[..200]), "a.json:7: the file is cut off");
    assert_eq!(changed("\"w\": 1, ", ""), "a.json:11: in frames.hero 10.aseprite.frame: \"w\" is missing");
    assert_eq!(
        changed("\"x\": 2", "\"x\": 3"),
        "a.json: frame 1 (\"hero 10.aseprite\"): 1x2 at 3,0 is not inside the 3x2 picture"
    );
    assert_eq!(
        changed("page.png", "Page.png"),
        "a.json: the sheet refers to \"Page.png\", which is not there; did you mean \"page.png\"?"
    );
    assert_eq!(changed("40", "NaN"), "a.json:8: the JSON is broken in column 17: expected value");
    assert_eq!(
        changed("40", "\"40\""),
        "a.json:8: in frames.hero 2.aseprite.duration: the text \"40\" is not a number"
    );
    assert_eq!(changed("forward", "up"), "a.json: the tag \"T1\" has the unknown direction \"up\"");
    survives_damage("a.json", PACKER.as_bytes(), |canvas| {
        _ = canvas.sprite(SHEET, Vec2::ZERO).animation(SHEET.tag("walk"))
    });
}

#[test]
fn strange_numbers_never_read_outside_a_page() {
    let (mut scene, mut random) = (open(PACKER), Random::new(5));
    let numbers = [0.0, -3.0, 0.4, 2.0, 7.0, 1e30, f32::NAN, f32::INFINITY];
    for _ in 0..2000 {
        let [place, size, corner] = [(); 3].map(|()| Vec2::ZERO.map(|_| numbers[random.range(0..numbers.len())]));
        let (frame, fill) = (random.range(0..3) as u32, random.range(0..4));
        let list = scene.recorder.still(hoiho_draw::Surface::logical(8, 8), 0, |canvas| {
            let mut sprite = canvas.sprite(SHEET, place);
            match (fill, sprite.frame(frame)) {
                (0, sprite) => sprite.size(size),
                (1, sprite) => sprite.tiled(size),
                (2, sprite) => sprite.nine_slice(size, 1),
                (_, sprite) => sprite.part(Rect { min: corner, max: size }),
            };
        });
        assert!(list.screen.quads.iter().all(|quad| quad.source.x + quad.source.width <= 3));
    }
}
