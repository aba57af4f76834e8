//! Copies of the game from just before the tick that is being looked at, so that a step back runs few ticks.
//!
//! They lie close together nearby, and wider apart further back. While a game rewinds, scouts run a few ticks in each of
//! its own, and so lay the next stones before they are needed.

use std::collections::BTreeMap;

use super::keyframes::Keyframes;
use crate::base::Error;
use crate::game::{Simulation, Snapshot};
use crate::history::Tape;

/// How many ticks lie between the stones of a row. Each row has three or four.
const STRIDES: [u64; 3] = [4, 16, 64];
const STRIDES_BEHIND: u64 = 3;
/// How many ticks the scouts of the two wide rows may run in one tick. With the 16 of a seek, that makes less than 30.
const PACES: [u64; 2] = [4, 8];
/// A state with more bytes does without the closest row, and has stones laid as it goes forward.
const SMALL: usize = 40 << 10;
/// Up to this many bytes, beyond which copying would be felt.
const LARGE: usize = 2 << 20;
/// A state with more bytes has one stone, and no scouts.
const HUGE: usize = 12 << 20;

#[derive(Default)]
pub struct Stones {
    laid: BTreeMap<u64, Snapshot>,
    /// Each with the tick that it is making for.
    scouts: [Option<(Simulation, u64)>; 2],
}

fn is_wanted(tick: u64, now: u64, size: usize) -> bool {
    if size > HUGE {
        return tick == now - now % STRIDES[2];
    }
    let strides = &STRIDES[usize::from(size > SMALL)..];
    strides.iter().any(|stride| tick.is_multiple_of(*stride) && tick + STRIDES_BEHIND * stride >= now)
}

impl Stones {
    /// The latest stone or keyframe that is no later than a tick within reach.
    pub fn nearest<'a>(&'a self, keyframes: &'a Keyframes, tick: u64) -> &'a Snapshot {
        let kept = &keyframes.nearest(tick).snapshot;
        self.laid.range(kept.ticks()..=tick).next_back().map_or(kept, |(_, stone)| stone)
    }

    /// Sees a state on the way of a seek to `target`.
    pub fn pass(&mut self, snapshot: &Snapshot, target: u64, size: usize) {
        if is_wanted(snapshot.ticks(), target, size) {
            self.laid.entry(snapshot.ticks()).or_insert_with(|| snapshot.clone());
        }
    }

    /// Sees the state after a new tick.
    pub fn follow(&mut self, snapshot: &Snapshot, size: usize) {
        if (SMALL + 1..=LARGE).contains(&size) {
            self.pass(snapshot, snapshot.ticks(), size);
        }
        // Not at once, or a game that rewinds would lose the furthest in each tick.
        self.keep_near(snapshot.ticks().saturating_sub(1), snapshot.ticks(), size);
    }

    /// Drops what a game at `now` does not want, and all that comes after `last`.
    pub fn keep_near(&mut self, now: u64, last: u64, size: usize) {
        self.laid.retain(|tick, _| *tick <= last && is_wanted(*tick, now, size));
        for scout in &mut self.scouts {
            scout.take_if(|(_, target)| *target > last || !is_wanted(*target, now, size));
        }
    }

    pub fn scout(&mut self, keyframes: &Keyframes, tape: &Tape, now: u64) -> Result<(), Error> {
        let mut input = Vec::new();
        for (index, (stride, pace)) in
            STRIDES[1..].iter().zip(PACES).enumerate().filter(|_| keyframes.latest_size <= HUGE)
        {
            for _ in 0..pace {
                let row = (0..=now / stride).rev().map(|number| number * stride);
                let mut row =
                    row.take_while(|tick| tick + STRIDES_BEHIND * stride >= now && *tick >= tape.ticks().start);
                let Some(target) = row.find(|tick| self.nearest(keyframes, *tick).ticks() < *tick) else { break };
                let start = self.nearest(keyframes, target);
                let is_on_its_way =
                    |(scout, aim): &(Simulation, u64)| *aim == target && scout.snapshot.ticks() >= start.ticks();
                if !self.scouts[index].as_ref().is_some_and(is_on_its_way) {
                    let scout = Simulation { stage: keyframes.nearest(target).stage.clone(), snapshot: start.clone() };
                    self.scouts[index] = Some((scout, target));
                }
                if let Some((scout, _)) = &mut self.scouts[index] {
                    tape.read(scout.snapshot.ticks(), &mut input);
                    scout.step(&input, &mut Vec::new())?;
                }
                let arrived = self.scouts[index].take_if(|(scout, _)| scout.snapshot.ticks() == target);
                self.laid.extend(arrived.map(|(scout, _)| (target, scout.snapshot)));
            }
        }
        Ok(())
    }
}
