//! A [`Body`] among rigid bodies.
//!
//! It moves by its own exact rules, and takes them for platforms. They meet a stand-in, which nothing can move.

use super::body::Kind;
use super::shape::Form;
use super::{Physics, Rigid};
use crate::assets::map::TileMap;
use crate::base::math::{Angle, Rect, Vec2, vec2};
use crate::kit::{Body, Id, Platform};
use crate::sim::Tick;

/// The stand-in ends this far above the feet, so that what the body stands on is free to rise.
const CLEARANCE: f32 = 2.0;
/// The share of its momentum that a walker gives in each tick to what is in its way.
const STRENGTH: f32 = 0.5;

fn stand_in_for(body: &Body) -> Rect {
    Rect { max: body.rect().max - vec2(0.0, CLEARANCE.min(body.size.y / 2.0)), ..body.rect() }
}

impl Rigid {
    /// What stands in for a [`Body`] that is moved with [`Physics::slide`]. Things bounce off it, and sensors notice it.
    pub fn walker(body: &Body) -> Self {
        let mut rigid = Self::rect(stand_in_for(body)).friction(0.0);
        rigid.traits.kind = Kind::Walker;
        rigid
    }
}

impl Physics {
    /// As [`Body::slide`], but the body also pushes rigid bodies, rides them and weighs on them. Call it after the step.
    ///
    /// `walker` is the id of its [`Rigid::walker`], whose mass and mask count.
    pub fn slide(&mut self, tick: &Tick, map: &TileMap, body: &mut Body, walker: Id<Rigid>) {
        let Some(own) = self.get(walker).map(|walker| walker.traits.clone()) else { return body.slide(tick, map) };
        let (wanted, feet) = (body.velocity, body.feet());
        let is_in_the_way = |(_, rigid): &(Id<Rigid>, &Rigid)| {
            let other = &rigid.traits;
            let heeds = own.mask & other.layers != 0 && other.mask & own.layers != 0;
            heeds && other.kind != Kind::Walker && !other.is_sensor && other.form.shape().is_some()
        };
        let as_platform = |(id, rigid): (Id<Rigid>, &Rigid)| {
            // It is taken to have moved as the part of it at the body's feet has.
            let (turn, before) = (rigid.angle().direction(), rigid.center.before(tick));
            let was = before
                + rigid.angle.before(tick).direction().rotate(vec2(turn.x, -turn.y).rotate(feet - rigid.center()));
            let mut platform = Platform::new(Rect::around(rigid.center() - (feet - was), Vec2::ZERO));
            platform.move_to(tick, rigid.center());
            (id, platform, Vec::from_iter(rigid.traits.form.corners().into_iter().map(|corner| turn.rotate(corner))))
        };
        let near = Vec::from_iter(
            self.near(body.center(), wanted, body.size.length() + 32.0).filter(is_in_the_way).map(as_platform),
        );
        body.slide_in(tick, map, &|visit| near.iter().for_each(|(_, platform, corners)| visit(platform, corners)));

        let mass = own.mass.unwrap_or(body.size.element_product() / 256.0);
        if let Some(under) = body.platform().and_then(|index| self.bodies.get_mut(near.get(index)?.0)) {
            under.push(self.gravity * mass, body.feet());
        }
        // A body that is seen from above pushes along both axes.
        for way in [vec2(wanted.x - body.velocity.x, 0.0), vec2(0.0, wanted.y - body.velocity.y)] {
            let probe = Rigid::rect(stand_in_for(body).grown(-0.25)).mask(own.mask);
            let is_pushing = way != Vec2::ZERO && (way.y == 0.0 || self.gravity == Vec2::ZERO);
            let is_ahead = |id: &Id<Rigid>| {
                is_pushing && self.cast_at(*id, &probe, way.normalize_or_zero() * (CLEARANCE + 1.0)).is_some()
            };
            for id in Vec::from_iter(near.iter().map(|(id, ..)| *id).filter(is_ahead)) {
                self.shove(id, way, mass);
            }
        }
        if let Some(walker) = self.get_mut(walker) {
            let rect = stand_in_for(body);
            walker.traits.form = if let Form::Box(size) = own.form
                && size.distance(rect.size()) < 0.01
            {
                own.form
            } else {
                Form::Box(rect.size())
            };
            walker.teleport(rect.center(), Angle::ZERO);
        }
    }

    /// Brings a body towards a velocity, as far as a walker of this mass can.
    fn shove(&mut self, id: Id<Rigid>, velocity: Vec2, mass: f32) {
        let Some(rigid) = self.get_mut(id) else { return };
        let own = rigid
            .traits
            .mass
            .or_else(|| Some(rigid.traits.form.shape()?.mass_properties(1.0 / 256.0).mass()))
            .unwrap_or(0.0);
        let (way, speed) = velocity.normalize_and_length();
        let lacking = (speed - rigid.velocity.dot(way)).max(0.0);
        rigid.push(way * (lacking * own).min(speed * mass * STRENGTH), rigid.center());
    }
}
