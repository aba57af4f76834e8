//! A map's solids as plain shapes, which rigid bodies take for their ground.

use serde::Serialize;

use crate::assets::map::MapView;
use crate::base::math::{Rect, Vec2};

#[derive(Serialize)]
pub(crate) struct Outline {
    pub bounds: Rect,
    /// There are none if it fills its bounds.
    pub corners: Vec<Vec2>,
    pub one_way: bool,
}

impl MapView<'_> {
    pub(crate) fn outlines_in(self, area: Rect) -> Vec<Outline> {
        let mut all = Vec::new();
        self.any_solid(area.into(), |solid, _| {
            let bounds = Rect { min: solid.bounds.min.as_vec2(), max: solid.bounds.max.as_vec2() };
            let corners = solid.edges().filter(|_| !solid.is_box()).map(|[from, _]| from.as_vec2()).collect();
            all.extend(bounds.overlaps(area).then_some(Outline { bounds, corners, one_way: solid.one_way }));
            false
        });
        all
    }
}
