//! The stretches of pixels that a shaded quad or a triangle covers in one band, and how the varyings change over them.

use glam::{DVec2, Vec2};
use hoiho_draw::Quad;
use hoiho_draw::shader::MeshVertex;

use super::Planes;
use crate::band::ROWS;
use crate::bins::Item;
use crate::cover::SIDE;
use crate::outline::Outline;

/// What a shape covers of some consecutive rows.
pub struct Rows {
    pub planes: Planes,
    /// On the surface.
    pub first: usize,
    pub count: usize,
    /// For each, the first column inside and the first beyond.
    pub spans: [[i32; 2]; ROWS],
}

impl Rows {
    pub const NONE: Self = Self { planes: [[0.0; 3]; _], first: 0, count: 0, spans: [[0; 2]; ROWS] };

    /// Those that are not empty, each as its row, its first column and its length.
    #[inline(always)]
    pub fn runs(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let all = (self.first..).zip(&self.spans[..self.count]).filter(|(_, [from, to])| from < to);
        all.map(|(y, &[from, to])| (y, from as usize, (to - from) as usize))
    }
}

/// A corner, and the ways to two others.
struct Frame {
    origin: DVec2,
    /// How far a step of one pixel goes along each way.
    rates: [DVec2; 2],
    is_clockwise: bool,
}

impl Frame {
    #[inline(always)]
    fn of([origin, first, second]: [DVec2; 3]) -> Option<Self> {
        let (first, second) = (first - origin, second - origin);
        let area = first.perp_dot(second);
        let rates = [-second.perp() / area, first.perp() / area];
        (area != 0.0).then_some(Self { origin, rates, is_clockwise: area > 0.0 })
    }

    /// Of a varying that has these values at the three corners.
    #[inline(always)]
    fn plane(&self, [own, first, second]: [f64; 3]) -> [f64; 3] {
        let slope = self.rates[0] * (first - own) + self.rates[1] * (second - own);
        [own + slope.dot(0.5 - self.origin), slope.x, slope.y]
    }

    #[inline(always)]
    fn planes(&self, points: [Vec2; 3], colors: [u32; 3]) -> Planes {
        let point = |axis: usize| self.plane(points.map(|point| point[axis].into()));
        let channel = |shift: u32| self.plane(colors.map(|color| f64::from(color >> shift & 255) * (1.0 / 255.0)));
        [point(0), point(1), [0.5, 1.0, 0.0], [0.5, 0.0, 1.0], channel(16), channel(8), channel(0), channel(24)]
    }
}

impl Rows {
    #[inline(always)]
    pub fn cover_quad(&mut self, quad: &Quad, [first, last]: [Vec2; 2], item: &Item, band_top: usize) {
        self.count = 0;
        let Some(frame) = Frame::of([0, 1, 3].map(|corner| quad.corners[corner].as_dvec2())) else { return };
        self.planes = frame.planes([first, first.with_x(last.x), first.with_y(last.y)], [u32::MAX; 3]);
        let outline = Outline::new(&quad.corners, frame.is_clockwise);
        let blocks = usize::from(item.y) / SIDE..usize::from(item.y + item.height).div_ceil(SIDE);
        (self.first, self.count) = (band_top + blocks.start * SIDE, blocks.len() * SIDE);
        for (block, room) in blocks.zip(self.spans.chunks_exact_mut(SIDE)) {
            let spans = outline.spans(item, band_top, block * SIDE);
            (0..SIDE).for_each(|row| room[row] = [spans.starts[row], spans.ends[row]]);
        }
    }

    /// An edge is always followed from its top, with the same arithmetic, so two triangles that share it agree on it.
    #[inline(always)]
    pub fn cover_triangle(&mut self, [a, b, c]: &[MeshVertex; 3], item: &Item, band_top: usize) {
        let (heights, first_row) =
            ([a.position.y, b.position.y, c.position.y], (band_top + usize::from(item.y)) as f32);
        let (least, most) = (first_row, first_row + f32::from(item.height));
        self.count = 0;
        if heights.iter().fold(true, |all, y| all & (*y < least))
            | heights.iter().fold(true, |all, y| all & (*y > most))
        {
            return;
        }
        let in_order = |a: Vec2, b: Vec2| if a.y <= b.y { (a, b) } else { (b, a) };
        let (top, bottom) = in_order(a.position, b.position);
        let (middle, bottom) = in_order(bottom, c.position);
        let (top, middle) = in_order(top, middle);
        let Some(frame) = Frame::of([a, b, c].map(|vertex| vertex.position.as_dvec2())) else { return };
        self.planes = frame.planes([a.point, b.point, c.point], [a.color, b.color, c.color]);
        let [first, end] = [top, bottom].map(|corner| pixel_at(corner.y.into(), least.into(), most.into()));
        (self.first, self.count) = (first as usize, (end - first) as usize);

        let slope =
            |from: Vec2, to: Vec2| (f64::from(to.x) - f64::from(from.x)) / (f64::from(to.y) - f64::from(from.y));
        let (long, upper, lower) = (slope(top, bottom), slope(top, middle), slope(middle, bottom));
        let (top, middle, left, right) =
            (top.as_dvec2(), middle.as_dvec2(), item.x.into(), (item.x + item.width).into());
        // In whole groups, which need no branch.
        for (group, spans) in (0..).zip(self.spans[..self.count.next_multiple_of(8)].as_chunks_mut::<8>().0) {
            for (row, span) in (0..).zip(spans) {
                let y = f64::from(first + 8 * group + row) + 0.5;
                let short = if y < middle.y { top.x + (y - top.y) * upper } else { middle.x + (y - middle.y) * lower };
                let (one, other) = (pixel_at(top.x + (y - top.y) * long, left, right), pixel_at(short, left, right));
                *span = [one.min(other), one.max(other)];
            }
        }
    }
}

/// The first pixel whose centre is not before a coordinate, within limits.
#[inline(always)]
fn pixel_at(coordinate: f64, least: f64, most: f64) -> i32 {
    // Adding this rounds to a whole number, which then lies in the low bits. A half is first made a little less.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    let raised = if coordinate > least { coordinate } else { least };
    (if raised < most { raised } else { most } - 1e-9 + ROUNDER).to_bits() as i32
}
