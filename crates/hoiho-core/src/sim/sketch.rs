//! Shapes and labels that `update` draws for the game's author. They are neither stored nor hashed.

use std::fmt::Display;
use std::sync::Arc;

use hoiho_draw::Color;

use crate::base::math::{Rect, Vec2};
use crate::sim::Tick;

/// In one tick. More would only hide the game.
const MOST_STROKES: usize = 50_000;

#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    pub figure: Figure,
    pub color: Color,
    pub is_on_screen: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Figure {
    Line(Vec2, Vec2),
    Arrow(Vec2, Vec2),
    Rect(Rect),
    Circle(Vec2, f32),
    Label(Vec2, String),
}

/// What [`Tick::debug`] gives. In a release, all its calls do nothing.
#[derive(Clone, Copy)]
pub struct Sketch<'a> {
    tick: &'a Tick,
    color: Color,
    is_on_screen: bool,
}

impl Tick {
    /// Draws over the game until the next tick, to see what the rules are doing: `tick.debug().circle(at, reach)`.
    ///
    /// Places are those of the world, under each camera that `draw` uses. It shows only in the window of a debug build.
    pub fn debug(&self) -> Sketch<'_> {
        Sketch { tick: self, color: Color::hex(0xff40ff), is_on_screen: false }
    }
}

impl Sketch<'_> {
    /// The same in another colour than magenta.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same with places on the screen, whatever the camera does.
    #[must_use]
    pub fn on_screen(self) -> Self {
        Self { is_on_screen: true, ..self }
    }

    /// A line.
    pub fn line(self, from: Vec2, to: Vec2) -> Self {
        self.add(|| Figure::Line(from, to))
    }

    /// An arrow from a point, as for a velocity.
    pub fn arrow(self, from: Vec2, way: Vec2) -> Self {
        self.add(|| Figure::Arrow(from, from + way))
    }

    /// The edge of a rectangle.
    pub fn rect(self, rect: Rect) -> Self {
        self.add(|| Figure::Rect(rect))
    }

    /// The edge of a circle.
    pub fn circle(self, center: Vec2, radius: f32) -> Self {
        self.add(|| Figure::Circle(center, radius))
    }

    /// A text, with its top left corner at a point. It keeps its size at any zoom.
    pub fn label(self, text: impl Display, at: Vec2) -> Self {
        self.add(|| Figure::Label(at, text.to_string()))
    }

    #[inline]
    fn add(self, figure: impl FnOnce() -> Figure) -> Self {
        if cfg!(debug_assertions) {
            let stroke = Stroke { figure: figure(), color: self.color, is_on_screen: self.is_on_screen };
            let mut local = self.tick.local();
            let strokes = Arc::make_mut(local.sketch.get_or_insert_default());
            strokes.extend((strokes.len() < MOST_STROKES).then_some(stroke));
        }
        self
    }
}
