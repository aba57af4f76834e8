//! Boxes and circles. Each is all that lies within a radius of a box, so one rule serves for any two.

use serde::{Deserialize, Serialize};

use crate::base::math::{Rect, Vec2};

/// A box or a circle, on some of 32 layers. A [`Rect`] can be given wherever one is wanted.
// One that is made from a `Rect` is stored and hashed as that is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hitbox {
    min: Vec2,
    max: Vec2,
    #[serde(default, rename = "radius+", skip_serializing_if = "is_default")]
    radius: f32,
    #[serde(default, rename = "not_on+", skip_serializing_if = "is_default")]
    not_on: u32,
    #[serde(default, rename = "ignores+", skip_serializing_if = "is_default")]
    ignores: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<Rect> for Hitbox {
    #[inline]
    fn from(Rect { min, max }: Rect) -> Self {
        Self { min, max, radius: 0.0, not_on: 0, ignores: 0 }
    }
}

impl Hitbox {
    /// A circle. With no radius, it is a point.
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self { min: center, max: center, radius: radius.max(0.0), not_on: 0, ignores: 0 }
    }

    /// Puts it on the layers whose bits are set. At first it is on all.
    #[must_use]
    pub const fn layers(self, bits: u32) -> Self {
        Self { not_on: !bits, ..self }
    }

    /// Lets it touch only what is on one of these layers. At first it touches all.
    #[must_use]
    pub const fn mask(self, bits: u32) -> Self {
        Self { ignores: !bits, ..self }
    }

    /// The box round it.
    #[inline]
    pub fn rect(self) -> Rect {
        Rect { min: self.min - self.radius, max: self.max + self.radius }
    }

    /// Whether two reach into each other, and each has a layer of the other in its mask.
    pub fn overlaps(self, other: impl Into<Self>) -> bool {
        self.meets(&other.into())
    }

    #[inline]
    pub(super) fn heeds(&self, other: &Self) -> bool {
        !self.ignores & !other.not_on != 0 && !other.ignores & !self.not_on != 0
    }

    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        let radius = self.radius + other.radius;
        self.rect().overlaps(other.rect())
            && self.heeds(other)
            && (radius == 0.0
                || (self.min - other.max).max(other.min - self.max).max(Vec2::ZERO).length_squared() < radius * radius)
    }

    /// How far a point is from its outline, or 0 inside it.
    pub(super) fn distance_to(&self, point: Vec2) -> f32 {
        ((self.min - point).max(point - self.max).max(Vec2::ZERO).length() - self.radius).max(0.0)
    }

    /// Its middle.
    pub fn center(self) -> Vec2 {
        if self.min == self.max { self.min } else { self.min.midpoint(self.max) }
    }

    /// The share of a move after which it first reaches into another, whatever their layers.
    pub(super) fn sweep(&self, by: Vec2, other: &Self) -> Option<f32> {
        // A point that starts at zero meets this box, with round corners, at the same moment.
        let (min, max, by) = ((other.min - self.max).as_dvec2(), (other.max - self.min).as_dvec2(), by.as_dvec2());
        let radius = f64::from(self.radius + other.radius);
        let slab = |wider: [f64; 2]| {
            let (mut enters, mut leaves) = (0.0, f64::INFINITY);
            for axis in 0..2 {
                let [near, far] = [min[axis] - wider[axis], max[axis] + wider[axis]];
                if by[axis] != 0.0 {
                    let [near, far] = [near / by[axis], far / by[axis]];
                    (enters, leaves) = (near.min(far).max(enters), near.max(far).min(leaves));
                } else if near >= 0.0 || far <= 0.0 {
                    return None;
                }
            }
            (enters <= leaves && leaves > 0.0).then_some(enters)
        };
        let corner = |center: glam::DVec2| {
            let (ahead, outside) = (center.dot(by), center.length_squared() - radius * radius);
            let square = ahead * ahead - by.length_squared() * outside;
            if outside < 0.0 {
                Some(0.0)
            } else {
                (ahead > 0.0 && square > 0.0).then(|| (ahead - square.sqrt()) / by.length_squared())
            }
        };
        let corners = [min, min.with_x(max.x), max, max.with_x(min.x)].into_iter().filter(|_| radius > 0.0).map(corner);
        let first = corners.chain([slab([radius, 0.0]), slab([0.0, radius])]).flatten().reduce(f64::min)?;
        (first <= 1.0).then_some(first as f32)
    }
}
