//! Where a moving box first meets one of the solids that it is shown.
//!
//! What must stay out of solids is the box's core: the box less a skin. Where it stops is where the whole box touches.
//! So the core passes a skin above the floor that the box rests on, and never meets the edges between its tiles.

use glam::DVec2;

use super::area::Area;
use super::solid::{Piece, Side, Solid, UP};

/// Settles which of two hits at the same place counts. It is far below any skin.
const TIE: f64 = 1e-6;
/// A box that is this many skins in from a piece's corners is squarely in front of its side.
const SQUARELY: f64 = 8.0;
/// A box that starts more than this many skins inside a piece is not stopped by it. Storing a move that ended a skin
/// deep can add a quarter.
pub(super) const DEEPEST: f64 = 1.25;
/// Motion that heads into a side by less than this part of itself runs along it.
pub(super) const PARALLEL: f64 = 1e-6;
/// What rounding leaves of the rate of a motion that was turned to run along a side.
const NO_RATE: f64 = 1e-12;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    /// How far the box gets.
    pub distance: f64,
    pub normal: DVec2,
    /// The part of the solid that is in the way.
    pub obstacle: Area,
    pub one_way: bool,
    pub platform: Option<u32>,
    /// How far the box would go before the hit is certain. The hit for which this is least is the real one.
    rank: f64,
}

impl Hit {
    pub fn with_normal(self, normal: DVec2) -> Self {
        Self { normal, ..self }
    }
}

pub(super) struct Sweep {
    pub area: Area,
    pub direction: DVec2,
    pub length: f64,
    skin: f64,
    /// How far the box may be past a one-way surface and still meet it, at a negative distance.
    pub sunk: f64,
    first: Option<Hit>,
    /// The end of a one-way slope's edge is only a joint, not a place to stand, to a box that is passing through.
    first_slope_end: Option<Hit>,
    in_one_way_slope: bool,
}

impl Sweep {
    /// `None` if there is no motion.
    pub fn new(area: Area, motion: DVec2, skin: f64) -> Option<Self> {
        let (direction, length) = (motion.try_normalize()?, motion.length());
        let (first, first_slope_end) = (None, None);
        Some(Self { area, direction, length, skin, sunk: 0.0, first, first_slope_end, in_one_way_slope: false })
    }

    pub fn meet(&mut self, solid: &Solid<'_>) {
        let back = if solid.one_way { self.sunk } else { 0.0 };
        let area = self.area.moved(-self.direction * back);
        solid.pieces(|piece| {
            let one_way_slope = solid.one_way && piece.slant.is_some();
            self.in_one_way_slope |= one_way_slope && piece.overlaps(area.grown(-self.skin));
            let Some(hit) = self.cast(area, self.length + back, &piece) else { return };
            if solid.one_way && hit.normal.y >= 0.0 {
                return;
            }
            let rank = hit.rank - back + if solid.one_way { 3.0 * TIE } else { 0.0 };
            let hit =
                Hit { distance: hit.distance - back, rank, one_way: solid.one_way, platform: solid.platform, ..hit };
            let first = if one_way_slope && hit.normal == UP { &mut self.first_slope_end } else { &mut self.first };
            *first = earlier(*first, Some(hit));
        });
    }

    pub fn hit(&self) -> Option<Hit> {
        earlier(self.first, self.first_slope_end.filter(|_| !self.in_one_way_slope))
    }

    /// Whether nothing beyond this distance can change the hit.
    pub fn is_settled_at(&self, distance: f64) -> bool {
        self.hit().is_some_and(|hit| hit.rank < distance)
    }

    fn cast(&self, area: Area, length: f64, piece: &Piece) -> Option<Hit> {
        let (sides, count) = piece.sides(area);
        let sides = &sides[..count];
        if sides.iter().any(|side| side.gap > 0.0 && side.gap + length * self.rate(side) > 0.0) {
            return None;
        }
        let (index, rank) = self.square_touch(sides).or_else(|| self.core_entry(sides, length))?;
        let normal = sides[index].normal;
        let obstacle = match piece.slant {
            Some([a, b]) if index < 4 => Area::point(if normal.dot(a - b) > 0.0 { a } else { b }),
            _ => piece.bounds,
        };
        Some(Hit { distance: self.touch(&sides[index]), normal, obstacle, one_way: false, platform: None, rank })
    }

    /// A plain touch, well away from corners. It stops even a box so slow that its core would not get there.
    fn square_touch(&self, sides: &[Side]) -> Option<(usize, f64)> {
        let ahead = |(_, side): &(usize, &Side)| self.rate(side) < -PARALLEL && side.gap > -self.inset(side);
        sides.iter().enumerate().filter(ahead).find_map(|(index, side)| {
            let distance = self.touch(side);
            let mut across = sides.iter().enumerate().filter(|(other, _)| other / 2 != index / 2);
            let square =
                across.all(|(_, other)| other.gap + distance * self.rate(other) < -SQUARELY * self.inset(other));
            square.then_some((index, distance))
        })
    }

    /// The side through which the core would enter, and when. A piece that the core is well inside is passed through.
    fn core_entry(&self, sides: &[Side], length: f64) -> Option<(usize, f64)> {
        let (mut entry, mut runner_up, mut exit) = ((0, f64::NEG_INFINITY), f64::NEG_INFINITY, f64::INFINITY);
        for (index, side) in sides.iter().enumerate() {
            let (gap, rate) = (side.gap + self.inset(side), self.rate(side));
            if rate < -NO_RATE {
                // Where a slope and the end of an edge tie, it is the slope that goes on past the joint.
                let distance = gap / -rate + if index < 4 { 0.0 } else { TIE };
                runner_up = runner_up.max(distance.min(entry.1));
                entry = if distance > entry.1 { (index, distance) } else { entry };
            } else if rate > NO_RATE {
                exit = exit.min(-gap / rate);
            } else if gap > -TIE {
                return None;
            }
        }
        let (index, distance) = entry;
        let started_outside = sides[index].gap > -DEEPEST * self.inset(&sides[index]);
        // A slope beats a flat side, and a flat side beats a corner, which may be hidden by the next tile.
        let bias = if index >= 4 { -2.0 * TIE } else { f64::from(distance - runner_up < TIE) * TIE };
        (started_outside && distance.max(0.0) < exit && distance <= length).then_some((index, distance + bias))
    }

    /// How far the whole box is from touching a side that it heads for.
    fn touch(&self, side: &Side) -> f64 {
        (side.gap / -self.rate(side)).max(0.0)
    }

    /// How fast the gap at a side grows.
    fn rate(&self, side: &Side) -> f64 {
        side.normal.dot(self.direction)
    }

    /// How much wider that gap is for the core.
    fn inset(&self, side: &Side) -> f64 {
        self.skin * side.normal.abs().element_sum()
    }
}

fn earlier(a: Option<Hit>, b: Option<Hit>) -> Option<Hit> {
    match (a, b) {
        (Some(a), Some(b)) => Some(if b.rank < a.rank { b } else { a }),
        _ => a.or(b),
    }
}
