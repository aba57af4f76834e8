//! Turns refreshes into game time, counted in integers.
//!
//! On a grid, each refresh advances the game by exactly p/q ticks, so the pattern of ticks repeats and no noise reaches
//! it. What the clock says beyond that is kept as a debt, and repaid too slowly to be seen.

use super::rhythm::Beat;

/// Alpha moves in notches of 1/q tick, and a notch has this many units: so many that rounding never adds up.
const NOTCH: i64 = 1 << 32;
/// A fraction is adopted if it falls a notch out of step no sooner than after this many refreshes, and kept down to
/// half of that. It takes in 1/1 for 60 Hz logic on a 59.94 Hz display, which slips once in 1,000.
const REFRESHES_IN_STEP: i64 = 666;
/// Debt is repaid by a change in speed of one part in this many: under 1%, which the eye does not notice.
const GENTLENESS: i64 = 125;
/// The error, in seconds, that the grid's own estimate of the time may have. It is no reason to slip.
const GRID_ERROR: f64 = 0.0005;
/// A debt above this many seconds, and above one tick, is paid at once: the right speed matters more than smoothness.
const MOST_DEBT: f64 = 0.02;

#[derive(Clone, Debug)]
pub(super) struct Cadence {
    fraction: Option<Fraction>,
    /// Alpha, from one unit to one tick.
    phase: i64,
    /// How far game time is behind the clock.
    debt: i64,
    /// The part of the debt that is being repaid now.
    slip: i64,
    started: bool,
}

impl Cadence {
    pub fn new() -> Self {
        // Just above zero, so that rounding cannot hold back a tick that is due exactly at a frame.
        Self { fraction: None, phase: NOTCH / 1_000_000, debt: 0, slip: 0, started: false }
    }

    /// Advances by one frame, and returns how many ticks came due.
    pub fn advance(&mut self, beat: Beat, ticks_per_second: f64) -> u32 {
        self.choose_fraction(beat.period.map(|period| period * ticks_per_second));
        let tick = self.tick();
        let units = |seconds: f64| (seconds * ticks_per_second * tick as f64).round() as i64;

        let elapsed = units(beat.seconds);
        let stride = match (self.fraction, beat.refreshes) {
            (Some(fraction), Some(refreshes)) => i64::from(refreshes) * fraction.ticks * NOTCH,
            _ => {
                self.slip = 0;
                elapsed
            }
        };
        self.phase += stride;
        self.debt += elapsed - stride;
        if std::mem::replace(&mut self.started, true) {
            self.repay(stride, units(MOST_DEBT).max(tick), units(GRID_ERROR));
        } else if self.fraction.is_some() {
            // Nothing has been shown yet, so the first frame can jump to a notch.
            self.phase += (-self.phase).rem_euclid(NOTCH);
        }

        let ticks = (self.phase - 1) / tick;
        self.phase -= ticks * tick;
        ticks as u32
    }

    pub fn alpha(&self) -> f32 {
        (self.phase as f64 / self.tick() as f64) as f32
    }

    pub fn show_newest_tick(&mut self) {
        (self.phase, self.slip) = (self.tick(), 0);
    }

    /// The units in one tick.
    fn tick(&self) -> i64 {
        NOTCH * self.fraction.map_or(1, |fraction| fraction.refreshes)
    }

    fn choose_fraction(&mut self, ticks_per_refresh: Option<f64>) {
        let fraction = ticks_per_refresh.and_then(|ratio| {
            self.fraction.filter(|kept| kept.holds(ratio, REFRESHES_IN_STEP / 2)).or_else(|| Fraction::near(ratio))
        });
        if fraction != self.fraction {
            let old_tick = i128::from(self.tick());
            self.fraction = fraction;
            let new_tick = i128::from(self.tick());
            // Rounded up, so that alpha neither goes back nor reaches zero.
            let convert = |units: i64| (i128::from(units) * new_tick + old_tick - 1).div_euclid(old_tick) as i64;
            (self.phase, self.debt, self.slip) = (convert(self.phase), convert(self.debt), 0);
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
    /// newest tick is shown with no delay. Some debt is left standing, so that noise cannot undo a slip.
    fn plan_slip(&self, grid_error: i64) -> i64 {
        if self.fraction.is_none() {
            return self.debt;
        }
        let slack = grid_error.max(NOTCH / 4);
        let target = self.phase + self.debt - self.debt.clamp(-slack, slack);
        (target + NOTCH / 2).div_euclid(NOTCH) * NOTCH - self.phase
    }
}

/// A whole number of ticks in a whole number of refreshes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Fraction {
    ticks: i64,
    refreshes: i64,
}

impl Fraction {
    /// The simplest fraction that is close enough to `ratio` ticks per refresh. By Dirichlet's approximation theorem
    /// the search finds one, unless ticks are so rare that it would have none.
    fn near(ratio: f64) -> Option<Self> {
        (1..=REFRESHES_IN_STEP)
            .map(|refreshes| Self { ticks: (ratio * refreshes as f64).round() as i64, refreshes })
            .find(|fraction| fraction.ticks > 0 && fraction.holds(ratio, REFRESHES_IN_STEP))
    }

    /// Whether this stays within a notch of `ratio` for so many refreshes.
    fn holds(self, ratio: f64, refreshes: i64) -> bool {
        (ratio * self.refreshes as f64 - self.ticks as f64).abs() * (refreshes as f64) < 1.0
    }
}
