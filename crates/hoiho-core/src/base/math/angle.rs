//! An angle that knows its unit.

use std::f32::consts::{PI, TAU};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Vec2, cos, sin, vec2};

/// A turn, clockwise on the screen. Zero points to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Angle(f32);

impl Angle {
    /// No turn; as a direction, to the right.
    pub const ZERO: Self = Self(0.0);

    /// An angle in degrees.
    pub const fn degrees(degrees: f32) -> Self {
        Self(degrees.to_radians())
    }

    /// An angle in radians.
    pub const fn radians(radians: f32) -> Self {
        Self(radians)
    }

    /// The way that a vector points.
    pub fn of(direction: Vec2) -> Self {
        // Adding 0 turns -0 into 0. Which of them `max` gives differs between targets, and would turn the angle round.
        Self(libm::atan2f(direction.y + 0.0, direction.x + 0.0))
    }

    /// This angle in degrees.
    pub const fn to_degrees(self) -> f32 {
        self.0.to_degrees()
    }

    /// This angle in radians.
    pub const fn to_radians(self) -> f32 {
        self.0
    }

    /// The vector of length 1 that points this way.
    pub fn direction(self) -> Vec2 {
        vec2(cos(self.0), sin(self.0))
    }

    /// The turn of at most half a circle that leads from this angle to `other`.
    pub fn turn_to(self, other: Self) -> Self {
        Self((other.0 - self.0 + PI).rem_euclid(TAU) - PI)
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<f32> for Angle {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Angle {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_of_a_zero_does_not_turn_an_angle() {
        assert_eq!((Angle::of(-Vec2::ZERO), Angle::of(-Vec2::X)), (Angle::ZERO, Angle::of(Vec2::NEG_X)));
    }
}
