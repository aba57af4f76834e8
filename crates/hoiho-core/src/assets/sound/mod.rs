//! Effects and music: their handles and their samples.

mod data;
mod handles;

pub use data::{SoundData, SoundReader, SoundSource};
pub use handles::{Music, Sound};
