//! One rigid body, as a game sees it.

use serde::{Deserialize, Serialize};

use super::shape::Form;
use crate::base::math::{Angle, Rect, Vec2};
use crate::draw::{Canvas, Position, Smooth};
use crate::kit::Id;

/// A thing in a [`Physics`](super::Physics) world. Give it to [`Canvas::sprite`] as the position, and it is drawn gliding.
///
/// One that has no size, or whose place is not a number, stays where it is and touches nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rigid {
    pub(super) center: Smooth<Vec2>,
    pub(super) angle: Smooth<Angle>,
    /// In pixels a tick.
    pub velocity: Vec2,
    /// How far it turns in a tick, clockwise.
    pub spin: Angle,
    /// For the game's own use, such as telling a crate from a barrel.
    pub tag: u32,
    /// What the next step is to give it: an impulse, and the moment of that about its middle.
    pub(super) push: (Vec2, f32),
    /// What a walker stands on.
    pub(super) ground: Option<Id<Self>>,
    pub(super) traits: Traits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    Free,
    Fixed,
    Driven,
    /// It stands in for a [`Body`](crate::Body).
    Walker,
}

/// All that a step leaves as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Traits {
    pub form: Form,
    pub kind: Kind,
    pub mass: Option<f32>,
    pub friction: f32,
    pub bounce: f32,
    pub drag: f32,
    pub gravity: f32,
    pub layers: u32,
    pub mask: u32,
    pub is_sensor: bool,
    pub is_upright: bool,
    pub is_bullet: bool,
}

impl Rigid {
    fn of(center: Vec2, form: Form) -> Self {
        let (kind, mass, layers, mask, [is_sensor, is_upright, is_bullet]) =
            (Kind::Free, None, u32::MAX, u32::MAX, [false; 3]);
        let traits = Traits {
            form,
            kind,
            mass,
            friction: 0.5,
            bounce: 0.0,
            drag: 0.0,
            gravity: 1.0,
            layers,
            mask,
            is_sensor,
            is_upright,
            is_bullet,
        };
        Self {
            center: Smooth::new(center),
            angle: Smooth::new(Angle::ZERO),
            velocity: Vec2::ZERO,
            spin: Angle::ZERO,
            tag: 0,
            push: (Vec2::ZERO, 0.0),
            ground: None,
            traits,
        }
    }

    /// A ball or a wheel.
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::of(center, Form::Round { reach: 0.0, radius })
    }

    /// A crate or a plank.
    pub fn rect(rect: Rect) -> Self {
        Self::of(rect.center(), Form::Box(rect.size()))
    }

    /// A rod with round ends, whose middles are at these points.
    pub fn capsule(from: Vec2, to: Vec2, radius: f32) -> Self {
        Self::of(from.midpoint(to), Form::Round { reach: from.distance(to) / 2.0, radius })
            .turned(Angle::of((from - to).perp()))
    }

    /// A shape with up to 256 corners, which are measured from `center`. It may have dents, but its sides must not cross.
    pub fn polygon(center: Vec2, corners: &[Vec2]) -> Self {
        Self::of(center, Form::Polygon(corners.into()))
    }

    fn with(mut self, change: impl FnOnce(&mut Traits)) -> Self {
        change(&mut self.traits);
        self
    }

    /// Begins at this angle.
    #[must_use]
    pub fn turned(self, angle: Angle) -> Self {
        Self { angle: Smooth::new(angle), ..self }
    }

    /// Begins with this velocity.
    #[must_use]
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// Sets its [`tag`](Self::tag).
    #[must_use]
    pub fn tagged(self, tag: u32) -> Self {
        Self { tag, ..self }
    }

    /// Never moves: a floor or a peg.
    #[must_use]
    pub fn fixed(self) -> Self {
        self.with(|traits| traits.kind = Kind::Fixed)
    }

    /// Moves by its velocity and spin alone, and nothing stops it: a lift or a paddle.
    #[must_use]
    pub fn driven(self) -> Self {
        self.with(|traits| traits.kind = Kind::Driven)
    }

    /// Lets things pass through, and tells of them: a goal or a pool.
    #[must_use]
    pub fn sensor(self) -> Self {
        self.with(|traits| traits.is_sensor = true)
    }

    /// Never turns.
    #[must_use]
    pub fn upright(self) -> Self {
        self.with(|traits| traits.is_upright = true)
    }

    /// Does not pass through other moving bodies at any speed, which takes longer to work out.
    #[must_use]
    pub fn bullet(self) -> Self {
        self.with(|traits| traits.is_bullet = true)
    }

    /// How heavy it is. At first that follows from its size, and 16 by 16 pixels have a mass of 1.
    #[must_use]
    pub fn mass(self, mass: f32) -> Self {
        self.with(|traits| traits.mass = Some(mass))
    }

    /// How well it grips, from 0 for ice. It is 0.5 at first.
    #[must_use]
    pub fn friction(self, friction: f32) -> Self {
        self.with(|traits| traits.friction = friction)
    }

    /// The share of its speed that it keeps in a bounce, from 0, as at first, to 1.
    #[must_use]
    pub fn bounce(self, share: f32) -> Self {
        self.with(|traits| traits.bounce = share)
    }

    /// About the share of its velocity and spin that it loses in each tick, as on a floor seen from above.
    #[must_use]
    pub fn drag(self, share: f32) -> Self {
        self.with(|traits| traits.drag = share)
    }

    /// How strongly gravity pulls it. A balloon has less than 0.
    #[must_use]
    pub fn gravity(self, factor: f32) -> Self {
        self.with(|traits| traits.gravity = factor)
    }

    /// Puts it on the layers whose bits are set. At first it is on all.
    #[must_use]
    pub fn layers(self, bits: u32) -> Self {
        self.with(|traits| traits.layers = bits)
    }

    /// Lets it touch only the map, and bodies on one of these layers. At first it touches all.
    #[must_use]
    pub fn mask(self, bits: u32) -> Self {
        self.with(|traits| traits.mask = bits)
    }

    /// Its middle.
    pub fn center(&self) -> Vec2 {
        self.center.get()
    }

    /// How far it is turned, clockwise.
    pub fn angle(&self) -> Angle {
        self.angle.get()
    }

    /// The same as this frame shows it.
    pub fn shown_angle(&self, canvas: &Canvas) -> Angle {
        self.angle.shown(canvas)
    }

    /// The corners of its outline as this frame shows it. A round one has 16.
    pub fn shown_corners(&self, canvas: &Canvas) -> Vec<Vec2> {
        let (center, turn) = (self.shown(canvas), self.shown_angle(canvas).direction());
        self.traits.form.corners().into_iter().map(|corner| center + turn.rotate(corner)).collect()
    }

    /// Puts it somewhere else, with no glide.
    pub fn teleport(&mut self, center: Vec2, angle: Angle) {
        self.center.teleport(center);
        self.angle.teleport(angle);
    }

    /// Gives it a knock at a point. Its velocity changes by the impulse divided by its mass, and it may begin to spin.
    pub fn push(&mut self, impulse: Vec2, at: Vec2) {
        self.push = (self.push.0 + impulse, self.push.1 + (at - self.center()).perp_dot(impulse));
    }

    /// The velocity of the part of it that is at a point.
    pub(super) fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.center()).perp() * self.spin.to_radians()
    }
}

impl Position for Rigid {
    fn shown(&self, canvas: &Canvas) -> Vec2 {
        self.center.shown(canvas)
    }

    fn stride(&self, canvas: &Canvas) -> Option<Vec2> {
        self.center.stride(canvas)
    }
}
