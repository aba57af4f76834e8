//! A box that moves and is stopped by a map's solid tiles.

use serde::{Deserialize, Serialize};

use crate::math::{Rect, Vec2, vec2};
use crate::{Smooth, Tick, TileMap};

/// A moving box. Change its [`velocity`](Self::velocity), and call [`slide`](Self::slide) once a tick.
///
/// It is placed by its feet, the middle of its bottom edge, so it keeps standing when its size changes. A sprite drawn
/// at a body stands on the same point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Body {
    pub(crate) feet: Smooth<Vec2>,
    /// Width and height.
    pub size: Vec2,
    /// In pixels per tick. There is no gravity unless the game adds it here.
    pub velocity: Vec2,
    /// For each axis, the direction in which the last slide was stopped: -1, 1, or 0 for not at all.
    stopped: [i8; 2],
}

/// A long move is made in steps of a tile, to follow its diagonal, but in no more than this many.
const MOST_STEPS: f32 = 64.0;

impl Body {
    /// A body at rest.
    pub const fn new(feet: Vec2, size: Vec2) -> Self {
        Self { feet: Smooth::new(feet), size, velocity: Vec2::ZERO, stopped: [0, 0] }
    }

    /// The middle of the bottom edge.
    pub fn feet(&self) -> Vec2 {
        self.feet.get()
    }

    /// The middle of the box.
    pub fn center(&self) -> Vec2 {
        self.feet() - vec2(0.0, self.size.y / 2.0)
    }

    /// The box.
    pub fn rect(&self) -> Rect {
        self.rect_at(self.feet())
    }

    /// Whether the last slide ended against something below.
    pub fn on_ground(&self) -> bool {
        self.stopped[1] > 0
    }

    /// Whether the last slide ended against something above.
    pub fn on_ceiling(&self) -> bool {
        self.stopped[1] < 0
    }

    /// Whether the last slide ended against something to the left or right.
    pub fn on_wall(&self) -> bool {
        self.stopped[0] != 0
    }

    /// Puts the feet somewhere else at a stroke, and stops the body.
    pub fn teleport(&mut self, feet: Vec2) {
        *self = Self::new(feet, self.size);
    }

    /// Moves by the velocity, sliding along solid tiles. The part of the velocity that ran into one becomes zero.
    ///
    /// At no speed does it pass through a tile. A body that was put inside one can move out of it.
    pub fn slide(&mut self, tick: &Tick, map: &TileMap) {
        let map = tick.map(map);
        self.stopped = [0, 0];
        if !self.velocity.is_finite() {
            self.velocity = Vec2::ZERO;
        }
        let steps = (self.velocity.abs() / map.tile_size()).max_element().ceil().clamp(1.0, MOST_STEPS);
        let mut feet = self.feet();
        for axis in (0..steps as u32).flat_map(|_| [0, 1]) {
            let distance = self.velocity[axis] / steps;
            match map.sweep(self.rect_at(feet), axis, distance) {
                Some(edge) => self.stop_at(&mut feet, axis, edge, distance > 0.0),
                None => feet[axis] += distance,
            }
        }
        self.feet.set(tick, feet);
    }

    /// Treats the edges of an area, such as a map's bounds, as walls. Call it after [`slide`](Self::slide).
    pub fn keep_inside(&mut self, tick: &Tick, area: Rect) {
        let (rect, mut feet) = (self.rect(), self.feet());
        for axis in [0, 1] {
            if rect.max[axis] > area.max[axis] {
                self.stop_at(&mut feet, axis, area.max[axis], true);
            } else if rect.min[axis] < area.min[axis] {
                self.stop_at(&mut feet, axis, area.min[axis], false);
            }
        }
        self.feet.set(tick, feet);
    }

    fn stop_at(&mut self, feet: &mut Vec2, axis: usize, edge: f32, forwards: bool) {
        let round_feet = self.rect_at(Vec2::ZERO);
        feet[axis] = edge - if forwards { round_feet.max[axis] } else { round_feet.min[axis] };
        self.velocity[axis] = 0.0;
        self.stopped[axis] = if forwards { 1 } else { -1 };
    }

    fn rect_at(&self, feet: Vec2) -> Rect {
        Rect { min: feet - vec2(self.size.x / 2.0, self.size.y), max: feet + vec2(self.size.x / 2.0, 0.0) }
    }
}
