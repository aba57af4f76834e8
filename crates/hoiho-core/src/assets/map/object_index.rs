//! Finding the tile objects that may be in view without looking at the others.

use super::ObjectData;
use crate::base::math::{Rect, Vec2, vec2};

/// Objects up to this wide and high are filed in bands of this height.
const BAND: f32 = 512.0;

/// The visible tile objects of a layer, by where their top left corners are.
#[derive(Clone, Debug, Default)]
pub struct ObjectIndex {
    /// Sorted by band, then from left to right.
    filed: Vec<Entry>,
    /// Too large to be filed.
    large: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    band: i32,
    left: f32,
    object: u32,
}

impl ObjectIndex {
    pub(super) fn new(objects: &[ObjectData]) -> Self {
        let mut index = Self::default();
        for (object, data) in (0..).zip(objects).filter(|(_, data)| data.visible && data.cell.tile().is_some()) {
            let [a, b, c, d] = data.drawn_corners();
            let (min, max) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
            if (max - min).cmple(Vec2::splat(BAND)).all() {
                index.filed.push(Entry { band: band_of(min.y), left: min.x, object });
            } else {
                index.large.push(object);
            }
        }
        index.filed.sort_by(|a, b| a.band.cmp(&b.band).then(a.left.total_cmp(&b.left)));
        index
    }

    /// Lists, in drawing order, all that may reach into an area.
    pub(crate) fn find(&self, area: Rect, found: &mut Vec<u32>) {
        found.clone_from(&self.large);
        let (left, last_band) = (area.min.x - BAND, band_of(area.max.y));
        let mut rest = &self.filed[self.filed.partition_point(|entry| entry.band < band_of(area.min.y - BAND))..];
        while let Some(first) = rest.first().filter(|first| first.band <= last_band) {
            let band;
            (band, rest) = rest.split_at(rest.partition_point(|entry| entry.band == first.band));
            let near = &band[band.partition_point(|entry| entry.left < left)..];
            found.extend(near.iter().take_while(|entry| entry.left <= area.max.x).map(|entry| entry.object));
        }
        found.sort_unstable();
    }
}

fn band_of(y: f32) -> i32 {
    (y / BAND).floor() as i32
}

impl ObjectData {
    /// The corners of its picture, clockwise from the one that is top left before it is turned.
    pub(crate) fn drawn_corners(&self) -> [Vec2; 4] {
        let (Rect { min, max }, turn) = (self.drawn, self.rotation.direction());
        [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|at| self.position + turn.rotate(at - self.position))
    }
}
