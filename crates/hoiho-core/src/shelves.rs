//! Finding room for rectangles on a page, in rows.

use crate::texture::{PixelRect, Texture};

/// The free room of a page. Rectangles may touch, since no renderer reads outside a quad's source.
pub struct Shelves {
    width: u16,
    height: u16,
    /// What is taken of each row, from the top down.
    rows: Vec<PixelRect>,
}

impl Shelves {
    /// An empty page.
    pub fn new(width: u16, height: u16) -> Self {
        Self { width, height, rows: Vec::new() }
    }

    /// Takes room for a rectangle, if there is any.
    pub fn place(&mut self, width: u16, height: u16) -> Option<PixelRect> {
        let bottom = self.rows.last().map_or(0, |row| row.y + row.height);
        let last = self.rows.len().wrapping_sub(1);
        let fits = |(index, row): &(usize, &mut PixelRect)| {
            // The last row can still grow. A row over twice as high is left for what needs it.
            let room = if *index == last { self.height - row.y } else { row.height };
            width <= self.width - row.width && height <= room && row.height / 2 <= height
        };
        if let Some((_, row)) = self.rows.iter_mut().enumerate().find(fits) {
            let x = row.width;
            (row.width, row.height) = (x + width, row.height.max(height));
            return Some(PixelRect { x, y: row.y, width, height });
        }
        let place = PixelRect { x: 0, y: bottom, width, height };
        (width <= self.width && height <= self.height - bottom).then(|| self.rows.push(place)).map(|()| place)
    }

    /// The top left part of the page that holds all that was placed.
    pub fn used(&self) -> PixelRect {
        let width = self.rows.iter().map(|row| row.width).max().unwrap_or(0);
        PixelRect { x: 0, y: 0, width, height: self.rows.last().map_or(0, |row| row.y + row.height) }
    }
}

impl Texture {
    /// Replaces a part that lies inside the texture with these pixels, row by row.
    pub fn paste(&mut self, part: PixelRect, pixels: &[u32]) {
        let stride = usize::from(self.rect().width).max(1);
        let rows = self.pixels_mut().chunks_mut(stride).skip(part.y.into());
        for (row, pixels) in rows.zip(pixels.chunks(usize::from(part.width).max(1))) {
            row[part.x.into()..][..pixels.len()].copy_from_slice(pixels);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn rectangles_stay_on_the_page_never_overlap_and_fill_most_of_it() {
        let (mut random, mut page, mut taken) = (Random::new(7), Shelves::new(128, 96), [[false; 128]; 96]);
        for _ in 0..2000 {
            let Some(place) = page.place(random.range(0..20) as u16, random.range(0..20) as u16) else { continue };
            for (x, y) in (0..place.width).flat_map(|x| (0..place.height).map(move |y| (place.x + x, place.y + y))) {
                assert!(!std::mem::replace(&mut taken[usize::from(y)][usize::from(x)], true), "{place:?}");
            }
        }
        assert!(taken.as_flattened().iter().filter(|taken| **taken).count() > 128 * 96 * 6 / 10);
    }
}
