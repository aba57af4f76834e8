//! Which part of the world the screen shows.

use glam::BVec2;
use serde::{Deserialize, Serialize};

use crate::base::math::{Angle, Rect, Vec2, snap, vec2};
use crate::base::{Interpolate, Random};
use crate::draw::{Canvas, Position, Smooth};
use crate::sim::{Tick, WorldTick};

/// A view into the world. Draw through it with [`Canvas::with_camera`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Camera {
    center: Smooth<Vec2>,
    zoom: Smooth<f32>,
    rotation: Smooth<Angle>,
    shake: Shake,
    /// The part of the screen that the camera fills, for a split screen or a small map. By default, all of it.
    pub viewport: Option<Rect>,
    /// The view stays inside this part of the world. A part smaller than the view is centred.
    pub bounds: Option<Rect>,
    /// How far a followed target may stray from the centre, across and down, before the camera moves.
    pub slack: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Shake {
    pixels: f32,
    started: WorldTick,
    ticks: u32,
}

impl Default for Camera {
    fn default() -> Self {
        Self::new(Vec2::ZERO)
    }
}

impl Camera {
    /// A camera that looks at a point.
    pub const fn new(center: Vec2) -> Self {
        Self {
            center: Smooth::new(center),
            zoom: Smooth::new(1.0),
            rotation: Smooth::new(Angle::ZERO),
            shake: Shake { pixels: 0.0, started: WorldTick::ZERO, ticks: 0 },
            viewport: None,
            bounds: None,
            slack: vec2(16.0, 24.0),
        }
    }

    /// The same camera, kept inside a part of the world such as a map's bounds.
    pub const fn within(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Keeps a target within [`slack`](Self::slack) of the centre. Call it every tick.
    ///
    /// A target that leaps away is caught up with in a swift pan.
    pub fn follow(&mut self, tick: &Tick, target: Vec2) {
        // At ordinary speeds the camera is pushed rigidly, a whole number of pixels from its target. Any easing would
        // leave a fraction between the two, and the target would shimmer as each is rounded to pixels.
        const RIGID_UP_TO: f32 = 12.0;
        const SHARE_OF_A_LEAP: f32 = 0.15;

        let from = self.center(tick);
        let wanted = Rect::around(target, self.slack.round() * 2.0).clamp(from);
        let wanted = self.kept_in_bounds(wanted, tick.screen(), self.zoom());
        let reach = (from.distance(wanted) * SHARE_OF_A_LEAP).max(RIGID_UP_TO);
        self.center.set(tick, from.move_towards(wanted, reach));
        self.listen(tick);
    }

    fn listen(&self, tick: &Tick) {
        let right = self.rotation().direction() * (tick.screen().width() / 2.0 / self.zoom());
        tick.listen(self.center(tick), right, false);
    }

    /// Moves to a point in this tick.
    pub fn look_at(&mut self, tick: &Tick, center: Vec2) {
        self.center.set(tick, center);
        self.listen(tick);
    }

    /// Cuts to a point, with no pan.
    pub fn teleport(&mut self, center: Vec2) {
        self.center.teleport(center);
    }

    /// The point of the world in the middle of the view.
    pub fn center(&self, tick: &Tick) -> Vec2 {
        self.kept_in_bounds(self.center.get(), tick.screen(), self.zoom())
    }

    /// How large things are drawn: 1 by default, 2 for twice the size.
    pub fn zoom(&self) -> f32 {
        self.zoom.get()
    }

    /// Changes the zoom, which is kept between 1/64 and 64.
    pub fn set_zoom(&mut self, tick: &Tick, zoom: f32) {
        if !zoom.is_nan() {
            self.zoom.set(tick, zoom.clamp(1.0 / 64.0, 64.0));
        }
    }

    /// How far the camera is turned clockwise. The world appears turned the other way.
    pub fn rotation(&self) -> Angle {
        self.rotation.get()
    }

    /// Changes the rotation.
    pub fn set_rotation(&mut self, tick: &Tick, rotation: Angle) {
        self.rotation.set(tick, rotation);
    }

    /// Jolts the picture by up to this many pixels, dying away over this many ticks. The rules notice nothing of it.
    pub fn shake(&mut self, tick: &Tick, pixels: f32, ticks: u32) {
        self.shake = Shake { pixels, started: WorldTick::now(tick), ticks };
    }

    /// The part of the world in view; with a rotation, the upright rectangle round it.
    pub fn view(&self, tick: &Tick) -> Rect {
        let (size, turn) = (self.area(tick.screen()).size() / self.zoom(), self.rotation().direction().abs());
        Rect::around(self.center(tick), vec2(size.dot(turn), size.x * turn.y + size.y * turn.x))
    }

    /// The place in the world that lies under a point of the screen, such as the mouse's position.
    pub fn to_world(&self, tick: &Tick, on_screen: Vec2) -> Vec2 {
        let from_center = (on_screen - self.area(tick.screen()).center()) / self.zoom();
        self.center(tick) + self.rotation().direction().rotate(from_center)
    }

    /// The point of the screen at which this frame shows a place in the world, for a marker or a name over a head.
    pub fn to_screen(&self, canvas: &Canvas, place: impl Position) -> Vec2 {
        let screen = canvas.camera_screen();
        let (center, zoom, rotation) = self.shown(canvas, screen);
        self.area(screen).center() + (-rotation).direction().rotate(place.shown(canvas) - center) * zoom
    }

    /// The centre, zoom and rotation as this frame shows them.
    pub(crate) fn shown(&self, canvas: &Canvas, screen: Rect) -> (Vec2, f32, Angle) {
        let zoom = self.zoom.shown(canvas);
        let center = self.kept_in_bounds(self.center.shown(canvas), screen, zoom);
        (center + self.shake.offset(canvas.world_ticks()) / zoom, zoom, self.rotation.shown(canvas))
    }

    pub(crate) fn pace(&self, canvas: &Canvas) -> Pace {
        let stride = self.center.stride(canvas).unwrap_or_default();
        Pace { center: self.center.shown(canvas), stride, slack: self.slack.round() }
    }

    pub(crate) fn area(&self, screen: Rect) -> Rect {
        self.viewport.unwrap_or(screen)
    }

    fn kept_in_bounds(&self, center: Vec2, screen: Rect, zoom: f32) -> Vec2 {
        self.bounds.map_or(center, |bounds| {
            let room = (bounds.size() - self.area(screen).size() / zoom).max(Vec2::ZERO);
            Rect::around(bounds.center(), room).clamp(center)
        })
    }
}

impl Shake {
    fn offset(self, world_ticks: f64) -> Vec2 {
        let age = self.started.age_shown(world_ticks);
        if age >= self.ticks.into() {
            return Vec2::ZERO;
        }
        let jolt =
            |tick: u64| Random::new(tick.wrapping_add_signed(self.started.0)).range(Rect::new(-1.0, -1.0, 2.0, 2.0));
        let strength = self.pixels * (1.0 - age as f32 / self.ticks as f32);
        jolt(age as u64).interpolate(jolt(age as u64 + 1), age.fract() as f32) * strength
    }
}

/// How a camera moves in this frame, which tells what it is following.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// Without a shake.
    pub center: Vec2,
    /// How far that has moved in this tick.
    stride: Vec2,
    slack: Vec2,
}

impl Pace {
    /// The axes along which a point goes with the camera, a whole number of pixels from it.
    pub fn follows(&self, point: Vec2, stride: Option<Vec2>) -> BVec2 {
        /// How far from a hero the things that it holds may be.
        const REACH: f32 = 32.0;
        // A few steps of an `f32` of that size.
        let error = self.center.abs().max(Vec2::splat(256.0)) * (4.0 * f32::EPSILON);
        let (apart, is_zero) = ((point - self.center).abs(), |difference: Vec2| difference.abs().cmplt(error));
        let (is_moving, is_pushing) = (!is_zero(self.stride), is_zero(apart - self.slack) | is_zero(apart));
        let keeps_pace = match stride {
            Some(stride) => is_zero(stride - self.stride) & (is_moving | is_pushing),
            // Scenery often stands on half a pixel, where a passing camera comes too. Any other fraction is no accident.
            None => {
                let (is_near, is_rare) = (apart.cmple(self.slack + REACH).all(), !is_zero(point.fract_gl() - 0.5));
                BVec2::splat(is_near) & (is_pushing & (is_moving | is_rare) | is_moving & is_rare)
            }
        };
        keeps_pace & is_zero(apart - snap(apart))
    }
}
