//! One frame: the canvas, and the values that know how they are shown between two ticks.

mod animation;
mod camera;
mod canvas;
mod effect;
mod image;
mod smooth;
mod sprite;
mod text;

pub use animation::Animation;
pub use camera::Camera;
pub use canvas::{
    Align, Anchor, Canvas, ColorSwaps, Drawable, Lights, MeshOptions, Occluder, Palette, Position, Recorder,
    RibbonOptions, SpriteOptions, Target, TextOptions, Vertex,
};
pub use effect::{Amount, Effect, EffectValue, Shader};
pub use image::Image;
pub use smooth::Smooth;
pub use sprite::Sprite;
pub use text::TextMeasure;
pub(crate) use text::{GlyphCache, Letter, Line, Style, Typesetter, Wanted};
