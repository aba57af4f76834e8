//! Follows a display's refreshes: counts them, refines their phase and period, and notices when they stop fitting.

use super::fit::STAMPS;

/// An error, in seconds, that nobody can see and that says nothing against a grid.
pub(super) const NEGLIGIBLE: f64 = 0.0005;
/// How many frames the line remembers. More is smoother; this still follows a system clock that is being adjusted.
const LINE_MEMORY: f64 = 2048.0;
/// How many frames the noise estimate remembers: a few seconds, as the machine's load changes.
const NOISE_MEMORY: f64 = 256.0;
/// A stamp this many standard deviations off is a hiccup, not noise.
const WILD: f64 = 4.0;
/// No stamp is this many early-side deviations early. Stamps are often very late, but seldom very early.
const EARLIEST: f64 = 5.0;
/// The natural logarithm of the odds against a missed refresh, about 8,000 to 1, which the evidence has to overcome.
const ODDS_AGAINST_A_MISS: f64 = 9.0;

#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// The time of the newest frame's refresh.
    time: f64,
    period: f64,
    /// How many stamps the estimates rest on.
    age: f64,
    variance: f64,
    /// The variance of the early stamps alone.
    early_variance: f64,
    /// The clock ticks more slowly than frames come, so its errors pile up by nature.
    coarse: bool,
    /// Evidence, in seconds, that the count is a refresh behind or ahead.
    behind: f64,
    ahead: f64,
    doubt: Doubt,
}

impl Grid {
    /// A grid taken on trust, with a generous guess at the noise.
    pub fn assumed(time: f64, period: f64) -> Self {
        Self { age: 1.0, ..Self::fitted(time, period, (period / 8.0).powi(2), false) }
    }

    pub fn fitted(time: f64, period: f64, variance: f64, coarse: bool) -> Self {
        let (age, doubt) = (STAMPS as f64, Doubt::default());
        Self { time, period, age, variance, early_variance: variance, coarse, behind: 0.0, ahead: 0.0, doubt }
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn period(&self) -> f64 {
        self.period
    }

    /// Moves on to the frame at `stamp`. Returns how many refreshes went by, or `None` if the grid has stopped fitting.
    pub fn follow(&mut self, stamp: f64) -> Option<u32> {
        let refreshes = self.count_refreshes(stamp - self.time - self.period);
        self.time += f64::from(refreshes) * self.period;

        let error = stamp - self.time;
        let noise = self.variance.sqrt();
        let limit = (WILD * noise).max(NEGLIGIBLE);
        // In heavy noise, any stamps at all fit a grid if misses come free.
        let excuse = refreshes > 1 && noise > self.period / 6.0;
        let misfit = error.abs() > limit || refreshes == 0 || excuse;
        let error = error.clamp(-limit, limit);
        self.doubt.record(misfit, if self.coarse { 0.0 } else { error });
        self.learn(error);
        (!self.doubt.is_too_great()).then_some(refreshes)
    }

    /// One, unless there is evidence for more or for none. With little noise a single stamp is evidence enough;
    /// with much, it adds up over a few frames (a CUSUM test).
    fn count_refreshes(&mut self, lateness: f64) -> u32 {
        let half = self.period / 2.0;
        let merely_late = (self.period - (EARLIEST * self.early_variance.sqrt()).max(NEGLIGIBLE)).max(half);
        let proof = ODDS_AGAINST_A_MISS * self.variance / self.period;
        self.behind = (self.behind + lateness - merely_late).max(0.0);
        self.ahead = (self.ahead - lateness - half).max(0.0);
        let refreshes = if self.behind > proof {
            2 + ((lateness - merely_late - proof) / self.period) as u32
        } else if self.ahead > proof {
            0
        } else {
            return 1;
        };
        (self.behind, self.ahead) = (0.0, 0.0);
        refreshes
    }

    /// The gains are those of a least-squares line through `age` points. The period starts out better known than
    /// the phase, from the hint, and so moves as if it had seen more.
    fn learn(&mut self, error: f64) {
        self.age = LINE_MEMORY.min(self.age + 1.0);
        self.time += error * 4.0 / (self.age + 3.0);
        self.period += error * 6.0 / (self.age + STAMPS as f64).powi(2);

        let gain = 1.0 / NOISE_MEMORY.min(self.age + 8.0);
        self.variance += gain * (error * error - self.variance);
        if error < 0.0 {
            // Twice the gain, as only half of the stamps come here.
            self.early_variance += 2.0 * gain * (error * error - self.early_variance);
        }
    }
}

/// The signs that frames have left the grid, as running means.
#[derive(Clone, Debug, Default)]
struct Doubt {
    /// The share of frames that did not fit, as after a move to another monitor.
    misfits: f64,
    /// Errors that are large beside their differences are piling up, as with a variable refresh rate.
    square_error: f64,
    square_difference: f64,
    last_error: f64,
}

impl Doubt {
    /// In frames: short, because every frame on a wrong grid judders.
    const MEMORY: f64 = 32.0;
    /// A new rate passes this within a dozen frames; a busy machine's hiccups stay well below.
    const MOST_MISFITS: f64 = 0.3;
    /// Four times what independent errors score, which leaves room for a miss that takes some frames to prove.
    const MOST_PILE_UP: f64 = 2.0;

    fn record(&mut self, misfit: bool, error: f64) {
        let blend = |mean: &mut f64, value: f64| *mean += (value - *mean) / Self::MEMORY;
        blend(&mut self.misfits, misfit.into());
        blend(&mut self.square_error, error.powi(2));
        blend(&mut self.square_difference, (error - self.last_error).powi(2));
        self.last_error = error;
    }

    fn is_too_great(&self) -> bool {
        self.misfits > Self::MOST_MISFITS
            || self.square_error > Self::MOST_PILE_UP * self.square_difference + NEGLIGIBLE.powi(2)
    }
}
