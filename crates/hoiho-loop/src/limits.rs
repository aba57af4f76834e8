//! The limits that every part of the loop shares.

use std::fmt;
use std::time::Duration;

/// The slowest rate, in Hz: any slower, and each frame would look like a pause.
const LOWEST_RATE: f64 = 1.0;
/// The fastest rate, in Hz. Operating systems do not schedule more finely.
const HIGHEST_RATE: f64 = 1000.0;

/// A longer gap means that the program was suspended, and nobody wants the game to have gone on meanwhile.
pub(crate) const LONGEST_GAP: Duration = Duration::from_secs(1);
/// The most time that one burst of ticks makes up. Under four frames a second, a slower game is the lesser evil.
pub(crate) const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// A rate outside 1 to 1000 Hz. Its message gives the allowed range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RateError {
    hz: f64,
}

impl fmt::Display for RateError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The debug form keeps 1e300 short.
        let hz = format!("{:?}", self.hz);
        write!(f, "the rate must be from {LOWEST_RATE} to {HIGHEST_RATE} Hz, not {}", hz.trim_end_matches(".0"))
    }
}

impl std::error::Error for RateError {}

/// Returns a tick rate if it is from 1 to 1000 Hz. Call it on a user's value before a function that would panic.
pub fn check_tick_rate(hz: u32) -> Result<u32, RateError> {
    check_frame_rate(hz.into()).map(|_| hz)
}

/// Returns a refresh rate or a frame cap if it is from 1 to 1000 Hz. NaN is refused.
pub fn check_frame_rate(hz: f64) -> Result<f64, RateError> {
    if (LOWEST_RATE..=HIGHEST_RATE).contains(&hz) { Ok(hz) } else { Err(RateError { hz }) }
}

/// For rates that the program chose, where a bad one is a bug.
#[track_caller]
pub(crate) fn expect_rate(hz: f64) -> f64 {
    match check_frame_rate(hz) {
        Ok(hz) => hz,
        Err(error) => panic!("{error}"),
    }
}

/// For rates that the system reported, where 0 is a common way to say "unknown".
pub(crate) fn plausible_rate(hz: Option<f64>) -> Option<f64> {
    check_frame_rate(hz?).ok()
}

/// Keeps a speed far from a standstill, which is what pausing is for, and from an unbounded number of ticks.
pub(crate) fn clamp_speed(speed: f64) -> f64 {
    if speed.is_nan() { 1.0 } else { speed.clamp(0.01, 16.0) }
}
