//! Moving boxes through a map, and asking what is where.
//!
//! State is `f32`, and one move is worked out in `f64`, so the only rounding that matters is that of storing its
//! result. [`area::skin`] says how much overlap that can cause, and every test here overlooks that much.

mod area;
mod body;
mod cells;
mod contacts;
mod escape;
mod jump;
mod mover;
mod obstacles;
mod occluder;
#[cfg(feature = "physics")]
mod outlines;
mod platform;
mod query;
mod ride;
mod solid;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;
mod world;
mod x_ray;

pub use body::Body;
pub use jump::JumpTimer;
pub(crate) use obstacles::Cover;
#[cfg(feature = "physics")]
pub(crate) use outlines::Outline;
pub use platform::Platform;
pub use query::RayHit;
pub use x_ray::XRay;
