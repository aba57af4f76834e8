//! `--sync-test`: runs every tick a second time, from a snapshot that has been through serde.
//!
//! The second time comes over a second later, so that even a clock that is read in whole seconds has moved.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use hoiho_core::engine::{Header, InputEvent, Simulation, Stage, decode, encode, first_difference};
use hoiho_core::{Error, Game};
use hoiho_loop::Clock;

use crate::app::StartFn;

const DELAY: Duration = Duration::from_millis(1050);
/// When the states that wait take more than this, the oldest is tested early.
const MOST_BYTES: usize = 128 << 20;
const ADVICE: &str = "Use no clock, static, HashMap or HashSet in a game, and skip no field of its state";

pub struct SyncTest<G> {
    clock: Box<dyn Clock + Send>,
    header: Header,
    start: StartFn<G>,
    waiting: VecDeque<Trial>,
    bytes: usize,
    passed: u64,
}

struct Trial {
    ran: Duration,
    stage: Arc<Stage>,
    /// Nothing stands for the game's `start`.
    tick: Option<Step>,
    after: Vec<u8>,
}

/// A tick that is about to run.
pub struct Step {
    number: u64,
    before: Vec<u8>,
    input: Vec<InputEvent>,
}

impl Step {
    pub fn new<G: Game>(game: &Simulation<G>, input: &[InputEvent]) -> Result<Self, Error> {
        Ok(Self { number: game.snapshot.ticks(), before: encode(&game.snapshot)?, input: input.to_vec() })
    }
}

impl Trial {
    fn bytes(&self) -> usize {
        self.after.len() + self.tick.as_ref().map_or(0, |tick| tick.before.len())
    }
}

impl<G: Game> SyncTest<G> {
    pub fn new(clock: Box<dyn Clock + Send>, header: Header, start: StartFn<G>) -> Self {
        Self { clock, header, start, waiting: VecDeque::new(), bytes: 0, passed: 0 }
    }

    /// Takes the outcome of a tick or of the start, and tests those that are due.
    pub fn ran(&mut self, tick: Option<Step>, game: &Simulation<G>) -> Result<(), Error> {
        let trial = Trial { ran: self.clock.now(), stage: game.stage.clone(), tick, after: encode(&game.snapshot)? };
        // The beginning always waits in full, however fast the states pile up.
        if self.passed == 0 && self.bytes > MOST_BYTES {
            self.clock.sleep_until(trial.ran + DELAY);
        }
        self.bytes += trial.bytes();
        self.waiting.push_back(trial);
        let now = self.clock.now();
        let is_full = |test: &Self| test.passed > 0 && test.bytes > MOST_BYTES;
        while self.waiting.front().is_some_and(|oldest| oldest.ran + DELAY <= now || is_full(self)) {
            self.test_oldest()?;
        }
        Ok(())
    }

    /// Tests the rest, and returns how many ticks have passed.
    pub fn finish(&mut self) -> Result<u64, Error> {
        self.waiting.back().inspect(|newest| self.clock.sleep_until(newest.ran + DELAY));
        while !self.waiting.is_empty() {
            self.test_oldest()?;
        }
        Ok(self.passed)
    }

    fn test_oldest(&mut self) -> Result<(), Error> {
        let Some(trial) = self.waiting.pop_front() else { return Ok(()) };
        self.bytes -= trial.bytes();
        let place = trial.tick.as_ref().map_or_else(|| "the start".to_owned(), |tick| format!("tick {}", tick.number));
        let failed = |cause: String| Error::new(format_args!("sync test: {place} {cause}"));
        let again = match &trial.tick {
            None => self.header.begin(trial.stage, &*self.start, &mut Vec::new())?,
            Some(Step { before, input, .. }) => {
                let snapshot = decode(before).map_err(|cause| failed(format!("cannot be restored: {cause}")))?;
                let mut again = Simulation::<G> { stage: trial.stage, snapshot };
                again.step(input, &mut Vec::new()).map_err(|cause| failed(format!("fails when run again: {cause}")))?;
                again
            }
        };
        let again = encode(&again.snapshot)?;
        if again != trial.after {
            let field = first_difference(&trial.after, &again).unwrap_or_else(|| "the order of a map".to_owned());
            return Err(failed(format!("differs when it is run again, in {field}. {ADVICE}")));
        }
        self.passed += u64::from(trial.tick.is_some());
        Ok(())
    }
}
