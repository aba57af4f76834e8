//! Input as a game declares it, reads it and rebinds it.

mod declaring;
mod player;
mod reading;
mod rebinding;

pub use player::Player;
