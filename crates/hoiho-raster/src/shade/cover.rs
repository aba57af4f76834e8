//! The stretches of pixels that a shaded quad or a triangle covers in one band, and how the varyings change over them.

use glam::{DVec2, Vec2};
use hoiho_draw::Quad;
use hoiho_draw::shader::MeshVertex;

use super::Planes;
use crate::bins::Item;
use crate::cover::SIDE;
use crate::outline::Outline;

/// Takes the planes, a row of the surface, and the first column inside and the first beyond.
pub trait Add: FnMut(&Planes, usize, usize, usize) {}
impl<T: FnMut(&Planes, usize, usize, usize)> Add for T {}

/// A corner, and the ways to two others.
struct Frame {
    origin: DVec2,
    /// How far a step of one pixel goes along each way.
    rates: [DVec2; 2],
    is_clockwise: bool,
}

impl Frame {
    #[inline]
    fn of([origin, first, second]: [DVec2; 3]) -> Option<Self> {
        let (first, second) = (first - origin, second - origin);
        let area = first.perp_dot(second);
        let rates = [-second.perp() / area, first.perp() / area];
        (area != 0.0).then_some(Self { origin, rates, is_clockwise: area > 0.0 })
    }

    /// Of a varying that has these values at the three corners.
    #[inline]
    fn plane(&self, [own, first, second]: [f64; 3]) -> [f64; 3] {
        let slope = self.rates[0] * (first - own) + self.rates[1] * (second - own);
        [own + slope.dot(0.5 - self.origin), slope.x, slope.y]
    }

    #[inline]
    fn planes(&self, points: [Vec2; 3], colors: [u32; 3]) -> Planes {
        let point = |axis: usize| self.plane(points.map(|point| point[axis].into()));
        let channel = |shift: u32| self.plane(colors.map(|color| f64::from(color >> shift & 255) * (1.0 / 255.0)));
        [point(0), point(1), [0.5, 1.0, 0.0], [0.5, 0.0, 1.0], channel(16), channel(8), channel(0), channel(24)]
    }
}

#[inline]
pub fn quad(quad: &Quad, [first, last]: [Vec2; 2], item: &Item, band_top: usize, add: &mut impl Add) {
    let Some(frame) = Frame::of([0, 1, 3].map(|corner| quad.corners[corner].as_dvec2())) else { return };
    let planes = frame.planes([first, first.with_x(last.x), first.with_y(last.y)], [u32::MAX; 3]);
    let outline = Outline::new(&quad.corners, frame.is_clockwise);
    for block in usize::from(item.y) / SIDE..usize::from(item.y + item.height).div_ceil(SIDE) {
        let spans = outline.spans(item, band_top, block * SIDE);
        for (row, (from, to)) in spans.starts.into_iter().zip(spans.ends).enumerate() {
            add(&planes, band_top + block * SIDE + row, from as usize, to as usize);
        }
    }
}

/// An edge is always followed from its top, with the same arithmetic, so two triangles that share it agree on it.
#[inline]
pub fn triangle(&[a, b, c]: &[MeshVertex; 3], item: &Item, band_top: usize, add: &mut impl Add) {
    let in_order = |a: Vec2, b: Vec2| if a.y <= b.y { (a, b) } else { (b, a) };
    let (top, bottom) = in_order(a.position, b.position);
    let (middle, bottom) = in_order(bottom, c.position);
    let (top, middle) = in_order(top, middle);
    let first_row = band_top + usize::from(item.y);
    let row_at = |point: Vec2| pixel_at(point.y.into(), first_row, first_row + usize::from(item.height));
    let rows = [row_at(top), row_at(middle), row_at(bottom)];
    if rows[0] == rows[2] {
        return;
    }
    let Some(frame) = Frame::of([a, b, c].map(|vertex| vertex.position.as_dvec2())) else { return };
    let planes = frame.planes([a.point, b.point, c.point], [a.color, b.color, c.color]);
    let edge = |from: Vec2, to: Vec2| {
        let (from, way) = (from.as_dvec2(), to.as_dvec2() - from.as_dvec2());
        let (slope, left) = (way.x / way.y, usize::from(item.x));
        move |y: usize| pixel_at(from.x + (y as f64 + 0.5 - from.y) * slope, left, left + usize::from(item.width))
    };
    let long = edge(top, bottom);
    for (short, rows) in [(edge(top, middle), rows[0]..rows[1]), (edge(middle, bottom), rows[1]..rows[2])] {
        for y in rows {
            let (one, other) = (long(y), short(y));
            add(&planes, y, one.min(other), one.max(other));
        }
    }
}

/// The first pixel whose centre is not before a coordinate, within limits.
#[inline]
fn pixel_at(coordinate: f64, least: usize, most: usize) -> usize {
    // Counted back from beyond any surface, since cutting off a fraction is quick and rounding up is not.
    (65_536 - ((65_536.5 - coordinate) as i32).clamp(0, 65_536) as usize).clamp(least, most)
}
