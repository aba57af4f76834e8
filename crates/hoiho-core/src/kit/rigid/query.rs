//! Asking what is at a point or along a line. The description is asked, so a body is found as soon as it is added.

use rapier2d::parry::query::{ShapeCastOptions, cast_shapes};
use rapier2d::prelude::{Pose, Ray, SharedShape, Vector};

use super::{Physics, Rigid, from_vector, is_sane, vector};
use crate::base::math::Vec2;
use crate::kit::Id;

/// What a ray or a cast met first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RigidHit {
    /// The body.
    pub body: Id<Rigid>,
    /// The point on its surface.
    pub point: Vec2,
    /// The way that the surface faces, with length 1. It is zero for a ray that starts inside.
    pub normal: Vec2,
    /// How much of the way was gone, from 0 to 1.
    pub share: f32,
}

impl Physics {
    /// Those that may come within a distance of a line.
    pub(super) fn near(&self, from: Vec2, by: Vec2, distance: f32) -> impl Iterator<Item = (Id<Rigid>, &Rigid)> {
        self.bodies.with_ids().filter(move |(_, body)| {
            let along = ((body.center() - from).dot(by) / by.length_squared().max(1e-12)).clamp(0.0, 1.0);
            is_sane(from)
                && is_sane(by)
                && body.center().distance(from + by * along) <= body.traits.form.radius() + distance
        })
    }

    /// The bodies that a point is in, sensors too.
    pub fn at(&self, point: Vec2) -> Vec<Id<Rigid>> {
        let holds = |body: &Rigid| Some(body.traits.form.shape()?.contains_point(&body.pose()?, vector(point)));
        self.near(point, Vec2::ZERO, 0.0).filter(|(_, body)| holds(body) == Some(true)).map(|(id, _)| id).collect()
    }

    /// The first body on a line that is on a layer of `mask`, and is no sensor. The map has a [ray](crate::MapView::ray) of its own.
    pub fn ray(&self, from: Vec2, to: Vec2, mask: u32) -> Option<RigidHit> {
        self.first(from, to - from, 0.0, mask, |body, shape, pose| {
            let hit = shape.cast_ray_and_get_normal(pose, &Ray::new(vector(from), vector(to - from)), 1.0, true)?;
            Some(RigidHit {
                body,
                point: from + (to - from) * hit.time_of_impact,
                normal: from_vector(hit.normal),
                share: hit.time_of_impact,
            })
        })
    }

    /// The same for a shape that moves from where it is, by its own mask. It need not be in the world.
    pub fn cast(&self, mover: &Rigid, by: Vec2) -> Option<RigidHit> {
        let radius = mover.traits.form.radius();
        self.first(mover.center(), by, radius, mover.traits.mask, |id, _, _| self.cast_at(id, mover, by))
    }

    pub(super) fn cast_at(&self, body: Id<Rigid>, mover: &Rigid, by: Vec2) -> Option<RigidHit> {
        let target = self.get(body).filter(|target| *target != mover)?;
        let (pose, shapes) = (target.pose()?, [target.traits.form.shape()?, mover.traits.form.shape()?]);
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let hit =
            cast_shapes(&pose, Vector::ZERO, &*shapes[0], &mover.pose()?, vector(by), &*shapes[1], options).ok()??;
        Some(RigidHit {
            body,
            point: from_vector(pose * hit.witness1),
            normal: from_vector(pose.rotation * hit.normal1),
            share: hit.time_of_impact,
        })
    }

    fn first(
        &self,
        from: Vec2,
        by: Vec2,
        radius: f32,
        mask: u32,
        test: impl Fn(Id<Rigid>, &SharedShape, &Pose) -> Option<RigidHit>,
    ) -> Option<RigidHit> {
        let solid =
            self.near(from, by, radius).filter(|(_, body)| !body.traits.is_sensor && body.traits.layers & mask != 0);
        solid
            .filter_map(|(id, body)| test(id, &body.traits.form.shape()?, &body.pose()?))
            .min_by(|a, b| a.share.total_cmp(&b.share))
    }
}
