//! A game together with its recent past.
//!
//! The past is the input of every tick, and a copy of the game from about every second. Any tick in between is reached
//! by running `step` again from the copy before it, with the effects dropped.

mod keyframes;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use keyframes::Keyframes;

use crate::engine::{Effect, Header, InputEvent, ReplayWriter, Simulation, Snapshot, Tape, encode};
use crate::{Canvas, Error, Game, Tick};

/// A running game that can go back.
pub struct Timeline<G> {
    /// The game at the tick that is being looked at.
    pub simulation: Simulation<G>,
    tape: Tape,
    keyframes: Keyframes<G>,
    /// How far back the game itself may go.
    floor: u64,
}

impl<G: Game> Timeline<G> {
    /// A timeline that begins here.
    pub fn new(simulation: Simulation<G>) -> Result<Self, Error> {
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

    /// Runs a tick, in place of any future that there was. Once a second it returns the state's checksum.
    pub fn step(&mut self, input: &[InputEvent], effects: &mut Vec<Effect>) -> Result<Option<u32>, Error> {
        let now = self.now();
        self.tape.forget_from(now);
        self.keyframes.forget_after(now);
        self.tape.push(input);
        self.simulation.step(input, effects)?;
        // What is on the disk cannot be taken back, so the game must not return to a state that knows nothing of it.
        let lasts = |effect: &Effect| matches!(effect, Effect::ForgetPast | Effect::Store(_) | Effect::Preferences(_));
        self.floor = if effects.iter().any(lasts) { now + 1 } else { self.floor.min(now) };
        if !self.now().is_multiple_of(self.simulation.stage.settings.tick_rate.into()) {
            return Ok(None);
        }
        let (checksum, size) = self.simulation.snapshot.checksum_and_size()?;
        self.tape.checkpoint(checksum);
        self.keyframes.offer(&self.simulation.snapshot, size);
        self.tape.forget_before(self.keyframes.oldest().ticks());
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
        let nearest = self.keyframes.nearest(target);
        if !(nearest.ticks()..=target).contains(&self.now()) {
            self.simulation.snapshot.clone_from(nearest);
        }
        let (mut input, mut dropped) = (Vec::new(), Vec::new());
        while self.now() < target {
            self.tape.read(self.now(), &mut input);
            self.simulation.step(&input, &mut dropped)?;
            self.keyframes.pass(&self.simulation.snapshot);
        }
        self.simulation.snapshot.engine.jumped = true;
        Ok(())
    }

    /// All that is within reach, as the beginning of a replay of the run that has this header.
    pub fn replay(&self, header: &Header) -> Result<ReplayWriter, Error> {
        let mut writer = ReplayWriter::new(&self.keyframes.oldest().header(header)?)?;
        writer.tape(&self.tape);
        Ok(writer)
    }
}

impl<G: Game> Snapshot<G> {
    /// The header of a run that begins here, and is otherwise like this one.
    pub fn header(&self, like: &Header) -> Result<Header, Error> {
        Ok(Header { resumed_at: Some(self.ticks()), snapshot: encode(self)?, ..like.clone() })
    }
}

impl Tick {
    /// Undoes this tick and this many before it, so that play goes on from there. For a player who holds a button to
    /// run time backwards, call `tick.rewind(1)` for as long as it is held.
    ///
    /// The whole state goes back, random numbers too, and the music follows. It goes back ten minutes at most, and
    /// never past a save, a change of settings, or [`forget_past`](Self::forget_past).
    pub fn rewind(&self, ticks: u32) {
        self.ask(Effect::Rewind(ticks));
    }

    /// Keeps [`rewind`](Self::rewind) from undoing this tick. Call it as a level begins.
    pub fn forget_past(&self) {
        self.ask(Effect::ForgetPast);
    }
}

impl Canvas {
    /// Whether this state was reached by going back in time. The state itself cannot know.
    pub fn is_rewinding(&self) -> bool {
        self.engine.jumped
    }
}
