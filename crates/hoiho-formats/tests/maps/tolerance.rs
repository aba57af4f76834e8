//! What the editors put up with.

use hoiho_core::math::vec2;

use crate::support::{Level, layer, refusal, text_of, tmx};

const PAIR: &str = r#"width="2" height="1""#;

#[test]
fn a_cell_past_its_tileset_shows_nothing_and_is_still_a_wall() {
    let objects = r#"<objectgroup><object gid="9"/></objectgroup>"#;
    let mut level = Level::of(&[("a.tmx", tmx(PAIR, &(layer("walls", "1,\n5") + objects)))]);
    let warning = r#"a.tmx:4: the object has tile id 9, which its tileset does not have, so nothing is drawn there"#;
    assert_eq!((level.picture(), &level.warnings[..]), ("ab.. cd..".to_owned(), &[warning.to_owned()][..]));
    level.view(|map| assert!(map.is_solid(vec2(3.0, 1.0))));
    let warnings = Level::of(&[("a.tmx", tmx(PAIR, &layer("a", "1,5")))]).warnings;
    assert!(warnings[0].starts_with(r#"a.tmx:3: the layer "a" has tile id 5 in cell 1, 0, which"#), "{warnings:?}");
}

#[test]
fn a_frame_whose_tile_is_gone_shows_the_animated_tile() {
    let frames = r#"<frame tileid="1" duration="10"/><frame tileid="7" duration="10"/>"#;
    let animated = format!(r#"<tile id="0"><animation>{frames}</animation></tile></tileset>"#);
    let level = Level::of(&[("a.tmx", tmx(PAIR, &layer("a", "1,0")).replace("</tileset>", &animated))]);
    assert_eq!([level.picture_at(5), level.picture_at(15)], ["ef.. gh..", "ab.. cd.."]);
    assert_eq!(level.warnings, ["a.tmx:2: the animation shows tile id 7, which its tileset does not have"]);
}

#[test]
fn what_is_missing_matters_only_if_a_cell_uses_it() {
    let cases = [
        (r#"<tileset firstgid="9" source="gone.tsx"/>"#, "gone.tsx"),
        (r#"<tileset firstgid="9" tilewidth="2" tileheight="2"><image source="gone.png"/></tileset>"#, "gone.png"),
        (r#"<tileset firstgid="9"><tile id="0"><image source="gone.png"/></tile></tileset>"#, "gone.png"),
    ];
    for (tileset, file) in cases {
        let fault = format!(r#"a.tmx:3: the tileset refers to "{file}", which is not there"#);
        let level = Level::of(&[("a.tmx", tmx(PAIR, &(tileset.to_owned() + &layer("a", "1,2"))))]);
        assert_eq!((level.picture(), level.warnings), ("abef cdgh".to_owned(), vec![fault.clone()]));
        assert_eq!(refusal(&[("a.tmx", tmx(PAIR, &(tileset.to_owned() + &layer("a", "1,9"))))]), fault);
    }
    let with_broken = |cells| {
        let map = tmx(PAIR, &(r#"<tileset firstgid="9" source="b.tsx"/>"#.to_owned() + &layer("a", cells)));
        [("a.tmx", map), ("b.tsx", "<<<<<<< HEAD".to_owned())]
    };
    assert_eq!(Level::of(&with_broken("1,2")).warnings, [refusal(&with_broken("1,9"))]);
    let sketch =
        |visible| tmx(PAIR, &format!(r#"<imagelayer visible="{visible}"><image source="gone.png"/></imagelayer>"#));
    assert_eq!(Level::of(&[("a.tmx", sketch(0))]).warnings, [refusal(&[("a.tmx", sketch(1))])]);
}

#[test]
fn a_stale_path_suggests_the_file_that_has_moved() {
    let cases = [
        (
            "letters.png",
            "C:/Users/me/Downloads/letters.png",
            "outside the assets folder; did you mean \"../letters.png\"?",
        ),
        ("m/Ice.png", "../../art/ice.png", "outside the assets folder; did you mean \"Ice.png\"?"),
        ("m/art/ice.png", "Art/ice.png", "not there; did you mean \"art/ice.png\"?"),
        ("m/ice.webp", "ice.png", "not there; did you mean \"ice.webp\"?"),
    ];
    for (file, reference, hint) in cases {
        let map = tmx(PAIR, &layer("a", "1,2")).replace("letters.png", reference);
        let message = refusal(&[("m/a.tmx", map), (file, String::new())]);
        assert!(message.ends_with(hint), "{message}");
    }
}

#[test]
fn ldtk_tiles_that_are_gone_are_left_out() {
    let cases = [
        (r#""src": [6, 0]"#, r#""src": [8, 0]"#, r#"the tile at 8, 0 is outside the 8x2 image of "Letters""#),
        (r#""uid": 20"#, r#""uid": 19"#, "the project has no tileset with uid 20, so its tiles are not drawn"),
    ];
    let solids = |level: &mut Level| {
        let mut count = 0;
        level.view(|map| count = map.layers().flat_map(|layer| layer.tiles()).filter(|tile| tile.is_solid()).count());
        count
    };
    let mut clean = Level::of(&[("ldtk/a.ldtk", text_of("ldtk/world.ldtk"))]);
    for (old, new, warning) in cases {
        let mut level = Level::of(&[("ldtk/a.ldtk", text_of("ldtk/world.ldtk").replace(old, new))]);
        assert!(level.warnings[0].ends_with(warning), "{:?}", level.warnings);
        assert!(level.picture() != clean.picture() && solids(&mut level) == solids(&mut clean));
    }
}

#[test]
fn an_isometric_map_with_an_odd_width_lies_on_whole_pixels() {
    // The sizes of Tiled's own pictures.
    for (columns, rows, width) in [(1, 1, 15.0), (3, 3, 45.0), (4, 3, 52.0), (3, 4, 52.0)] {
        let map = format!(
            r#"<map orientation="isometric" width="{columns}" height="{rows}" tilewidth="15" tileheight="8"/>"#
        );
        let extent = Level::of(&[("a.tmx", map)]).extent;
        assert_eq!((extent.min.x, extent.max.x), (0.0, width));
    }
}
