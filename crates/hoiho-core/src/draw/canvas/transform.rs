//! From a game's coordinates to the pixels of a surface.
//!
//! Scaling, snapping and shifting come first, and a camera's rotation last. So the upright case, which pixel art needs
//! exact, has only whole numbers in it.

use super::corners_of;
use crate::base::math::{Rect, Vec2, bounds_of, snap, vec2};
use crate::draw::camera::Pace;

#[derive(Clone, Copy)]
pub(super) struct Transform {
    pub scale: f32,
    /// In whole pixels.
    pub offset: Vec2,
    pub turn: Option<Turn>,
    /// The part of the world that the camera shows, unsnapped. Parallax is measured from it.
    pub camera_view: Option<Rect>,
    pub camera_pace: Option<Pace>,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Where the x axis comes to point.
    pub direction: Vec2,
    pub about: Vec2,
}

impl Default for Transform {
    fn default() -> Self {
        Self { scale: 1.0, offset: Vec2::ZERO, turn: None, camera_view: None, camera_pace: None }
    }
}

impl Transform {
    /// The pixel corner at which a point lands, before any turn.
    #[inline]
    pub fn place(&self, point: Vec2) -> Vec2 {
        snap(point * self.scale) + self.offset
    }

    /// Where the top left corner of something lands, which lies this many pixels from a point that has this stride.
    ///
    /// That is where a rectangle's corner would. But with half a pixel in its size, it would then step at other moments
    /// than the camera, and shake on the screen while the camera follows it. So one that is followed steps with the camera.
    #[inline]
    pub fn place_corner(&self, point: Vec2, stride: &Option<Vec2>, to_corner: Vec2) -> Vec2 {
        let own = snap(point * self.scale + to_corner);
        self.offset + if self.camera_pace.is_none() { own } else { self.followed_or(own, point, stride, to_corner) }
    }

    #[inline(never)]
    fn followed_or(&self, own: Vec2, point: Vec2, stride: &Option<Vec2>, to_corner: Vec2) -> Vec2 {
        let with_camera = snap(point * self.scale) + snap(to_corner);
        let pace = self.camera_pace.filter(|_| own != with_camera);
        pace.map_or(own, |pace| Vec2::select(pace.follows(point, *stride), with_camera, own))
    }

    /// As [`exactly`](Self::exactly), but what the camera follows is spared the camera's rounding, or it would wobble.
    pub fn steadily(&self, point: Vec2, stride: Option<Vec2>) -> Vec2 {
        let rounding = self.camera_pace.map_or(Vec2::ZERO, |pace| {
            let center = pace.center * self.scale;
            Vec2::select(pace.follows(point, stride), snap(center) - center, Vec2::ZERO)
        });
        self.turned([point * self.scale + rounding + self.offset])[0]
    }

    /// Where a point lands, turned but not snapped.
    #[inline]
    pub fn exactly(&self, point: Vec2) -> Vec2 {
        self.turned([point * self.scale + self.offset])[0]
    }

    /// The reverse of [`exactly`](Self::exactly).
    pub fn undone(&self, point: Vec2) -> Vec2 {
        (self.unturned(point) - self.offset) / self.scale
    }

    /// Where a point of the surface lay before the turn.
    pub fn unturned(&self, point: Vec2) -> Vec2 {
        let back = self.turn.map(|turn| Turn { direction: turn.direction * vec2(1.0, -1.0), ..turn });
        Self { turn: back, ..*self }.turned([point])[0]
    }

    /// Where the x axis comes to point.
    pub fn axis(&self) -> Vec2 {
        self.turn.map_or(Vec2::X, |turn| turn.direction)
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
        let ([about], outer) = (self.turned([placed]), self.axis());
        let turn = Turn { direction: outer.rotate(direction), about };
        Self { offset: self.offset + about - placed, turn: Some(turn), ..self }
    }

    /// The upright rectangle, in the game's coordinates, round all that lands in a part of the surface.
    pub fn seen_through(&self, window: Rect) -> Rect {
        bounds_of(corners_of(window).map(|corner| self.undone(corner)))
    }
}
