//! From devices to what one tick sees.
//!
//! Devices and scripts make `DeviceEvent`s. The `InputQueue` rounds them and deals them out to ticks as `InputEvent`s,
//! the only form that reaches a game, and so all that a recording needs. Bindings are part of the state and are applied
//! inside the step, so a rebinding or an open menu counts from the very next tick, in a replay as in play.

mod analog;
mod bindings;
mod button;
mod controls;
mod device;
mod event;
mod key;
mod label;
mod mouse;
mod on_screen;
mod pad;
mod player;
mod queue;
mod reading;
mod script;
mod seats;
mod share;
mod state;
mod touch;

pub(crate) use bindings::{Bindings, StoredBindings};
pub use button::{Button, Control};
pub(crate) use event::Switch;
pub use key::Key;
pub(crate) use label::{KeyLabels, Label};
pub use mouse::{Mouse, MouseButton};
pub use pad::{PadAxis, PadButton};
pub use player::{InputDevice, Player};
pub(crate) use state::InputState;
pub use touch::Touch;

pub(crate) const PLAYERS: usize = 4;

pub(crate) mod engine {
    pub use super::controls::Controls;
    pub use super::device::{DeviceEvent, TouchPhase};
    pub use super::event::{InputEvent, News};
    pub use super::pad::{PadId, Rumble};
    pub use super::queue::InputQueue;
    pub use super::script::Script;
}
