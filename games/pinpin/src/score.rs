//! How well a level was played, and the best so far.

use std::fmt;

use hoiho::prelude::*;

use crate::chapter::CHAPTERS;
use crate::hud::Clock;
use crate::level::Level;

/// Each level has its own slot.
const BEST: Save<Score> = Save::named("best");

#[state]
#[derive(Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub pebbles: usize,
    pub of: usize,
    pub seconds: u32,
}

impl Score {
    pub fn of(tick: &Tick, level: &Level) -> Self {
        Self { pebbles: level.pebbles_found(), of: level.pebbles_at_first, seconds: level.ticks_played / tick.rate() }
    }

    pub fn best(tick: &Tick, level: usize) -> Option<Self> {
        tick.load(BEST.slot(level as u32))
    }

    /// The level after the last one that has a score.
    pub fn reached(tick: &Tick) -> usize {
        (1..CHAPTERS.len()).rfind(|&level| Self::best(tick, level - 1).is_some()).unwrap_or(0)
    }

    pub fn plus(self, other: &Self) -> Self {
        let seconds = self.seconds.saturating_add(other.seconds);
        Self { pebbles: self.pebbles.saturating_add(other.pebbles), of: self.of.saturating_add(other.of), seconds }
    }

    /// More pebbles win, and then the shorter time.
    pub fn beats(self, other: Self) -> bool {
        self.pebbles > other.pebbles || (self.pebbles == other.pebbles && self.seconds < other.seconds)
    }

    /// Saves it if it is the best, and returns what was the best before.
    pub fn record(self, tick: &Tick, level: usize) -> Option<Self> {
        let before = Self::best(tick, level);
        if before.is_none_or(|best| self.beats(best)) {
            tick.save(BEST.slot(level as u32), &self);
        }
        before
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {} pebbles in {}", self.pebbles, self.of, Clock(self.seconds))
    }
}
