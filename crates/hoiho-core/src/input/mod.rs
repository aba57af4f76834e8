//! From devices to what one tick sees.
//!
//! Devices and scripts make [`DeviceEvent`]s. The [`InputQueue`] binds and rounds them, and deals them out to ticks as
//! [`InputEvent`]s, the only form that reaches a game, and so all that a recording needs.

mod key;
mod mouse;
mod player;
mod queue;
mod script;
mod state;

pub use key::Key;
pub use mouse::{Mouse, MouseButton};
pub use player::{Button, Player};
pub use queue::{DeviceEvent, InputQueue};
pub use script::Script;
pub use state::InputEvent;
pub(crate) use state::{InputState, Switch};
