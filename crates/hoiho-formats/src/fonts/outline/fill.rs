//! From a glyph's curves to pixels.
//!
//! A font's own hinting programs are not run. Instead the baseline and the tops of small letters and capitals are moved
//! to whole pixels, which sharpens small text in any font, and leaves widths alone.

use ab_glyph_rasterizer::{Rasterizer, point};
use hoiho_core::assets::font::Mask;
use hoiho_core::math::{Vec2, vec2};
use skrifa::instance::{Location, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// Far more than the most ornate glyph has. Parts that use other parts can multiply without bound.
const MOST_CURVES: usize = 65_536;

/// Closed runs of curves: at first in the font's units with y up, and once fitted in pixels with y down.
#[derive(Default)]
pub(super) struct Path {
    /// The points of each, and how many of them count: 2 for a line, 3 or 4 for a curve.
    curves: Vec<([Vec2; 4], usize)>,
    start: Vec2,
    pen: Vec2,
}

impl Path {
    /// Empty if the glyph is damaged.
    pub fn of(font: &FontRef, glyph: GlyphId, location: &Location) -> Self {
        let mut path = Self::default();
        let drawn = font
            .outline_glyphs()
            .get(glyph)
            .is_some_and(|glyph| glyph.draw((Size::unscaled(), location), &mut path).is_ok());
        path.close();
        if drawn && path.curves.len() < MOST_CURVES { path } else { Self::default() }
    }

    pub fn top(&self) -> f32 {
        self.points().fold(0.0, |top, point| point.y.max(top))
    }

    pub fn fitted(self, scale: f32, shift: f32, heights: [f32; 2]) -> Self {
        let [small, capital] = heights.map(|height| height * scale);
        // Small letters are easier to read a little too tall than too short.
        let (small_lift, capital_lift) = ((small + 0.1).round() - small, capital.round() - capital);
        let lift = |y: f32| match y {
            _ if small < 3.0 || y <= 0.0 => 0.0,
            _ if y <= small => small_lift * y / small,
            _ if capital < small + 1.0 => small_lift,
            _ => small_lift + (capital_lift - small_lift) * ((y - small) / (capital - small)).min(1.0),
        };
        self.moved(|point| vec2(point.x * scale + shift, -point.y * scale - lift(point.y * scale)))
    }

    pub fn moved(mut self, to: impl Fn(Vec2) -> Vec2) -> Self {
        self.curves.iter_mut().flat_map(|(points, _)| points).for_each(|point| *point = to(*point));
        self
    }

    pub fn fill(&self, most: u16) -> Option<Mask> {
        let mut mask = frame(self.points(), most)?;
        let (width, height) = (usize::from(mask.width), usize::from(mask.height));
        let mut rasterizer = Rasterizer::new(width, height);
        for (points, count) in &self.curves {
            let [a, b, c, d] = points.map(|at| point(at.x - mask.offset.x, at.y - mask.offset.y));
            match count {
                2 => rasterizer.draw_line(a, b),
                3 => rasterizer.draw_quad(a, b, c),
                _ => rasterizer.draw_cubic(a, b, c, d),
            }
        }
        mask.coverage = vec![0; width * height];
        rasterizer.for_each_pixel(|index, covered| mask.coverage[index] = (covered * 255.0 + 0.5) as u8);
        Some(mask)
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.curves.iter().flat_map(|(points, count)| &points[..*count]).copied()
    }

    fn add(&mut self, onward: &[Vec2]) {
        let mut points = [self.pen; 4];
        points[1..=onward.len()].copy_from_slice(onward);
        self.pen = points[onward.len()];
        if self.curves.len() < MOST_CURVES {
            self.curves.push((points, onward.len() + 1));
        }
    }
}

/// The place and the size of a mask round some points, unless a side would exceed `most`.
pub(super) fn frame(points: impl IntoIterator<Item = Vec2>, most: u16) -> Option<Mask> {
    let bounds = points.into_iter().map(|point| (point, point)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let Some((min, max)) = bounds else { return Some(Mask::default()) };
    // The empty pixel all round lets a stretched glyph fade out at its edges.
    let (offset, size) = (min.floor() - 1.0, max.ceil() - min.floor() + 2.0);
    let fits = size.cmple(Vec2::splat(most.into())).all();
    fits.then(|| Mask { offset, width: size.x as u16, height: size.y as u16, ..Mask::default() })
}

impl OutlinePen for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.close();
        (self.start, self.pen) = (vec2(x, y), vec2(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(&[vec2(x, y)]);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.add(&[vec2(control_x, control_y), vec2(x, y)]);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.add(&[vec2(first_x, first_y), vec2(second_x, second_y), vec2(x, y)]);
    }

    fn close(&mut self) {
        if self.pen != self.start {
            self.add(&[self.start]);
        }
    }
}
