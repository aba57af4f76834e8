//! What passes between the ticks and the rest of the program, which may be on different threads.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hoiho_core::input::InputQueue;
use hoiho_core::sim::Stage;
use hoiho_core::{Error, Key};

use super::Request;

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
    /// As the player has it now, whatever time the game is in.
    pub full_screen: bool,
    /// The first and the last tick that can be sought.
    pub reach: (u64, u64),
    /// Why no more will run.
    pub end: Option<Result<(), Error>>,
}

#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Mail>>);

impl Mailbox {
    pub fn lock(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
