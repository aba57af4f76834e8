//! Draws for the game's author, after the game, in the places where the game drew its world.

use hoiho_draw::Color;

use super::{Canvas, Pen, corners_of};
use crate::assets::map::TileMap;
use crate::base::math::{Rect, Vec2};
use crate::sim::{Figure, Stroke};

/// Where this frame has drawn the world.
#[derive(Default)]
pub(super) struct Views {
    /// Of the screen. A render target of another size is no view.
    pub size: [u16; 2],
    /// The last camera for each part of the screen.
    pub cameras: Vec<Pen>,
    pub maps: Vec<(Pen, TileMap)>,
}

/// Draws what the last tick gave to [`Tick::debug`](crate::Tick::debug).
pub fn draw_sketch(canvas: &mut Canvas) {
    let Some(strokes) = canvas.seen.sketch.clone() else { return };
    canvas.in_each_view(|canvas| strokes.iter().filter(|it| !it.is_on_screen).for_each(|it| canvas.stroke(it)));
    strokes.iter().filter(|it| it.is_on_screen).for_each(|it| canvas.stroke(it));
}

impl Canvas {
    fn is_on_the_screen(&self) -> bool {
        let screen = &self.list.borrow().screen;
        cfg!(debug_assertions) && [screen.width, screen.height] == self.views.size
    }

    pub(super) fn note_camera(&mut self) {
        if self.is_on_the_screen() {
            self.views.cameras.retain(|other| other.clip != self.pen.clip);
            self.views.cameras.push(self.pen);
        }
    }

    pub(super) fn note_map(&mut self, map: &TileMap) {
        if self.window.live.shows_solids && self.is_on_the_screen() {
            self.views.maps.retain(|(pen, other)| (pen.clip, other.id) != (self.pen.clip, map.id));
            self.views.maps.push((self.pen, map.clone()));
        }
    }

    /// With no camera, the screen is the one view.
    pub(crate) fn in_each_view(&mut self, mut draw: impl FnMut(&mut Self)) {
        for index in 0..self.views.cameras.len().max(1) {
            let view = self.views.cameras.get(index).copied().unwrap_or(self.pen);
            self.as_in(view, &mut draw);
        }
    }

    pub(crate) fn at_each_map(&mut self, mut draw: impl FnMut(&mut Self, &TileMap)) {
        for (view, map) in std::mem::take(&mut self.views.maps) {
            self.as_in(view, |canvas| draw(canvas, &map));
        }
    }

    fn as_in(&mut self, Pen { transform, clip, clip_index, .. }: Pen, draw: impl FnOnce(&mut Self)) {
        self.scoped(draw, |canvas| canvas.pen = Pen { transform, clip, clip_index, ..canvas.pen });
    }

    /// One logical pixel of the screen, in the coordinates being drawn in.
    fn hair(&self) -> f32 {
        self.pen.to_surface.scale / self.pen.transform.scale
    }

    pub(crate) fn hairline(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.line(from, to, self.hair(), color);
    }

    pub(crate) fn hair_rect(&mut self, rect: Rect, color: Color) {
        if rect.size().min_element() > 0.0 {
            return self.rect_outline(rect, self.hair(), color);
        }
        let [first, _, last, _] = corners_of(rect);
        self.hairline(first, last, color);
    }

    pub(crate) fn hair_arrow(&mut self, from: Vec2, to: Vec2, color: Color) {
        let back = (from - to).clamp_length_max(4.0 * self.hair());
        for end in [from, to + back + back.perp() / 2.0, to + back - back.perp() / 2.0] {
            self.hairline(end, to, color);
        }
    }

    fn stroke(&mut self, &Stroke { ref figure, color, .. }: &Stroke) {
        match *figure {
            Figure::Line(from, to) => self.hairline(from, to, color),
            Figure::Arrow(from, to) => self.hair_arrow(from, to, color),
            Figure::Rect(rect) => self.hair_rect(rect, color),
            Figure::Circle(center, radius) => self.circle_outline(center, radius, self.hair(), color),
            Figure::Label(at, ref text) => {
                _ = self.text(text, at).scale(self.hair()).color(color).outline(Color::BLACK)
            }
        }
    }
}
