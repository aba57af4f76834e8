//! A game whose sound is easy to check: a steady tone on the left, and numbered pulses on the right.

use hoiho::prelude::*;

/// A tenth of a second of 1000 Hz, at 44.1 kHz.
const TONE: Sound = Sound::named("tone").pan(-1.0);
/// A twentieth of a second at 48 kHz, in which every sample is 0.5.
const PULSE: Sound = Sound::named("pulse").pan(1.0);
/// More than the loop ever runs in one go, so that two pulses do not overlap.
const TICKS_APART: u64 = 25;

#[state]
struct Probe;

impl Game for Probe {
    fn update(&mut self, tick: &Tick) {
        tick.keep_playing(TONE);
        if tick.number().is_multiple_of(TICKS_APART) {
            // Its height tells it from those around it.
            let height = tick.number() / TICKS_APART % 16 + 1;
            tick.play(PULSE.volume(height as f32 / 16.0));
            println!("{height}");
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

hoiho::main!(Config::new("Sound probe").size(64, 64).tick_rate(50), |_| Probe);
