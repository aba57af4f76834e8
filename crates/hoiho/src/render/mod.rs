//! From a state to pixels.

mod cpu;
#[cfg(feature = "window")]
pub mod gl;
mod painter;
mod png;
mod screen;

pub use cpu::CpuScreen;
pub use painter::Painter;
pub use png::{encode_png, save_png};
pub use screen::{Renderer, Screen};
