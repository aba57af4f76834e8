//! A game's past: in memory to go back to, and in files.

mod demo;
mod replay;
mod timeline;

pub use demo::Demo;
pub use replay::{Ending, Header, Replay, ReplayWriter, Tape};
pub use timeline::{Milestone, Timeline};
