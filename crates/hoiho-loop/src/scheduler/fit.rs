//! Finds a grid in recent timestamps, by fitting a straight line through them.

use super::grid::{Grid, NEGLIGIBLE};

/// About a second of frames: enough to tell noise from a varying rate, and soon over.
pub(super) const STAMPS: usize = 64;
/// The variance of independent errors is half that of their differences; that of errors that pile up is several
/// times more. The limit is strict, because a true grid that fails gets another try at the next frame.
const MOST_PILE_UP: f64 = 0.6;
/// With noise above this share of a period, one refresh cannot be told from the next.
const MOST_NOISE: f64 = 0.4;
/// Faster frames than this come from no display.
const SHORTEST_PERIOD: f64 = 0.0009;

/// The newest stamps, oldest first.
#[derive(Clone, Debug)]
pub(super) struct History {
    stamps: [f64; STAMPS],
    filled: usize,
}

impl History {
    pub fn new() -> Self {
        Self { stamps: [0.0; STAMPS], filled: 0 }
    }

    pub fn push(&mut self, stamp: f64) {
        self.stamps.rotate_left(1);
        self.stamps[STAMPS - 1] = stamp;
        self.filled = STAMPS.min(self.filled + 1);
    }

    /// Tries one refresh per frame, which needs no hint and bears much noise. Failing that, tries whole numbers of
    /// the hinted period, which bears missed refreshes.
    pub fn find_grid(&self, hint: Option<f64>) -> Option<Grid> {
        if self.filled < STAMPS {
            return None;
        }
        let repeats = self.stamps.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let coarse = repeats > STAMPS / 4;
        let hinted = || hint.and_then(|period| self.fit(|step| (step / period).round(), false));
        self.fit(|_| 1.0, coarse).or_else(hinted)
    }

    /// Least squares of time against refresh number. A `coarse` clock's errors are large and regular, so they are
    /// not held against the grid.
    fn fit(&self, refreshes_in: impl Fn(f64) -> f64, coarse: bool) -> Option<Grid> {
        let mut numbers = [0.0; STAMPS];
        for i in 1..STAMPS {
            numbers[i] = numbers[i - 1] + refreshes_in(self.stamps[i] - self.stamps[i - 1]);
        }
        let (numbers, stamps) = (centred(numbers), centred(self.stamps));
        let period = mean(|i| numbers[i] * stamps[i]) / mean(|i| numbers[i] * numbers[i]);
        let error = |i: usize| stamps[i] - numbers[i] * period;
        let variance = mean(|i| error(i).powi(2));
        let step_variance = mean(|i| (error(i) - error(i.saturating_sub(1))).powi(2));

        let errors_cancel = variance <= MOST_PILE_UP * step_variance || variance.sqrt() < NEGLIGIBLE / 4.0;
        let fits = coarse || (errors_cancel && variance.sqrt() < MOST_NOISE * period);
        let time = self.stamps[STAMPS - 1] - error(STAMPS - 1);
        (fits && period >= SHORTEST_PERIOD).then(|| Grid::fitted(time, period, variance, coarse))
    }
}

fn mean(value: impl Fn(usize) -> f64) -> f64 {
    (0..STAMPS).map(value).sum::<f64>() / STAMPS as f64
}

fn centred(values: [f64; STAMPS]) -> [f64; STAMPS] {
    let middle = mean(|i| values[i]);
    values.map(|value| value - middle)
}
