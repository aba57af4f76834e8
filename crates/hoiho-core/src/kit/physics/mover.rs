//! A body in the middle of a move, and the parts of moving that side-on and top-down games share.

use glam::DVec2;

use super::area::Area;
use super::contacts::{Contacts, Ground};
use super::sweep::{Hit, PARALLEL};
use super::walk::Footing;
use super::world::World;

/// Shapes drawn freehand miss each other by a fraction of a pixel. A body slips over a lip as low as this.
pub(super) const LIP: f64 = 0.5;
/// Bounds the work of one leg of a move.
pub(super) const MOST_HITS: u32 = 48;
/// A body that is stopped this many times running, without getting anywhere, is wedged.
const MOST_STALLS: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Mover<'a> {
    pub world: World<'a>,
    pub area: Area,
    pub velocity: DVec2,
    /// `None` for a body seen from above.
    pub footing: Option<Footing>,
    pub contacts: Contacts,
    /// Those of the move before.
    pub earlier: Contacts,
    pub stalls: u32,
}

impl Mover<'_> {
    /// Moves by the velocity. `standing` says that the body starts on `contacts.ground`, and keeps to it.
    pub fn travel(&mut self, standing: bool) {
        match self.footing {
            Some(footing) => self.walk(footing, standing),
            None => self.skid(),
        }
    }

    /// Seen from above, all surfaces are alike: each takes away the part of the velocity that runs into it.
    fn skid(&mut self) {
        let (wish, mut time) = (self.velocity, 1.0);
        for _ in 0..MOST_HITS {
            let Some(hit) = self.advance(self.velocity, &mut time) else { return };
            if !runs_into(self.velocity, hit.normal) {
                continue;
            }
            match hit.normal {
                normal if normal.x.abs() > normal.y.abs() => self.contacts.note_wall(normal),
                normal if normal.y > 0.0 => self.contacts.ceiling = true,
                _ => self.contacts.ground = Some(Ground::from(&hit)),
            }
            self.velocity -= hit.normal * self.velocity.dot(hit.normal);
            if self.is_wedged() || self.velocity.dot(wish) <= PARALLEL * PARALLEL * wish.length_squared() {
                self.velocity = DVec2::ZERO;
            }
        }
    }

    pub fn is_wedged(&self) -> bool {
        self.stalls >= MOST_STALLS
    }

    /// Goes straight at this velocity for `time` ticks, or until a hit. `time` is left with what was not used.
    pub fn advance(&mut self, heading: DVec2, time: &mut f64) -> Option<Hit> {
        let Some(hit) = self.world.sweep(self.area, heading * *time) else {
            self.area = self.area.moved(heading * std::mem::take(time));
            return None;
        };
        let used = hit.distance / heading.length();
        self.area = self.area.moved(heading * used);
        *time = (*time - used).max(0.0);
        self.stalls = if hit.distance > PARALLEL { 0 } else { self.stalls + 1 };
        Some(self.slip_over_lip(heading, &hit).map_or(hit, |normal| hit.with_normal(normal)))
    }

    /// Where the box would be after going straight, as far as it can.
    pub fn nudged(&self, by: DVec2) -> Area {
        let hit = self.world.sweep(self.area, by);
        self.area.moved(hit.map_or(by, |hit| by.normalize() * hit.distance))
    }

    /// If what was hit is only a lip, moves aside, and gives the normal of the surface that the box is now beside.
    fn slip_over_lip(&mut self, heading: DVec2, hit: &Hit) -> Option<DVec2> {
        let across = if hit.normal.x.abs() > hit.normal.y.abs() { DVec2::Y } else { DVec2::X };
        let is_slope = hit.normal.dot(across).abs() > 0.3;
        if hit.one_way || is_slope {
            return None;
        }
        // A body that comes down on the very edge of a ledge has landed, unless it was sliding down the wall above.
        let lands = self.footing.is_some_and(|footing| footing.holds(hit.normal));
        let brushes = |side| self.contacts.has(side) || self.earlier.has(side) || !(lands || runs_into(heading, side));
        let onwards = -(hit.normal * across.perp().abs()).normalize() * 2.0 * LIP;
        let (side, aside) = [-across, across].into_iter().filter(|side| brushes(*side)).find_map(|side| {
            let height = -self.area.gap_from(hit.obstacle, side);
            let aside = (0.0..=LIP).contains(&height).then(|| self.nudged(side * height))?;
            let ahead = self.world.sweep(aside, onwards);
            ahead.is_none_or(|ahead| ahead.normal.dot(hit.normal) < 0.9).then_some((side, aside))
        })?;
        self.area = aside;
        Some(side)
    }
}

pub(super) fn runs_into(heading: DVec2, normal: DVec2) -> bool {
    heading.dot(normal) < 0.0
}
