//! Asking a map what is at a point, in a box or along a line. Each follows the tiles' own shapes.

use glam::DVec2;

use super::area::Area;
use super::solid::Solid;
use crate::assets::map::{MapView, Tile};
use crate::base::math::{Rect, Vec2};

/// Where a ray met a solid, from [`MapView::ray`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The point on the surface.
    pub point: Vec2,
    /// The way that the surface faces, with length 1.
    pub normal: Vec2,
    /// How far `point` is from the ray's start.
    pub distance: f32,
    /// The middle of the tile's cell, for [`MapView::tiles_at`] or [`TileMap::set_tile`](crate::TileMap::set_tile).
    /// For a solid object, its own middle.
    pub cell: Vec2,
}

#[derive(Clone, Copy)]
struct Crossing {
    /// How far along the line that was traced.
    traced: f64,
    edge: [DVec2; 2],
    normal: DVec2,
    cell: Vec2,
}

impl<'a> MapView<'a> {
    /// Whether a point is in a solid. One-way tiles do not count.
    pub fn is_solid(self, point: Vec2) -> bool {
        self.cell_holding(point.as_dvec2()).is_some()
    }

    /// Whether any solid reaches into a rectangle. One that only touches it does not, and one-way tiles do not count.
    pub fn overlaps_solid(self, rect: Rect) -> bool {
        self.core_of(rect).is_some_and(|core| self.any_solid(core, |solid, _| !solid.one_way && solid.overlaps(core)))
    }

    /// The tiles that reach into a rectangle, solid or not: layer by layer from the back, and row by row.
    ///
    /// One that only touches it does not count, so grow a body's rectangle a little to find what it stands on.
    pub fn tiles_in(self, rect: Rect) -> impl Iterator<Item = Tile<'a>> {
        self.core_of(rect).into_iter().flat_map(move |core| {
            self.layers().flat_map(move |layer| {
                layer.tiles_near(core).filter(move |tile| layer.any_outline(*tile, |outline| outline.overlaps(core)))
            })
        })
    }

    /// The first solid on the line from one point to another. One-way tiles stop it only from above.
    ///
    /// A ray that runs along a surface or leaves it does not hit it. One that starts inside a solid hits at once.
    pub fn ray(self, from: Vec2, to: Vec2) -> Option<RayHit> {
        let (start, path) = (from.as_dvec2(), to.as_dvec2() - from.as_dvec2());
        let (direction, length, skin) = (path.try_normalize()?, path.length(), self.skin_at(start));
        // A ray is stopped only where lines just to either side of it both are. That lets it graze a floor, but not
        // slip through the seam between two tiles.
        let [left, right] =
            [skin, -skin].map(|side| self.trace(start + direction.perp() * side, direction, length, skin));
        let (left, right) = (left?, right?);
        let Crossing { edge, normal, cell, .. } = if left.traced > right.traced { left } else { right };
        // At a shallow angle, the ray itself can meet the edge's line far beyond the edge's ends.
        let [a, b] = edge.map(|end| direction.dot(end - start));
        let to_line = normal.dot(edge[0] - start) / normal.dot(direction);
        let distance = to_line.clamp(a.min(b), a.max(b)).clamp(0.0, length);
        let point = (start + direction * distance).as_vec2();
        Some(RayHit { point, normal: normal.as_vec2(), distance: distance as f32, cell })
    }

    fn trace(self, start: DVec2, direction: DVec2, length: f64, skin: f64) -> Option<Crossing> {
        let mut first: Option<Crossing> = None;
        self.along(Area::point(start).grown(2.0 * skin), direction, length, |near, distance| {
            self.any_solid(near, |solid, cell| {
                for (traced, edge, normal) in crossings(solid, start, direction) {
                    if (-2.0 * skin..=length).contains(&traced) && first.is_none_or(|first| traced < first.traced) {
                        first = Some(Crossing { traced, edge, normal, cell });
                    }
                }
                false
            });
            first.is_some_and(|first| first.traced <= distance)
        });
        let inside = self.cell_holding(start + direction * skin).filter(|_| first.is_none_or(|it| it.traced > skin));
        inside.map(|cell| Crossing { traced: 0.0, edge: [start; 2], normal: -direction, cell }).or(first)
    }

    /// The middle of the cell whose solid holds a point.
    fn cell_holding(self, point: DVec2) -> Option<Vec2> {
        let mut cell = None;
        self.any_solid(Area::point(point), |solid, middle| {
            cell = (!solid.one_way && solid.contains(point)).then_some(middle);
            cell.is_some()
        });
        cell
    }

    /// A rectangle, less what a body resting against something may overlap it by. `None` if it is empty.
    fn core_of(self, rect: Rect) -> Option<Area> {
        let area = Area::from(Rect { min: rect.min.map(finite), max: rect.max.map(finite) });
        rect.min.cmplt(rect.max).all().then(|| area.grown(-2.0 * self.skin_at(area.center())))
    }
}

fn finite(value: f32) -> f32 {
    value.clamp(f32::MIN, f32::MAX)
}

/// Where an endless line enters a solid: how far along, the edge, and its normal.
fn crossings(solid: &Solid<'_>, start: DVec2, direction: DVec2) -> impl Iterator<Item = (f64, [DVec2; 2], DVec2)> {
    let is_left = move |point: DVec2| direction.perp_dot(point - start) < 0.0;
    let entered =
        solid.faces().filter(move |&([a, b], normal)| normal.dot(direction) < 0.0 && is_left(a) != is_left(b));
    entered.map(move |(edge, normal)| (normal.dot(edge[0] - start) / normal.dot(direction), edge, normal))
}
