//! Telling which editor saved a file.

use hoiho_core::Error;
use hoiho_core::base::error_in;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::decode_text;
use crate::wording::json_error;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Tiled,
    Mappy,
    Ldtk,
}

/// The keys that give a JSON file away.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Keys {
    layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    json_version: Option<IgnoredAny>,
    defs: Option<IgnoredAny>,
}

impl Kind {
    pub fn by_extension(extension: &str) -> Option<Self> {
        match extension {
            "tmx" | "tmj" | "world" => Some(Self::Tiled),
            "fmp" | "fma" => Some(Self::Mappy),
            "ldtk" => Some(Self::Ldtk),
            _ => None,
        }
    }

    /// A map that is broken still counts as one, so that its fault is reported.
    pub fn by_content(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(b"FORM") && bytes.get(8..12) == Some(b"FMAP") {
            return Some(Self::Mappy);
        }
        let text = decode_text(bytes);
        let has = |words: &[&str]| words.iter().all(|word| text.contains(word));
        match text.trim_start().as_bytes().first()? {
            b'<' => has(&["<map", "tilewidth"]).then_some(Self::Tiled),
            b'{' if has(&["\"layers\""]) || has(&["\"jsonVersion\""]) => match serde_json::from_str(&text) {
                Ok(Keys { layers: Some(_), tilewidth: Some(_), .. }) => Some(Self::Tiled),
                Ok(Keys { json_version: Some(_), defs: Some(_), .. }) => Some(Self::Ldtk),
                Ok(_) => None,
                Err(_) if has(&["\"jsonVersion\""]) => Some(Self::Ldtk),
                Err(_) => (has(&["\"infinite\""]) || has(&["\"tilewidth\""])).then_some(Self::Tiled),
            },
            _ => None,
        }
    }
}

/// Why a file that was asked for as a map is none.
pub fn not_a_map(shown: &str, extension: &str, bytes: &[u8]) -> Error {
    let text = decode_text(bytes);
    let cause = match extension {
        "tsx" | "tsj" => "this is a tileset; give a map that uses it",
        "tx" | "tj" => "this is an object template; give a map that uses it",
        "ldtkl" => "this is one level of an LDtk project; give the project's .ldtk file",
        _ => "this is not a map from Tiled (.tmx, .tmj), LDtk (.ldtk) or Mappy (.fmp)",
    };
    match serde_json::from_str::<IgnoredAny>(&text) {
        Err(error) if extension == "json" => json_error(shown, &text, &error, None),
        _ => error_in(shown, cause),
    }
}
