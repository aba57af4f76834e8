//! The ways from one scene to another.

use hoiho_draw::Color;
use serde::{Deserialize, Serialize};

use super::Ease;
use crate::base::math::Vec2;
use crate::draw::{Anchor, Canvas};

/// How one scene gives way to the next, in so many ticks. It goes on while the world is paused.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Transition {
    style: Style,
    pub(super) ticks: u32,
    color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Style {
    Fade,
    Iris,
    Dissolve,
    Slide(Vec2),
}

impl Transition {
    /// At once.
    pub const CUT: Self = Self::fade(0);

    /// The old scene fades to black, and the new one from it.
    pub const fn fade(ticks: u32) -> Self {
        Self { style: Style::Fade, ticks, color: Color::BLACK }
    }

    /// A circle closes on the old scene, and opens on the new one.
    pub const fn iris(ticks: u32) -> Self {
        Self { style: Style::Iris, ..Self::fade(ticks) }
    }

    /// The new scene shows more and more through the old one.
    pub const fn dissolve(ticks: u32) -> Self {
        Self { style: Style::Dissolve, ..Self::fade(ticks) }
    }

    /// The new scene pushes the old one off the screen, in a direction such as `Vec2::NEG_X`.
    pub const fn slide(ticks: u32, direction: Vec2) -> Self {
        Self { style: Style::Slide(direction), ..Self::fade(ticks) }
    }

    /// The same, with another colour than black for a fade or an iris.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub(super) fn hides_the_new(self, progress: f32) -> bool {
        matches!(self.style, Style::Fade | Style::Iris) && progress < 0.5
    }

    /// `scene` draws the new scene (`true`) or the old.
    pub(super) fn draw(self, canvas: &mut Canvas, progress: f32, mut scene: impl FnMut(&mut Canvas, bool)) {
        let (screen, background) = (canvas.screen(), canvas.stage.config.background);
        // As a picture, a scene moves and fades as a whole, whatever cameras and layers it uses.
        let mut picture = |canvas: &mut Canvas, is_new| {
            canvas.offscreen(screen.size(), |canvas| {
                canvas.with_layer(i32::MIN, |canvas| canvas.clear(background));
                scene(canvas, is_new);
            })
        };
        match self.style {
            Style::Fade | Style::Iris => {
                scene(canvas, !self.hides_the_new(progress));
                let openness = Ease::InOut.at((2.0 * progress - 1.0).abs());
                let radius = screen.size().length() / 2.0 + 1.0;
                canvas.with_layer(i32::MAX, |canvas| match self.style {
                    Style::Iris => {
                        canvas.circle_outline(screen.center(), radius, radius * (1.0 - openness), self.color)
                    }
                    _ => canvas.clear(self.color.opacity(1.0 - openness)),
                });
            }
            Style::Dissolve => {
                for (is_new, opacity) in [(false, 1.0), (true, progress)] {
                    let picture = picture(canvas, is_new);
                    canvas.sprite(picture, screen.min).anchor(Anchor::TOP_LEFT).opacity(opacity);
                }
            }
            Style::Slide(direction) => {
                let way = direction.normalize_or(Vec2::NEG_X).round() * screen.size();
                let moved = screen.min + (way * Ease::InOut.at(progress)).round();
                for (is_new, place) in [(false, moved), (true, moved - way)] {
                    let picture = picture(canvas, is_new);
                    canvas.sprite(picture, place).anchor(Anchor::TOP_LEFT);
                }
            }
        }
    }
}
