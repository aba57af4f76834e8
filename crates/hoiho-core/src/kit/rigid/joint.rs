//! What holds two bodies together.

use rapier2d::prelude::{GenericJoint, GenericJointBuilder, JointAxesMask, JointAxis, MotorModel, Pose};
use serde::{Deserialize, Serialize};

use super::{Physics, Rigid, is_sane, vector, within};
use crate::base::math::{Angle, Vec2};
use crate::draw::{Canvas, Position};
use crate::kit::{Arena, Id};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Kind {
    Hinge,
    Weld,
    Slider,
    Rope { length: f32 },
    Spring { length: f32, stiffness: f32 },
}

/// A hinge, a weld, a slider, a rope or a spring, for [`Physics::join`](super::Physics::join). Points are in the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joint {
    kind: Kind,
    pub(super) bodies: [Option<Id<Rigid>>; 2],
    /// A point and an angle for the other and for the body. Once they are joined, each is as that one sees it.
    frames: [(Vec2, Angle); 2],
    limits: Option<[f32; 2]>,
    /// The speed and the strength.
    motor: Option<[f32; 2]>,
}

impl Physics {
    /// For each joint, its points on the body and on the other as this frame shows them, to draw a rope.
    pub fn shown_joints(&self, canvas: &Canvas) -> Vec<(Id<Joint>, [Vec2; 2])> {
        let end = |joint: &Joint, side: usize| match joint.bodies[side].and_then(|id| self.get(id)) {
            Some(body) => body.shown(canvas) + body.shown_angle(canvas).direction().rotate(joint.frames[side].0),
            None => joint.frames[side].0,
        };
        self.joints.with_ids().map(|(id, joint)| (id, [end(joint, 1), end(joint, 0)])).collect()
    }
}

impl Joint {
    fn of(kind: Kind, on_body: Vec2, on_other: Vec2, angle: Angle) -> Self {
        Self { kind, bodies: [None; 2], frames: [(on_other, angle), (on_body, angle)], limits: None, motor: None }
    }

    /// Lets them turn about a point: a door, or a wheel's axle. They pass through each other.
    pub fn hinge(at: Vec2) -> Self {
        Self::of(Kind::Hinge, at, at, Angle::ZERO)
    }

    /// Makes them one piece.
    pub fn weld(at: Vec2) -> Self {
        Self::of(Kind::Weld, at, at, Angle::ZERO)
    }

    /// Lets the body slide along a line through a point, without turning: a piston.
    pub fn slider(at: Vec2, direction: Vec2) -> Self {
        Self::of(Kind::Slider, at, at, Angle::of(direction))
    }

    /// Keeps a point of the body from getting further from a point of the other than it is now.
    pub fn rope(on_body: Vec2, on_other: Vec2) -> Self {
        Self::of(Kind::Rope { length: on_body.distance(on_other) }, on_body, on_other, Angle::ZERO)
    }

    /// Pulls and pushes two points towards the distance that they have now.
    ///
    /// `stiffness` is the speed gained in a tick for each pixel of stretch: 0.01 is soft, and 0.3 hard.
    pub fn spring(on_body: Vec2, on_other: Vec2, stiffness: f32) -> Self {
        Self::of(Kind::Spring { length: on_body.distance(on_other), stiffness }, on_body, on_other, Angle::ZERO)
    }

    /// Gives a rope or a spring another length, in pixels.
    #[must_use]
    pub const fn length(mut self, pixels: f32) -> Self {
        self.set_length(pixels);
        self
    }

    /// The same later, to reel a rope in.
    pub const fn set_length(&mut self, pixels: f32) {
        if let Kind::Rope { length } | Kind::Spring { length, .. } = &mut self.kind {
            *length = pixels;
        }
    }

    /// How far a hinge may turn, in degrees, or a slider move, in pixels, from where it begins.
    #[must_use]
    pub const fn limits(self, least: f32, most: f32) -> Self {
        Self { limits: Some([least, most]), ..self }
    }

    /// Drives a hinge or a slider at so many degrees or pixels a tick.
    ///
    /// `strength` is the most impulse that it gives in a tick. For a hinge, that is at one pixel from the axle.
    #[must_use]
    pub const fn motor(self, speed: f32, strength: f32) -> Self {
        Self { motor: Some([speed, strength]), ..self }
    }

    /// Changes the [`motor`](Self::motor). With no strength, it runs free.
    pub fn set_motor(&mut self, speed: f32, strength: f32) {
        *self = self.motor(speed, strength);
    }

    pub(super) fn holds(&self, id: Id<Rigid>) -> bool {
        self.bodies.contains(&Some(id))
    }

    pub(super) fn fixed_to(mut self, all: &Arena<Rigid>, body: Id<Rigid>, other: Option<Id<Rigid>>) -> Option<Self> {
        self.bodies = [other, Some(body)];
        for (id, (point, angle)) in self.bodies.into_iter().zip(&mut self.frames) {
            if let Some(id) = id {
                let owner = all.get(id)?;
                (*point, *angle) =
                    ((-owner.angle()).direction().rotate(*point - owner.center()), *angle - owner.angle());
            }
        }
        (other != Some(body)).then_some(self)
    }

    /// `None` if it is not at a place.
    pub(super) fn made(&self, rate: f32) -> Option<GenericJoint> {
        let pose = |(point, angle): (Vec2, Angle)| {
            (is_sane(point) && angle.to_radians().is_finite()).then(|| Pose::new(vector(point), angle.to_radians()))
        };
        let [first, second] = self.frames.map(pose);
        let tethered = || GenericJointBuilder::new(JointAxesMask::empty()).coupled_axes(JointAxesMask::LIN_AXES);
        let locked = |axes| GenericJointBuilder::new(axes).contacts_enabled(false);
        let (mut joint, free) = match self.kind {
            Kind::Hinge => (locked(JointAxesMask::LOCKED_REVOLUTE_AXES), Some((JointAxis::AngX, 1f32.to_radians()))),
            Kind::Slider => (locked(JointAxesMask::LOCKED_PRISMATIC_AXES), Some((JointAxis::LinX, 1.0))),
            Kind::Weld => (locked(JointAxesMask::LOCKED_FIXED_AXES), None),
            Kind::Rope { length } => (tethered().limits(JointAxis::LinX, [0.0, within(length, 0.01, 1e7)]), None),
            Kind::Spring { length, stiffness } => {
                let stiffness = within(stiffness, 0.0, 100.0) * rate * rate;
                // It swings a few times, and then rests.
                (
                    tethered().motor_position(
                        JointAxis::LinX,
                        within(length, 0.0, 1e7),
                        stiffness,
                        0.3 * stiffness.sqrt(),
                    ),
                    None,
                )
            }
        };
        if let Some(((axis, unit), [least, most])) = free.zip(self.limits) {
            let least = within(least, -1e7, 1e7);
            joint = joint.limits(axis, [least * unit, within(most, least, 1e7) * unit]);
        }
        if let Some(((axis, unit), [speed, strength])) =
            free.zip(self.motor).filter(|(_, [speed, _])| speed.abs() < 1e7)
        {
            joint =
                joint.motor_model(axis, MotorModel::AccelerationBased).motor_velocity(axis, speed * unit * rate, 1e6);
            joint = joint.motor_max_force(axis, within(strength, 0.0, 1e20) * rate * rate);
        }
        Some(joint.local_frame1(first?).local_frame2(second?).build())
    }
}
