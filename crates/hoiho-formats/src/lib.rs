//! Turns the bytes of maps, pictures and fonts into Hoiho's types. It opens no file itself: it asks a [`Files`].
//!
//! This crate serves Hoiho's others, and may change in any release.

#![forbid(unsafe_code)]

mod art;
mod files;
mod folder;
mod fonts;
mod maps;
mod text;

pub use art::encode_png;
pub use files::{Files, Loader, MAX_FILE_BYTES, MemoryFiles};
pub use text::decode_text;
