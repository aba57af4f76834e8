//! Rounds sticks and triggers.
//!
//! A thumb never holds still, and every change costs a replay some bytes. So values have few steps, and leave a step
//! only when they are well past its edge. Sticks are rounded by length and direction, which keeps "straight right" exact.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::base::math;
use crate::base::math::{Vec2, vec2};

/// The steps from rest to the end of the way.
pub(super) const LEVELS: u8 = 8;
/// The level from which a trigger counts as down.
pub(super) const TRIGGER_DOWN: u8 = 3;
/// How many directions the left stick has, for moving, and the right one, for aiming.
const DIRECTIONS: [f32; 2] = [32.0, 128.0];
/// Few sticks reach 1 in every direction.
const RIM: f32 = 0.9;
const TRIGGER_SLACK: f32 = 0.05;
/// How many steps away a value must be to leave its step. Plain rounding would be 0.5.
const STICKINESS: f32 = 0.85;

/// Where a stick is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tilt {
    pub level: u8,
    /// In 256ths of a turn, clockwise from the right.
    pub direction: u8,
}

impl Tilt {
    /// Where the stick on this side is, now that its device reports `raw`.
    pub fn towards(self, raw: Vec2, side: usize, dead_zone: f32) -> Self {
        let level = level_towards(self.level, (raw.length() - dead_zone) / (RIM - dead_zone));
        if level == 0 {
            return Self::default();
        }
        let (step, exact) = (256.0 / DIRECTIONS[side], libm::atan2f(raw.y, raw.x) / TAU * 256.0);
        let away = (exact - f32::from(self.direction) + 384.0) % 256.0 - 128.0;
        let stays = self.level > 0 && away.abs() < step * STICKINESS;
        Self { level, direction: if stays { self.direction } else { ((exact / step).round() * step) as i32 as u8 } }
    }

    pub fn vector(self) -> Vec2 {
        if self.level == 0 {
            return Vec2::ZERO;
        }
        let angle = f32::from(self.direction) / 256.0 * TAU;
        // The sine of half a turn is not quite 0 in an f32.
        vec2(math::cos(angle), math::sin(angle)).map(|part| if part.abs() < 1e-4 { 0.0 } else { part })
            * fraction(self.level)
    }
}

/// The level of a trigger, now that its device reports `raw`.
pub(super) fn trigger_towards(level: u8, raw: f32) -> u8 {
    level_towards(level, (raw - TRIGGER_SLACK) / (RIM - TRIGGER_SLACK))
}

pub(super) fn fraction(level: u8) -> f32 {
    f32::from(level.min(LEVELS)) / f32::from(LEVELS)
}

fn level_towards(level: u8, fraction: f32) -> u8 {
    let exact = fraction.clamp(0.0, 1.0) * f32::from(LEVELS);
    if (exact - f32::from(level)).abs() < STICKINESS { level } else { exact.round() as u8 }
}
