//! Hashing a large state on another thread, so that no tick waits for it.

use std::thread::{self, JoinHandle};

use hoiho_core::Error;
use hoiho_core::game::Simulation;
use hoiho_core::history::{Milestone, Timeline};

/// A state with fewer bytes is hashed in about the time that a thread takes to start.
const LARGE: usize = 64 << 10;

#[derive(Default)]
pub struct Milestones(Option<JoinHandle<Result<Milestone, Error>>>);

impl Milestones {
    pub fn are_worth_a_thread(timeline: &Timeline) -> bool {
        !cfg!(target_family = "wasm") && timeline.state_size() > LARGE
    }

    /// The one before must have been taken.
    pub fn begin(&mut self, simulation: Simulation) -> Result<(), Error> {
        let thread = thread::Builder::new().name("hoiho checksum".to_owned()).spawn(|| Milestone::of(simulation));
        self.0 = Some(thread.map_err(|cause| Error::new(format_args!("cannot start a thread: {cause}")))?);
        Ok(())
    }

    pub fn take(&mut self, waits: bool) -> Result<Option<Milestone>, Error> {
        let thread = self.0.take_if(|thread| waits || thread.is_finished());
        thread.map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).transpose()
    }
}
