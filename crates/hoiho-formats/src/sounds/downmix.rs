//! Folding any number of channels into left and right.

use std::f32::consts::FRAC_1_SQRT_2 as HALF_POWER;

use super::stream::Block;

pub const MOST_CHANNELS: usize = 32;

/// How much of each channel goes to the left and to the right.
pub struct Downmix(Vec<[f32; 2]>);

impl Downmix {
    /// `speakers` has a bit for each channel's speaker, as in a WAV file, or is 0 for the usual ones.
    pub fn new(channels: usize, speakers: u32) -> Self {
        let usual = [0x4, 0x3, 0x7, 0x33, 0x37, 0x3f, 0x70f].get(channels - 1).copied().unwrap_or(0x63f);
        let speakers = if speakers == 0 { usual } else { speakers };
        Self::of_speakers(channels, (0..u32::BITS).filter(|bit| speakers >> bit & 1 == 1))
    }

    /// `bits` has the number of each channel's bit in such a mask.
    pub fn of_speakers(channels: usize, mut bits: impl Iterator<Item = u32>) -> Self {
        if channels <= 2 {
            return Self(if channels == 2 { vec![[1.0, 0.0], [0.0, 1.0]] } else { vec![[1.0, 1.0]] });
        }
        let share = |_| match bits.next() {
            Some(0) => [1.0, 0.0],
            Some(1) => [0.0, 1.0],
            // The subwoofer's channel is left out, as is usual.
            Some(3) => [0.0, 0.0],
            Some(4 | 6 | 9 | 12 | 15) => [HALF_POWER, 0.0],
            Some(5 | 7 | 10 | 14 | 17) => [0.0, HALF_POWER],
            _ => [HALF_POWER, HALF_POWER],
        };
        Self((0..channels).map(share).collect())
    }

    /// Fills an empty block. `samples` gives those of one channel.
    pub fn fill<S: Iterator<Item = f32>>(&self, block: &mut Block, frames: usize, samples: impl Fn(usize) -> S) {
        for (side, mixed) in block.iter_mut().enumerate() {
            mixed.resize(frames, 0.0);
            for (channel, shares) in self.0.iter().enumerate().filter(|(_, shares)| shares[side] != 0.0) {
                mixed.iter_mut().zip(samples(channel)).for_each(|(mixed, sample)| *mixed += sample * shares[side]);
            }
        }
    }
}
