//! Where the logical screen lies in a window. The picture and the pointer both go through it, so they cannot disagree.

use glam::{UVec2, Vec2};

use crate::texture::Texture;

/// How the logical screen is enlarged to a window of another size. It never changes shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scaling {
    /// By the largest whole number that fits, with black bars round it. A window too small for that shrinks it.
    #[default]
    Whole,
    /// As large as fits, with black bars on two sides.
    Fit,
    /// As large as fits, and where there would be bars the game draws more.
    ///
    /// `Canvas::screen` then reaches beyond the logical screen, evenly on both sides. `update`
    /// sees no difference, so a camera's bounds hold for the logical screen only.
    Expand,
}

/// The pixels that a frame is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// How many there are, across and down.
    pub size: UVec2,
    /// How many go to a logical pixel.
    pub density: f32,
    /// Where the logical screen's top left corner lies, in whole pixels.
    pub origin: Vec2,
}

impl Surface {
    /// A surface with one pixel for each logical pixel.
    pub fn logical(width: u32, height: u32) -> Self {
        Self { size: UVec2::new(width, height), density: 1.0, origin: Vec2::ZERO }
    }
}

/// How a game wants its logical screen shown. The fields are described in its `Config`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Framing {
    pub size: UVec2,
    pub scaling: Scaling,
    pub window_resolution: bool,
}

/// What to draw on, and where that goes in a window's physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Viewport {
    pub surface: Surface,
    pub window: UVec2,
    pub origin: UVec2,
    pub size: UVec2,
}

impl Viewport {
    /// The viewport of a game in a window of this size.
    pub fn fit(framing: Framing, window: UVec2) -> Self {
        let (logical, window) = (framing.size.as_vec2(), window.max(UVec2::ONE));
        let most = (window.as_vec2() / logical).min_element();
        let scale = if framing.scaling == Scaling::Whole && most >= 1.0 { most.floor() } else { most };
        let fitted = (logical * scale).round().as_uvec2().clamp(UVec2::ONE, window);
        let size = if framing.scaling == Scaling::Expand { window } else { fitted };

        let longest = Texture::MAX_SIDE as f32;
        let density = if framing.window_resolution { scale.min(longest / logical.max_element()) } else { 1.0 };
        let least = (logical * density).round().max(Vec2::ONE);
        let pixels = match framing.scaling {
            Scaling::Expand => (window.as_vec2() / scale * density).round().max(least).min(Vec2::splat(longest)),
            _ => least,
        };
        let surface = Surface { size: pixels.as_uvec2(), density, origin: ((pixels - least) / 2.0).floor() };
        Self { surface, window, origin: (window - size) / 2, size }
    }

    /// The logical point under a point of the window. Over the bars it lies outside the screen.
    pub fn to_logical(&self, physical: Vec2) -> Vec2 {
        let on_surface = (physical - self.origin.as_vec2()) * self.surface.size.as_vec2() / self.size.as_vec2();
        (on_surface - self.surface.origin) / self.surface.density
    }
}

#[cfg(test)]
mod tests {
    use glam::{uvec2, vec2};

    use super::*;

    fn fit(scaling: Scaling, window_resolution: bool, window: UVec2) -> Viewport {
        Viewport::fit(Framing { size: uvec2(480, 270), scaling, window_resolution }, window)
    }

    #[test]
    fn the_pointer_agrees_with_the_picture_at_every_scale_factor() {
        for (factor, scale) in [(1.0, 2), (1.5, 3), (2.0, 4)] {
            let window = (vec2(1000.0, 700.0) * factor).as_uvec2();
            let whole = fit(Scaling::Whole, false, window);
            assert_eq!(whole.size, uvec2(480, 270) * scale);
            assert_eq!(whole.to_logical(whole.origin.as_vec2()), Vec2::ZERO);
            for (scaling, sharp) in [Scaling::Whole, Scaling::Fit, Scaling::Expand].into_iter().zip([true, false, true])
            {
                let viewport = fit(scaling, sharp, window);
                assert!(viewport.to_logical(window.as_vec2() / 2.0).distance(vec2(240.0, 135.0)) < 0.5);
            }
        }
    }

    #[test]
    fn fit_leaves_bars_on_two_sides_and_expand_draws_there() {
        let fitted = fit(Scaling::Fit, false, uvec2(1200, 775));
        assert_eq!(
            (fitted.origin, fitted.size, fitted.surface.size),
            (uvec2(0, 50), uvec2(1200, 675), uvec2(480, 270))
        );
        let expanded = fit(Scaling::Expand, false, uvec2(1200, 775));
        assert_eq!((expanded.size, expanded.surface.size), (uvec2(1200, 775), uvec2(480, 310)));
        assert_eq!(expanded.to_logical(Vec2::ZERO), vec2(0.0, -20.0));
    }

    #[test]
    fn a_small_window_still_shows_the_whole_screen() {
        let viewport = fit(Scaling::Whole, false, uvec2(240, 400));
        assert_eq!((viewport.origin, viewport.size), (uvec2(0, 132), uvec2(240, 135)));
        assert_eq!(fit(Scaling::Whole, true, UVec2::ZERO).surface.size, UVec2::ONE);
    }
}
