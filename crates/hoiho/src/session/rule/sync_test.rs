//! `--sync-test`: runs every tick a second time, from a snapshot that has been through serde.
//!
//! The second time comes over a second later, so that even a clock that is read in whole seconds has moved.

use std::collections::VecDeque;
use std::time::Duration;

use hoiho_core::Error;
use hoiho_core::base::error_in;
use hoiho_core::game::{Maker, Simulation};
use hoiho_core::history::Header;
use hoiho_core::input::InputEvent;

use super::RealClock;
use super::second_run::{Kept, SecondRun};

const DELAY: Duration = Duration::from_millis(1050);
/// When the states that wait take more than this, the oldest is tested early.
const MOST_BYTES: usize = 128 << 20;

pub struct SyncTest {
    clock: RealClock,
    again: SecondRun,
    /// The state before the tick that is running.
    before: Option<Kept>,
    /// Each with the time at which it first ran.
    waiting: VecDeque<(Duration, Trial)>,
    bytes: usize,
    passed: u64,
    has_had_input: bool,
}

enum Trial {
    Start { outcome: Kept, header: Header, start: Maker },
    Tick { before: Kept, input: Vec<InputEvent>, after: Vec<u8> },
}

impl Trial {
    /// A copy of a state is taken to be as large as its bytes.
    fn bytes(&self) -> usize {
        match self {
            Self::Start { outcome, .. } => 2 * outcome.bytes.len(),
            Self::Tick { before, after, .. } => 2 * before.bytes.len() + after.len(),
        }
    }
}

fn breach(cause: Error) -> Error {
    error_in("sync test", cause)
}

impl SyncTest {
    pub fn new(clock: RealClock, again: SecondRun) -> Self {
        Self { clock, again, before: None, waiting: VecDeque::new(), bytes: 0, passed: 0, has_had_input: false }
    }

    pub fn started(&mut self, game: &Simulation, header: &Header, start: &Maker) -> Result<(), Error> {
        self.add(Trial::Start { outcome: Kept::of(game)?, header: header.clone(), start: start.clone() })
    }

    pub fn before_tick(&mut self, game: &Simulation) -> Result<(), Error> {
        Kept::of(game).map(|before| self.before = Some(before))
    }

    pub fn after_tick(&mut self, game: &Simulation, input: &[InputEvent]) -> Result<(), Error> {
        let Some(before) = self.before.take() else { return Ok(()) };
        before.check_untouched(&format!("tick {}", before.game.snapshot.ticks())).map_err(breach)?;
        self.has_had_input |= !input.is_empty();
        self.add(Trial::Tick { before, input: input.to_vec(), after: game.snapshot.encode()? })
    }

    /// Takes the outcome of a tick or of the start, and tests those that are due.
    fn add(&mut self, trial: Trial) -> Result<(), Error> {
        let ran = self.clock.now();
        // The beginning always waits in full, however fast the states pile up.
        if self.passed == 0 && self.bytes > MOST_BYTES {
            self.clock.sleep_until(ran + DELAY);
        }
        self.bytes += trial.bytes();
        self.waiting.push_back((ran, trial));
        let now = self.clock.now();
        let is_full = |test: &Self| test.passed > 0 && test.bytes > MOST_BYTES;
        while self.waiting.front().is_some_and(|(ran, _)| *ran + DELAY <= now || is_full(self)) {
            self.test_oldest()?;
        }
        Ok(())
    }

    /// Tests the rest, and says what has passed.
    pub fn finish(&mut self) -> Result<Vec<String>, Error> {
        self.waiting.back().inspect(|(ran, _)| self.clock.sleep_until(*ran + DELAY));
        while !self.waiting.is_empty() {
            self.test_oldest()?;
        }
        let idle = "sync test: nothing was pressed, so little was tried; add --monkey 1, --input or --replay";
        let lines =
            [Some(format!("sync test: all {} ticks agree", self.passed)), (!self.has_had_input).then(|| idle.into())];
        Ok(lines.into_iter().flatten().collect())
    }

    fn test_oldest(&mut self) -> Result<(), Error> {
        let Some((_, trial)) = self.waiting.pop_front() else { return Ok(()) };
        self.bytes -= trial.bytes();
        let outcome = match &trial {
            Trial::Start { outcome, header, start } => self.again.check_start(outcome, header, start),
            Trial::Tick { before, input, after } => {
                self.again.check_tick(before, input, after).map(|()| self.passed += 1)
            }
        };
        outcome.map_err(breach)
    }
}
