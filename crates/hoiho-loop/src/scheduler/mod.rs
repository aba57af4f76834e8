//! Turns frame timestamps into ticks, in three steps.
//!
//! 1. [`rhythm`] takes the noise out of the stamps, by finding the display's [`grid`] and counting refreshes on it.
//! 2. [`cadence`] turns refreshes into game time, and keeps that true to the clock.
//! 3. [`catch_up`] limits the ticks of one frame when the machine falls behind.

mod cadence;
mod catch_up;
mod fit;
mod grid;
mod rhythm;

use std::time::Duration;

use cadence::Cadence;
use catch_up::CatchUp;
use rhythm::Rhythm;

use crate::limits::{LONGEST_GAP, clamp_speed, expect_rate, plausible_rate};

/// Says how many ticks each frame runs, and where between two ticks it draws.
///
/// It reads no clock and allocates nothing: the same calls always give the same answers.
#[derive(Clone, Debug)]
pub struct Scheduler {
    tick_rate: f64,
    speed: f64,
    paused: bool,
    single_steps: u32,
    last_stamp: Duration,
    rhythm: Rhythm,
    cadence: Cadence,
    catch_up: CatchUp,
}

/// What one frame has to do: run [`ticks`](Self::ticks) ticks, then draw at [`alpha`](Self::alpha).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// How many ticks to run before drawing: none, one or several.
    pub ticks: u32,
    /// How far to blend from the tick before the newest (0) to the newest (1). It is above 0 and at most 1.
    pub alpha: f32,
    /// The frame's timestamp with the noise taken out. It never goes back, and goes on during a pause.
    pub time: Duration,
    last_stamp: Duration,
    stamp: Duration,
}

impl Frame {
    /// Tick `index` of this frame, from 0, takes the input stamped up to and including this time.
    ///
    /// The ticks share the time since the previous frame evenly, and the last takes everything up to the frame's
    /// `now`. Deadlines never go back, within a frame or between frames.
    pub fn input_deadline(&self, index: u32) -> Duration {
        if index >= self.ticks.saturating_sub(1) {
            return self.stamp;
        }
        self.last_stamp + (self.stamp - self.last_stamp) * (index + 1) / self.ticks
    }
}

impl Scheduler {
    /// A scheduler for `tick_rate` ticks a second, counted from time zero.
    ///
    /// # Panics
    /// If [`check_tick_rate`](crate::check_tick_rate) refuses the rate.
    #[track_caller]
    pub fn new(tick_rate: u32) -> Self {
        Self {
            tick_rate: expect_rate(tick_rate.into()),
            speed: 1.0,
            paused: false,
            single_steps: 0,
            last_stamp: Duration::ZERO,
            rhythm: Rhythm::new(),
            cadence: Cadence::new(),
            catch_up: CatchUp::default(),
        }
    }

    /// Sets the refresh rate that the system reports, at any time. A rate outside 1 to 1000 Hz counts as `None`.
    ///
    /// It is a hint: a right one makes the very first frames steady, and a wrong or missing one costs a second or two.
    pub fn set_refresh(&mut self, hz: Option<f64>) {
        self.rhythm.set_hint(plausible_rate(hz).map(f64::recip));
    }

    /// Plans the frame that starts at `now`. Call it once per frame, at the same point of each.
    ///
    /// A stamp that goes back counts as the one before. A gap of over a second is a pause, and gives one tick.
    pub fn frame(&mut self, now: Duration) -> Frame {
        let stamp = now.max(self.last_stamp);
        let last_stamp = std::mem::replace(&mut self.last_stamp, stamp);
        let beat = if stamp - last_stamp > LONGEST_GAP {
            self.resume_at(stamp);
            None
        } else {
            Some(self.rhythm.beat(stamp.as_secs_f64()))
        };
        let ticks = if self.single_steps > 0 {
            self.single_steps -= 1;
            self.cadence.show_newest_tick();
            1
        } else if self.paused {
            0
        } else if let Some(beat) = beat {
            let ticks_per_second = self.tick_rate * self.speed;
            self.catch_up.allow(self.cadence.advance(beat, ticks_per_second), ticks_per_second)
        } else {
            1
        };
        let time = Duration::try_from_secs_f64(self.rhythm.time()).unwrap_or(stamp);
        Frame { ticks, alpha: self.cadence.alpha(), time, last_stamp, stamp }
    }

    /// Reports that a frame's `count` ticks took `total` to run. This is optional.
    ///
    /// When a tick keeps costing more than its period, full speed is out of reach. The scheduler then runs only as
    /// many ticks as leave about ten frames a second.
    pub fn ticks_took(&mut self, count: u32, total: Duration) {
        if let Some(cost) = total.checked_div(count) {
            self.catch_up.record_cost(cost);
        }
    }

    /// Pauses or resumes. Paused frames run no tick and keep their alpha, and no time is lost.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Sets how fast game time runs: 0.25 is slow motion. It is clamped to 0.01..=16, and NaN counts as 1.
    pub fn set_speed(&mut self, speed: f64) {
        self.speed = clamp_speed(speed);
    }

    /// Pauses, and makes one coming frame run exactly one tick, at alpha 1. Each call adds one such frame.
    pub fn step_once(&mut self) {
        self.paused = true;
        self.single_steps = self.single_steps.saturating_add(1);
    }

    /// Forgets the time from the last frame up to `now`, for example while the window was hidden.
    pub fn resume_at(&mut self, now: Duration) {
        self.last_stamp = now.max(self.last_stamp);
        self.rhythm.restart_at(self.last_stamp.as_secs_f64());
        self.catch_up.forgive();
    }

    /// The real time for which no ticks were run because the machine could not keep up. Pauses do not count.
    pub fn lost_time(&self) -> Duration {
        self.catch_up.lost()
    }
}
