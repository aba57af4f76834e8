//! All that a renderer needs to know: a frame as quads, the textures and shaders on them, and where the frame lies in a window.
//!
//! This crate serves Hoiho's others, and may change in any release. Whatever loops over pixels is `#[inline]`, so that it
//! is optimised with its caller, and a game's profile need not name this crate.

#![forbid(unsafe_code)]

mod color;
mod list;
pub mod shader;
mod silhouette;
mod texture;
mod viewport;

pub use color::Color;
pub use list::{Blend, DrawList, Pass, Quad, Sampling, Source};
pub use silhouette::Silhouette;
pub use texture::{PixelRect, Texture, premultiply, unpremultiply};
pub use viewport::{Framing, Scaling, Surface, Viewport};
