//! Shows the game's author the bodies and platforms in a state, and the solids of the maps that are drawn.

use hoiho_draw::Color;

use super::area::Area;
use super::{Body, Platform};
use crate::base::codec::{Branch, Leaf};
use crate::base::math::{Angle, Rect, Vec2};
use crate::draw::{Canvas, Occluder, Position};
use crate::game::Snapshot;
use crate::kit::Mob;

/// A velocity is drawn as the way of so many ticks.
const TICKS_AHEAD: f32 = 6.0;

/// What a state has that moves and collides, wherever it lies in the game's own types.
#[derive(Default)]
pub struct XRay {
    bodies: Vec<Body>,
    platforms: Vec<Platform>,
    mobs: Vec<Mob>,
    #[cfg(feature = "physics")]
    rigid: Vec<crate::kit::Rigid>,
}

impl XRay {
    /// That of a game.
    pub fn of(snapshot: &Snapshot) -> Self {
        let mut found = Self::default();
        found.search(Branch::root(&snapshot.encode_game().unwrap_or_default()));
        found
    }

    fn search(&mut self, branch: Branch<'_>) {
        match branch.children().next().and_then(|(key, _)| key).map(Branch::leaf) {
            Some(Leaf::Text("feet")) if branch.decode().map(|body| self.bodies.push(body)).is_ok() => {}
            Some(Leaf::Text("center")) if branch.decode().map(|platform| self.platforms.push(platform)).is_ok() => {}
            Some(Leaf::Text("center")) if branch.decode().map(|mob| self.mobs.push(mob)).is_ok() => {}
            #[cfg(feature = "physics")]
            Some(Leaf::Text("center")) if branch.decode().map(|rigid| self.rigid.push(rigid)).is_ok() => {}
            _ => branch.children().for_each(|(_, child)| self.search(child)),
        }
    }

    /// Draws it over a frame. What stops only from above is orange.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.at_each_map(|canvas, map| {
            let (view, mut edges, mut one_way) = (canvas.view(), Vec::new(), Vec::new());
            map.edges(canvas, view, &mut edges);
            canvas.look_into(map, |map| {
                map.any_solid(Area::from(view), |solid, _| {
                    one_way
                        .extend(solid.faces().filter(|_| solid.one_way).map(|(ends, _)| ends.map(|end| end.as_vec2())));
                    false
                });
            });
            for (edges, color) in [(edges, Color::RED), (one_way, Color::ORANGE)] {
                edges.into_iter().for_each(|[from, to]| canvas.hairline(from, to, color));
            }
        });
        canvas.in_each_view(|canvas| {
            for platform in &self.platforms {
                let area = Rect::around(platform.shown(canvas), platform.rect().size());
                canvas.hair_rect(area, if platform.one_way { Color::ORANGE } else { Color::RED });
            }
            for mob in &self.mobs {
                let corner =
                    |index: u8| mob.shown(canvas) + Angle::degrees(30.0 * f32::from(index)).direction() * mob.radius;
                let corners = Vec::from_iter((0..12).map(corner));
                ring(canvas, &corners);
            }
            #[cfg(feature = "physics")]
            for rigid in &self.rigid {
                ring(canvas, &rigid.shown_corners(canvas));
            }
            for body in &self.bodies {
                let area = body.shown_rect(canvas);
                canvas.hair_rect(area, Color::GREEN);
                canvas.hair_arrow(area.center(), area.center() + body.velocity * TICKS_AHEAD, Color::YELLOW);
            }
        });
    }
}

fn ring(canvas: &mut Canvas, corners: &[Vec2]) {
    corners.iter().zip(corners.iter().cycle().skip(1)).for_each(|(from, to)| canvas.hairline(*from, *to, Color::GREEN));
}
