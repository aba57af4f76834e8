//! What a body touched in its last move.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::sweep::Hit;
use crate::base::math::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Contacts {
    pub ground: Option<Ground>,
    pub ceiling: bool,
    /// -1 for a wall on the left, 1 for one on the right.
    pub wall: i8,
    pub crushed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ground {
    pub normal: Vec2,
    pub one_way: bool,
    pub platform: Option<u32>,
}

impl Ground {
    pub const FLAT: Self = Self { normal: Vec2::NEG_Y, one_way: false, platform: None };
}

impl From<&Hit> for Ground {
    fn from(hit: &Hit) -> Self {
        Self { normal: hit.normal.as_vec2(), one_way: hit.one_way, platform: hit.platform }
    }
}

impl Contacts {
    pub const NONE: Self = Self { ground: None, ceiling: false, wall: 0, crushed: false };

    /// Notes a wall whose normal is this.
    pub fn note_wall(&mut self, normal: DVec2) {
        self.wall = if normal.x < 0.0 { 1 } else { -1 };
    }

    /// Whether there was a surface with this normal, which is parallel to an axis.
    pub fn has(&self, normal: DVec2) -> bool {
        (normal.y < 0.0 && self.ground.is_some())
            || (normal.y > 0.0 && self.ceiling)
            || normal.x * f64::from(self.wall) < 0.0
    }
}
