//! Smooth randomness, from adding and multiplying alone, so that it has the same bits everywhere.

use serde::{Deserialize, Serialize};

use super::Random;
use super::math::{Vec2, vec2};

/// A landscape of random hills without end, for caves, islands, clouds and wind. A seed always gives the same one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    seed: u64,
    size: f32,
    octaves: u8,
}

impl Noise {
    /// One whose hills are about `size` across.
    pub const fn new(seed: u64, size: f32) -> Self {
        Self { seed, size, octaves: 1 }
    }

    /// Makes it rougher: the sum of this many landscapes, from 1 to 16, each half as wide and as high as the one before.
    #[must_use]
    pub const fn octaves(self, octaves: u8) -> Self {
        Self { octaves, ..self }
    }

    /// The height at a point, from -1 to 1. It is 0 for a point that is not a number.
    pub fn at(self, point: Vec2) -> f32 {
        let (mut random, mut point) = (Random::new(self.seed), point / self.size);
        let (mut sum, mut weight, mut weights) = (0.0, 1.0, 0.0);
        for _ in 0..self.octaves.clamp(1, 16) {
            // The height is 0 at the corners of the lattice, which must not fall on whole numbers.
            let shift = vec2(random.fraction(), random.fraction());
            sum += weight * slopes(random.bits(), point + shift);
            (weights, weight, point) = (weights + weight, weight / 2.0, point * 2.0);
        }
        if sum.is_finite() { (sum / weights).clamp(-1.0, 1.0) } else { 0.0 }
    }
}

/// Gradient noise: each corner of a square slopes its own way, and the four are blended.
fn slopes(seed: u64, point: Vec2) -> f32 {
    const SLOPES: [Vec2; 2] = [vec2(1.306_563, 0.541_196_1), vec2(0.541_196_1, 1.306_563)];
    let corner = point.floor();
    let within = point - corner;
    let height = |x: u8, y: u8| {
        let place = |whole: f32, more: u8| u64::from((whole as i64 as u32).wrapping_add(more.into()));
        let bits = Random::new(seed ^ (place(corner.x, x) << 32 | place(corner.y, y))).bits();
        let sign = |bit: u8| if bits >> bit & 1 == 0 { 1.0 } else { -1.0 };
        (SLOPES[bits as usize & 1] * vec2(sign(1), sign(2))).dot(within - vec2(x.into(), y.into()))
    };
    let eased = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    let [top, bottom] = [0, 1].map(|y| [height(0, y), height(1, y)]).map(|[a, b]| a + (b - a) * eased.x);
    top + (bottom - top) * eased.y
}
