//! The filter that finds the value between two samples: a sinc under a Kaiser window, looked up in a table.
//!
//! A sound that is played faster needs a wider filter, or what is then too high folds back as false tones. The wider
//! tables are the same curve, cut into more taps and fewer phases.

use std::f64::consts::PI;
use std::ops::Range;
use std::sync::LazyLock;

use crate::{BLOCK, Block};

/// The narrowest keeps tones up to 0.36 of the rate (16 kHz of 44.1), and shuts out their mirror images.
const TAPS: [usize; 8] = [16, 20, 24, 32, 48, 64, 96, 128];
/// The points in the whole curve. Each count of taps divides it.
const POINTS: usize = 15_360;
const KAISER_BETA: f64 = 7.0;
/// Up to this much too fast for a filter, what folds back is too high to hear.
const LENIENCE: f64 = 1.12;

/// How many samples the widest filter looks at on each side.
pub const REACH: usize = TAPS[TAPS.len() - 1] / 2;
/// Places and steps count in this fraction of a frame.
pub const ONE: u64 = 1 << 32;
/// A shorter one reads files in more pieces, which measured slower at high pitches.
pub const WINDOW: usize = 1024;

/// The frames around a place, left and right.
pub type Window = [[f32; WINDOW]; 2];

static KERNELS: LazyLock<[Kernel; TAPS.len()]> = LazyLock::new(|| {
    let half: Vec<f32> = (0..=POINTS / 2).map(|point| curve(point as f64 / (POINTS / 2) as f64)).collect();
    TAPS.map(|taps| Kernel::new(taps, &half))
});

/// From the middle, at 0, to the end, at 1.
fn curve(place: f64) -> f32 {
    let angle = PI * place * (TAPS[0] / 2) as f64;
    let sinc = if place == 0.0 { 1.0 } else { libm::sin(angle) / angle };
    let quarter_square = KAISER_BETA * KAISER_BETA * (1.0 - place * place) / 4.0;
    let bessel = (1..=16).rev().fold(1.0, |sum, term| 1.0 + sum * quarter_square / f64::from(term * term));
    (sinc * bessel) as f32
}

pub struct Kernel {
    taps: usize,
    /// A row for each phase, up to and with that of the next sample.
    weights: Vec<f32>,
}

impl Kernel {
    fn new(taps: usize, half_curve: &[f32]) -> Self {
        let (phases, mut weights) = (POINTS / taps, Vec::with_capacity(POINTS + taps));
        for phase in 0..=phases {
            let row = (1..=taps).map(|tap| half_curve[(tap * phases).abs_diff(POINTS / 2 + phase)]);
            let sum: f32 = row.clone().sum();
            weights.extend(row.map(|weight| weight / sum));
        }
        Self { taps, weights }
    }

    /// Makes the tables now, so that a device's thread does not have to.
    pub fn prepare() {
        LazyLock::force(&KERNELS);
    }

    pub fn for_step(step: u64) -> &'static Self {
        let wanted = step as f64 / ONE as f64 / LENIENCE * TAPS[0] as f64;
        &KERNELS[TAPS.iter().position(|&taps| taps as f64 >= wanted).unwrap_or(TAPS.len() - 1)]
    }

    /// Fills `part` of each channel of `out` with the values at `place` and at each `step` on.
    ///
    /// [`REACH`] samples must lie on both sides of them.
    pub fn resample(
        &self,
        window: &Window,
        stereo: bool,
        [place, step]: [u64; 2],
        out: &mut Block,
        part: Range<usize>,
    ) {
        if step == ONE && place.is_multiple_of(ONE) {
            for (samples, out) in window.iter().zip(out) {
                out[part.clone()].copy_from_slice(&samples[(place / ONE) as usize..][..part.len()]);
            }
        } else if stereo {
            self.unrolled::<2>(window, [place, step], out, part);
        } else {
            self.unrolled::<1>(window, [place, step], out, part);
        }
    }

    /// A loop of known length is unrolled, which is worth its size for the usual filters.
    fn unrolled<const CHANNELS: usize>(&self, window: &Window, way: [u64; 2], out: &mut Block, part: Range<usize>) {
        // Four sums side by side become one vector on every processor. They are added up in a second loop, because
        // the compiler otherwise splits the vector to suit that step.
        let mut sums = [[[0.0; 4]; CHANNELS]; BLOCK];
        let sums = &mut sums[..part.len()];
        match self.taps {
            16 => self.filter(16, window, way, sums),
            20 => self.filter(20, window, way, sums),
            24 => self.filter(24, window, way, sums),
            32 => self.filter(32, window, way, sums),
            taps => self.filter(taps, window, way, sums),
        }
        for (channel, out) in out[..CHANNELS].iter_mut().enumerate() {
            for (out, sums) in out[part.clone()].iter_mut().zip(&*sums) {
                let [a, b, c, d] = sums[channel];
                *out = (a + b) + (c + d);
            }
        }
    }

    #[inline(always)]
    fn filter<const CHANNELS: usize>(
        &self,
        taps: usize,
        window: &Window,
        [mut place, step]: [u64; 2],
        sums: &mut [[[f32; 4]; CHANNELS]],
    ) {
        let phases = (POINTS / taps) as u64;
        for sums in sums {
            let phase = (place % ONE * phases + ONE / 2) / ONE;
            let (weights, _) = self.weights[phase as usize * taps..][..taps].as_chunks::<4>();
            for (sum, samples) in sums.iter_mut().zip(window) {
                let (around, _) = samples[(place / ONE) as usize + 1 - taps / 2..][..taps].as_chunks::<4>();
                let add = |sum: [f32; 4], (weights, around): (&[f32; 4], &[f32; 4])| {
                    std::array::from_fn(|lane| sum[lane] + weights[lane] * around[lane])
                };
                *sum = weights.iter().zip(around).fold([-0.0; 4], add);
            }
            place += step;
        }
    }
}
