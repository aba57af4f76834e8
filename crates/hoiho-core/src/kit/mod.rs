//! What most games need, and a game could have written for itself.

mod particles;
mod physics;
mod scene;
mod ui;

pub use particles::{Burst, Particles};
pub use physics::{Body, JumpTimer, Overlaps, Platform, RayHit, XRay};
pub use scene::{Ease, Scenes, Timer, Transition};
pub use ui::{Cell, Grid, Menu, MenuRows, Skin, Ui, Widgets};
