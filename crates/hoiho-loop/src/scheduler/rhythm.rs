//! Takes the noise out of frame timestamps: follows a grid while there is one, and the stamps while there is none.
//!
//! Times here are seconds in `f64`, because they are estimates.

use super::fit::History;
use super::grid::Grid;

/// The time from one frame to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beat {
    /// Never negative. Over many frames these add up to the time on the clock.
    pub seconds: f64,
    /// The display's period, if the frames are on a grid.
    pub period: Option<f64>,
    /// How many periods went by, if the previous frame was on the same grid.
    pub refreshes: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Rhythm {
    /// The period that the system reports.
    hint: Option<f64>,
    /// A period to take on trust at the next frame, which saves waiting for a full history.
    guess: Option<f64>,
    grid: Option<Grid>,
    history: History,
    time: f64,
}

impl Rhythm {
    pub fn new() -> Self {
        Self { hint: None, guess: None, grid: None, history: History::new(), time: 0.0 }
    }

    pub fn set_hint(&mut self, period: Option<f64>) {
        if period != self.hint {
            self.hint = period;
            self.guess = period;
        }
    }

    /// Skips to `stamp`. The display has probably kept its period, but its phase is unknown.
    pub fn restart_at(&mut self, stamp: f64) {
        self.guess = self.guess.or(self.grid.take().map(|grid| grid.period())).or(self.hint);
        self.history = History::new();
        self.time = self.time.max(stamp);
    }

    pub fn beat(&mut self, stamp: f64) -> Beat {
        self.history.push(stamp);
        let mut refreshes = None;
        if let Some(period) = self.guess.take() {
            self.grid = Some(Grid::assumed(stamp, period));
        } else {
            refreshes = self.grid.as_mut().and_then(|grid| grid.follow(stamp));
            if refreshes.is_none() {
                self.grid = self.history.find_grid(self.hint);
            }
        }
        let before = self.time;
        self.time = before.max(self.grid.as_ref().map_or(stamp, Grid::time));
        Beat { seconds: self.time - before, period: self.grid.as_ref().map(Grid::period), refreshes }
    }

    /// The best estimate of the newest frame's true time.
    pub fn time(&self) -> f64 {
        self.time
    }
}
