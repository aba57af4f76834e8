//! The input of a stretch of ticks, in memory.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::input::InputEvent;

/// The input of each tick in a range, and checksums of the states that it led to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tape {
    first: u64,
    end: u64,
    /// Each with the number of its tick.
    events: Vec<(u64, InputEvent)>,
    /// Each with how many ticks had run.
    checkpoints: Vec<(u64, u32)>,
}

impl Tape {
    /// An empty tape, whose first tick will have this number.
    pub fn new(first: u64) -> Self {
        Self { first, end: first, ..Self::default() }
    }

    /// The numbers of its ticks.
    pub fn ticks(&self) -> Range<u64> {
        self.first..self.end
    }

    /// How many events it holds.
    pub fn events(&self) -> usize {
        self.events.len()
    }

    /// Each checksum, after how many ticks had run.
    pub fn checkpoints(&self) -> &[(u64, u32)] {
        &self.checkpoints
    }

    /// The checksum that the state should have when this many ticks have run, if there is one.
    pub fn checksum_at(&self, ticks: u64) -> Option<u32> {
        self.checkpoints.binary_search_by_key(&ticks, |&(at, _)| at).ok().map(|index| self.checkpoints[index].1)
    }

    /// Replaces `input` with that of a tick.
    pub fn read(&self, tick: u64, input: &mut Vec<InputEvent>) {
        let from = &self.events[self.events_before(tick)..];
        input.clear();
        input.extend(from.iter().take_while(|(at, _)| *at == tick).map(|(_, event)| event.clone()));
    }

    fn events_before(&self, tick: u64) -> usize {
        self.events.partition_point(|&(at, _)| at < tick)
    }

    pub(crate) fn push(&mut self, input: &[InputEvent]) {
        self.events.extend(input.iter().map(|event| (self.end, event.clone())));
        self.end += 1;
    }

    pub(crate) fn idle(&mut self, ticks: u16) {
        self.end += u64::from(ticks);
    }

    /// It takes the place of any that is as late.
    pub(crate) fn checkpoint(&mut self, ticks: u64, checksum: u32) {
        self.checkpoints.truncate(self.checkpoints.partition_point(|&(at, _)| at < ticks));
        self.checkpoints.push((ticks, checksum));
    }

    pub(crate) fn forget_from(&mut self, tick: u64) {
        if tick < self.end {
            self.end = tick;
            self.events.truncate(self.events_before(tick));
            self.checkpoints.truncate(self.checkpoints.partition_point(|&(at, _)| at <= tick));
        }
    }

    pub(crate) fn forget_before(&mut self, tick: u64) {
        self.first = tick;
        self.events.drain(..self.events_before(tick));
        self.checkpoints.drain(..self.checkpoints.partition_point(|&(at, _)| at <= tick));
    }
}
