//! Turns the bytes of maps, pictures, fonts and sounds into Hoiho's types. No reader opens a file: it asks a [`Files`].
//!
//! This crate serves Hoiho's others, and may change in any release.

#![forbid(unsafe_code)]

mod art;
mod disk;
mod files;
mod folder;
mod fonts;
mod maps;
mod sounds;
mod text;

pub use art::encode_png;
pub use disk::{DiskFiles, Stamps, is_same_file};
pub use files::{Files, Loader, MAX_FILE_BYTES, MemoryFiles};
pub use text::decode_text;
