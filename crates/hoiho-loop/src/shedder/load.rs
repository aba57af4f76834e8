//! What frames cost, and what they would cost with a detail more or less.

use std::time::Duration;

/// What one frame had to do, and how long that took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Load {
    /// The time that a frame has: see [`Pacer::budget`](crate::Pacer::budget).
    pub budget: Duration,
    /// How many ticks ran since the previous frame.
    pub ticks: u32,
    /// The time that those ticks took together.
    pub tick_time: Duration,
    /// The time spent drawing, without any wait for the display.
    pub draw_time: Duration,
    /// Whether ticks run on their own thread, and so take nothing from the frame's budget.
    pub threaded: bool,
}

impl Load {
    /// The load of a frame whose ticks run on the drawing thread.
    pub fn new(budget: Duration, ticks: u32, tick_time: Duration, draw_time: Duration) -> Self {
        Self { budget, ticks, tick_time, draw_time, threaded: false }
    }

    /// The same load, with ticks on their own thread or not.
    #[must_use]
    pub fn threaded(self, threaded: bool) -> Self {
        Self { threaded, ..self }
    }
}

/// The time that a detail adds when it is on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cost {
    /// What it adds to one tick.
    pub per_tick: Duration,
    /// What it adds to one draw.
    pub per_frame: Duration,
}

impl Cost {
    /// A cost from its two parts.
    pub fn new(per_tick: Duration, per_frame: Duration) -> Self {
        Self { per_tick, per_frame }
    }
}

/// Adds up the loads of a stretch of frames.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub since: Duration,
    frames: u32,
    ticks: u32,
    tick_time: Duration,
    draw_time: Duration,
}

impl Tally {
    pub fn new(since: Duration) -> Self {
        Self { since, frames: 0, ticks: 0, tick_time: Duration::ZERO, draw_time: Duration::ZERO }
    }

    pub fn add(&mut self, load: Load) {
        self.frames = self.frames.saturating_add(1);
        self.ticks = self.ticks.saturating_add(load.ticks);
        self.tick_time += load.tick_time;
        self.draw_time += load.draw_time;
    }

    /// The typical frame up to `now`, under the settings of the `newest`.
    pub fn average(&self, now: Duration, newest: Load) -> Work {
        Work {
            tick: self.tick_time.as_secs_f64() / f64::from(self.ticks.max(1)),
            draw: self.draw_time.as_secs_f64() / f64::from(self.frames),
            ticks_per_second: f64::from(self.ticks) / (now - self.since).as_secs_f64(),
            budget: newest.budget.as_secs_f64().max(f64::EPSILON),
            threaded: newest.threaded,
        }
    }
}

/// A typical frame, in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Work {
    tick: f64,
    draw: f64,
    ticks_per_second: f64,
    budget: f64,
    threaded: bool,
}

impl Work {
    /// The share of its time that the busiest thread needs. Above 1, it runs late.
    pub fn strain(self) -> f64 {
        self.strain_from(self.tick, self.draw)
    }

    /// How much of the busiest thread's work is due to `cost`.
    pub fn share_of(self, cost: Cost) -> f64 {
        self.strain_from(cost.per_tick.as_secs_f64(), cost.per_frame.as_secs_f64()) / self.strain()
    }

    fn strain_from(self, tick: f64, draw: f64) -> f64 {
        if !self.threaded {
            // On a fast display most frames run no tick, but those that do must fit as well.
            (draw + tick * (self.ticks_per_second * self.budget).max(1.0)) / self.budget
        } else if self.tick * self.ticks_per_second > self.draw / self.budget {
            tick * self.ticks_per_second
        } else {
            draw / self.budget
        }
    }

    pub fn with(self, cost: Cost) -> Self {
        self.plus(cost, 1.0)
    }

    pub fn without(self, cost: Cost) -> Self {
        self.plus(cost, -1.0)
    }

    fn plus(self, cost: Cost, sign: f64) -> Self {
        let add = |time: f64, extra: Duration| (time + sign * extra.as_secs_f64()).max(0.0);
        Self { tick: add(self.tick, cost.per_tick), draw: add(self.draw, cost.per_frame), ..self }
    }
}
