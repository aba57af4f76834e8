//! Values that glide between ticks when they are drawn.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::math::{Angle, Vec2};
use crate::stamp::LastChange;
use crate::{Canvas, Tick};
use hoiho_draw::Color;

/// A value that can be blended with another of its kind.
pub trait Interpolate: Copy {
    /// The value a fraction of the way from `self` (at 0) to `to` (at 1).
    fn interpolate(self, to: Self, fraction: f32) -> Self;
}

impl Interpolate for f32 {
    #[inline]
    fn interpolate(self, to: Self, fraction: f32) -> Self {
        self + (to - self) * fraction
    }
}

impl Interpolate for Vec2 {
    #[inline]
    fn interpolate(self, to: Self, fraction: f32) -> Self {
        self + (to - self) * fraction
    }
}

/// Goes the short way round.
impl Interpolate for Angle {
    fn interpolate(self, to: Self, fraction: f32) -> Self {
        self + self.turn_to(to) * fraction
    }
}

impl Interpolate for Color {
    fn interpolate(self, to: Self, fraction: f32) -> Self {
        let mix = |from: u8, to: u8| (f32::from(from).interpolate(to.into(), fraction) + 0.5) as u8;
        Self::rgba(mix(self.r, to.r), mix(self.g, to.g), mix(self.b, to.b), mix(self.a, to.a))
    }
}

/// A value that changes once a tick, yet is drawn moving evenly on any display.
///
/// It remembers what it was before the tick that last changed it. The canvas takes a `Smooth<Vec2>` wherever it takes a
/// position, and draws it part of the way from there to here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Smooth<T> {
    before: T,
    now: T,
    changed: LastChange,
}

impl<T: Interpolate> Smooth<T> {
    /// A value at rest.
    pub const fn new(value: T) -> Self {
        Self { before: value, now: value, changed: LastChange(0) }
    }

    /// The value as the rules see it.
    pub const fn get(&self) -> T {
        self.now
    }

    /// The value before this tick changed it, if it did.
    pub(crate) fn before(&self, tick: &Tick) -> T {
        if self.changed == LastChange::now(tick) { self.before } else { self.now }
    }

    /// Changes the value. Several changes in one tick make one glide.
    #[inline]
    pub fn set(&mut self, tick: &Tick, value: T) {
        if self.changed != LastChange::now(tick) {
            (self.before, self.changed) = (self.now, LastChange::now(tick));
        }
        self.now = value;
    }

    /// Adds to the value.
    #[inline]
    pub fn move_by(&mut self, tick: &Tick, change: T)
    where
        T: Add<Output = T>,
    {
        self.set(tick, self.now + change);
    }

    /// Changes the value at a stroke, so that it is never drawn on the way there.
    pub fn teleport(&mut self, value: T) {
        *self = Self::new(value);
    }

    /// The value as this frame shows it.
    #[inline]
    pub fn shown(&self, canvas: &Canvas) -> T {
        canvas.blend_for(self.changed.0).map_or(self.now, |alpha| self.before.interpolate(self.now, alpha))
    }
}

impl<T: Interpolate> From<T> for Smooth<T> {
    fn from(value: T) -> Self {
        Self::new(value)
    }
}
