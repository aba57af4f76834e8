//! A display that exists only as arithmetic.

use std::time::Duration;

use crate::limits::expect_rate;

/// A perfect display, which refreshes at time zero and at every whole period after it.
#[derive(Clone, Copy, Debug)]
pub struct SimulatedDisplay {
    hz: f64,
}

impl SimulatedDisplay {
    /// A display that refreshes `hz` times a second.
    ///
    /// # Panics
    /// If [`check_frame_rate`](crate::check_frame_rate) refuses the rate.
    #[track_caller]
    pub fn new(hz: f64) -> Self {
        Self { hz: expect_rate(hz) }
    }

    /// The first refresh strictly after `now`, which is when a present that waits for vsync would return.
    pub fn next_refresh(&self, now: Duration) -> Duration {
        let refresh = |number: f64| Duration::from_secs_f64(number / self.hz);
        let nearest = (now.as_secs_f64() * self.hz).round();
        if refresh(nearest) > now { refresh(nearest) } else { refresh(nearest + 1.0) }
    }
}
