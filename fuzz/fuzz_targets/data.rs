//! A game's own files, as every format and as types of several shapes, and scripts of input.

#![no_main]
#![allow(dead_code, reason = "the types are only read into")]

use std::collections::BTreeMap;

use hoiho_core::input::Script;
use hoiho_formats::FromFile;
use serde::Deserialize;

#[derive(Deserialize)]
struct Row {
    a: String,
    b: Option<f32>,
    #[serde(default)]
    c: Vec<i8>,
    d: Option<Kind>,
    e: Option<bool>,
    f: Option<Box<Row>>,
}

#[derive(Deserialize)]
enum Kind {
    A,
    B(u64),
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in ["a.csv", "a.json", "a.toml", "a.ron", "a.txt"] {
        _ = Row::from_file(file, bytes);
        _ = Vec::<Row>::from_file(file, bytes);
        _ = BTreeMap::<String, Row>::from_file(file, bytes);
        _ = Vec::<Vec<f64>>::from_file(file, bytes);
    }
    _ = str::from_file("a.txt", bytes).and_then(|text| Script::parse("a.txt", &text));
});
