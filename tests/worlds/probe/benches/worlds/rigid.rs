//! A heap of balls and crates that falls into a box, in `Physics` and in bare rapier. Their steps take turns.

use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};

use super::*;

pub fn run() {
    in_a_tick(|tick| {
        for count in [1000u16, 10_000] {
            let (columns, mut own, mut bare) = (count / 20, Physics::with_gravity(0.25), PhysicsWorld::new());
            (bare.gravity, bare.integration_parameters.length_unit) = (Vector::new(0.0, 0.25 * 3600.0), 16.0);
            let (width, at) = (f32::from(columns) * 13.0, |point: Vec2| Vector::new(point.x, point.y));
            for wall in [
                Rect::new(0.0, 300.0, width, 50.0),
                Rect::new(-58.0, 0.0, 50.0, 350.0),
                Rect::new(width, 0.0, 50.0, 350.0),
            ] {
                own.add(Rigid::rect(wall).fixed());
                let shape = ColliderBuilder::cuboid(wall.size().x / 2.0, wall.size().y / 2.0);
                bare.insert(RigidBodyBuilder::fixed().translation(at(wall.center())), shape);
            }
            for index in 0..count {
                let place = vec2((index % columns).into(), (index / columns).into()) * 13.0
                    + vec2(tick.random_in(0.0..2.0), 0.0);
                let is_ball = tick.random_in(0..2) == 0;
                own.add(if is_ball {
                    Rigid::circle(place, 5.0)
                } else {
                    Rigid::rect(Rect::around(place, Vec2::splat(10.0)))
                });
                let shape = if is_ball { ColliderBuilder::ball(5.0) } else { ColliderBuilder::cuboid(5.0, 5.0) };
                bare.insert(RigidBodyBuilder::dynamic().translation(at(place)), shape.density(1.0 / 256.0));
            }
            let mut times = [0.0; 2];
            for _ in 0..240 {
                times[0] += milliseconds(|| own.step(tick, None)) / 240.0;
                times[1] += milliseconds(|| bare.step()) / 240.0;
            }
            let ([step, other], copy) = (times, best_of(10, || own.clone()));
            println!(
                "{count} bodies: a step {step:.3} ms, rapier {other:.3} ms, {:.2} times; a copy {copy:.2} ms",
                step / other
            );
        }
    });
}
