//! One thing that stops bodies: a cell, one of a tile's shapes, an object, or a platform.
//!
//! A polygon is treated as its edges, so one with dents needs no cutting up.

use glam::{DAffine2, DVec2, dvec2};

use super::area::Area;
use crate::base::math::Vec2;

pub(super) const UP: DVec2 = DVec2::NEG_Y;
pub(super) const DOWN: DVec2 = DVec2::Y;

#[derive(Clone, Copy)]
pub(super) struct Solid<'a> {
    pub bounds: Area,
    /// Empty if it fills its bounds.
    corners: &'a [Vec2],
    to_world: DAffine2,
    pub one_way: bool,
    /// Its place among the platforms, if it is one.
    pub platform: Option<u32>,
}

impl<'a> Solid<'a> {
    pub fn rectangle(bounds: Area) -> Self {
        Self { bounds, corners: &[], to_world: DAffine2::IDENTITY, one_way: false, platform: None }
    }

    /// `None` if the corners are not numbers, or there are none.
    pub fn polygon(corners: &'a [Vec2], to_world: DAffine2) -> Option<Self> {
        let points = corners.iter().map(|corner| Area::point(to_world.transform_point2(corner.as_dvec2())));
        let bounds = points.reduce(Area::joined).filter(|_| corners.iter().all(|corner| corner.is_finite()))?;
        Some(Self { corners, to_world, ..Self::rectangle(bounds) })
    }

    /// Whether it fills its bounds.
    pub fn is_box(&self) -> bool {
        self.corners.is_empty()
    }

    /// Whether it is a line, with no inside.
    pub fn is_thin(&self) -> bool {
        self.corners.len() == 2
    }

    fn corner(&self, index: usize) -> DVec2 {
        let Area { min, max } = self.bounds;
        match self.corners {
            [] => [min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)][index % 4],
            corners => self.to_world.transform_point2(corners[index % corners.len()].as_dvec2()),
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = [DVec2; 2]> {
        let count = if self.corners.is_empty() { 4 } else { self.corners.len() };
        (0..count).map(|index| [self.corner(index), self.corner(index + 1)]).filter(|[a, b]| a != b)
    }

    /// The edges that stop things, each with the normal that points out. A one-way solid has only those that face up.
    pub fn faces(&self) -> impl Iterator<Item = ([DVec2; 2], DVec2)> {
        let origin = self.bounds.min;
        let twice_area: f64 = self.edges().map(|[a, b]| (a - origin).perp_dot(b - origin)).sum();
        let outwards = if twice_area < 0.0 { 1.0 } else { -1.0 };
        let faces = self.edges().map(move |[a, b]| ([a, b], (b - a).perp().normalize() * outwards));
        faces.filter(|(_, normal)| !self.one_way || normal.y < 0.0)
    }

    /// Visits the convex parts that a box has to stay out of.
    pub fn pieces(&self, mut visit: impl FnMut(Piece)) {
        if self.one_way {
            self.faces().for_each(|(edge, _)| visit(Piece::edge(edge)));
        } else if self.corners.is_empty() {
            visit(Piece { bounds: self.bounds, slant: None });
        } else {
            self.edges().for_each(|edge| visit(Piece::edge(edge)));
        }
    }

    /// Its top and left edges are part of it, like those of a `Rect`.
    pub fn contains(&self, point: DVec2) -> bool {
        let crossed = |[a, b]: &[DVec2; 2]| {
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        self.edges().filter(crossed).count() % 2 == 1
    }

    pub fn overlaps(&self, area: Area) -> bool {
        self.bounds.overlaps(area)
            && (self.corners.is_empty()
                || self.edges().any(|edge| Piece::edge(edge).overlaps(area))
                || self.contains(area.center()))
    }
}

/// A rectangle, which may be as thin as a line, or a slanted edge.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub bounds: Area,
    /// For a slanted edge, which is a diagonal of `bounds`: its ends.
    pub slant: Option<[DVec2; 2]>,
}

/// A line that can keep a box and a piece apart. They overlap when every gap is negative.
#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub normal: DVec2,
    pub gap: f64,
}

impl Piece {
    fn edge([a, b]: [DVec2; 2]) -> Self {
        Self { bounds: Area::between(a, b), slant: a.cmpne(b).all().then_some([a, b]) }
    }

    /// The sides, in opposite pairs, and how many of them there are. Those of a slant come last.
    #[inline]
    pub fn sides(&self, area: Area) -> ([Side; 6], usize) {
        let (before, after) = (self.bounds.min - area.max, area.min - self.bounds.max);
        let mut sides = [Side::default(); 6];
        sides[0] = Side { normal: UP, gap: before.y };
        sides[1] = Side { normal: DOWN, gap: after.y };
        sides[2] = Side { normal: DVec2::NEG_X, gap: before.x };
        sides[3] = Side { normal: DVec2::X, gap: after.x };
        let Some([a, b]) = self.slant else { return (sides, 4) };
        let normal = (b - a).perp().normalize();
        let (height, radius) = (normal.dot(area.center() - a), normal.abs().dot(area.size()) / 2.0);
        sides[4] = Side { normal, gap: height - radius };
        sides[5] = Side { normal: -normal, gap: -height - radius };
        (sides, 6)
    }

    pub fn overlaps(&self, area: Area) -> bool {
        self.bounds.overlaps(area) && {
            let (sides, count) = self.sides(area);
            sides[..count].iter().all(|side| side.gap < 0.0)
        }
    }
}
