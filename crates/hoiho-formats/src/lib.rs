//! Turns the bytes of maps, pictures, fonts, sounds and data into Hoiho's types. No reader opens a file: it asks a
//! [`Loader`], which belongs to an [`AssetFolder`].
//!
//! This crate serves Hoiho's others, and may change in any release.

#![forbid(unsafe_code)]

mod art;
mod data;
mod files;
mod folder;
mod fonts;
mod languages;
mod loader;
mod maps;
mod shader;
mod sounds;
mod text;
mod wording;

pub use art::{Icon, encode_png};
pub use data::{Data, FromFile};
pub use files::{Contents, DiskFiles, Files, MAX_FILE_BYTES, MemoryFiles, Reel, is_same_file};
pub use folder::{AssetFolder, ReadLog, Report, is_asset};
pub use fonts::{OUTLINE_READER, OutlineReader};
pub use loader::{Loader, needs_feature};
pub use shader::{Compiled, Compiler};
pub use text::decode_text;
