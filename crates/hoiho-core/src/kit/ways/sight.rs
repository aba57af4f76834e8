//! What can be seen from where.
//!
//! A field of view is cast in wedges, row by row, with exact fractions. An open cell is seen if its middle is, so that
//! seeing is mutual, and a wall if any of it is.

use super::floor::{BLOCKED, Floor};
use crate::assets::map::{AROUND, MapView, directions};
use crate::base::abandon;
use crate::base::math::{IVec2, Vec2};

/// A numerator and a denominator.
type Slope = (i64, i64);

impl MapView<'_> {
    /// Whether no solid lies on the line between two points.
    pub fn can_see(self, from: Vec2, to: Vec2) -> bool {
        from.is_finite() && to.is_finite() && self.ray(from, to).is_none()
    }

    /// The cells that can be seen from one, up to so many cells away, row by row. The walls that end the view are among them.
    pub fn field_of_view(self, from: IVec2, radius: u32) -> Vec<IVec2> {
        if !self.has_cell(from) {
            return Vec::new();
        }
        let (floor, mut seen) = (self.floor().unwrap_or_else(|fault| abandon(fault)), vec![from]);
        let ways = Vec::from_iter(directions(floor.lattice.sides() | floor.lattice.corners()));
        for (index, way) in ways.iter().enumerate() {
            let next = ways[(index + 1) % ways.len()];
            let [out, edge] = if floor.lattice.sides() >> way & 1 == 1 { [*way, next] } else { [next, *way] };
            cast(&floor, from, [AROUND[out], AROUND[edge] - AROUND[out]], radius.min(1 << 20).into(), &mut seen);
        }
        seen.retain(|cell| self.has_cell(*cell));
        seen.sort_unstable_by_key(|cell| (cell.y, cell.x));
        seen.dedup();
        seen
    }
}

fn cast(floor: &Floor, from: IVec2, [out, across]: [IVec2; 2], radius: i64, seen: &mut Vec<IVec2>) {
    let is_round = floor.lattice.corners() != 0;
    let mut rows: Vec<(i64, Slope, Slope)> = vec![(1, (0, 1), (1, 1))];
    while let Some((depth, mut start, end)) = rows.pop() {
        if depth > radius {
            continue;
        }
        let first = (2 * depth * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * depth * end.0).div_euclid(2 * end.1);
        let mut was_wall = None;
        for column in first..=last {
            let cell = floor.lattice.moved(from, out * depth as i32 + across * column as i32);
            let (is_wall, edge) = (floor.at(cell) <= BLOCKED, (2 * column - 1, 2 * depth));
            let shows_middle = column * start.1 >= depth * start.0 && column * end.1 <= depth * end.0;
            if (is_wall || shows_middle) && (!is_round || depth * depth + column * column <= radius * (radius + 1)) {
                seen.push(cell);
            }
            match (was_wall.replace(is_wall), is_wall) {
                (Some(true), false) => start = edge,
                (Some(false), true) => rows.push((depth + 1, start, edge)),
                _ => {}
            }
        }
        if was_wall == Some(false) {
            rows.push((depth + 1, start, end));
        }
    }
}
