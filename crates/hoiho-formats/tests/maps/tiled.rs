//! Tiled's features, in XML and JSON.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use hoiho_core::assets::{AssetId, Source};
use hoiho_core::math::{Angle, Rect, Vec2, vec2};
use hoiho_core::{Blend, Color, Property, Shape};
use hoiho_formats::AssetFolder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::support::{Level, data, files, layer, text_of, tmx};

const TOUR: &str = "mnabefij opcdghkl ababfe.. cdcdhg.. ....ijmn ....klop";

/// The same map in both notations.
fn tours() -> [Level; 2] {
    ["tour/map.tmx", "tour/map.tmj"].map(|path| Level::load(&data(), path))
}

#[test]
fn groups_offsets_flips_and_repeats_are_drawn() {
    for level in tours() {
        assert_eq!(
            level.letters(0, |canvas| canvas.map_layer(&level.map, "scenery")),
            "mnabefij opcdghkl ..abfe.. ..cdhg.. ....ijmn ....klop"
        );
        assert_eq!(
            level.letters(101, |canvas| canvas.map_layer(&level.map, "ground")),
            "........ ........ ..abfe.. ..cdhg.. ....ijab ....klcd"
        );
        assert_eq!(level.picture(), TOUR);
    }
}

#[test]
fn properties_have_their_types() {
    for mut level in tours() {
        level.view(|map| {
            let all = map.properties();
            assert_eq!((all.text("Title"), all.text("story")), (Some("Fish & chips"), Some("Line one\nLine two <3")));
            assert_eq!((all.int("lives"), all.number("wind"), all.bool("dark")), (Some(-3), Some(0.5), Some(true)));
            assert_eq!((all.color("fog"), all.get("unset")), (Some(Color::rgba(255, 0, 0, 128)), None));
            assert_eq!((all.text("music"), all.int("exit"), all.int("wind")), (Some("sound/sea.ogg"), Some(2), None));
            let calm = Property::List(vec![Property::Text("calm".into())]);
            assert_eq!(all.list("waves").unwrap(), [Property::Int(4), calm]);
            assert_eq!((map.name(), map.background()), ("map", Some(Color::hex(0x102030))));
            let ground = map.layer("ground").unwrap();
            assert!(ground.properties().is_true("far") && ground.class() == "Floor");
        });
    }
}

#[test]
fn classes_take_their_defaults_from_the_project() {
    for mut level in tours() {
        level.view(|map| {
            assert_eq!(map.properties().number("gravity"), Some(0.25));
            let boss = map.properties().class("boss").unwrap();
            assert_eq!((boss.int("health"), boss.color("skin")), (Some(10), Some(Color::hex(0x0000ff))));
            assert_eq!(boss.names().collect::<Vec<_>>(), ["health", "skin", "weapon"]);
            let weapon = map.objects().find(|object| object.is("foe")).unwrap().properties().class("weapon").unwrap();
            assert_eq!((weapon.int("damage"), weapon.number("reach")), (Some(1), Some(2.5)));
        });
    }
}

#[test]
fn objects_have_their_shapes_and_inherit_from_template_and_tile() {
    for mut level in tours() {
        level.view(|map| {
            let [boxed, door, polygon, point, sign] = map.objects().collect::<Vec<_>>()[..] else { panic!() };
            assert_eq!((boxed.name(), boxed.class(), boxed.rect()), ("crate", "rock", Rect::new(0.0, 2.0, 2.0, 2.0)));
            assert!(boxed.properties().is_true("solid") && boxed.properties().int("weight") == Some(7));
            assert_eq!(boxed.tile(), map.find_tile(|class, _| class == "rock"));
            assert_eq!((door.shape(), door.rotation()), (Shape::Ellipse, Angle::degrees(90.0)));
            assert_eq!(polygon.points().collect::<Vec<_>>(), [vec2(4.0, 4.0), vec2(6.0, 3.0), vec2(3.0, 7.0)]);
            assert_eq!(polygon.rect(), Rect::new(3.0, 3.0, 3.0, 4.0));
            assert_eq!((point.shape(), point.position(), point.text()), (Shape::Point, vec2(5.0, 1.0), None));
            assert_eq!(sign.text(), Some("Keep \"out\""));
        });
    }
}

#[test]
fn tiles_are_solid_by_property_or_by_shapes_that_flip_with_them() {
    for mut level in tours() {
        level.view(|map| {
            assert_eq!([2.5, 3.5, 4.5, 5.5].map(|x| map.is_solid(vec2(x, 3.0))), [true, true, false, true]);
            assert!(!map.is_solid(vec2(5.0, 5.0)));
        });
        level.tick(|tick, map| {
            map.set_class_solid("Rock", false);
            assert!(!tick.map(map).is_solid(vec2(2.5, 3.0)));
        });
    }
}

#[test]
fn round_and_turned_collision_shapes_become_polygons() {
    let tileset = r#"<tileset firstgid="9"><tile id="0"><image source="cases/oversize-culling/big.png"/><objectgroup>
        <object width="20" height="20"><ellipse/></object>
        <object x="30" width="10" height="30"><capsule/></object>
        <object x="20" y="24" width="6" height="10" rotation="90"/></objectgroup></tile></tileset>"#;
    let map = format!(r#"<map width="1" height="1" tilewidth="48" tileheight="32">{tileset}{}</map>"#, layer("a", "9"));
    Level::of(&[("a.tmx", map)]).view(|map| {
        let inside = [(10.0, 0.5), (3.5, 3.5), (30.5, 15.0), (35.0, 29.5), (11.0, 29.0)];
        let outside = [(2.0, 2.0), (18.0, 18.0), (30.5, 0.5), (39.5, 29.5), (22.0, 29.0)];
        assert_eq!(inside.map(|point| map.is_solid(point.into())), [true; 5]);
        assert_eq!(outside.map(|point| map.is_solid(point.into())), [false; 5]);
    });
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let gids = [1_u32, 0, 0x8000_0004, 2].map(u32::to_le_bytes).concat();
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(vec![], Compression::fast()), GzEncoder::new(vec![], Compression::fast()));
    zlib.write_all(&gids).and(gzip.write_all(&gids)).unwrap();
    let zstd = compress_to_vec(&gids[..], CompressionLevel::Fastest);
    let mut maps = vec![tmx(
        r#"width="2" height="2""#,
        r#"<layer><data><tile gid="1"/><tile/><tile gid="2147483652"></tile><tile gid="2"/></data></layer>"#,
    )];
    for (compression, bytes) in
        [("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd), ("", gids)]
    {
        let text = STANDARD.encode(bytes);
        let data = format!(
            "<data encoding=\"base64\" compression=\"{compression}\">\n {}\r\n{}\n</data>",
            &text[..6],
            &text[6..]
        );
        maps.push(tmx(r#"width="2" height="2""#, &format!("<layer>{data}</layer>")));
        maps.push(format!(
            r#"{{"width":2, "height":2, "tilewidth":2, "tileheight":2, "infinite":false,
            "tilesets":[{{"firstgid":1, "tilewidth":2, "tileheight":2, "image":"letters.png"}}],
            "layers":[{{"chunks":[{{"data":"{}", "x":0, "y":0, "width":2, "height":2}}],
            "compression":"{compression}", "encoding":"base64", "type":"tilelayer"}}]}}"#,
            text.replace('/', "\\/")
        ));
    }
    for map in maps {
        assert_eq!(Level::of(&[("a.tmx", &map)]).picture(), "ab.. cd.. nmef pogh", "{map}");
    }
}

#[test]
fn a_collection_has_gaps_sub_rectangles_and_images_inside_the_file() {
    let inside = STANDARD.encode(&data().files["letters.png"]);
    let tileset = format!(
        r#"<tileset firstgid="5"><tile id="200000" x="1" y="1" width="3" height="9"><image source="letters.png"/></tile>
        <tile id="3" x="7"><image format="png" trans="00006e"><data encoding="base64">{inside}</data></image></tile></tileset>"#
    );
    let map = tmx(r#"width="3" height="1""#, &(tileset + &layer("a", "200005,0,8")));
    assert_eq!(Level::of(&[("a.tmx", map)]).picture(), "...... dgh.p.");
}

#[test]
fn tiles_can_be_drawn_at_the_size_of_the_grid() {
    let picture = |fill| {
        let map = format!(
            r#"<map width="1" height="1" tilewidth="8" tileheight="4">
            <tileset tilewidth="2" tileheight="2" tilerendersize="grid" fillmode="{fill}"><image source="letters.png"/>
            </tileset>{}</map>"#,
            layer("a", "1")
        );
        Level::of(&[("a.tmx", map)]).picture()
    };
    assert_eq!(picture("stretch"), "aaaabbbb aaaabbbb ccccdddd ccccdddd");
    assert_eq!(picture("preserve-aspect-fit"), "..aabb.. ..aabb.. ..ccdd.. ..ccdd..");
}

#[test]
fn each_orientation_puts_cells_where_tiled_does() {
    let picture = |attributes: &str| {
        let map = tmx(&format!(r#"{attributes} width="2" height="2""#), &layer("a", "1,2,3,4"));
        Level::of(&[("a.tmx", map.replacen(r#"tilewidth="2" tileheight="2""#, r#"tilewidth="4" tileheight="4""#, 1))])
            .picture()
    };
    let rows = |picture: String| {
        picture.split(' ').filter(|row| row.contains(char::is_alphabetic)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(rows(picture(r#"orientation="isometric""#)), "..ab.... ..cd.... ij..ef.. kl..gh.. ..mn.... ..op....");
    assert_eq!(rows(picture(r#"orientation="staggered""#)), "ab..ef.... cd..gh.... ..ij..mn.. ..kl..op..");
    assert_eq!(
        rows(picture(r#"orientation="hexagonal" hexsidelength="2" staggeraxis="x" staggerindex="even""#)),
        "...ef.. ...gh.. ab..... cd..... ...mn.. ...op.. ij..... kl....."
    );
    assert_eq!(rows(picture(r#"orientation="oblique" skewx="1""#)), "ab..ef... cd..gh... .ij..mn.. .kl..op..");
}

#[test]
fn a_hexagonal_tile_turns_by_sixths() {
    // Both turning bits make half a circle.
    let map = tmx(r#"orientation="hexagonal" width="1" height="1""#, &layer("a", &(1 | 3_u32 << 28).to_string()));
    assert_eq!(Level::of(&[("a.tmx", map)]).picture(), "dc ba");
}

#[test]
fn objects_of_an_isometric_map_are_in_the_worlds_coordinates() {
    let map = r#"<map orientation="isometric" width="4" height="4" tilewidth="32" tileheight="16">
        <objectgroup><object x="16" y="0" width="16" height="32"/></objectgroup></map>"#;
    Level::of(&[("a.tmx", map)]).view(|map| {
        let corners: Vec<Vec2> = map.objects().flat_map(|object| object.points()).collect();
        assert_eq!(corners, [vec2(80.0, 8.0), vec2(96.0, 16.0), vec2(64.0, 32.0), vec2(48.0, 24.0)]);
    });
}

#[test]
fn tint_opacity_blend_and_hiding_pass_down_through_groups() {
    let groups = format!(
        r##"<group opacity="0.5" tintcolor="#ff8000" mode="add"><group tintcolor="#80ffff">{}</group></group>
        <group visible="0">{}</group>"##,
        layer("shown", "1"),
        layer("hidden", "2")
    );
    let level = Level::of(&[("a.tmx", tmx(r#"width="1" height="1""#, &groups))]);
    let quads = level.quads(level.extent, |canvas| canvas.map(&level.map));
    assert_eq!(quads.iter().map(|quad| (quad.tint, quad.blend)).collect::<Vec<_>>(), [(0x8040_4000, Blend::Add)]);
}

#[test]
fn a_frame_of_no_duration_ends_an_animation() {
    let frames = r#"<tile id="0"><animation><frame tileid="1" duration="10"/><frame tileid="2" duration="0"/>
        <frame tileid="3" duration="10"/></animation></tile></tileset>"#;
    let level = Level::of(&[("a.tmx", tmx(r#"width="1" height="1""#, &layer("a", "1")).replace("</tileset>", frames))]);
    assert_eq!([0, 11, 25, 9999].map(|time| level.picture_at(time)), ["ef gh", "ij kl", "ij kl", "ij kl"]);
}

#[test]
fn a_stretched_object_takes_the_texels_that_tiled_takes() {
    let tileset = r#"<tileset firstgid="5"><tile id="0" height="1"><image source="letters.png"/></tile></tileset>"#;
    let objects =
        r#"<objectgroup><object gid="5" y="1" width="4"/><object gid="2147483653" y="2" width="4"/></objectgroup>"#;
    let map = tmx(r#"width="2" height="1""#, &format!("{tileset}{objects}"));
    assert_eq!(Level::of(&[("a.tmx", map)]).picture(), "aeim miea");
}

#[test]
fn json_from_before_tiled_1_2_keeps_its_properties() {
    let map = r##"{"width":1, "height":1, "tilewidth":2, "tileheight":2, "layers":[{"data":[2], "type":"tilelayer"}],
        "properties":{"sky":"#ff102030", "lives":3}, "propertytypes":{"sky":"color", "lives":"int"},
        "tilesets":[{"firstgid":1, "tilewidth":2, "tileheight":2, "image":"letters.png",
          "tileproperties":{"1":{"solid":true}}, "tilepropertytypes":{"1":{"solid":"bool"}},
          "tiles":{"1":{"type":"rock", "animation":[{"tileid":2, "duration":5}]}}}]}"##;
    let mut level = Level::of(&[("a.json", map)]);
    assert_eq!(level.picture(), "ij kl");
    level.view(|map| {
        assert_eq!(
            (map.properties().color("sky"), map.properties().int("lives")),
            (Some(Color::hex(0x102030)), Some(3))
        );
        assert!(map.tiles_at(Vec2::ONE).any(|tile| tile.is_solid() && tile.class() == "rock"));
    });
}

#[test]
fn a_map_of_automapping_rules_loads_without_the_editors_marks() {
    let marks = r#"<tileset firstgid="5" source=":/automap-tiles.tsx"/>"#.to_owned();
    assert_eq!(
        Level::of(&[("a.tmx", tmx(r#"width="2" height="1""#, &(marks + &layer("a", "9,1"))))]).picture(),
        "..ab ..cd"
    );
}

#[test]
fn json_strings_may_hold_anything() {
    let texts = ["\\", "\\\"", "],{\":", "\u{1f427} \u{7}", ""];
    let properties = texts.map(|text| serde_json::json!({ "name": format!("{text}!"), "value": text, text: [[], {}] }));
    let map = serde_json::json!({ "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "properties": properties });
    for json in [map.to_string(), format!(" {map:#}\n")] {
        Level::of(&[("a.tmj", json)])
            .view(|map| assert_eq!(texts.map(|text| map.properties().text(&format!("{text}!")).unwrap()), texts));
    }
}

#[test]
fn files_as_other_systems_save_them_load_like_the_clean_one() {
    for (clean, other_name) in [("tour/map.tmx", "tour/MAP.TMX"), ("tour/map.tmj", "tour/map.JSON")] {
        let text = text_of(clean);
        let windows =
            format!("\u{feff}{}", text.replace('\n', "\r\n").replace("../", "..\\").replace("..\\/", "..\\\\"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let unknown = text
            .replace("<map ", "<!DOCTYPE map [<!ENTITY a \"b\">]><!-- a --><map novel='1' ")
            .replace("<data ", "<novel><layer/></novel><data ")
            .replace(r#""type":"#, r#""novel":[{"layers":null}], "image":null, "type":"#);
        let respelled = text.replace(r#""value":-3"#, r#""value":-3.0"#).replace(r#""x":2,"#, r#""x":"2","#);
        for variant in [windows.into_bytes(), utf16, unknown.into_bytes(), respelled.into_bytes()] {
            let mut level = Level::of(&[(other_name, variant)]);
            assert_eq!(level.picture(), TOUR);
            level.view(|map| assert_eq!(map.properties().text("story"), Some("Line one\nLine two <3")));
        }
    }
}

#[test]
fn an_asset_folder_tells_maps_from_other_json() {
    let map = text_of("tour/map.tmj");
    let folder = AssetFolder::alone(files(&[("tour/level.json", &*map), ("tour/scores.json", r#"{"layers": 3}"#)]));
    assert!(folder.map(AssetId::named("tour/level")).is_ok());
    let error = folder.map(AssetId::named("tour/scores")).err().unwrap().to_string();
    assert!(error.starts_with("tour/scores.json: this is no map"), "{error}");
    let folder = AssetFolder::alone(files(&[("tour/level.json", &map[..map.len() / 2])]));
    let error = folder.map(AssetId::named("tour/level")).err().unwrap().to_string();
    assert!(error.starts_with("tour/level.json:") && error.ends_with("the file is cut off"), "{error}");
}
