//! Telling what kind of asset a file is, and which of two with one name is meant.

use hoiho_core::assets::Kind;

use super::AssetFolder;
use crate::files::extension;
use crate::{art, fonts, maps};

/// A file with this extension is of this kind, perhaps only if its content says so too.
pub(super) struct Format {
    pub extension: &'static str,
    pub kind: Kind,
    /// Whether this build can read it.
    pub is_on: bool,
    fits: Option<fn(&[u8]) -> bool>,
}

const fn all(kind: Kind, extension: &'static str, is_on: bool) -> Format {
    Format { extension, kind, is_on, fits: None }
}

const fn some(kind: Kind, extension: &'static str, is_on: bool, fits: fn(&[u8]) -> bool) -> Format {
    Format { extension, kind, is_on, fits: Some(fits) }
}

const PLAIN_PICTURES: [&str; 7] = ["bmp", "jpeg", "jpg", "png", "gif", "webp", "tga"];

/// Of two files with one name the earlier is meant: an editor's own before an export, and a sheet before its picture.
const FORMATS: &[Format] = &[
    // Adobe's colour swatches end in .ase too, and are kept beside art.
    some(Kind::Image, "ase", cfg!(feature = "aseprite"), |bytes| !bytes.starts_with(b"ASEF")),
    all(Kind::Image, "aseprite", cfg!(feature = "aseprite")),
    some(Kind::Image, "json", true, art::is_json_atlas),
    all(Kind::Image, "atlas", true),
    some(Kind::Image, "pack", true, art::is_libgdx_atlas),
    some(Kind::Image, "xml", true, art::is_starling_atlas),
    all(Kind::Image, "bmp", true),
    all(Kind::Image, "jpeg", cfg!(feature = "jpeg")),
    all(Kind::Image, "jpg", cfg!(feature = "jpeg")),
    all(Kind::Image, "png", true),
    all(Kind::Image, "gif", cfg!(feature = "gif")),
    all(Kind::Image, "webp", cfg!(feature = "webp")),
    all(Kind::Image, "tga", cfg!(feature = "tga")),
    all(Kind::Map, "tmx", cfg!(feature = "tiled")),
    all(Kind::Map, "ldtk", cfg!(feature = "ldtk")),
    all(Kind::Map, "fmp", cfg!(feature = "mappy")),
    all(Kind::Map, "tmj", cfg!(feature = "tiled")),
    all(Kind::Map, "fma", cfg!(feature = "mappy")),
    some(Kind::Map, "json", true, maps::is_map),
    some(Kind::Map, "xml", true, maps::is_map),
    some(Kind::Map, "world", cfg!(feature = "tiled"), maps::is_world),
    all(Kind::Font, "fnt", cfg!(feature = "bmfont")),
    all(Kind::Font, "otc", cfg!(feature = "ttf")),
    all(Kind::Font, "otf", cfg!(feature = "ttf")),
    all(Kind::Font, "ttc", cfg!(feature = "ttf")),
    all(Kind::Font, "ttf", cfg!(feature = "ttf")),
    some(Kind::Font, "xml", cfg!(feature = "bmfont"), fonts::is_xml_font),
    all(Kind::Sound, "wav", true),
    all(Kind::Sound, "wave", true),
    all(Kind::Sound, "flac", cfg!(feature = "flac")),
    all(Kind::Sound, "ogg", cfg!(feature = "ogg")),
    all(Kind::Sound, "oga", cfg!(feature = "ogg")),
    all(Kind::Sound, "mp3", cfg!(feature = "mp3")),
    all(Kind::Shader, "wgsl", true),
    all(Kind::Data, "json", true),
    all(Kind::Data, "toml", cfg!(feature = "toml")),
    all(Kind::Data, "ron", cfg!(feature = "ron")),
    all(Kind::Data, "csv", cfg!(feature = "csv")),
    all(Kind::Data, "tsv", cfg!(feature = "csv")),
    all(Kind::Data, "txt", true),
];

/// The formats that a path's extension could stand for, each with its rank.
pub(super) fn formats_of(path: &str) -> impl Iterator<Item = (usize, &'static Format)> + use<> {
    let extension = extension(path);
    FORMATS.iter().enumerate().filter(move |(_, format)| format.extension == extension)
}

/// Whether a file is named like one that a game reads.
pub fn is_asset(path: &str) -> bool {
    formats_of(path).next().is_some()
        || maps::PARTS.contains(&extension(path).as_str())
        || crate::languages::is_translation(path)
}

pub(crate) fn is_plain_picture(path: &str) -> bool {
    PLAIN_PICTURES.contains(&extension(path).as_str())
}

/// Whether a file is a font by its name alone.
#[cfg(feature = "tiled")]
pub(crate) fn is_font(path: &str) -> bool {
    formats_of(path).any(|(_, format)| format.kind == Kind::Font && format.fits.is_none())
}

impl AssetFolder {
    pub(super) fn fits(&self, path: &str, format: &Format) -> bool {
        // LDtk keeps old copies of a project in this folder, where their paths to tilesets lead nowhere.
        let is_backup = format.extension == "ldtk" && path.split('/').any(|name| name == "backups");
        !is_backup && format.fits.is_none_or(|fits| self.files().read(path).is_ok_and(|bytes| fits(&bytes)))
    }

    /// What a file is most likely meant as.
    pub(super) fn format_of(&self, path: &str) -> Option<&'static Format> {
        formats_of(path).map(|(_, format)| format).find(|format| self.fits(path, format))
    }
}
