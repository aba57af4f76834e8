//! Turns refreshes into game time, counted in integers.
//!
//! When a refresh is close to p/q ticks, each one advances the game by exactly that, so the pattern of ticks repeats
//! and no noise reaches it. What the clock says beyond that is kept as a debt, and repaid too slowly to be seen.

use super::rhythm::Beat;

/// The units in one tick: the least common multiple of 1 to 28, so that the usual fractions are exact.
const TICK: i64 = 80_313_433_200;
/// The longest pattern looked for, in refreshes. Beyond it, steps are too fine for noise to make them stutter.
const LONGEST_PATTERN: i64 = 144;
/// A fraction is adopted if it slips by 1/q tick in at most this share of refreshes, and kept up to twice that.
/// It takes in 60 Hz logic on a 59.94 Hz display, which slips once in 1,000.
const MOST_SLIPS: f64 = 0.0015;
/// Debt is repaid by a change in speed of one part in this many: under 1%, which the eye does not notice.
const GENTLENESS: i64 = 125;
/// The error, in seconds, that the grid's own estimate of the time may have. It is no reason to slip.
const GRID_ERROR: f64 = 0.0005;
/// A debt above this many seconds, and above one tick, is paid at once: the right speed matters more than smoothness.
const MOST_DEBT: f64 = 0.02;

#[derive(Clone, Debug)]
pub(super) struct Cadence {
    /// Alpha, in `1..=TICK`.
    phase: i64,
    /// How far game time is behind the clock.
    debt: i64,
    fraction: Option<Fraction>,
    /// The part of the debt that is being repaid now.
    slip: i64,
    started: bool,
}

impl Cadence {
    pub fn new() -> Self {
        // Just above zero, so that rounding cannot hold back a tick that is due exactly at a frame.
        Self { phase: TICK / 1_000_000, debt: 0, fraction: None, slip: 0, started: false }
    }

    /// Advances by one frame, and returns how many ticks came due.
    pub fn advance(&mut self, beat: Beat, ticks_per_second: f64) -> u32 {
        let units = |seconds: f64| (seconds * ticks_per_second * TICK as f64).round() as i64;
        self.choose_fraction(beat.period.map(|period| period * ticks_per_second));

        let elapsed = units(beat.seconds);
        let stride = match (self.fraction, beat.refreshes) {
            (Some(fraction), Some(refreshes)) => i64::from(refreshes) * fraction.stride(),
            _ => elapsed,
        };
        self.phase += stride;
        self.debt += elapsed - stride;
        if beat.refreshes.is_none() {
            self.slip = 0;
        }
        if std::mem::replace(&mut self.started, true) {
            self.repay(stride, units(MOST_DEBT).max(TICK), units(GRID_ERROR));
        } else if let Some(fraction) = self.fraction {
            // Nothing has been shown yet, so the first frame can jump to a notch.
            self.phase += (-self.phase).rem_euclid(fraction.notch());
        }

        let ticks = (self.phase - 1) / TICK;
        self.phase -= ticks * TICK;
        ticks as u32
    }

    pub fn alpha(&self) -> f32 {
        (self.phase as f64 / TICK as f64) as f32
    }

    pub fn show_newest_tick(&mut self) {
        (self.phase, self.slip) = (TICK, 0);
    }

    fn choose_fraction(&mut self, ticks_per_refresh: Option<f64>) {
        let fraction = ticks_per_refresh.and_then(|ratio| {
            self.fraction.filter(|kept| kept.slips(ratio) < 2.0 * MOST_SLIPS).or_else(|| Fraction::near(ratio))
        });
        if fraction != self.fraction {
            (self.fraction, self.slip) = (fraction, 0);
        }
    }

    /// Lengthens or shortens this frame's `stride` a little, but never turns it backwards.
    fn repay(&mut self, stride: i64, most_debt: i64, grid_error: i64) {
        let overdue = self.debt - self.debt.clamp(-most_debt, most_debt);
        if self.slip == 0 || overdue != 0 {
            self.slip = self.plan_slip(grid_error);
        }
        let gentle = self.slip.clamp(-stride / GENTLENESS, stride / GENTLENESS);
        let repaid = (gentle + overdue).max(-stride);
        self.phase += repaid;
        self.debt -= repaid;
        self.slip -= repaid;
    }

    /// How much debt to start repaying. With a fraction, a slip ends on a notch, so that alpha lands on 1 and the
    /// newest tick is shown with no delay. The slack beyond half a notch keeps it from slipping straight back.
    fn plan_slip(&self, grid_error: i64) -> i64 {
        let Some(notch) = self.fraction.map(Fraction::notch) else { return self.debt };
        if self.phase % notch == 0 && self.debt.abs() <= notch / 2 + grid_error.max(notch / 4) {
            return 0;
        }
        (self.phase + self.debt + notch / 2).div_euclid(notch) * notch - self.phase
    }
}

/// A whole number of ticks in a whole number of refreshes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Fraction {
    ticks: i64,
    refreshes: i64,
}

impl Fraction {
    /// The simplest fraction that is close enough to `ratio` ticks per refresh.
    fn near(ratio: f64) -> Option<Self> {
        (1..=LONGEST_PATTERN)
            .map(|refreshes| Self { ticks: (ratio * refreshes as f64).round() as i64, refreshes })
            .find(|it| it.slips(ratio) < MOST_SLIPS && it.ticks > 0 && TICK % it.refreshes == 0)
    }

    /// How many notches per refresh this falls out of step with `ratio`.
    fn slips(self, ratio: f64) -> f64 {
        (ratio * self.refreshes as f64 - self.ticks as f64).abs()
    }

    /// The distance between the values that alpha takes.
    fn notch(self) -> i64 {
        TICK / self.refreshes
    }

    /// The game time in one refresh.
    fn stride(self) -> i64 {
        self.ticks * self.notch()
    }
}
