//! How much of each pixel a glyph covers, and the same for its outline.

use super::Bitmaps;
use crate::base::math::Vec2;

/// The pixels of one glyph.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Mask {
    /// From the pen, on the baseline, to the top left corner.
    pub offset: Vec2,
    pub width: u16,
    pub height: u16,
    /// Row by row.
    pub coverage: Vec<u8>,
    /// The same pixels, premultiplied, if the glyph has colours of its own.
    pub colors: Option<Vec<u32>>,
}

impl Mask {
    pub(crate) fn of_picture(font: &Bitmaps, glyph: u32) -> Self {
        let picture = font.pictures[glyph as usize];
        let (page, source) = (&font.pages[picture.page], picture.source);
        let rows = page.pixels().chunks(page.rect().width.into()).skip(source.y.into()).take(source.height.into());
        let pixels = rows.flat_map(|row| &row[source.x.into()..][..source.width.into()]);
        let coverage = pixels.map(|pixel| (pixel >> 24) as u8).collect();
        Self { offset: picture.offset, width: source.width, height: source.height, coverage, colors: None }
    }

    /// Spread by a whole number of pixels with hard edges, corners included, as pixel art is outlined.
    pub(crate) fn spread_hard(&self, radius: f32) -> Self {
        self.spread(radius, |coverage, distance| if distance <= radius + 0.5 { coverage } else { 0.0 })
    }

    /// Spread by any radius with round corners. A pixel's coverage tells how far into it the glyph reaches.
    pub(crate) fn spread_smooth(&self, radius: f32) -> Self {
        self.spread(radius, |coverage, distance| radius + coverage - distance)
    }

    /// Each pixel takes the most that any pixel of the glyph gives it, from that one's coverage and distance.
    fn spread(&self, radius: f32, given: impl Fn(f32, f32) -> f32) -> Self {
        if self.coverage.iter().all(|coverage| *coverage == 0) {
            return Self::default();
        }
        let (reach, width, height) = (radius.ceil() as usize, usize::from(self.width), usize::from(self.height));
        let (side, stride) = (2 * reach + 1, width + 2 * reach);
        let squared = |index: usize| (index % side).abs_diff(reach).pow(2) + (index / side).abs_diff(reach).pow(2);
        let distances: Vec<f32> = (0..side * side).map(|index| (squared(index) as f32).sqrt()).collect();
        let solid = |x: usize, y: usize| x < width && y < height && self.coverage[y * width + x] == 255;

        let mut spread = vec![0; stride * (height + 2 * reach)];
        for (index, &coverage) in self.coverage.iter().enumerate().filter(|(_, coverage)| **coverage > 0) {
            let (x, y) = (index % width, index / width);
            let around = [(x, y), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
            // A pixel inside reaches nowhere that the edge does not.
            if around.into_iter().all(|(x, y)| solid(x, y)) {
                spread[(y + reach) * stride + x + reach] = 255;
                continue;
            }
            for (row, distances) in spread.chunks_mut(stride).skip(y).zip(distances.chunks(side)) {
                for (pixel, distance) in row[x..].iter_mut().zip(distances) {
                    *pixel = (*pixel).max((given(f32::from(coverage) / 255.0, *distance) * 255.0 + 0.5) as u8);
                }
            }
        }
        let (width, height) = (stride as u16, (height + 2 * reach) as u16);
        Self { offset: self.offset - reach as f32, width, height, coverage: spread, colors: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(side: u16) -> Mask {
        Mask { width: side, height: side, coverage: vec![255; usize::from(side * side)], ..Mask::default() }
    }

    #[test]
    fn a_hard_outline_of_one_takes_in_the_corners() {
        let spread = square(1).spread_hard(1.0);
        assert_eq!((spread.offset, spread.coverage), (Vec2::NEG_ONE, vec![255; 9]));
    }

    #[test]
    fn a_smooth_outline_has_the_area_of_a_rounded_square() {
        for radius in [0.5, 1.0, 2.5, 8.0] {
            let area: f32 = square(20).spread_smooth(radius).coverage.iter().map(|part| f32::from(*part) / 255.0).sum();
            let exact = 400.0 + 80.0 * radius + std::f32::consts::PI * radius * radius;
            assert!((area / exact - 1.0).abs() < 0.015, "{area} for {exact}");
        }
    }
}
