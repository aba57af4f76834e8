//! What passes between the ticks and the rest of the program, which may be on different threads.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hoiho_core::input::{DeviceEvent, InputQueue, PadId};
use hoiho_core::sim::Stage;
use hoiho_core::{Error, Key};

pub const OVERLAY_KEY: Key = Key::F4;
pub const SCREENSHOT_KEY: Key = Key::F12;
/// The engine's own keys that work in a script too.
pub const SCRIPTABLE: [Key; 2] = [OVERLAY_KEY, SCREENSHOT_KEY];

/// What the game asks of its platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    FullScreen(bool),
    /// With a strength from 0 to 1.
    Rumble(PadId, f32, Duration),
    /// Whether to show a keyboard on the screen.
    Typing(bool),
}

#[derive(Default)]
pub struct Mail {
    /// To the ticks.
    pub input: InputQueue,
    /// To the ticks: assets that were loaded again.
    pub stage: Option<Arc<Stage>>,
    /// To the ticks: the player is back from another window, which may be another copy of the game.
    pub has_returned: bool,
    /// From the ticks, as is all that follows.
    pub requests: Vec<Request>,
    /// What went wrong without ending the run.
    pub notices: Vec<Error>,
    /// Keys of the engine's own that a script has pressed.
    pub scripted_keys: Vec<Key>,
    /// Whether a script or a replay plays, and not the devices.
    pub hands_off: bool,
    /// The first and the last tick that can be sought.
    pub reach: (u64, u64),
    /// Why no more will run.
    pub end: Option<Result<(), Error>>,
    /// Unset at the start, and from when the window loses the focus, until the player presses something.
    is_here: bool,
    /// As the platform was last asked.
    full_screen: bool,
    typing: bool,
}

impl Mail {
    /// Takes an event from a device.
    pub fn push(&mut self, time: Duration, event: DeviceEvent) {
        // The devices have no say in a script or a replay, but they can end it.
        if self.hands_off && event == DeviceEvent::Key(Key::Escape, true) {
            self.end.get_or_insert(Ok(()));
        }
        let is_a_press = matches!(
            event,
            DeviceEvent::Key(_, true)
                | DeviceEvent::MouseButton(_, true)
                | DeviceEvent::PadButton(.., true)
                | DeviceEvent::Touch(..)
        );
        self.has_returned |= !self.is_here && is_a_press;
        self.is_here = event != DeviceEvent::FocusLost && (self.is_here || is_a_press);
        self.input.push(time, event);
    }

    /// Asks the platform for whichever of these has changed.
    pub fn want(&mut self, full_screen: bool, typing: bool) {
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            self.requests.push(Request::FullScreen(full_screen));
        }
        if std::mem::replace(&mut self.typing, typing) != typing {
            self.requests.push(Request::Typing(typing));
        }
    }
}

#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Mail>>);

impl Mailbox {
    pub fn lock(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
