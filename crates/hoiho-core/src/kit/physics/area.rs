//! A rectangle in double precision, and how much overlap is only rounding.

use std::ops::Range;

use glam::DVec2;

use crate::base::math::Rect;

/// Overlaps no deeper than this do not count, among coordinates up to `farthest`.
///
/// It is two steps of an `f32` out there, and a power of two so that taking it off is exact.
pub(super) fn skin(farthest: f64) -> f64 {
    let power_of_two = (farthest as u32).checked_ilog2().unwrap_or(0);
    (f64::from(1u32 << power_of_two) * 2.0 * f64::from(f32::EPSILON)).max(1.0 / 256.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Area {
    pub min: DVec2,
    pub max: DVec2,
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self { min: rect.min.as_dvec2(), max: rect.max.as_dvec2() }
    }
}

impl Area {
    /// Leaves whatever it is joined with unchanged.
    pub const NOTHING: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    pub fn between(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn point(point: DVec2) -> Self {
        Self { min: point, max: point }
    }

    pub fn center(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    /// The largest distance of a side from the origin.
    pub fn farthest(self) -> f64 {
        (-self.min).max(self.max).max_element().max(0.0)
    }

    pub fn moved(self, by: DVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Shrinks it if the margin is negative, but not past its middle.
    pub fn grown(self, margin: f64) -> Self {
        let margin = DVec2::splat(margin).max(-self.size() / 2.0);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// How far this lies beyond `other`, along a normal that is parallel to an axis. Negative if it reaches back in.
    pub fn gap_from(self, other: Self, normal: DVec2) -> f64 {
        if normal.element_sum() > 0.0 { self.min - other.max } else { self.max - other.min }.dot(normal)
    }

    /// The distances, up to `length`, at which this touches `other` as it moves in a direction.
    pub fn passing(self, other: Self, direction: DVec2, length: f64) -> Range<f64> {
        let (near, far) = (other.min - self.max, other.max - self.min);
        (0..2).fold(0.0..length, |range, axis| match direction[axis] {
            0.0 if near[axis] <= 0.0 && far[axis] >= 0.0 => range,
            0.0 => 0.0..0.0,
            rate if rate > 0.0 => range.start.max(near[axis] / rate)..range.end.min(far[axis] / rate),
            rate => range.start.max(far[axis] / rate)..range.end.min(near[axis] / rate),
        })
    }
}
