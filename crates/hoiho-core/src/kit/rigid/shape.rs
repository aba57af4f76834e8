//! The shapes of rigid bodies.

use std::f32::consts::PI;
use std::sync::Arc;

use rapier2d::parry::transformation::{convex_hull, hertel_mehlhorn};
use rapier2d::prelude::{ConvexPolygon, Pose, SharedShape, TriMesh, Vector};
use serde::{Deserialize, Serialize};

use super::{is_sane, vector};
use crate::base::math::{Angle, Vec2, vec2};

/// In pixels. Anything thinner has no size.
const THINNEST: f32 = 0.01;
const MOST_CORNERS: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Form {
    /// All within a radius of an upright line that reaches this far each way. With no length it is a circle.
    Round {
        reach: f32,
        radius: f32,
    },
    Box(Vec2),
    Polygon(Arc<[Vec2]>),
}

impl Form {
    /// `None` if it has no size.
    pub fn shape(&self) -> Option<SharedShape> {
        let has_size = |size: Vec2| is_sane(size) && size.min_element() >= THINNEST;
        match *self {
            Self::Round { reach, radius } if has_size(vec2(radius, radius + reach)) => {
                Some(if reach > 0.0 { SharedShape::capsule_y(reach, radius) } else { SharedShape::ball(radius) })
            }
            Self::Box(size) if has_size(size) => Some(SharedShape::cuboid(size.x / 2.0, size.y / 2.0)),
            Self::Polygon(ref corners) => polygon(corners),
            _ => None,
        }
    }

    /// How far from its middle it can reach.
    pub fn radius(&self) -> f32 {
        match self {
            Self::Round { reach, radius } => reach + radius,
            Self::Box(size) => size.length() / 2.0,
            Self::Polygon(corners) => corners.iter().fold(0.0, |most, corner| corner.length().max(most)),
        }
    }

    pub fn corners(&self) -> Vec<Vec2> {
        match *self {
            // Two half circles, with a flat top and flat sides.
            Self::Round { reach, radius } => Vec::from_iter((0..16u8).map(|index| {
                let way = Angle::radians((f32::from(index) + 0.5) * PI / 8.0).direction();
                way * radius + vec2(0.0, reach.copysign(way.y))
            })),
            Self::Box(size) => {
                [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)].map(|it| it * size).into()
            }
            Self::Polygon(ref corners) => corners.to_vec(),
        }
    }
}

/// One with dents is cut into convex parts, unless its sides cross.
pub(super) fn polygon(corners: &[Vec2]) -> Option<SharedShape> {
    let mut corners =
        Some(corners.to_vec()).filter(|all| all.len() <= MOST_CORNERS && all.iter().all(|it| is_sane(*it)))?;
    corners.dedup();
    let first = *corners.first()?;
    corners.pop_if(|last| *last == first);
    let twice_area: f32 = corners.windows(2).map(|pair| (pair[0] - first).perp_dot(pair[1] - first)).sum();
    if twice_area.abs() < THINNEST {
        return None;
    } else if twice_area < 0.0 {
        corners.reverse();
    }
    let corner = |index: usize| corners[index % corners.len()];
    let is_dented =
        (0..corners.len()).any(|at| (corner(at + 1) - corner(at)).perp_dot(corner(at + 2) - corner(at + 1)) < 0.0);
    let points = Vec::from_iter(corners.iter().copied().map(vector));
    // parry's usual ways leave out every corner that turns by less than a degree or so.
    let convex =
        |points: &[Vector]| ConvexPolygon::from_convex_polyline_unmodified(convex_hull(points)).map(SharedShape::new);
    if !is_dented {
        return convex(&points);
    }
    let mesh = TriMesh::from_polygon(points)?;
    let parts = hertel_mehlhorn(mesh.vertices(), mesh.indices());
    let parts = Vec::from_iter(parts.iter().filter_map(|part| Some((Pose::IDENTITY, convex(part)?))));
    (!parts.is_empty()).then(|| SharedShape::compound(parts))
}
