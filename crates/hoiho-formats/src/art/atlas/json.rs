//! Atlases in JSON, as Aseprite and TexturePacker write them, and as Pixi and Phaser read them.
//!
//! The other formats are read into the same types.

use std::collections::BTreeMap;
use std::fmt;

use hoiho_core::base::SharedSort;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::decode_text;

/// Whether the text has frames with rectangles. A broken file that seems to have is an atlas too, and gets its error.
pub fn is_json_atlas(bytes: &[u8]) -> bool {
    let text = decode_text(bytes);
    if !(text.contains("\"frames\"") && text.contains("\"frame\"")) {
        return false;
    }
    let Ok(root) = serde_json::from_str::<serde_json::Value>(&text) else { return true };
    [&root["frames"], &root["textures"][0]["frames"]].into_iter().any(|frames| {
        let first = frames.as_object().and_then(|by_name| by_name.values().next()).unwrap_or(&frames[0]);
        first["frame"].is_object()
    })
}

#[derive(Default, Deserialize)]
pub struct Root {
    pub frames: Option<Frames>,
    /// Phaser's way to list several pictures.
    #[serde(default)]
    pub textures: Vec<Picture>,
    /// Pixi's lists of frame names.
    #[serde(default)]
    pub animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub meta: Meta,
}

#[derive(Deserialize)]
pub struct Picture {
    pub image: Option<String>,
    pub frames: Frames,
    #[serde(skip)]
    pub opacity: crate::art::Opacity,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub image: Option<String>,
    pub frame_tags: Vec<FrameTag>,
    pub slices: Vec<Slice>,
    /// Pixi's way to list the files of the other pages.
    #[serde(rename = "related_multi_packs")]
    pub related: Vec<String>,
}

/// A list, or an object by name. The order is the file's, unless the names in an object differ only by a number.
pub struct Frames(pub Vec<Entry>);

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    #[serde(default)]
    pub filename: String,
    /// A rotated frame lies turned a quarter clockwise, but this gives its upright width and height.
    pub frame: Bounds,
    #[serde(default)]
    pub rotated: bool,
    #[serde(skip)]
    pub is_turned_the_other_way: bool,
    pub sprite_source_size: Option<Bounds>,
    pub source_size: Option<Size>,
    pub duration: Option<f64>,
    /// In fractions of the size. Pixi calls it the anchor.
    pub pivot: Option<Point>,
    pub anchor: Option<Point>,
    pub scale9_borders: Option<Bounds>,
    pub borders: Option<Borders>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Bounds {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

#[derive(Deserialize)]
pub struct Size {
    pub w: f32,
    pub h: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Deserialize)]
pub struct Borders {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Deserialize)]
pub struct FrameTag {
    pub name: String,
    pub from: f64,
    pub to: f64,
    pub direction: Option<String>,
    /// Aseprite writes this number as a string.
    pub repeat: Option<serde_json::Value>,
}

#[derive(Deserialize)]
pub struct Slice {
    pub name: String,
    pub keys: Vec<Key>,
}

#[derive(Deserialize)]
pub struct Key {
    #[serde(default)]
    pub frame: f64,
    pub bounds: Bounds,
    pub center: Option<Bounds>,
    pub pivot: Option<Point>,
}

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("frames, in a list or by name")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(entry) = list.next_element()? {
            self.0.push(entry);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut by_name: A) -> Result<Self, A::Error> {
        while let Some((filename, entry)) = by_name.next_entry()? {
            self.0.push(Entry { filename, ..entry });
        }
        // A formatter that sorts keys would put frame 10 before frame 2.
        let stem = |entry: &Entry| numbered(&entry.filename).map(|(stem, _)| stem.to_owned());
        if self.0.windows(2).all(|pair| stem(&pair[0]) == stem(&pair[1])) {
            self.0.order_by_key(|entry| numbered(&entry.filename).map(|(_, number)| number));
        }
        Ok(self)
    }
}

/// `walk_07.png` as `walk` and 7.
pub fn numbered(name: &str) -> Option<(&str, u64)> {
    let name = without_extension(name);
    let (stem, number) = name.split_at(name.trim_end_matches(|letter: char| letter.is_ascii_digit()).len());
    Some((stem.trim_end_matches(['_', '-', ' ', '/', '.']), number.parse().ok()?))
}

pub fn without_extension(name: &str) -> &str {
    let is_extension = |ending: &str| ending.bytes().all(|letter| letter.is_ascii_alphabetic());
    name.rsplit_once('.').filter(|(_, ending)| is_extension(ending)).map_or(name, |(stem, _)| stem)
}
