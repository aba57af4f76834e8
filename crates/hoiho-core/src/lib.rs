//! The part of Hoiho that touches no operating system, clock, thread or global.
//!
//! It is built in layers, and each uses only those before it: [`base`], [`assets`], [`input`], [`sim`], [`draw`],
//! [`game`], [`history`] and [`kit`]. They serve Hoiho's other crates, and may change in any release. Games see [`api`],
//! through the `hoiho` crate.

#![forbid(unsafe_code)]

pub mod api;
pub mod assets;
pub mod base;
pub mod draw;
pub mod game;
pub mod history;
pub mod input;
pub mod kit;
pub mod sim;

pub use api::*;
