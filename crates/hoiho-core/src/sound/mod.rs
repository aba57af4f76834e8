//! Sounds and music, as a game asks for them.
//!
//! An effect happens once, so a tick only records it. Loops and music last, so they are part of the snapshot, and the
//! mixer moves towards them. That is why a rewind, a replay or a resumed game sounds right with no help from the game.

mod data;
mod handles;
mod state;

pub use handles::{Music, Sound};

pub(crate) mod engine {
    pub use super::data::{SoundData, SoundReader, SoundSource};
    pub use super::state::{Cue, SoundEffect, SoundState, Soundscape, Volumes};
}
