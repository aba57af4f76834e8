//! Turns the mix down just before it would clip. A mix that stays under the ceiling is left as it is.
//!
//! It holds one block back. The gain moves in a straight line through each block, and is low enough at both ends.

use crate::{Block, SILENCE, ramp};

/// A little under full scale, which leaves room for a resampler further on.
const CEILING: f32 = 0.95;
/// Longer than a wave of the lowest bass, which would otherwise be bent out of shape. In seconds.
const HOLD: f32 = 0.03;
const RELEASE: f32 = 0.15;

pub struct Limiter {
    held: Block,
    /// The highest gain that the held block can take.
    allowed: f32,
    gain: f32,
    /// The seconds until the gain may rise.
    hold: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { held: SILENCE, allowed: 1.0, gain: 1.0, hold: 0.0 }
    }
}

impl Limiter {
    /// Takes a block that is `seconds` long, and gives the one before it in its place.
    pub fn pass(&mut self, block: &mut Block, seconds: f32) {
        let peak = block.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let allowed = CEILING / peak;
        self.hold = if allowed <= self.gain * 1.01 && allowed < 1.0 { HOLD } else { (self.hold - seconds).max(0.0) };
        // Aiming past 1 makes it get there.
        let risen = if self.hold > 0.0 { self.gain } else { self.gain + (1.01 - self.gain) * seconds / RELEASE };
        let gain = risen.min(allowed).min(self.allowed);

        std::mem::swap(block, &mut self.held);
        let gains = ramp(self.gain, gain);
        for channel in block {
            channel.iter_mut().zip(&gains).for_each(|(sample, gain)| *sample *= gain);
        }
        (self.gain, self.allowed) = (gain, allowed);
    }
}
