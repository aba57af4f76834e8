//! Decides when the next frame may start.
//!
//! Each deadline follows from the one before, never from the time of waking, so lateness does not add up.

use std::time::Duration;

use crate::limits::{expect_rate, plausible_rate};

/// The most common refresh rate, for when the system reports none.
const ASSUMED_REFRESH: f64 = 60.0;
/// Lateness up to this, or one period, is made up. It covers the 15.6 ms steps in which Windows may sleep.
const FORGIVEN_LATENESS: Duration = Duration::from_millis(16);
/// A display may be this much faster than reported before its frames look unpaced.
const REFRESH_TOLERANCE: f64 = 1.05;
/// A swap chain takes up to three frames before it blocks, so only a longer lead proves that it does not.
const LONGEST_QUEUE: u32 = 4;
/// How many slow presents in a row first suggest that vsync is back: half a second at 60 Hz.
const FIRST_PATIENCE: u32 = 30;

/// Paces frames: by vsync where presenting blocks, and by deadlines where it does not or where a cap is set.
///
/// After each frame, call [`presented`](Self::presented) and wait until [`next_frame`](Self::next_frame).
#[derive(Clone, Debug)]
pub struct Pacer {
    refresh: Duration,
    cap: Option<Duration>,
    vsync: Option<VsyncWatch>,
    /// The deadline of the frame that was presented last.
    last_deadline: Option<Duration>,
}

impl Pacer {
    /// A pacer that expects vsync, with no cap and an unknown refresh rate.
    pub fn new() -> Self {
        Self { refresh: period(ASSUMED_REFRESH), cap: None, vsync: Some(VsyncWatch::new()), last_deadline: None }
    }

    /// Sets the refresh rate that the system reports. `None`, or a rate outside 1 to 1000 Hz, stands for 60 Hz.
    pub fn set_refresh(&mut self, hz: Option<f64>) {
        let refresh = period(plausible_rate(hz).unwrap_or(ASSUMED_REFRESH));
        if refresh != self.refresh {
            self.refresh = refresh;
            self.vsync = self.vsync.as_ref().map(|_| VsyncWatch::new());
        }
    }

    /// Sets the most frames a second, or lifts the cap. A new cap counts from the next frame presented.
    ///
    /// # Panics
    /// If [`check_frame_rate`](crate::check_frame_rate) refuses the rate.
    pub fn set_cap(&mut self, fps: Option<f64>) {
        let cap = fps.map(expect_rate).map(period);
        if cap != self.cap {
            (self.cap, self.last_deadline) = (cap, None);
        }
    }

    /// Says whether presenting is meant to block. If it is and does not, the pacer holds the refresh rate itself.
    /// If it is not, only a cap makes frames wait.
    pub fn set_vsync(&mut self, vsync: bool) {
        if vsync != self.vsync.is_some() {
            self.vsync = vsync.then(VsyncWatch::new);
        }
    }

    /// Reports a frame: the call that presents it began at `started` and returned at `finished`.
    ///
    /// An extra frame that ends before its deadline, such as a redraw for a resize, does not move the deadline.
    pub fn presented(&mut self, started: Duration, finished: Duration) {
        self.last_deadline = match (self.last_deadline, self.interval()) {
            (Some(last), Some(interval)) if finished < last + interval => return,
            (Some(last), Some(interval)) => Some(skip_missed(last + interval, interval, finished)),
            _ => Some(started),
        };
        if let Some(vsync) = &mut self.vsync {
            vsync.presented(started, finished, self.refresh);
        }
    }

    /// The time at which the next frame may start. It lies in the past when there is no need to wait.
    ///
    /// After a stall one frame starts at once, and the rest of those that were missed are dropped.
    pub fn next_frame(&self) -> Duration {
        self.last_deadline.zip(self.interval()).map_or(Duration::ZERO, |(last, interval)| last + interval)
    }

    /// The time that one frame has, for [`Load::budget`](crate::Load::budget): the period of the cap or the display.
    pub fn budget(&self) -> Duration {
        match self.cap {
            Some(cap) if self.vsync.is_some() => cap.max(self.refresh),
            Some(cap) => cap,
            None => self.refresh,
        }
    }

    /// The time between deadlines, if there are any.
    fn interval(&self) -> Option<Duration> {
        let stands_in = self.vsync.as_ref().is_some_and(|vsync| !vsync.blocks);
        self.cap.max(stands_in.then_some(self.refresh))
    }
}

impl Default for Pacer {
    fn default() -> Self {
        Self::new()
    }
}

fn period(hz: f64) -> Duration {
    Duration::from_secs_f64(1.0 / hz)
}

/// Skips whole intervals after a stall, so that frames stay on the grid that the scheduler has locked on to.
fn skip_missed(deadline: Duration, interval: Duration, now: Duration) -> Duration {
    let behind = now.saturating_sub(deadline + interval);
    if behind <= interval.max(FORGIVEN_LATENESS) {
        return deadline;
    }
    deadline + behind - Duration::from_nanos((behind.as_nanos() % interval.as_nanos()) as u64)
}

/// Finds out whether presenting blocks. A slow copy looks like a wait, so only the frame rate counts as proof.
#[derive(Clone, Debug)]
struct VsyncWatch {
    blocks: bool,
    last_finished: Duration,
    /// How far frames have run ahead of the display.
    lead: Duration,
    slow_presents: u32,
    patience: u32,
}

impl VsyncWatch {
    fn new() -> Self {
        let zero = Duration::ZERO;
        Self { blocks: true, last_finished: zero, lead: zero, slow_presents: 0, patience: FIRST_PATIENCE }
    }

    fn presented(&mut self, started: Duration, finished: Duration, refresh: Duration) {
        let step = finished.saturating_sub(std::mem::replace(&mut self.last_finished, finished));
        if self.blocks {
            self.lead = (self.lead + refresh.div_f64(REFRESH_TOLERANCE)).saturating_sub(step);
            self.blocks = self.lead <= refresh * LONGEST_QUEUE;
            return;
        }
        let slow = finished.saturating_sub(started) > refresh / 4;
        self.slow_presents = if slow { self.slow_presents + 1 } else { 0 };
        if self.slow_presents >= self.patience {
            // Trusting a slow copy costs a few hurried frames, so each try waits longer than the last.
            *self = Self { last_finished: finished, patience: self.patience.saturating_mul(2), ..Self::new() };
        }
    }
}
