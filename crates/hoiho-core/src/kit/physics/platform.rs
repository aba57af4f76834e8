//! A solid box that the game moves.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::area::Area;
use crate::base::math::{Rect, Vec2};
use crate::draw::{Canvas, Position, Smooth};
use crate::sim::Tick;

/// A lift, a door or a crusher: a solid box that goes wherever the game moves it, through walls too.
///
/// In each tick, move the platforms first, and then pass them to [`Body::slide_among`](crate::Body::slide_among). A
/// sprite drawn at a platform is centred on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Platform {
    center: Smooth<Vec2>,
    size: Vec2,
    pub(super) one_way: bool,
}

impl Platform {
    /// A platform at rest that covers this rectangle.
    pub fn new(rect: Rect) -> Self {
        Self { center: Smooth::new(rect.center()), size: rect.size().max(Vec2::ZERO), one_way: false }
    }

    /// The same platform, but one that stops only what comes from above. It never pushes sideways, and never crushes.
    #[must_use]
    pub const fn one_way(self) -> Self {
        Self { one_way: true, ..self }
    }

    /// The middle of the box.
    pub fn center(&self) -> Vec2 {
        self.center.get()
    }

    /// The box.
    pub fn rect(&self) -> Rect {
        Rect::around(self.center(), self.size)
    }

    /// Moves it, with whatever stands on it or is in its way.
    pub fn move_by(&mut self, tick: &Tick, change: Vec2) {
        self.move_to(tick, self.center() + change);
    }

    /// Moves its middle to a point, with whatever stands on it or is in its way.
    pub fn move_to(&mut self, tick: &Tick, center: Vec2) {
        if center.is_finite() {
            self.center.set(tick, center);
        }
    }

    /// Puts its middle somewhere else at a stroke, and takes nothing along.
    pub fn teleport(&mut self, center: Vec2) {
        self.center.teleport(center);
    }

    pub(super) fn is_one_way(&self) -> bool {
        self.one_way
    }

    pub(super) fn area(&self) -> Area {
        Area::from(Rect::around(Vec2::ZERO, self.size)).moved(self.center().as_dvec2())
    }

    /// How far it has moved in this tick.
    pub(super) fn change(&self, tick: &Tick) -> DVec2 {
        self.center().as_dvec2() - self.center.before(tick).as_dvec2()
    }
}

impl Position for Platform {
    fn shown(&self, canvas: &Canvas) -> Vec2 {
        self.center.shown(canvas)
    }

    fn stride(&self, canvas: &Canvas) -> Option<Vec2> {
        self.center.stride(canvas)
    }
}
