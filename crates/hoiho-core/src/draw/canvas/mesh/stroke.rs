//! Bands that follow a line of points.

use hoiho_draw::shader::MeshVertex;
use hoiho_draw::{Blend, Color, Sampling, premultiply};

use super::MeshOptions;
use crate::base::math::{Vec2, vec2};
use crate::draw::canvas::{Canvas, Drawable, Position};

/// A corner whose point would be more than twice as far out as the edges is cut off. This is the cosine of that turn.
const SHARPEST_POINT: f32 = -0.5;

/// A cut across a band.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub middle: Vec2,
    /// The way to one edge, so long that the band is as wide in a corner as elsewhere.
    pub side: Vec2,
    /// The way on, with length 1.
    pub along: Vec2,
    /// How far it is from the start.
    pub distance: f32,
}

/// Visits the cuts of a band. If the last point is the first, the band is a ring.
pub(super) fn cuts(points: &[Vec2], mut visit: impl FnMut(Cut)) {
    let (count, mut distance) = (points.len(), 0.0);
    let is_ring = count > 3 && points.first() == points.last();
    let way = |from: usize| (points[from + 1] - points[from]).normalize_or(Vec2::X);
    for (index, &middle) in points.iter().enumerate().filter(|_| count > 1) {
        let (first, last) = if is_ring { (count - 2, 0) } else { (0, count - 2) };
        let (before, after) =
            (way(index.checked_sub(1).unwrap_or(first)), way(if index + 1 < count { index } else { last }));
        distance += middle.distance(points[index.saturating_sub(1)]);
        if before.dot(after) >= SHARPEST_POINT {
            visit(Cut { middle, side: (before + after).perp() / (1.0 + before.dot(after)), along: after, distance });
        } else {
            let both = [before, after].into_iter().skip(usize::from(index == 0));
            both.for_each(|along| visit(Cut { middle, side: along.perp(), along, distance }));
        }
    }
}

impl Canvas {
    /// Draws a band of this width through some points, from its tail to its head: the trail of a sword or a comet, say.
    pub fn ribbon(&self, points: impl IntoIterator<Item = impl Position>, width: f32) -> RibbonOptions<'_> {
        let (points, width) = (self.placed_points(points), width * self.pen.transform.scale);
        RibbonOptions { mesh: self.begin_mesh(), points, width, colors: [Color::WHITE; 2], tapers: false }
    }

    /// On the surface, with none twice in a row. The list goes back to the scratch afterwards.
    pub(super) fn placed_points(&self, points: impl IntoIterator<Item = impl Position>) -> Vec<Vec2> {
        let mut placed = self.meshes.points.take();
        placed.clear();
        placed.extend(
            points
                .into_iter()
                .map(|point| self.pen.transform.exactly(point.shown(self)))
                .filter(|point| point.is_finite()),
        );
        placed.dedup();
        placed
    }
}

/// The options of one [`Canvas::ribbon`] call. It is drawn at the end of the statement.
pub struct RibbonOptions<'a> {
    mesh: MeshOptions<'a>,
    points: Vec<Vec2>,
    width: f32,
    colors: [Color; 2],
    tapers: bool,
}

impl RibbonOptions<'_> {
    /// Stretches a picture along it, with the picture's left edge at the tail.
    pub fn sprite(&mut self, picture: impl Drawable) -> &mut Self {
        self.mesh.sprite(picture);
        self
    }

    /// Its colour, or the tint of its picture.
    pub fn color(&mut self, color: Color) -> &mut Self {
        self.colors(color, color)
    }

    /// Changes its colour along its length. A transparent tail fades out.
    pub fn colors(&mut self, tail: Color, head: Color) -> &mut Self {
        self.colors = [tail, head];
        self
    }

    /// Narrows it to a point at its tail.
    pub fn taper(&mut self) -> &mut Self {
        self.tapers = true;
        self
    }

    /// Mixes it with what is behind it in another way than the canvas's.
    pub fn blend(&mut self, blend: Blend) -> &mut Self {
        self.mesh.blend(blend);
        self
    }

    /// Reads the picture in another way than [`Config::sampling`](crate::Config::sampling) says.
    pub fn sampling(&mut self, sampling: Sampling) -> &mut Self {
        self.mesh.sampling(sampling);
        self
    }
}

impl Drop for RibbonOptions<'_> {
    fn drop(&mut self) {
        let length: f32 = self.points.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        // Mixed once premultiplied, or a tail of `Color::TRANSPARENT` would darken it.
        let ([tail, head], mut last) = (self.colors.map(|color| premultiply(color).to_le_bytes().map(f32::from)), None);
        cuts(&self.points, |Cut { middle, side, distance, .. }| {
            let share = (distance / length).min(1.0);
            let half = side * self.width.max(0.0) / 2.0 * if self.tapers { share } else { 1.0 };
            let color =
                u32::from_le_bytes([0, 1, 2, 3].map(|at| (tail[at] + (head[at] - tail[at]) * share + 0.5) as u8));
            // A corner in the middle keeps the picture from zigzagging where the width changes.
            let row = [0.0, 0.5, 1.0].map(|v| MeshVertex {
                position: middle + half * (2.0 * v - 1.0),
                point: vec2(share, v),
                color,
            });
            last.replace(row).inspect(|last| self.mesh.join(last, &row));
        });
        self.mesh.canvas.meshes.points.set(std::mem::take(&mut self.points));
    }
}
