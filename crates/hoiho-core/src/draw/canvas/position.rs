//! Where something is drawn, and by which of its points.

use super::Canvas;
use crate::base::math::{Vec2, vec2};
use crate::draw::Smooth;

/// A point of a picture or a text, by which it is placed and about which it is turned and scaled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor(pub(crate) Vec2);

macro_rules! anchors {
    ($($(#[$doc:meta])* $name:ident = $x:literal, $y:literal;)*) => {
        $($(#[$doc])* pub const $name: Self = Self::at($x, $y);)*
    };
}

impl Anchor {
    anchors! {
        /// The top left corner.
        TOP_LEFT = 0.0, 0.0;
        /// The middle of the top edge.
        TOP = 0.5, 0.0;
        /// The top right corner.
        TOP_RIGHT = 1.0, 0.0;
        /// The middle of the left edge.
        LEFT = 0.0, 0.5;
        /// The middle.
        CENTER = 0.5, 0.5;
        /// The middle of the right edge.
        RIGHT = 1.0, 0.5;
        /// The bottom left corner.
        BOTTOM_LEFT = 0.0, 1.0;
        /// The middle of the bottom edge.
        BOTTOM = 0.5, 1.0;
        /// The bottom right corner.
        BOTTOM_RIGHT = 1.0, 1.0;
    }

    /// The point these fractions of the way across and down.
    pub const fn at(across: f32, down: f32) -> Self {
        Self(vec2(across, down))
    }
}

/// Somewhere to draw: a [`Vec2`], a [`Smooth<Vec2>`], or a [`Body`](crate::Body), which gives its feet.
#[diagnostic::on_unimplemented(note = "a position is `vec2(x, y)`, a `Smooth<Vec2>` or a `&Body`")]
pub trait Position {
    /// The point of a sprite that goes here, unless the call says otherwise.
    const ANCHOR: Anchor = Anchor::CENTER;

    /// The point as this frame shows it.
    fn shown(&self, canvas: &Canvas) -> Vec2;

    /// How far it has moved in this tick, if it knows.
    #[doc(hidden)]
    #[inline]
    fn stride(&self, _: &Canvas) -> Option<Vec2> {
        None
    }
}

impl Position for Vec2 {
    #[inline]
    fn shown(&self, _: &Canvas) -> Vec2 {
        *self
    }
}

impl Position for Smooth<Vec2> {
    #[inline]
    fn shown(&self, canvas: &Canvas) -> Vec2 {
        Smooth::shown(self, canvas)
    }

    #[inline]
    fn stride(&self, canvas: &Canvas) -> Option<Vec2> {
        let (before, changed) = self.last_change();
        Some(if changed == canvas.clocks().ticks { self.get() - before } else { Vec2::ZERO })
    }
}

impl<T: Position> Position for &T {
    const ANCHOR: Anchor = T::ANCHOR;

    #[inline]
    fn shown(&self, canvas: &Canvas) -> Vec2 {
        T::shown(self, canvas)
    }

    #[inline]
    fn stride(&self, canvas: &Canvas) -> Option<Vec2> {
        T::stride(self, canvas)
    }
}
