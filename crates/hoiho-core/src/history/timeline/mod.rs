//! A game together with its recent past.
//!
//! The past is the input of every tick, and a copy of the game from about every second. Any tick in between is reached
//! by running `step` again from the copy before it, with the effects dropped. Each copy has the assets of its time, so a
//! reload does not change what happened.

mod keyframes;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;

use keyframes::Keyframes;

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
    /// How far back the game itself may go.
    floor: u64,
}

impl Timeline {
    /// A timeline that begins here.
    pub fn new(simulation: Simulation) -> Result<Self, Error> {
        let (first, keyframes) = (simulation.snapshot.ticks(), Keyframes::new(&simulation)?);
        Ok(Self { simulation, tape: Tape::new(first), keyframes, floor: first })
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
    }

    /// Runs a tick, in place of any future that there was. Once a second it returns the state's checksum.
    pub fn step(&mut self, input: &[InputEvent], effects: &mut Vec<Effect>) -> Result<Option<u32>, Error> {
        let now = self.now();
        self.forget_the_future();
        self.tape.push(input);
        self.simulation.step(input, effects)?;
        self.floor = if effects.iter().any(Effect::lasts) { now + 1 } else { self.floor.min(now) };
        if !self.now().is_multiple_of(self.simulation.stage.config.tick_rate.into()) {
            return Ok(None);
        }
        let (checksum, size) = self.simulation.snapshot.checksum_and_size()?;
        self.tape.checkpoint(checksum);
        self.keyframes.offer(&self.simulation, size);
        self.tape.forget_before(self.keyframes.oldest().snapshot.ticks());
        Ok(Some(checksum))
    }

    /// Goes back as far as the last tick asked to, if it did and may. Returns whether that tick was undone.
    pub fn obey(&mut self, effects: &[Effect]) -> Result<bool, Error> {
        let asked = effects.iter().filter_map(|it| if let Effect::Rewind(ticks) = it { Some(*ticks) } else { None });
        match asked.max() {
            Some(ticks) if self.floor < self.now() => {
                self.seek((self.now() - 1).saturating_sub(ticks.into()).max(self.floor)).map(|()| true)
            }
            _ => Ok(false),
        }
    }

    /// Shows the state after this many ticks, or the nearest within reach. The future stays until the next step.
    pub fn seek(&mut self, ticks: u64) -> Result<(), Error> {
        let target = ticks.clamp(*self.reach().start(), *self.reach().end());
        let (nearest, stage) = self.keyframes.nearest(target);
        self.simulation.stage.clone_from(stage);
        if !(nearest.ticks()..=target).contains(&self.now()) {
            self.simulation.snapshot.clone_from(nearest);
        }
        let (mut input, mut dropped) = (Vec::new(), Vec::new());
        while self.now() < target {
            self.tape.read(self.now(), &mut input);
            self.simulation.step(&input, &mut dropped)?;
            self.keyframes.pass(&self.simulation.snapshot);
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
        let ((snapshot, stage), mut input) = (self.keyframes.nearest(from), Vec::new());
        let mut copy = Simulation { stage: stage.clone(), snapshot: snapshot.clone() };
        for tick in copy.snapshot.ticks()..self.now() {
            copy.stage.clone_from(self.keyframes.nearest(tick).1);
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
