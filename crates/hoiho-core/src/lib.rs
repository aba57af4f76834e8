//! The part of Hoiho that touches no operating system, clock, thread or global.
//!
//! Games use it through the `hoiho` crate, which re-exports the top level. [`engine`] is what Hoiho's other crates
//! need besides, and may change in any release.

#![forbid(unsafe_code)]

mod animation;
mod assets;
mod camera;
mod canvas;
mod codec;
mod config;
mod error;
mod flag;
mod game;
mod hash;
mod image;
mod input;
mod map;
pub mod math;
mod menu;
mod particles;
mod physics;
mod random;
mod replay;
mod save;
mod scene;
mod settings;
mod sheet;
mod simulation;
mod smooth;
mod sound;
mod sprite;
mod stamp;
mod text;
mod tick;
mod timeline;

pub use animation::Animation;
pub use camera::Camera;
pub use canvas::{Align, Anchor, Canvas, Drawable, Position, SpriteOptions, Target, TextOptions};
pub use config::{Config, Detail};
pub use error::Error;
pub use flag::Flag;
pub use game::{Game, State};
pub use hoiho_draw::{Blend, Color, Sampling, Scaling};
pub use image::Image;
pub use input::*;
pub use map::*;
pub use menu::*;
pub use particles::{Burst, Particles};
pub use physics::*;
pub use random::{Random, RandomRange};
pub use replay::Demo;
pub use save::*;
pub use scene::*;
pub use smooth::{Interpolate, Smooth};
pub use sound::*;
pub use sprite::Sprite;
pub use text::{Font, TextMeasure};
pub use tick::{Start, Tick};

/// For drivers, renderers and file readers; not for games.
pub mod engine {
    pub use crate::assets::*;
    pub use crate::canvas::Recorder;
    pub use crate::codec::*;
    pub use crate::config::ConfigValues;
    pub use crate::error::{did_you_mean, error_at, error_in};
    pub use crate::flag::{FlagKind, FlagSpec, FlagValue};
    pub use crate::game::Attributed;
    pub use crate::hash::hash_of;
    pub use crate::input::engine::*;
    pub use crate::map::data::*;
    pub use crate::replay::{Ending, Header, Replay, ReplayWriter, Tape};
    pub use crate::save::engine::*;
    pub use crate::settings::engine::*;
    pub use crate::sheet::{Area, Frame, SheetData, SliceKey, Tag};
    pub use crate::simulation::{Effect, Simulation, Snapshot, Stage};
    pub use crate::sound::engine::*;
    pub use crate::text::{Bitmaps, FontData, Glyph, GlyphPicture, Mask, Outlines, Shapes};
    pub use crate::tick::StartValues;
    pub use crate::timeline::Timeline;
}
