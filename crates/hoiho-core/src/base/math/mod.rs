//! Vectors, rectangles, angles, and functions that give the same bits on every platform.
//!
//! Everything is in logical pixels, with the origin at the top left and y down.
//!
//! Prefer these to Rust's own `f32::sin` and its kin, which the compiler may work out by itself and round otherwise.
//! `sqrt`, `floor`, `abs` and plain arithmetic are safe as they are.

mod angle;
mod rect;

pub use angle::Angle;
pub use glam::{IVec2, Vec2, ivec2, vec2};
pub use rect::Rect;
pub(crate) use rect::bounds_of;

/// The sine of an angle in radians.
pub fn sin(radians: f32) -> f32 {
    libm::sinf(radians)
}

/// The cosine of an angle in radians.
pub fn cos(radians: f32) -> f32 {
    libm::cosf(radians)
}

/// e to the power of `x`.
pub fn exp(x: f32) -> f32 {
    libm::expf(x)
}

/// The natural logarithm.
pub fn ln(x: f32) -> f32 {
    libm::logf(x)
}

/// `base` to the power of `exponent`.
pub fn pow(base: f32, exponent: f32) -> f32 {
    libm::powf(base, exponent)
}

/// Moves `from` by at most `step` towards `to`, and stops there: acceleration and friction in one call.
pub fn approach(from: f32, to: f32, step: f32) -> f32 {
    // Not `min` and `max`, whose choice between 0 and -0 differs between targets.
    let next = if from < to { from + step } else { from - step };
    let is_short = if from < to { next < to } else { next > to };
    if is_short { next } else { to }
}

/// The one rule by which everything drawn lands on whole pixels: to the nearest, halves up.
#[inline]
pub(crate) fn snap(point: Vec2) -> Vec2 {
    // Adding 1.5 * 2^52 rounds away the fraction; `f32::floor` is a function call on plain x86-64.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    // Keeps a value that should be exactly a half from flickering between two pixels.
    const BIAS: f64 = 1.0 / 1024.0;
    point.map(|value| (f64::from(value) + BIAS + ROUNDER - ROUNDER) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_snap_up_on_both_sides_of_zero() {
        assert_eq!(snap(vec2(0.5, 1.5)), vec2(1.0, 2.0));
        assert_eq!(snap(vec2(-0.5, -1.5)), vec2(0.0, -1.0));
        assert_eq!(snap(vec2(2.49, -2.51)), vec2(2.0, -3.0));
    }

    #[test]
    fn approach_never_overshoots() {
        assert_eq!([approach(0.0, 1.0, 0.25), approach(0.9, 1.0, 0.25), approach(1.1, 1.0, 0.25)], [0.25, 1.0, 1.0]);
    }
}
