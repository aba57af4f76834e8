//! Rigid bodies, on rapier.
//!
//! The state is a description in Hoiho's own terms. Before each step rapier's world is made to agree with it, and
//! afterwards the motion is copied back. So that world can be thrown away and made again at any time.

mod body;
mod contacts;
mod ground;
mod joint;
mod query;
mod shape;
mod solver;
mod stored;
mod walker;

pub use body::Rigid;
pub use contacts::Hit;
pub use joint::Joint;
pub use query::RigidHit;
use rapier2d::math::Vector;
use serde::{Deserialize, Serialize};
use stored::Stored;

use crate::assets::map::TileMap;
use crate::base::math::{Vec2, vec2};
use crate::kit::{Arena, Id};
use crate::sim::Tick;

/// A world of things that tumble, roll, stack and swing. Keep it in the state, and [`step`](Self::step) it in each tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Physics {
    /// The speed that everything gains in each tick. There is none at first, as suits a game seen from above.
    pub gravity: Vec2,
    bodies: Arena<Rigid>,
    joints: Arena<Joint>,
    hits: Vec<Hit>,
    #[serde(default)]
    solver: Stored,
}

impl Physics {
    /// An empty world, in which things fall down with this gain of speed in each tick. About 0.25 looks right.
    pub fn with_gravity(gravity: f32) -> Self {
        Self { gravity: vec2(0.0, gravity), ..Self::default() }
    }

    /// Adds a body.
    pub fn add(&mut self, body: Rigid) -> Id<Rigid> {
        self.bodies.insert(body)
    }

    /// Takes a body out with its joints, if it is still there.
    pub fn remove(&mut self, id: Id<Rigid>) -> Option<Rigid> {
        self.joints.retain(|joint| !joint.holds(id));
        self.bodies.remove(id)
    }

    /// A body, if it is still there.
    pub fn get(&self, id: Id<Rigid>) -> Option<&Rigid> {
        self.bodies.get(id)
    }

    /// The same, to change it.
    pub fn get_mut(&mut self, id: Id<Rigid>) -> Option<&mut Rigid> {
        self.bodies.get_mut(id)
    }

    /// All the bodies.
    pub fn bodies(&self) -> &Arena<Rigid> {
        &self.bodies
    }

    /// Joins a body to another, or with `None` to the world, as they now lie. It does nothing if either is gone.
    pub fn join(&mut self, body: Id<Rigid>, other: impl Into<Option<Id<Rigid>>>, joint: Joint) -> Option<Id<Joint>> {
        joint.fixed_to(&self.bodies, body, other.into()).map(|joint| self.joints.insert(joint))
    }

    /// A joint, to change its motor.
    pub fn joint_mut(&mut self, id: Id<Joint>) -> Option<&mut Joint> {
        self.joints.get_mut(id)
    }

    /// Breaks a joint.
    pub fn unjoin(&mut self, id: Id<Joint>) {
        self.joints.remove(id);
    }

    /// Moves everything on by a tick. The solids of the map, if there is one, are the ground.
    pub fn step<'m>(&mut self, tick: &Tick, map: impl Into<Option<&'m TileMap>>) {
        self.step_on(tick, map.into());
    }

    fn step_on(&mut self, tick: &Tick, map: Option<&TileMap>) {
        let solver = self.solver.0.get_or_insert_default();
        solver.follow(tick, &mut self.bodies, &self.joints);
        solver.lay_ground(tick, map.map(|map| tick.map(map)));
        self.hits = solver.step(tick, self.gravity, &mut self.bodies);
    }
}

// rapier has its own version of glam.
fn vector(value: Vec2) -> Vector {
    Vector::new(value.x, value.y)
}

fn from_vector(value: Vector) -> Vec2 {
    vec2(value.x, value.y)
}

/// Whether a place or a speed is one that can be worked with.
fn is_sane(value: Vec2) -> bool {
    value.abs().cmplt(Vec2::splat(1e7)).all()
}

/// A number within a range, or the start of that if it is none.
fn within(value: f32, least: f32, most: f32) -> f32 {
    value.max(least).min(most)
}
