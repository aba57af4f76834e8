//! Frame times to feed a scheduler, and ways to read its answers.

use std::time::Duration;

use fastrand::Rng;
use hoiho_loop::{Frame, Scheduler};

pub fn ms(milliseconds: impl Into<f64>) -> Duration {
    Duration::from_secs_f64(milliseconds.into().max(0.0) / 1e3)
}

pub fn scheduler(tick_rate: u32, hint: impl Into<Option<f64>>) -> Scheduler {
    let mut scheduler = Scheduler::new(tick_rate);
    scheduler.set_refresh(hint.into());
    scheduler
}

/// The times in ms of a display's refreshes, for so many `seconds` after `start`.
pub fn refreshes(start: f64, hz: f64, seconds: u32) -> Vec<f64> {
    (1..=(hz * f64::from(seconds)) as u32).map(|number| start + f64::from(number) * 1e3 / hz).collect()
}

/// Ten seconds at each rate, one after the other.
pub fn ten_seconds_each(rates: &[f64]) -> Vec<f64> {
    (0..).zip(rates).flat_map(|(index, &hz)| refreshes(f64::from(index) * 1e4, hz, 10)).collect()
}

pub fn run(scheduler: &mut Scheduler, stamps: &[f64]) -> Vec<Frame> {
    stamps.iter().map(|&stamp| scheduler.frame(ms(stamp))).collect()
}

pub fn total_ticks(frames: &[Frame]) -> u32 {
    frames.iter().map(|frame| frame.ticks).sum()
}

/// How far the shown game time moves into each frame from the second on, in ticks.
pub fn shown_steps(frames: &[Frame]) -> impl Iterator<Item = f64> {
    frames.windows(2).map(|pair| f64::from(pair[1].ticks) + f64::from(pair[1].alpha) - f64::from(pair[0].alpha))
}

/// Normal noise with a standard deviation of 1, as the sum of twelve uniform numbers.
pub fn normal(random: &mut Rng) -> f64 {
    (0..12).map(|_| random.f64()).sum::<f64>() - 6.0
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: impl Into<f64>, tolerance: impl Into<f64>) {
    let (actual, expected, tolerance) = (actual.into(), expected.into(), tolerance.into());
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
