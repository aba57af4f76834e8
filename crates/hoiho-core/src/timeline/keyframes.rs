//! The copies of a game that a timeline keeps, within a fixed amount of memory.

use std::collections::VecDeque;

use crate::engine::{Simulation, Snapshot};
use crate::{Error, Game};

const SECONDS_KEPT: u64 = 600;
/// In bytes of data. Padding and the allocator's share come on top, so this is well under the 64 MB that is promised.
pub(super) const BUDGET: usize = 24 << 20;
/// A large state is copied less often, down to once in this many seconds. Beyond that, the past grows shorter.
const WIDEST_SPACING: u64 = 8;
/// How many copies a seek leaves on its way, so that the next step back does not run the same ticks again.
const STEPPING_STONES: usize = 16;

pub struct Keyframes<G> {
    /// Oldest first, each with its size. Never empty.
    kept: VecDeque<(Snapshot<G>, usize)>,
    stones: VecDeque<Snapshot<G>>,
    tick_rate: u64,
    /// Seconds from one to the next.
    spacing: u64,
}

impl<G: Game> Keyframes<G> {
    pub fn new(first: &Simulation<G>) -> Result<Self, Error> {
        let (_, size) = first.snapshot.checksum_and_size()?;
        let (kept, tick_rate) = ([(first.snapshot.clone(), size)].into(), first.stage.settings.tick_rate.into());
        Ok(Self { kept, stones: VecDeque::new(), tick_rate, spacing: 1 })
    }

    pub fn oldest(&self) -> &Snapshot<G> {
        &self.kept[0].0
    }

    /// The latest that is no later than a tick within reach.
    pub fn nearest(&self, ticks: u64) -> &Snapshot<G> {
        let (kept, _) = &self.kept[self.kept.partition_point(|(kept, _)| kept.ticks() <= ticks) - 1];
        let stones = self.stones.iter().filter(|stone| (kept.ticks()..=ticks).contains(&stone.ticks()));
        stones.max_by_key(|stone| stone.ticks()).unwrap_or(kept)
    }

    /// Takes the state at a whole second, and makes room for it.
    pub fn offer(&mut self, snapshot: &Snapshot<G>, size: usize) {
        // The narrowest spacing at which ten minutes of states like this one would fit.
        let wanted = (size as u64 * (SECONDS_KEPT + 2 * WIDEST_SPACING)).div_ceil(BUDGET as u64);
        self.spacing = wanted.next_power_of_two().min(WIDEST_SPACING);
        if snapshot.ticks().is_multiple_of(self.spacing * self.tick_rate) {
            self.kept.push_back((snapshot.clone(), size));
        }
        let horizon = snapshot.ticks().saturating_sub(SECONDS_KEPT * self.tick_rate);
        let mut total: usize = self.kept.iter().map(|(_, size)| size).sum();
        while self.kept.get(1).is_some_and(|(second, _)| second.ticks() <= horizon || total > BUDGET) {
            total -= self.kept.pop_front().map_or(0, |(_, size)| size);
        }
    }

    /// Sees a state that a seek passes through.
    pub fn pass(&mut self, snapshot: &Snapshot<G>) {
        let stride = (self.spacing * self.tick_rate).div_ceil(STEPPING_STONES as u64);
        let is_small = self.kept.back().is_some_and(|(_, size)| size * STEPPING_STONES <= BUDGET / 4);
        if is_small && snapshot.ticks().is_multiple_of(stride) {
            self.stones.truncate(STEPPING_STONES - 1);
            self.stones.push_front(snapshot.clone());
        }
    }

    pub fn forget_after(&mut self, ticks: u64) {
        while self.kept.pop_back_if(|(kept, _)| kept.ticks() > ticks).is_some() {}
        self.stones.retain(|stone| stone.ticks() <= ticks);
    }

    #[cfg(test)]
    pub fn size(&self) -> usize {
        self.kept.iter().map(|(_, size)| size).sum()
    }
}
