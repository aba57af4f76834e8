//! Limits the ticks of one frame, so that a slow machine gets a slow game rather than a frozen one.

use std::time::Duration;

use crate::limits::LONGEST_CATCH_UP;

/// What a frame's ticks may take once full speed is out of reach. With a draw, that leaves ten frames a second.
const OVERLOADED_BUDGET: Duration = Duration::from_millis(75);
/// Ticks count as too slow only after this many frames in a row, so that a hitch loses no time.
const FRAMES_OF_PROOF: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct CatchUp {
    /// What one tick cost in each of the last frames.
    costs: [Duration; FRAMES_OF_PROOF],
    /// Ticks that were due but did not fit into their frame.
    owed: u32,
    lost: Duration,
}

impl CatchUp {
    /// How many ticks to run now that `due` more have come due.
    pub fn allow(&mut self, due: u32, ticks_per_second: f64) -> u32 {
        let burst = (LONGEST_CATCH_UP.as_secs_f64() * ticks_per_second).ceil() as u32;
        let cost = self.costs.into_iter().min().unwrap_or_default();
        let (most_now, most_later) = if cost.as_secs_f64() * ticks_per_second > 1.0 {
            ((OVERLOADED_BUDGET.div_duration_f64(cost) as u32).max(1), 0)
        } else {
            (burst, burst)
        };
        let wanted = self.owed + due;
        let ticks = wanted.min(most_now);
        self.owed = (wanted - ticks).min(most_later);
        self.lost += Duration::from_secs_f64(f64::from(wanted - ticks - self.owed) / ticks_per_second);
        ticks
    }

    pub fn record_cost(&mut self, cost: Duration) {
        self.costs.rotate_left(1);
        self.costs[FRAMES_OF_PROOF - 1] = cost;
    }

    pub fn forgive(&mut self) {
        self.owed = 0;
    }

    pub fn lost(&self) -> Duration {
        self.lost
    }
}
