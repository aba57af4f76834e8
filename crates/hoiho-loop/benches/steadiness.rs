//! Schedules an hour of noisy timestamps per display, beside the textbook accumulator, and prints a Markdown table.
//!
//! `cargo bench -p hoiho-loop --bench steadiness`. All but the last line is the same on every machine.

use std::time::{Duration, Instant};

use hoiho_loop::Scheduler;

const TICK_RATE: u64 = 60;
const SECONDS: u64 = 3600;
const UNSCORED_SECONDS: usize = 5;
/// Each display as so many refreshes in so many seconds.
const DISPLAYS: [(&str, u64, u64); 4] = [("59.94", 60_000, 1001), ("60", 60, 1), ("75", 75, 1), ("144", 144, 1)];

/// A frame's ticks and alpha.
type Answer = (u64, f64);

struct Trace {
    hz: f64,
    /// Ticks per refresh, as a fraction.
    ratio: (u64, u64),
    /// The number of the refresh that shows each frame.
    refreshes: Vec<u64>,
    stamps: Vec<Duration>,
}

impl Trace {
    /// The noise is normal, and about one refresh a minute is missed.
    fn new(count: u64, seconds: u64, noise_ms: f64) -> Self {
        let (mut random, hz) = (fastrand::Rng::with_seed(1), count as f64 / seconds as f64);
        let refreshes: Vec<_> = (1..SECONDS * count / seconds).filter(|_| random.f64() * hz * 60.0 > 1.0).collect();
        let start = random.f64() / TICK_RATE as f64;
        let mut latest = 0.0;
        let mut stamp = |&refresh: &u64| {
            let normal = (0..12).map(|_| random.f64()).sum::<f64>() - 6.0;
            latest = f64::max(latest, start + refresh as f64 / hz + normal * noise_ms / 1e3);
            Duration::from_secs_f64(latest)
        };
        Self { hz, ratio: (TICK_RATE * seconds, count), stamps: refreshes.iter().map(&mut stamp).collect(), refreshes }
    }

    fn hoiho(&self) -> Vec<Answer> {
        let mut scheduler = Scheduler::new(TICK_RATE as u32);
        scheduler.set_refresh(Some(self.hz.round()));
        let frames = self.stamps.iter().map(|&stamp| scheduler.frame(stamp));
        frames.map(|frame| (frame.ticks.into(), frame.alpha.into())).collect()
    }

    fn textbook(&self) -> Vec<Answer> {
        let mut done = 0;
        let answer = |stamp: &Duration| {
            let due = stamp.as_secs_f64() * TICK_RATE as f64;
            (due as u64 - std::mem::replace(&mut done, due as u64), due.fract())
        };
        self.stamps.iter().map(answer).collect()
    }

    fn scored_frames(&self) -> std::ops::Range<usize> {
        UNSCORED_SECONDS * self.hz as usize..self.stamps.len()
    }

    fn judder_ms(&self, answers: &[Answer]) -> f64 {
        let square_error = |i: usize| {
            let shown = (answers[i].0 as f64 + answers[i].1 - answers[i - 1].1) / TICK_RATE as f64;
            (shown - (self.refreshes[i] - self.refreshes[i - 1]) as f64 / self.hz).powi(2)
        };
        1e3 * (self.scored_frames().map(square_error).sum::<f64>() / self.scored_frames().len() as f64).sqrt()
    }

    /// Frames whose ticks differ from those of a noise-free clock, in the phase that suits each second best.
    fn stray_frames(&self, answers: &[Answer]) -> usize {
        let (ticks, refreshes) = self.ratio;
        let common = (1..=refreshes).rfind(|n| ticks % n == 0 && refreshes % n == 0).unwrap_or(1);
        let strays = |second: &[usize], phase: u64| {
            let due = |i: usize| (self.refreshes[i] * ticks + phase * common) / refreshes;
            second.iter().filter(|&&i| answers[i].0 != due(i) - due(i - 1)).count()
        };
        let frames: Vec<_> = self.scored_frames().collect();
        let fewest = |second| (0..refreshes / common).map(|phase| strays(second, phase)).min();
        frames.chunks(self.hz as usize).filter_map(fewest).sum()
    }
}

fn main() {
    // `cargo test --all-targets` starts this too, without the flag, and should not have to wait for it.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!("| Display, Hz | Noise, ms | Judder, ms | Textbook | Stray frames an hour | Textbook |");
    println!("|---|---|---|---|---|---|");
    let (mut time, mut frames) = (Duration::ZERO, 0);
    for noise_ms in [0.5, 2.0] {
        for (name, count, seconds) in DISPLAYS {
            let trace = Trace::new(count, seconds, noise_ms);
            let start = Instant::now();
            let ours = trace.hoiho();
            (time, frames) = (time + start.elapsed(), frames + ours.len() as u32);

            let both = [ours, trace.textbook()];
            let [judder, plain_judder] = both.each_ref().map(|answers| trace.judder_ms(answers));
            let [strays, plain_strays] = both.each_ref().map(|answers| trace.stray_frames(answers));
            println!("| {name} | {noise_ms} | {judder:.3} | {plain_judder:.3} | {strays} | {plain_strays} |");
        }
    }
    println!("\nScheduling a frame takes {:?}.", time / frames);
}
