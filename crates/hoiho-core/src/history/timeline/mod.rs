//! A game together with its recent past.
//!
//! The past is the input of every tick, and a copy of the game from about every second. Any tick in between is reached
//! by running `step` again from the copy before it, with the effects dropped. Each copy has the assets of its time, so a
//! reload does not change what happened.

mod keyframes;
mod stones;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;

use keyframes::Keyframes;
use stones::Stones;

use crate::base::Error;
use crate::game::{Simulation, Snapshot};
use crate::history::{Header, ReplayWriter, Tape};
use crate::input::InputEvent;
use crate::sim::{Effect, Stage};

/// A running game that can go back.
pub struct Timeline {
    /// The game at the tick that is being looked at.
    pub simulation: Simulation,
    tape: Tape,
    keyframes: Keyframes,
    stones: Stones,
    /// How far back the game itself may go.
    floor: u64,
}

/// A copy of a game at a whole second. Measuring a large one takes long, and can be left to another thread.
pub struct Milestone {
    simulation: Simulation,
    checksum: u32,
    size: usize,
}

impl Milestone {
    /// Of a large state, a timeline keeps only those whose second is a multiple of this.
    pub const SECONDS_APART: u64 = keyframes::WIDEST_SPACING;

    /// Measures a copy.
    pub fn of(simulation: Simulation) -> Result<Self, Error> {
        simulation.snapshot.checksum_and_size().map(|(checksum, size)| Self { simulation, checksum, size })
    }

    /// How many ticks had run, and the checksum of the state.
    pub fn checkpoint(&self) -> (u64, u32) {
        (self.simulation.snapshot.ticks(), self.checksum)
    }
}

impl Timeline {
    /// A timeline that begins here.
    pub fn new(simulation: Simulation) -> Result<Self, Error> {
        let (first, keyframes) = (simulation.snapshot.ticks(), Keyframes::new(&simulation)?);
        Ok(Self { simulation, tape: Tape::new(first), keyframes, stones: Stones::default(), floor: first })
    }

    /// How many ticks have run in the state that is being looked at.
    pub fn now(&self) -> u64 {
        self.simulation.snapshot.ticks()
    }

    /// Where it can [`seek`](Self::seek).
    pub fn reach(&self) -> RangeInclusive<u64> {
        self.tape.ticks().start..=self.tape.ticks().end
    }

    /// Goes on from here on another stage, in place of any future that there was.
    pub fn change_stage(&mut self, stage: Arc<Stage>) -> Result<(), Error> {
        self.forget_the_future();
        self.simulation.stage = stage;
        self.keyframes.pin(&self.simulation)?;
        self.tape.forget_before(self.keyframes.oldest().snapshot.ticks());
        Ok(())
    }

    fn forget_the_future(&mut self) {
        self.tape.forget_from(self.now());
        self.keyframes.forget_after(self.now());
        self.stones.keep_near(self.now(), self.now(), self.state_size());
    }

    /// Runs a tick, in place of any future that there was. Once a second it returns the state's checksum.
    pub fn step(&mut self, input: &[InputEvent], effects: &mut Vec<Effect>) -> Result<Option<u32>, Error> {
        self.advance(input, effects)?.then(|| self.measure()).transpose()
    }

    /// Takes the present state for a [`Milestone`], and returns its checksum.
    pub fn measure(&mut self) -> Result<u32, Error> {
        let (checksum, size) = self.simulation.snapshot.checksum_and_size()?;
        self.tape.checkpoint(self.now(), checksum);
        self.keyframes.offer(Cow::Borrowed(&self.simulation), size);
        self.tape.forget_before(self.keyframes.oldest().snapshot.ticks());
        Ok(checksum)
    }

    /// About how many bytes the state had at the last whole second.
    pub fn state_size(&self) -> usize {
        self.keyframes.latest_size
    }

    /// Takes a copy that was made after [`advance`](Self::advance) said so. Only ticks may have happened since.
    ///
    /// It returns one that it has no use for, to hold the next.
    pub fn add(&mut self, Milestone { simulation, checksum, size }: Milestone) -> Option<Simulation> {
        self.tape.checkpoint(simulation.snapshot.ticks(), checksum);
        let spare = self.keyframes.offer(Cow::Owned(simulation), size);
        self.tape.forget_before(self.keyframes.oldest().snapshot.ticks());
        spare
    }

    /// As [`step`](Self::step), but it only says whether a [`Milestone`] is due.
    pub fn advance(&mut self, input: &[InputEvent], effects: &mut Vec<Effect>) -> Result<bool, Error> {
        let now = self.now();
        self.forget_the_future();
        self.tape.push(input);
        self.simulation.step(input, effects)?;
        self.floor = if effects.iter().any(Effect::lasts) { now + 1 } else { self.floor.min(now) };
        self.stones.follow(&self.simulation.snapshot, self.keyframes.latest_size);
        Ok(self.now().is_multiple_of(self.simulation.stage.config.tick_rate.into()))
    }

    /// Goes back as far as the last tick asked to, if it did and may. Returns whether that tick was undone.
    pub fn obey(&mut self, effects: &[Effect]) -> Result<bool, Error> {
        let asked = effects.iter().filter_map(|it| if let Effect::Rewind(ticks) = it { Some(*ticks) } else { None });
        match asked.max() {
            Some(ticks) if self.floor < self.now() => {
                self.seek((self.now() - 1).saturating_sub(ticks.into()).max(self.floor))?;
                self.stones.scout(&self.keyframes, &self.tape, self.simulation.snapshot.ticks()).map(|()| true)
            }
            _ => Ok(false),
        }
    }

    /// Shows the state after this many ticks, or the nearest within reach. The future stays until the next step.
    pub fn seek(&mut self, ticks: u64) -> Result<(), Error> {
        let target = ticks.clamp(*self.reach().start(), *self.reach().end());
        let (nearest, size) = (self.stones.nearest(&self.keyframes, target), self.state_size());
        self.simulation.stage.clone_from(&self.keyframes.nearest(target).stage);
        if !(nearest.ticks()..=target).contains(&self.now()) {
            self.simulation.snapshot.clone_from(nearest);
        }
        self.stones.keep_near(target, target, size);
        let (mut input, mut dropped) = (Vec::new(), Vec::new());
        while self.now() < target {
            self.tape.read(self.now(), &mut input);
            self.simulation.step(&input, &mut dropped)?;
            self.stones.pass(&self.simulation.snapshot, target, size);
        }
        self.simulation.snapshot.engine.local.jumped = true;
        Ok(())
    }

    /// Shows a function the past up to the tick that is being looked at: each of so many last ticks, and before those at
    /// most so many of the copies.
    pub fn survey(&self, last_ticks: u64, copies: usize, mut visit: impl FnMut(&Snapshot)) -> Result<(), Error> {
        let from = self.now().saturating_sub(last_ticks).max(*self.reach().start());
        let older = self.keyframes.snapshots().filter(|snapshot| snapshot.ticks() < from);
        older.clone().step_by(older.count().div_ceil(copies).max(1)).for_each(&mut visit);
        let (snapshot, mut input) = (self.stones.nearest(&self.keyframes, from).clone(), Vec::new());
        let mut copy = Simulation { stage: self.keyframes.nearest(from).stage.clone(), snapshot };
        for tick in copy.snapshot.ticks()..self.now() {
            copy.stage.clone_from(&self.keyframes.nearest(tick).stage);
            self.tape.read(tick, &mut input);
            copy.step(&input, &mut Vec::new())?;
            visit(&copy.snapshot);
        }
        Ok(())
    }

    /// All within reach that ran on the latest assets, as the beginning of a replay of the run that has this header.
    pub fn replay(&self, header: &Header) -> Result<ReplayWriter, Error> {
        let first = self.keyframes.oldest_on_the_last_stage();
        let mut writer = ReplayWriter::new(&first.header(header)?)?;
        writer.tape(&self.tape, first.snapshot.ticks());
        Ok(writer)
    }
}

impl Simulation {
    /// The header of a run that begins here, and is otherwise like this one.
    pub fn header(&self, like: &Header) -> Result<Header, Error> {
        let (resumed_at, snapshot) = (Some(self.snapshot.ticks()), self.snapshot.encode()?);
        Ok(Header { resumed_at, snapshot, ..like.clone() })
    }
}
