//! What has run into what, and what touches what.

use std::sync::Mutex;

use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};

use super::ground::IS_GROUND;
use super::{Physics, Rigid, from_vector};
use crate::assets::lock;
use crate::base::math::Vec2;
use crate::kit::{Arena, Id};

/// Two things that have begun to touch, from [`Physics::hits`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hit {
    /// One of them. If either is a sensor, it is this one.
    pub body: Id<Rigid>,
    /// The other, or `None` for the map.
    pub other: Option<Id<Rigid>>,
    /// Where they met. For a sensor, it is the middle of the other.
    pub point: Vec2,
    /// The way from the other to the body, with length 1. For a sensor it is zero.
    pub normal: Vec2,
    /// How fast they came together, in pixels a tick.
    pub speed: f32,
}

fn id_of(collider: &Collider) -> Option<Id<Rigid>> {
    (collider.user_data & IS_GROUND == 0).then(|| Id::from_bits(collider.user_data as u64))
}

/// It has the bodies as they were before the step.
pub(super) struct Listener<'a>(&'a Arena<Rigid>, Mutex<Vec<Hit>>);

impl<'a> Listener<'a> {
    pub fn new(bodies: &'a Arena<Rigid>) -> Self {
        Self(bodies, Mutex::default())
    }

    /// In the order of the ids. Where a body lands on two pieces of ground, the harder hit counts.
    pub fn hits(self) -> Vec<Hit> {
        let mut hits = std::mem::take(&mut *lock(&self.1));
        hits.sort_by(|a, b| (a.body, a.other).cmp(&(b.body, b.other)).then(b.speed.total_cmp(&a.speed)));
        hits.dedup_by_key(|hit| (hit.body, hit.other));
        hits
    }

    fn hit(&self, bodies: &RigidBodySet, [first, second]: [&Collider; 2], pair: Option<&ContactPair>) -> Option<Hit> {
        let comes_first = id_of(first).is_some() && (first.is_sensor() || !second.is_sensor());
        let [body, other] = if comes_first { [first, second] } else { [second, first] }.map(id_of);
        let (body, velocity) = (body?, |id: Option<Id<Rigid>>, point| Some(self.0.get(id?)?.velocity_at(point)));
        let Some(pair) = pair else {
            return Some(Hit { body, other, point: self.0.get(other?)?.center(), normal: Vec2::ZERO, speed: 0.0 });
        };
        let (data, contact) =
            pair.solver_manifolds().iter().find_map(|it| Some((&it.data, it.data.solver_contacts.first()?)))?;
        let point = from_vector(data.solver_contact_world_points(contact, bodies).0);
        let normal = from_vector(if comes_first { -data.normal } else { data.normal });
        let closing = velocity(other, point).unwrap_or_default() - velocity(Some(body), point)?;
        Some(Hit { body, other, point, normal, speed: closing.dot(normal).max(0.0) })
    }
}

impl EventHandler for Listener<'_> {
    fn handle_collision_event(
        &self,
        bodies: &RigidBodySet,
        colliders: &ColliderSet,
        event: CollisionEvent,
        pair: Option<&ContactPair>,
    ) {
        let both = pair.map_or([event.collider1(), event.collider2()], |pair| [pair.collider1, pair.collider2]);
        if let (true, [Some(first), Some(second)]) = (event.started(), both.map(|handle| colliders.get(handle))) {
            lock(&self.1).extend(self.hit(bodies, [first, second], pair));
        }
    }

    fn handle_contact_force_event(&self, _: Real, _: &RigidBodySet, _: &ColliderSet, _: &ContactPair, _: Real) {}

    fn handle_soft_body_tear_event(&self, _: &SoftBodySet, _: &SoftBodyTearEvent) {}
}

impl Physics {
    /// What began to touch in the last step. A body that rolls from one piece of ground to the next hits it with no speed.
    pub fn hits(&self) -> Vec<Hit> {
        self.hits.clone()
    }

    /// What a body touched in the last step, or what was in a sensor, in the order of the ids. `None` is the map.
    pub fn touching(&self, id: Id<Rigid>) -> Vec<Option<Id<Rigid>>> {
        let Some((solver, link)) = self.solver.0.as_ref().and_then(|solver| Some((solver, solver.link(id)?))) else {
            return Vec::new();
        };
        let (world, own) = (&solver.world, link.collider);
        let contacts = world
            .contact_pairs_with(own)
            .filter(|pair| pair.has_any_active_contact())
            .map(|it| [it.collider1, it.collider2]);
        let inside = world.intersection_pairs_with(own).filter(|pair| pair.4).map(|pair| [pair.0, pair.2]);
        let others =
            contacts.chain(inside).flatten().filter(|handle| *handle != own).filter_map(|it| world.colliders.get(it));
        let mut others =
            Vec::from_iter(others.map(id_of).filter(|other| other.is_none_or(|other| self.get(other).is_some())));
        let riders = self.bodies.with_ids().filter(|(_, rider)| rider.ground == Some(id)).map(|(rider, _)| rider);
        others.extend(riders.chain(self.under(id)).map(Some));
        others.sort_unstable();
        others.dedup();
        others
    }
}
