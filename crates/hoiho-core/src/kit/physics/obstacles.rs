//! A map's solids as those see them who walk from above. One-way tiles are no obstacle.

use glam::DVec2;

use super::area::Area;
use super::solid::Solid;
use crate::assets::map::MapView;
use crate::base::math::{Rect, Vec2};

/// A solid that reaches no further than this share of its size into a cell is overlooked.
const MARGIN: f64 = 1.0 / 1024.0;

/// How much of a box a solid covers.
pub(crate) enum Cover {
    Nothing,
    Part,
    Middle,
    All,
}

type Visit<'a> = dyn FnMut(Rect, &dyn Fn(Rect) -> Cover) + 'a;

fn cover(solid: &Solid<'_>, cell: Area) -> Cover {
    let margin = cell.size().min_element() * MARGIN;
    let (core, Area { min, max }) = (cell.grown(-margin), solid.bounds);
    if solid.is_box() && min.cmple(core.min).all() && max.cmpge(core.max).all() {
        Cover::All
    } else if !solid.overlaps(if solid.is_thin() { cell.grown(margin) } else { core }) {
        Cover::Nothing
    } else if solid.contains(cell.center()) {
        Cover::Middle
    } else {
        Cover::Part
    }
}

impl MapView<'_> {
    /// Shows a function the bounds of each solid near an area, and a test of how much of a box it covers.
    pub(crate) fn visit_obstacles(self, area: Rect, visit: &mut Visit<'_>) {
        self.any_solid(area.into(), |solid, _| {
            if !solid.one_way {
                let bounds = Rect { min: solid.bounds.min.as_vec2(), max: solid.bounds.max.as_vec2() };
                visit(bounds, &|cell| cover(solid, cell.into()));
            }
            false
        });
    }

    /// The way to a point from the nearest outline within a distance. Solids that hold the point do not count.
    pub(crate) fn away_from_nearest(self, point: Vec2, distance: f32) -> Option<Vec2> {
        let (point, mut nearest) = (point.as_dvec2(), None::<DVec2>);
        self.any_solid(Area::point(point).grown(distance.into()), |solid, _| {
            if !solid.one_way && !solid.contains(point) {
                for ([from, to], _) in solid.faces() {
                    let along = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
                    let away = point - from - (to - from) * along;
                    let least = nearest.map_or(f64::from(distance * distance), DVec2::length_squared);
                    nearest = if away.length_squared() < least { Some(away) } else { nearest };
                }
            }
            false
        });
        nearest.map(|away| away.as_vec2())
    }
}
