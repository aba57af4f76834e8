//! Maps of every format, loaded, drawn and looked into as a game would.
//!
//! `data/letters.png` is a row of four 2x2 tiles whose pixels are the letters `abcd`, `efgh`, `ijkl` and `mnop`, so a
//! test can write down the picture that it expects.

#![cfg(all(feature = "tiled", feature = "mappy", feature = "ldtk"))]

mod cases;
mod drawing;
mod edits;
mod ldtk;
mod mappy;
mod mappy_file;
mod sparse;
mod support;
mod texts;
mod tiled;
mod tiled_faults;
mod tolerance;
mod walls;
mod worlds;
