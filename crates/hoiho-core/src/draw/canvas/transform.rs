//! From a game's coordinates to the pixels of a surface.
//!
//! Scaling, snapping and shifting come first, and a camera's rotation last. So the upright case, which pixel art needs
//! exact, has only whole numbers in it.

use super::corners_of;
use crate::base::math::{Rect, Vec2, bounds_of, snap, vec2};

#[derive(Clone, Copy)]
pub(super) struct Transform {
    pub scale: f32,
    /// In whole pixels.
    pub offset: Vec2,
    pub turn: Option<Turn>,
    /// The part of the world that the camera shows, unsnapped. Parallax is measured from it.
    pub camera_view: Option<Rect>,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Where the x axis comes to point.
    pub direction: Vec2,
    pub about: Vec2,
}

impl Default for Transform {
    fn default() -> Self {
        Self { scale: 1.0, offset: Vec2::ZERO, turn: None, camera_view: None }
    }
}

impl Transform {
    /// The pixel corner at which a point lands, before any turn.
    #[inline]
    pub fn place(&self, point: Vec2) -> Vec2 {
        snap(point * self.scale) + self.offset
    }

    /// Places both corners by themselves, so that rectangles which touch still do at any zoom.
    #[inline]
    pub fn place_rect(&self, rect: Rect) -> Rect {
        Rect { min: self.place(rect.min), max: self.place(rect.max) }
    }

    #[inline]
    pub fn turned<const N: usize>(&self, points: [Vec2; N]) -> [Vec2; N] {
        match self.turn {
            None => points,
            Some(Turn { direction, about }) => points.map(|point| about + direction.rotate(point - about)),
        }
    }

    /// The same, with all that is drawn moved by this much of the game's coordinates.
    pub fn shifted(self, by: Vec2) -> Self {
        match self.camera_view {
            // Snapped together with the camera, or a slow layer would wobble as the two round at different moments.
            Some(view) => {
                let (was, now) = (snap(view.center() * self.scale), snap((view.center() - by) * self.scale));
                Self { offset: self.offset + was - now, camera_view: Some(view.moved(-by)), ..self }
            }
            None => Self { offset: self.offset + snap(by * self.scale), ..self },
        }
    }

    /// The same, with all that is drawn turned about a point in the game's coordinates.
    pub fn turned_about(self, point: Vec2, direction: Vec2) -> Self {
        let placed = self.place(point);
        let ([about], outer) = (self.turned([placed]), self.turn.map_or(Vec2::X, |turn| turn.direction));
        let turn = Turn { direction: outer.rotate(direction), about };
        Self { offset: self.offset + about - placed, turn: Some(turn), ..self }
    }

    /// The upright rectangle, in the game's coordinates, round all that lands in a part of the surface.
    pub fn seen_through(&self, window: Rect) -> Rect {
        let back = self.turn.map(|turn| Turn { direction: turn.direction * vec2(1.0, -1.0), ..turn });
        let unturned = bounds_of(Self { turn: back, ..*self }.turned(corners_of(window)));
        Rect { min: (unturned.min - self.offset) / self.scale, max: (unturned.max - self.offset) / self.scale }
    }
}
