//! An upright rectangle.

use serde::{Deserialize, Serialize};

use super::{Vec2, vec2};

/// An upright rectangle. It includes its top and left edges, but not its bottom and right ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// A rectangle with its top left corner at `x`, `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// A rectangle of this size round a point.
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The distance from its left edge to its right.
    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    /// The distance from its top edge to its bottom.
    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Whether the point is inside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether the two share some area. Rectangles that only touch do not.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The same rectangle, moved.
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The rectangle with every edge moved outwards, or inwards if `margin` is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The point of the rectangle or its edges that is nearest to `point`.
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.min(self.max).max(self.min)
    }
}

/// The smallest rectangle that holds all these points.
pub(crate) fn bounds_of(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let nothing = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
    points.into_iter().fold(nothing, |all, point| Rect { min: all.min.min(point), max: all.max.max(point) })
}
