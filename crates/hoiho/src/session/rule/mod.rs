//! Checks the one rule: that the same state and input always give the same next state.

mod second_run;
mod spot_check;
mod sync_test;

use hoiho_core::Error;
use hoiho_core::game::{Maker, Simulation};
use hoiho_core::history::Header;
use hoiho_core::input::InputEvent;
use hoiho_core::sim::Effect;
use hoiho_loop::{Clock, SystemClock};
use second_run::SecondRun;
use spot_check::SpotCheck;
use sync_test::SyncTest;

pub type RealClock = Box<dyn Clock + Send>;

pub enum RuleCheck {
    Off,
    /// In a debug build.
    Spot(Box<SpotCheck>),
    Sync(Box<SyncTest>),
}

impl RuleCheck {
    /// In a test, the ticks that are checked are chosen by counting, so that the machine's load has no say.
    pub fn spot(clock: RealClock, is_in_a_test: bool) -> Self {
        let again = SecondRun { is_muted: !is_in_a_test };
        Self::Spot(Box::new(SpotCheck::new((!is_in_a_test).then_some(clock), again)))
    }

    pub fn sync(clock: RealClock, is_in_a_test: bool) -> Self {
        Self::Sync(Box::new(SyncTest::new(clock, SecondRun { is_muted: !is_in_a_test })))
    }

    /// One of the same kind, for a test's copy of the game.
    pub fn another(&self) -> Self {
        match self {
            Self::Off => Self::Off,
            Self::Spot(_) => Self::spot(Box::new(SystemClock::new()), true),
            Self::Sync(_) => Self::sync(Box::new(SystemClock::new()), true),
        }
    }

    /// Whether a breach ends the run.
    pub fn is_strict(&self) -> bool {
        matches!(self, Self::Sync(_))
    }

    pub fn started(&mut self, game: &Simulation, header: &Header, start: &Maker) -> Result<(), Error> {
        match self {
            Self::Off => Ok(()),
            Self::Spot(check) => check.started(game, header, start),
            Self::Sync(test) => test.started(game, header, start),
        }
    }

    pub fn before_tick(&mut self, game: &Simulation, input: &[InputEvent]) -> Result<(), Error> {
        match self {
            Self::Off => Ok(()),
            Self::Spot(check) => {
                check.before_tick(game, input);
                Ok(())
            }
            Self::Sync(test) => test.before_tick(game),
        }
    }

    pub fn after_tick(&mut self, game: &Simulation, input: &[InputEvent], effects: &[Effect]) -> Result<(), Error> {
        match self {
            Self::Off => Ok(()),
            Self::Spot(check) => {
                check.after_tick(game, input)?;
                if effects.iter().any(|effect| matches!(effect, Effect::Rewind(_))) {
                    check.conclude(game)
                } else {
                    Ok(())
                }
            }
            Self::Sync(test) => test.after_tick(game, input),
        }
    }

    /// Called before anything but a tick changes the game.
    pub fn interrupt(&mut self, game: &Simulation) -> Result<(), Error> {
        if let Self::Spot(check) = self { check.conclude(game) } else { Ok(()) }
    }

    /// Checks what is left. A sync test returns its verdict.
    pub fn finish(&mut self, game: &Simulation) -> Result<Vec<String>, Error> {
        match std::mem::replace(self, Self::Off) {
            Self::Off => Ok(Vec::new()),
            Self::Spot(mut check) => check.conclude(game).map(|()| Vec::new()),
            Self::Sync(mut test) => test.finish(),
        }
    }
}
