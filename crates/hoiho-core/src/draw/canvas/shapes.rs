//! Rectangles, lines, circles, polygons and gradients.
//!
//! Curved and slanted shapes are cut into rows of pixels here. Both renderers then show exactly the same pixels, and
//! see-through shapes have no seams.

use std::ops::Range;

use hoiho_draw::Color;

use super::{Canvas, Paint, Position, corners_of};
use crate::base::Interpolate;
use crate::base::math::{Rect, Vec2, bounds_of, snap, vec2};

impl Canvas {
    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        let placed = self.pen.transform.place_rect(rect);
        self.stand_on(placed.max.y);
        self.push(corners_of(placed), Paint::plain(color));
    }

    /// Draws the edge of a rectangle, this thick, on its inside.
    pub fn rect_outline(&mut self, rect: Rect, thickness: f32, color: Color) {
        let Rect { min, max } = self.pen.transform.place_rect(rect);
        let edge = snap(Vec2::splat(thickness * self.pen.transform.scale));
        let near = (min + edge).min(max);
        let far = (max - edge).max(near);
        self.stand_on(max.y);
        for (min, max) in [
            (min, vec2(max.x, near.y)),
            (vec2(min.x, near.y), vec2(near.x, far.y)),
            (vec2(far.x, near.y), vec2(max.x, far.y)),
            (vec2(min.x, far.y), max),
        ] {
            self.push(corners_of(Rect { min, max }), Paint::plain(color));
        }
    }

    /// Fills a rectangle with a colour that changes from its top to its bottom.
    pub fn gradient_down(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.gradient(rect, 1, top, bottom);
    }

    /// Fills a rectangle with a colour that changes from its left to its right.
    pub fn gradient_across(&mut self, rect: Rect, left: Color, right: Color) {
        self.gradient(rect, 0, left, right);
    }

    /// Draws a straight line from the pixel at one point to the pixel at another, both included.
    pub fn line(&mut self, from: impl Position, to: impl Position, thickness: f32, color: Color) {
        let transform = self.pen.transform;
        let width = thickness * transform.scale;
        // An odd width is centred on a pixel, an even one between two.
        let middle = if width.round() % 2.0 == 1.0 { 0.5 } else { 0.0 };
        let [from, to] = [from.shown(self), to.shown(self)].map(|end| transform.place(end) + middle);
        let along = (to - from).normalize_or(Vec2::X);
        // A hairline is as wide as its steepness needs for one pixel a step, with no doubled corners.
        let width = if width > 0.0 && width < 1.5 { along.abs().max_element() } else { width.max(0.0) };
        let (cap, side) = (along * 0.5, along.perp() * width / 2.0);
        self.stand_on(from.y.max(to.y));
        // The nudge keeps pixel centres off the edges, where renderers may disagree.
        let corners = [from - cap - side, to + cap - side, to + cap + side, from - cap + side];
        self.push(corners.map(|corner| corner + vec2(0.013, 0.031)), Paint::plain(color));
    }

    /// Fills a circle.
    pub fn circle(&mut self, center: impl Position, radius: f32, color: Color) {
        self.circle_outline(center, radius, f32::INFINITY, color);
    }

    /// Draws the edge of a circle, this thick, on its inside.
    pub fn circle_outline(&mut self, center: impl Position, radius: f32, thickness: f32, color: Color) {
        let transform = self.pen.transform;
        let (outer, inner) = (radius * transform.scale, (radius - thickness).max(0.0) * transform.scale);
        // An odd width is centred on a pixel, an even one between two.
        let middle = Vec2::splat(if (outer * 2.0).round() % 2.0 == 1.0 { 0.5 } else { 0.0 });
        let placed = transform.place_corner(center.shown(self), &center.stride(self), -middle);
        self.stand_on(placed.y + outer);
        let center = transform.turned([placed])[0] + middle;
        for row in self.rows_of(center.y - outer, center.y + outer) {
            let height = row as f32 + 0.5 - center.y;
            let [outer, inner] = [outer, inner].map(|radius| (radius * radius - height * height).max(0.0).sqrt());
            if inner > 0.0 {
                self.span(row, center.x - outer, center.x - inner, color);
                self.span(row, center.x + inner, center.x + outer, color);
            } else {
                self.span(row, center.x - outer, center.x + outer, color);
            }
        }
    }

    /// Fills the polygon with these corners. It may have dents; where it crosses itself, every other region is filled.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color) {
        self.polygon_rows(corners, |span| self.push_upright(span, Paint::plain(color)));
    }

    /// Visits the pixels inside a polygon, as rectangles one row high.
    pub(super) fn polygon_rows(&self, corners: impl IntoIterator<Item = Vec2>, mut visit: impl FnMut(Rect)) {
        let transform = self.pen.transform;
        let (mut points, mut crossings) = (self.scratch.points.take(), self.scratch.crossings.take());
        points.clear();
        points.extend(corners.into_iter().map(|corner| transform.turned([transform.place(corner)])[0]));
        let bounds = bounds_of(points.iter().copied());
        self.stand_on_lowest(points.iter().copied());
        for row in self.rows_of(bounds.min.y, bounds.max.y) {
            let y = row as f32 + 0.5;
            crossings.clear();
            for (&a, &b) in points.iter().zip(points.iter().cycle().skip(1)) {
                // Top to bottom, so that two polygons agree on an edge that they share.
                let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
                if top.y <= y && y < bottom.y {
                    crossings.push(top.x.interpolate(bottom.x, (y - top.y) / (bottom.y - top.y)));
                }
            }
            crossings.sort_unstable_by(f32::total_cmp);
            crossings.chunks_exact(2).filter_map(|pair| span_of(row, pair[0], pair[1])).for_each(&mut visit);
        }
        self.scratch.points.set(points);
        self.scratch.crossings.set(crossings);
    }

    /// A strip for each shade, of which eight bits have at most 256.
    fn gradient(&mut self, rect: Rect, axis: usize, from: Color, to: Color) {
        let placed = self.pen.transform.place_rect(rect);
        let length = placed.size()[axis];
        let strips = length.clamp(1.0, 256.0) as u32;
        let edge = |strip: u32| placed.min[axis] + (length * strip as f32 / strips as f32).round();
        self.stand_on(placed.max.y);
        for strip in 0..strips {
            let mut part = placed;
            (part.min[axis], part.max[axis]) = (edge(strip), edge(strip + 1));
            let color = from.interpolate(to, strip as f32 / (strips - 1).max(1) as f32);
            self.push(corners_of(part), Paint::plain(color));
        }
    }

    /// The rows in view between two heights on the surface.
    fn rows_of(&self, top: f32, bottom: f32) -> Range<u32> {
        if top < bottom {
            top.max(self.pen.clip.min.y) as u32..bottom.min(self.pen.clip.max.y).ceil() as u32
        } else {
            0..0
        }
    }

    fn span(&mut self, row: u32, left: f32, right: f32, color: Color) {
        span_of(row, left, right).inspect(|span| self.push_upright(*span, Paint::plain(color)));
    }
}

fn span_of(row: u32, left: f32, right: f32) -> Option<Rect> {
    Some(Rect { min: snap(vec2(left, row as f32)), max: snap(vec2(right, row as f32 + 1.0)) })
        .filter(|span| span.min.x < span.max.x)
}
