//! Shapes with smooth edges, for games that are not pixel art. Each edge is a strip, one pixel wide, that fades out.

use hoiho_draw::Color;
use hoiho_draw::shader::MeshVertex;

use super::MeshOptions;
use super::stroke::{Cut, cuts};
use crate::base::math::{Angle, Rect, Vec2, vec2};
use crate::draw::canvas::{Canvas, Position};

/// A rectangle with round corners, on the surface.
struct Rounded {
    center: Vec2,
    /// Where its x axis points.
    axis: Vec2,
    half: Vec2,
    radius: f32,
}

impl Canvas {
    /// Draws a line with smooth edges and round ends.
    pub fn smooth_line(&mut self, from: impl Position, to: impl Position, thickness: f32, color: Color) {
        let (from, to) = (self.steady(from), self.steady(to));
        let (radius, axis) = (thickness * self.pen.transform.scale / 2.0, (to - from).normalize_or(Vec2::X));
        let half = vec2(from.distance(to) / 2.0 + radius, radius);
        self.draw_rounded(Rounded { center: from.midpoint(to), axis, half, radius }, f32::INFINITY, color);
    }

    /// Draws a line with smooth edges through some points. If the last is the first, it is closed.
    pub fn smooth_path(&mut self, points: impl IntoIterator<Item = impl Position>, thickness: f32, color: Color) {
        let (points, mut band) = (self.placed_points(points), Band::new(self, thickness, color));
        let has_ends = points.len() <= 3 || points.first() != points.last();
        cuts(&points, |cut| band.add(cut, has_ends));
        band.finish(has_ends);
        self.meshes.points.set(points);
    }

    /// Fills a circle, with a smooth edge.
    pub fn smooth_circle(&mut self, center: impl Position, radius: f32, color: Color) {
        self.rounded_about(center, Vec2::splat(radius), radius, f32::INFINITY, color);
    }

    /// Draws part of the edge of a circle, smoothly, from one angle and on by `sweep`, which is clockwise.
    ///
    /// It is this thick on the circle's inside, so an arc as thick as its radius is a slice of a pie.
    pub fn arc(&mut self, center: impl Position, radius: f32, from: Angle, sweep: Angle, thickness: f32, color: Color) {
        let (transform, degrees, thickness) = (self.pen.transform, sweep.to_degrees(), thickness.min(radius));
        if degrees.abs() >= 360.0 {
            return self.rounded_about(center, Vec2::splat(radius), radius, thickness, color);
        }
        let (center, mut band) = (self.steady(center), Band::new(self, thickness, color));
        let steps = (steps_in_a_quarter(radius * transform.scale) as f32 * degrees.abs() / 90.0).ceil();
        for step in (0..=steps as u32).filter(|_| steps > 0.0) {
            let side = transform.axis().rotate((from + sweep * (step as f32 / steps)).direction());
            let middle = center + side * (radius - thickness / 2.0) * transform.scale;
            band.add(Cut { middle, side, along: side.perp() * degrees.signum(), distance: 0.0 }, true);
        }
        band.finish(true);
    }

    /// Fills a rectangle whose corners are rounded to this radius, with smooth edges.
    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.rounded_rect_outline(rect, radius, f32::INFINITY, color);
    }

    /// Draws the edge of such a rectangle, this thick, on its inside.
    pub fn rounded_rect_outline(&mut self, rect: Rect, radius: f32, thickness: f32, color: Color) {
        self.rounded_about(rect.center(), rect.size() / 2.0, radius, thickness, color);
    }

    fn steady(&self, position: impl Position) -> Vec2 {
        self.pen.transform.steadily(position.shown(self), position.stride(self))
    }

    fn rounded_about(&self, center: impl Position, half: Vec2, radius: f32, thickness: f32, color: Color) {
        let (center, axis, scale) = (self.steady(center), self.pen.transform.axis(), self.pen.transform.scale);
        self.draw_rounded(
            Rounded { center, axis, half: half * scale, radius: radius * scale },
            thickness * scale,
            color,
        );
    }

    fn draw_rounded(&self, Rounded { center, axis, half, radius }: Rounded, thickness: f32, color: Color) {
        let may_show = Rect::around(center, Vec2::splat(2.0 * (half.length() + 2.0))).overlaps(self.pen.clip);
        if !(may_show && half.cmpgt(Vec2::ZERO).all() && thickness > 0.0) {
            return;
        }
        // What is thinner than a pixel is drawn a pixel thick, and fainter.
        let (is_filled, cover) = (thickness >= half.min_element(), (half * 2.0).min(Vec2::ONE).element_product());
        let (half, mut mesh) = (half.max(Vec2::splat(0.5)), self.begin_mesh());
        let (deepest, radius) = (half.min_element(), radius.max(0.0).min(half.min_element()));
        let (insets, cover) = match is_filled {
            true => ([-0.5, 0.5, deepest, deepest], cover),
            false => (edges(thickness).map(|edge| edge + thickness / 2.0), thickness.min(1.0)),
        };
        mesh.tint(color.opacity(cover));
        let (steps, mut last) = (if radius > 0.0 { steps_in_a_quarter(radius) } else { 0 }, None);
        let places = (0..4).flat_map(|quarter| (0..=steps).map(move |step| (quarter, step))).chain([(0, 0)]);
        for (quarter, step) in places {
            let turn = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][quarter];
            let (corner, way) = (
                turn.rotate(Vec2::ONE),
                turn.rotate(Angle::degrees(90.0 * step as f32 / steps.max(1) as f32).direction()),
            );
            let row = faded(insets.map(|inset| {
                let rest = radius - inset.min(deepest);
                center
                    + axis.rotate(corner * (half - radius) + if rest > 0.0 && steps > 0 { way } else { corner } * rest)
            }));
            last.replace(row).inspect(|last| mesh.join(last, &row));
        }
    }
}

/// So many straight steps stray at most a tenth of a pixel from the curve.
fn steps_in_a_quarter(radius: f32) -> u32 {
    ((radius.sqrt() * 1.8).ceil() as u32).clamp(2, 128)
}

/// Across a band, from its middle: where it begins to show, is whole, begins to fade, and is gone.
fn edges(thickness: f32) -> [f32; 4] {
    let half = thickness.max(1.0) / 2.0;
    [-half - 0.5, 0.5 - half, half - 0.5, half + 0.5]
}

fn faded(positions: [Vec2; 4]) -> [MeshVertex; 4] {
    let colors = [0, u32::MAX, u32::MAX, 0];
    [0, 1, 2, 3].map(|at| MeshVertex { position: positions[at], point: Vec2::ZERO, color: colors[at] })
}

/// A smooth band being made, cut by cut.
struct Band<'a> {
    mesh: MeshOptions<'a>,
    edges: [f32; 4],
    /// The latest row that has been joined.
    row: Option<[MeshVertex; 4]>,
    /// Held back, since the last cut is made otherwise.
    waiting: Option<Cut>,
}

impl<'a> Band<'a> {
    fn new(canvas: &'a Canvas, thickness: f32, color: Color) -> Self {
        let (mut mesh, thickness) = (canvas.begin_mesh(), thickness * canvas.pen.transform.scale);
        mesh.tint(color.opacity(thickness));
        Self { mesh, edges: edges(thickness), row: None, waiting: None }
    }

    fn add(&mut self, cut: Cut, has_ends: bool) {
        if self.row.is_none() && has_ends {
            self.join(cut, -0.5, false);
            self.join(cut, 0.5, true);
        } else if let Some(earlier) = self.waiting.replace(cut) {
            self.join(earlier, 0.0, true);
        }
    }

    fn finish(mut self, has_ends: bool) {
        match self.waiting {
            Some(cut) if has_ends => {
                [(-0.5, true), (0.5, false)].into_iter().for_each(|(by, shows)| self.join(cut, by, shows))
            }
            Some(cut) => self.join(cut, 0.0, true),
            None => {}
        }
    }

    fn join(&mut self, Cut { middle, side, along, .. }: Cut, onwards: f32, shows: bool) {
        let row = faded(self.edges.map(|edge| middle + along * onwards + side * edge));
        let row = row.map(|vertex| MeshVertex { color: if shows { vertex.color } else { 0 }, ..vertex });
        self.row.replace(row).inspect(|last| self.mesh.join(last, &row));
    }
}
