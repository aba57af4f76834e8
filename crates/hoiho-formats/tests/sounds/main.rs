//! Sound files, from their bytes to their samples.

#![cfg(all(feature = "flac", feature = "mp3", feature = "ogg"))]

mod compressed;
mod support;
mod wav;
