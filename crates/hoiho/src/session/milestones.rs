//! Hashing a large state on another thread, so that no tick waits for it.
//!
//! The tick still makes the copy. It writes over a spare one, since memory that is new from the system is slow to fill.

use std::thread::{self, JoinHandle};

use hoiho_core::Error;
use hoiho_core::game::Simulation;
use hoiho_core::history::{Milestone, Timeline};

/// A state with fewer bytes is hashed in about the time that a thread takes to start.
const LARGE: usize = 64 << 10;

/// With a new spare, if there was none left.
type Measured = (Option<Simulation>, Result<Milestone, Error>);

#[derive(Default)]
pub struct Milestones {
    thread: Option<JoinHandle<Measured>>,
    spares: Vec<Simulation>,
    /// The last one took over a second, so the next is one that the timeline keeps.
    is_slow: bool,
}

impl Milestones {
    pub fn are_worth_a_thread(timeline: &Timeline) -> bool {
        // The size that is known leaves out what the last second has added.
        !cfg!(target_family = "wasm")
            && (timeline.state_size() > LARGE || !timeline.simulation.snapshot.is_within(LARGE))
    }

    /// Makes the first spare as the game starts.
    pub fn prepare(&mut self, timeline: &Timeline) {
        self.spares = Vec::from_iter(Self::are_worth_a_thread(timeline).then(|| timeline.simulation.clone()));
    }

    /// Whether to [`begin`](Self::begin) at this whole second.
    pub fn wants(&mut self, simulation: &Simulation) -> bool {
        self.is_slow |= self.thread.as_ref().is_some_and(|thread| !thread.is_finished());
        let apart = Milestone::SECONDS_APART * u64::from(simulation.stage.config.tick_rate);
        !self.is_slow || simulation.snapshot.ticks().is_multiple_of(apart)
    }

    /// The one before must have been collected.
    pub fn begin(&mut self, simulation: &Simulation) -> Result<(), Error> {
        let refilled = |mut spare: Simulation| {
            spare.clone_from(simulation);
            spare
        };
        let (copy, lacks_a_spare) =
            (self.spares.pop().map_or_else(|| simulation.clone(), refilled), self.spares.is_empty());
        let measure = move || (lacks_a_spare.then(|| copy.clone()), Milestone::of(copy));
        let thread = thread::Builder::new().name("hoiho checksum".to_owned()).spawn(measure);
        self.thread = Some(thread.map_err(|cause| Error::new(format_args!("cannot start a thread: {cause}")))?);
        self.is_slow = false;
        Ok(())
    }

    /// Gives the timeline what the thread has found, and returns its ticks and its checksum.
    pub fn collect(&mut self, timeline: &mut Timeline, waits: bool) -> Result<Option<(u64, u32)>, Error> {
        let Some(thread) = self.thread.take_if(|thread| waits || thread.is_finished()) else { return Ok(None) };
        let (spare, milestone) = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let milestone = milestone?;
        let checkpoint = milestone.checkpoint();
        self.spares.extend(spare.into_iter().chain(timeline.add(milestone)));
        Ok(Some(checkpoint))
    }
}
