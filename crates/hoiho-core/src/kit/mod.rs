//! What most games need, and a game could have written for itself.

mod menu;
mod particles;
mod physics;
mod scene;

pub use menu::{Menu, MenuRows, Skin};
pub use particles::{Burst, Particles};
pub use physics::{Body, JumpTimer, Overlaps, Platform, RayHit};
pub use scene::{Ease, Scenes, Timer, Transition};
