//! From devices to what one tick sees.
//!
//! Devices and scripts make [`DeviceEvent`]s. The [`InputQueue`] binds and rounds them, and deals them out to ticks as
//! [`InputEvent`]s, the only form that reaches a game, and so all that a recording needs.

mod key;
mod mouse;
mod pad;
mod player;
mod queue;
mod reading;
mod script;
mod state;

pub use key::Key;
pub use mouse::{Mouse, MouseButton};
pub use pad::{PadAxis, PadButton};
pub use player::{Button, Player};
pub(crate) use state::{InputState, Switch};

pub(crate) mod engine {
    pub use super::pad::{PadId, Rumble};
    pub use super::queue::{DeviceEvent, InputQueue, TouchPhase};
    pub use super::script::Script;
    pub use super::state::{Controls, InputEvent};
}
