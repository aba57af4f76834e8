//! The check that a debug build makes by itself.
//!
//! For a second at a time, a twin that has been through serde runs beside the game, and then the two are compared.
//! That takes a small share of the time at most, so a game with quick ticks is checked all along, and any other in spots.

use std::time::Duration;

use hoiho_core::Error;
use hoiho_core::base::error_in;
use hoiho_core::game::{Maker, Simulation};
use hoiho_core::history::Header;
use hoiho_core::input::InputEvent;

use super::RealClock;
use super::second_run::{Kept, SecondRun, difference, unexplained};

/// The share of the run's time that it may take, and how many seconds of that it may save up. It begins with them.
const SHARE: f64 = 0.04;
const MOST_CREDIT: f64 = 0.2;
/// With less, it waits for a tick that has input, as those do the most that is new.
const AMPLE_CREDIT: f64 = 0.02;
/// With no clock, a tick or a pass over the state is taken to last this long, so about the first thousand are checked.
const COUNTED_STEP: Duration = Duration::from_micros(200);

pub struct SpotCheck {
    clock: Option<RealClock>,
    counted: Duration,
    again: SecondRun,
    /// In seconds, as it was at that time.
    credit: (f64, Duration),
    stretch: Option<Stretch>,
    /// One breach is enough: what follows it cannot be trusted.
    has_found_one: bool,
}

/// The ticks that are being checked.
struct Stretch {
    first: Kept,
    inputs: Vec<Vec<InputEvent>>,
    twin: Result<Simulation, Error>,
}

impl SpotCheck {
    pub fn new(clock: Option<RealClock>, again: SecondRun) -> Self {
        let now = clock.as_ref().map_or(Duration::ZERO, |clock| clock.now());
        Self { clock, counted: now, again, credit: (MOST_CREDIT, now), stretch: None, has_found_one: false }
    }

    fn now(&self) -> Duration {
        self.clock.as_ref().map_or(self.counted, |clock| clock.now())
    }

    /// Does work of so many steps, and pays for it.
    fn spend<T>(&mut self, steps: u32, work: impl FnOnce(&mut Self) -> T) -> T {
        let ((credit, since), began) = (self.credit, self.now());
        let credit = (credit + SHARE * began.saturating_sub(since).as_secs_f64()).min(MOST_CREDIT);
        let outcome = work(self);
        self.counted += COUNTED_STEP * steps;
        let ended = self.now();
        self.credit = (credit - ended.saturating_sub(began).as_secs_f64(), ended);
        outcome
    }

    pub fn started(&mut self, game: &Simulation, header: &Header, start: &Maker) -> Result<(), Error> {
        let outcome = Kept::of(game).and_then(|first| self.again.check_start(&first, header, start));
        self.report(outcome)
    }

    pub fn before_tick(&mut self, game: &Simulation, input: &[InputEvent]) {
        self.counted += COUNTED_STEP;
        self.spend(0, |_| {});
        let needed = if input.is_empty() { AMPLE_CREDIT } else { 0.0 };
        if self.stretch.is_none() && self.credit.0 > needed && !self.has_found_one {
            // A state that cannot be encoded is reported as the run starts, or by whatever needs its bytes.
            let begin = |first: Kept| Stretch { twin: first.restored(), first, inputs: Vec::new() };
            self.stretch = self.spend(2, |_| Kept::of(game).ok().map(begin));
        }
    }

    pub fn after_tick(&mut self, game: &Simulation, input: &[InputEvent]) -> Result<(), Error> {
        let Some(Stretch { first, mut inputs, twin }) = self.stretch.take() else { return Ok(()) };
        inputs.push(input.to_vec());
        let twin = self.spend(1, |check| twin.and_then(|mut twin| check.again.step(&mut twin, input).map(|()| twin)));
        let is_over = twin.is_err() || inputs.len() >= game.stage.config.tick_rate as usize || self.credit.0 < 0.0;
        self.stretch = Some(Stretch { first, inputs, twin });
        if is_over { self.conclude(game) } else { Ok(()) }
    }

    /// Compares the twin with the game, if there is one.
    pub fn conclude(&mut self, game: &Simulation) -> Result<(), Error> {
        let Some(stretch) = self.stretch.take().filter(|stretch| !stretch.inputs.is_empty()) else { return Ok(()) };
        let outcome = self.spend(3, |check| stretch.compare(game, check.again));
        self.report(outcome)
    }

    fn report(&mut self, outcome: Result<(), Error>) -> Result<(), Error> {
        self.has_found_one |= outcome.is_err();
        outcome.map_err(|cause| error_in("replays and rewinding will go wrong", cause))
    }
}

impl Stretch {
    fn compare(self, game: &Simulation, again: SecondRun) -> Result<(), Error> {
        let ticks = self.first.game.snapshot.ticks()..game.snapshot.ticks();
        self.first.check_untouched(&format!("the play from tick {} on", ticks.start))?;
        let bytes = game.snapshot.encode()?;
        let symptom = match self.twin.and_then(|twin| difference(&bytes, &twin)) {
            Ok(None) => return Ok(()),
            Ok(Some(field)) => format!("differs when it is run again, in {field}"),
            Err(cause) => format!("fails when it is run again: {cause}"),
        };
        // To name the tick and the cause, go through them once more, one at a time.
        let mut walker = self.first.game;
        for input in &self.inputs {
            let before = Kept::of(&walker)?;
            if again.step(&mut walker, input).is_err() {
                break;
            }
            again.check_tick(&before, input, &walker.snapshot.encode()?)?;
        }
        Err(unexplained(ticks, &symptom))
    }
}
