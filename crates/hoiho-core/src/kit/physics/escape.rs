//! The shortest way out, for a box that finds itself inside something.

use glam::DVec2;

use super::area::Area;
use super::solid::{DOWN, Solid, UP};
use super::sweep::DEEPEST;
use super::world::{Platforms, World};

/// Up comes first, and so wins a tie: the commonest mistake is a start placed a little into the floor.
const WAYS: [DVec2; 4] = [UP, DVec2::NEG_X, DVec2::X, DOWN];
const MOST_PUSHES: u32 = 5;

impl World<'_> {
    /// Where a box can start a move, and whether a platform is still squeezing it there. `None` if it is buried.
    pub fn freed(&self, mut area: Area) -> Option<(Area, bool)> {
        if !self.any_overlap(area, self.skin / 2.0, |_| true) {
            return Some((area, false));
        }
        // Half a tile and half the box is as far as it can be from the nearest side of a tile that it is in.
        let limit = (area.size() + self.map.tile_size().as_dvec2()) / 2.0;
        let (moves, map) = (Area { min: -limit, max: limit }, self.with(Platforms::None));
        let mut trap = Area::NOTHING;
        map.any_overlap(area, DEEPEST * self.skin, |solid| {
            trap = trap.joined(solid.bounds);
            false
        });
        if trap != Area::NOTHING {
            // A place beside what it was in is not on the far side of some other wall.
            let trap = trap.joined(area).grown(self.skin);
            area = map.nearest_room(area, moves, &|moved| area.moved(moved).overlaps(trap))?;
        }
        // What is left is rounding, or a platform. Neither is a reason to cross anything.
        let is_clear =
            |moved: DVec2| self.sweep(area, moved).is_none_or(|hit| hit.distance > moved.length() - 2.0 * self.skin);
        let room = |world: &World<'_>| world.nearest_room(area, moves, &is_clear);
        let squeezed = || self.any_overlap(area, DEEPEST * self.skin, |_| true);
        Some(room(self).map_or_else(|| (room(&map).unwrap_or(area), squeezed()), |area| (area, false)))
    }

    /// The nearest place for a larger box at which it still covers the smaller, and so has crossed nothing.
    pub fn room_to_grow(&self, old: Area, new: Area) -> Option<Area> {
        self.nearest_room(new, Area::between(old.min - new.min, old.max - new.max), &|_| true)
    }

    /// Where a box is inside nothing, after the shortest of these moves that is allowed.
    fn nearest_room(&self, area: Area, moves: Area, allows: &dyn Fn(DVec2) -> bool) -> Option<Area> {
        // Half a skin leaves room for the rounding of the next move. A box that only just fits makes do without.
        [self.skin / 2.0, self.skin].into_iter().find_map(|depth| {
            let moves = moves.grown(2.0 * self.skin);
            let mut search = Search { world: self, area, depth, moves, allows, best: None };
            search.try_from(DVec2::ZERO, MOST_PUSHES);
            search.best.map(|best| area.moved(best))
        })
    }
}

struct Search<'a> {
    world: &'a World<'a>,
    area: Area,
    depth: f64,
    moves: Area,
    allows: &'a dyn Fn(DVec2) -> bool,
    best: Option<DVec2>,
}

impl Search<'_> {
    fn try_from(&mut self, moved: DVec2, pushes_left: u32) {
        let area = self.area.moved(moved);
        let no_better = self.best.is_some_and(|best| moved.length() >= best.length() - self.world.skin / 64.0);
        if no_better || !self.moves.overlaps(Area::point(moved)) {
            return;
        }
        let mut exits = [0.0; 4];
        let inside = self.world.any_overlap(area, self.depth, |solid| {
            exits = WAYS.map(|way| exit(solid, area, way, self.depth));
            true
        });
        if !inside {
            self.best = (self.allows)(moved).then_some(moved).or(self.best);
        } else if pushes_left > 0 {
            for (way, exit) in WAYS.into_iter().zip(exits).filter(|(way, _)| way.dot(moved) >= 0.0) {
                self.try_from(moved + way * exit, pushes_left - 1);
            }
        }
    }
}

/// How far a box has to go one way to be out of a solid.
fn exit(solid: &Solid<'_>, area: Area, way: DVec2, depth: f64) -> f64 {
    let mut nearest = -area.gap_from(solid.bounds, way);
    solid.pieces(|piece| {
        let (sides, count) = piece.sides(area);
        for side in sides[..count].iter().filter(|side| side.gap < 0.0 && side.normal.dot(way) > 0.0) {
            let distance = -side.gap / side.normal.dot(way);
            if distance < nearest && !solid.overlaps(area.moved(way * distance).grown(-depth)) {
                nearest = distance;
            }
        }
    });
    nearest
}
