//! All that can stop a body during one move: the map and the platforms.

use glam::{DAffine2, DVec2};

use super::Platform;
use super::area::{Area, skin};
use super::solid::{DOWN, Solid};
use super::sweep::{Hit, Sweep};
use crate::assets::map::MapView;
use crate::base::math::Vec2;
use crate::sim::Tick;

/// Shows each platform to a function. It hides the type of the game's list, and copies nothing.
/// One that is no box comes with its corners, measured from its middle.
pub(crate) type EachPlatform<'a> = &'a dyn Fn(&mut dyn FnMut(&Platform, &[Vec2]));

/// Which platforms there are, and where.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Platforms {
    /// All, where they were before this tick.
    Before,
    /// Those that have not moved in this tick.
    Still,
    /// All, where they are now.
    After,
    None,
}

/// Off the map, the skin grows with the distance only up to here, so that a body coming back meets the map properly.
const FARTHEST_OFF_MAP: f64 = 1_000_000.0;

#[derive(Clone, Copy)]
pub(super) struct World<'a> {
    pub map: MapView<'a>,
    pub skin: f64,
    pub platforms: Platforms,
    /// Whether one-way solids are there.
    pub one_ways: bool,
    tick: &'a Tick,
    each_platform: EachPlatform<'a>,
}

impl MapView<'_> {
    /// The skin of something at this place. It is the same all over the map.
    pub(super) fn skin_at(self, place: DVec2) -> f64 {
        skin(self.extent().farthest().max(place.abs().max_element().min(FARTHEST_OFF_MAP)))
    }
}

impl<'a> World<'a> {
    pub fn new(tick: &'a Tick, map: MapView<'a>, each_platform: EachPlatform<'a>, near: DVec2) -> Self {
        Self { map, skin: map.skin_at(near), platforms: Platforms::After, one_ways: true, tick, each_platform }
    }

    pub fn with(mut self, platforms: Platforms) -> Self {
        self.platforms = platforms;
        self
    }

    /// Visits the platforms, each with how far it has moved in this tick.
    pub fn each_platform(&self, mut visit: impl FnMut(&Solid<'_>, DVec2)) {
        let mut indices = 0..;
        (self.each_platform)(&mut |platform, corners| {
            let (index, change) = (indices.next(), platform.change(self.tick));
            let area = match self.platforms {
                Platforms::Before => platform.area().moved(-change),
                Platforms::Still if change == DVec2::ZERO => platform.area(),
                Platforms::After => platform.area(),
                _ => return,
            };
            if area.min.is_finite() && area.max.is_finite() {
                let outline = Solid::polygon(corners, DAffine2::from_translation(area.center()));
                let mut solid = outline.unwrap_or(Solid::rectangle(area));
                (solid.one_way, solid.platform) = (platform.is_one_way(), index);
                visit(&solid, change);
            }
        });
    }

    /// Shows a function the solids that a box is more than `depth` inside, until it returns true. One-way solids have
    /// no inside.
    pub fn any_overlap(&self, area: Area, depth: f64, mut test: impl FnMut(&Solid<'_>) -> bool) -> bool {
        let core = area.grown(-depth);
        let mut test = |solid: &Solid<'_>| !solid.one_way && solid.overlaps(core) && test(solid);
        let mut found = self.map.any_solid(core, |solid, _| test(solid));
        self.each_platform(|solid, _| found = found || test(solid));
        found
    }

    pub fn sweep(&self, area: Area, motion: DVec2) -> Option<Hit> {
        self.run(Sweep::new(area, motion, self.skin)?)
    }

    /// What is below a box, within `reach`. A one-way surface also counts if the box has `sunk` that far into it.
    pub fn below(&self, area: Area, reach: f64, sunk: f64) -> Option<Hit> {
        let mut sweep = Sweep::new(area, DOWN * reach, self.skin)?;
        sweep.sunk = sunk;
        self.run(sweep)
    }

    fn run(&self, mut sweep: Sweep) -> Option<Hit> {
        let searched = sweep.area.joined(sweep.area.moved(-sweep.direction * sweep.sunk)).grown(self.skin);
        let meet = |sweep: &mut Sweep, solid: &Solid<'_>, near: Area| {
            if (self.one_ways || !solid.one_way) && solid.bounds.overlaps(near) {
                sweep.meet(solid);
            }
        };
        let whole_way = searched.joined(searched.moved(sweep.direction * sweep.length));
        self.each_platform(|solid, _| meet(&mut sweep, solid, whole_way));
        self.map.along(searched, sweep.direction, sweep.length, |near, distance| {
            self.map.any_solid(near, |solid, _| {
                meet(&mut sweep, solid, near);
                false
            });
            sweep.is_settled_at(distance)
        });
        sweep.hit()
    }
}
