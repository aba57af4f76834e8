//! What is wrong with a Tiled file is said in one message, with the file and the line.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::write::ZlibEncoder;
use hoiho_core::assets::Assets;
use hoiho_formats::Loader;

use crate::support::{files, layer, refusal, text_of, tmx};

const PAIR: &str = r#"width="2" height="1""#;

#[track_caller]
fn assert_refused(attributes: &str, content: &str, expected: &str) {
    assert_eq!(refusal(&[("a.tmx", tmx(attributes, content))]), expected);
}

#[test]
fn bad_cells_are_named_with_their_line() {
    let cases = [
        ("1,2x", r#"a.tmx:3: the layer "a" has "2x" where a tile id should be"#),
        ("-1,2", r#"a.tmx:3: the layer "a" has "-1" where a tile id should be"#),
        ("1,4294967296", r#"a.tmx:3: the layer "a" has "4294967296" where a tile id should be"#),
        ("1", r#"a.tmx:3: the layer "a" holds fewer than the 2x1 cells that it should"#),
        ("1,2,\n\n3", r#"a.tmx:5: the layer "a" holds more than the 2x1 cells that it should"#),
    ];
    cases.into_iter().for_each(|(csv, expected)| assert_refused(PAIR, &layer("a", csv), expected));
    assert_eq!(
        refusal(&[("a.tmx", tmx(PAIR, &layer("a", "0,\n1")).replace(r#"firstgid="1""#, r#"firstgid="2""#))]),
        r#"a.tmx:4: the layer "a" has tile id 1 in cell 1, 0, but no tileset has that tile"#
    );
}

#[test]
fn bad_values_are_quoted() {
    assert_refused(
        r#"width="wide" height="1""#,
        "",
        r#"a.tmx:1: the map has width "wide", which is not a whole number in range"#,
    );
    assert_eq!(refusal(&[("a.tmj", "{\n\"layers\": 3}")]), r#"a.tmj:2: "layers" is 3, where an array should be"#);
    assert_refused(r#"width="1""#, "", "a.tmx:1: the map has no height");
    assert_refused(
        PAIR,
        r#"<objectgroup><object x="NaN"/></objectgroup>"#,
        r#"a.tmx:3: the object has x "NaN", which is not a number"#,
    );
    assert_refused(
        PAIR,
        r#"<layer><data encoding="base64" compression="lz4"/></layer>"#,
        r#"a.tmx:3: the data has compression "lz4", which is not one of: zlib, gzip, zstd"#,
    );
}

#[test]
fn broken_xml_is_explained() {
    assert_refused(
        PAIR,
        "<group></layer>",
        "a.tmx:3: the XML is broken: expected `</group>`, but `</layer>` was found",
    );
    assert!(refusal(&[("a.tmx", tmx(PAIR, r#"<group name="&eacute;"/>"#))]).contains("`eacute`"));
    assert_eq!(refusal(&[("a.tmx", "<tileset/>")]), "a.tmx:1: this is a <tileset>, where a Tiled map is needed");
}

#[test]
fn a_missing_file_is_named_by_what_refers_to_it() {
    let (map, tileset) = (text_of("tour/map.tmx"), text_of("tour/tiles.tsx").replace("letters.png", "Letters.png"));
    assert_eq!(
        refusal(&[("tour/map.tmx", map), ("tour/tiles.tsx", tileset)]),
        r#"tour/tiles.tsx:3: the tileset "letters" refers to "../Letters.png", which is not there; did you mean "letters.png"?"#
    );
}

#[test]
fn cycles_of_references_end() {
    let uses_b = tmx(PAIR, &format!(r#"<tileset firstgid="9" source="b"/>{}"#, layer("a", "9,9")));
    let uses_t = tmx(PAIR, r#"<objectgroup><object template="t"/></objectgroup>"#);
    let shaped = r#"<tileset><tile id="0"><objectgroup><object template="t"/></objectgroup></tile></tileset>"#;
    let project = r#"{"propertyTypes":[{"name":"A", "type":"class", "members":[{"name":"a", "propertyType":"A"}]}]}"#;
    let cycles: [&[(&str, &str)]; 5] = [
        &[("a.tmx", &tmx(PAIR, &format!(r#"<tileset firstgid="9" source="a.tmx"/>{}"#, layer("a", "9,9"))))],
        &[("a.tmx", &uses_b), ("b", r#"<tileset source="c"/>"#), ("c", r#"<tileset source="b"/>"#)],
        &[
            ("a.tmx", &uses_t),
            ("t", r#"<template><object template="u"/></template>"#),
            ("u", r#"{"object":{"template":"t"}}"#),
        ],
        &[("a.tmx", &uses_b), ("b", shaped), ("t", r#"<template><object template="t"/></template>"#)],
        &[("a.tmx", &tmx(PAIR, "")), ("a.tiled-project", project)],
    ];
    for cycle in cycles {
        assert!(refusal(cycle).contains("cycle"), "{}", refusal(cycle));
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused_by_name() {
    for (map, cut) in [("tmx", "map.tmx"), ("tmx", "tiles.tsx"), ("tmj", "map.tmj"), ("tmj", "crate.tj")] {
        let (map, cut) = (format!("tour/map.{map}"), format!("tour/{cut}"));
        let (whole, mut files) = (text_of(&cut), files::<&str>(&[]));
        for length in 0..whole.trim_end().len() {
            files.files.insert(cut.clone(), whole.as_bytes()[..length].to_vec().into());
            let error = Loader::new(&files).add_map(&mut Assets::default(), &map, "map").unwrap_err().to_string();
            assert!(error.starts_with(&cut) && (error.contains("cut off") || length < 40), "{length}: {error}");
        }
    }
}

#[test]
fn what_is_past_a_limit_is_refused_before_it_is_allocated() {
    let mut bomb = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![0; 20 << 20]).unwrap();
    let bomb = format!(
        r#"<layer><data encoding="base64" compression="zlib">{}</data></layer>"#,
        STANDARD.encode(bomb.finish().unwrap())
    );
    let chunk = |at: i32| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let tiny_tiles = r#"<tileset firstgid="9" tilewidth="1" tileheight="1"><image source="wide.png"/></tileset>"#;
    let cases = [
        (tmx(r#"width="8193" height="8192""#, ""), "8193x8192 cells is past the limit"),
        (tmx(r#"width="9000000000" height="9000000000""#, ""), "cells is past the limit"),
        (tmx(r#"width="4096" height="4096""#, &layer("a", "1").repeat(17)), "more than 268435456 cells"),
        (tmx(r#"infinite="1""#, &layer("a", &chunk(i32::MAX))), "the chunk is past the limit"),
        (tmx(PAIR, &"<group/>".repeat(4097)), "more than 4096 layers"),
        (tmx(PAIR, &"<group>".repeat(100_000)), "nested more than 100 deep"),
        (format!("{}{}", r#"{"layers":["#.repeat(9000), "]}".repeat(9000)), "nested more than 100 deep"),
        (tmx(PAIR, &bomb), "holds more than the 2x1 cells"),
        (tmx(PAIR, tiny_tiles), "more than 1048576 different tiles"),
    ];
    let wide = hoiho_formats::encode_png(1025, 1024, vec![0; 1025 * 1024]).unwrap();
    for (map, cause) in cases {
        let mut message = String::new();
        let used = allocation_counter::measure(|| message = refusal(&[("a.tmx", map.as_bytes()), ("wide.png", &wide)]));
        assert!(message.starts_with("a.tmx:") && message.contains(cause), "{message}");
        assert!(used.bytes_max < 12 << 20, "{message}: {} bytes", used.bytes_max);
    }
}

#[test]
fn a_large_map_takes_little_more_than_four_bytes_a_cell_to_load() {
    let (side, csv) = (512, ["3"; 512 * 512].join(","));
    let json_layer = format!(r#"{{"type":"tilelayer", "data":[{csv}]}}"#);
    let json = format!(
        r#"{{"width":{side}, "height":{side}, "tilewidth":2, "tileheight":2, "layers":[{json_layer}, {json_layer}],
        "tilesets":[{{"tilewidth":2, "tileheight":2, "image":"letters.png"}}]}}"#
    );
    for map in [tmx(&format!(r#"width="{side}" height="{side}""#), &layer("a", &csv).repeat(2)), json] {
        let files = files(&[("a.tmx", map)]);
        let used = allocation_counter::measure(|| assert!(Loader::new(&files).read_map("a.tmx", "a").is_ok()));
        assert!(used.bytes_max < 5 * 2 * side * side, "{} bytes", used.bytes_max);
    }
}
