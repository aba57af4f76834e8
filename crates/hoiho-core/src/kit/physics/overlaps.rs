//! Finding which of many boxes overlap, without trying every pair.
//!
//! The boxes are halved again and again, across their longer spread. Unlike a grid, that needs no cell size, and is
//! not slowed by a mix of sizes, by a column, or by one box far from the rest.

use serde::{Deserialize, Serialize};

use crate::base::math::Rect;

/// Groups as small as this are quicker to go through than to halve.
const SMALL_GROUP: usize = 8;

/// Many boxes, sorted so that it is quick to find which overlap. Make a new one in each tick, after they have moved.
///
/// Boxes are named by their place in the list given, and answers come in rising order, so a game goes the same way
/// everywhere. Overlapping means what it does for [`Rect::overlaps`].
///
/// ```
/// # use hoiho_core::{Overlaps, math::Rect};
/// let crowd = Overlaps::among([0.0, 50.0, 6.0].map(|x| Rect::new(x, 0.0, 8.0, 8.0)));
/// assert_eq!(crowd.pairs(), [(0, 2)]);
/// assert_eq!(crowd.with(Rect::new(10.0, 0.0, 45.0, 2.0)), [1, 2]);
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Rect>", into = "Vec<Rect>")]
pub struct Overlaps {
    /// Each with its place in the list given. Those that are not numbers are left out.
    boxes: Vec<(Rect, usize)>,
    count: usize,
    /// What each group covers. The halves of group `n` are `2n + 1` and `2n + 2`.
    covers: Vec<Rect>,
}

/// A run of `boxes`.
#[derive(Clone, Copy, PartialEq)]
struct Group {
    index: usize,
    start: usize,
    end: usize,
}

impl Group {
    fn halves(self) -> Option<[Self; 2]> {
        let (middle, index) = (self.start.midpoint(self.end), 2 * self.index + 1);
        let halves = [Self { index, end: middle, ..self }, Self { index: index + 1, start: middle, ..self }];
        (self.end - self.start > SMALL_GROUP).then_some(halves)
    }
}

impl Overlaps {
    /// Sorts these boxes.
    pub fn among(rects: impl IntoIterator<Item = Rect>) -> Self {
        let mut boxes: Vec<(Rect, usize)> = rects.into_iter().zip(0..).collect();
        let count = boxes.len();
        boxes.retain(|(rect, _)| !rect.min.is_nan() && !rect.max.is_nan());
        let covers = vec![Rect::default(); 2 * boxes.len().div_ceil(SMALL_GROUP).next_power_of_two()];
        let mut overlaps = Self { boxes, count, covers };
        overlaps.sort(overlaps.all());
        overlaps
    }

    /// Every two that overlap, once, with the lower place first.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        self.pairs_between(self.all(), self.all(), &mut pairs);
        pairs.sort_unstable();
        pairs
    }

    /// Those that overlap another box, such as a shot or a blast.
    pub fn with(&self, rect: Rect) -> Vec<usize> {
        let mut found = Vec::new();
        self.search(self.all(), rect, &mut found);
        found.sort_unstable();
        found
    }

    fn all(&self) -> Group {
        Group { index: 0, start: 0, end: self.boxes.len() }
    }

    fn sort(&mut self, group: Group) {
        let boxes = &mut self.boxes[group.start..group.end];
        let join = |a: Rect, b: Rect| Rect { min: a.min.min(b.min), max: a.max.max(b.max) };
        self.covers[group.index] = boxes.iter().map(|(rect, _)| *rect).reduce(join).unwrap_or_default();
        if let Some(halves) = group.halves() {
            let corners = boxes.iter().map(|(rect, _)| Rect { min: rect.min, max: rect.min });
            let spread = corners.reduce(join).unwrap_or_default().size();
            let axis = usize::from(spread.y > spread.x);
            boxes.select_nth_unstable_by(halves[0].end - group.start, |a, b| a.0.min[axis].total_cmp(&b.0.min[axis]));
            halves.into_iter().for_each(|half| self.sort(half));
        }
    }

    fn search(&self, group: Group, rect: Rect, found: &mut Vec<usize>) {
        if !self.covers.get(group.index).is_some_and(|cover| cover.overlaps(rect)) {
            return;
        }
        match group.halves() {
            Some(halves) => halves.into_iter().for_each(|half| self.search(half, rect, found)),
            None => {
                let boxes = self.boxes[group.start..group.end].iter();
                found.extend(boxes.filter(|(other, _)| other.overlaps(rect)).map(|(_, place)| place));
            }
        }
    }

    fn pairs_between(&self, a: Group, b: Group, pairs: &mut Vec<(usize, usize)>) {
        if a != b && !self.covers[a.index].overlaps(self.covers[b.index]) {
            return;
        }
        match (a.halves(), b.halves()) {
            (Some([first, second]), _) if a == b => {
                for (a, b) in [(first, first), (first, second), (second, second)] {
                    self.pairs_between(a, b, pairs);
                }
            }
            // Swapping the two halves them in turn.
            (Some(halves), _) => halves.into_iter().for_each(|half| self.pairs_between(b, half, pairs)),
            (None, Some(_)) => self.pairs_between(b, a, pairs),
            (None, None) => {
                for index in a.start..a.end {
                    let (rect, place) = self.boxes[index];
                    let others = self.boxes[if a == b { index + 1 } else { b.start }..b.end].iter();
                    let touched = others.filter(|(other, _)| other.overlaps(rect));
                    pairs.extend(touched.map(|&(_, other)| (place.min(other), place.max(other))));
                }
            }
        }
    }
}

// It is stored as the list given, because the order within a group may differ between versions of Rust.
#[doc(hidden)]
impl From<Vec<Rect>> for Overlaps {
    fn from(rects: Vec<Rect>) -> Self {
        Self::among(rects)
    }
}

#[doc(hidden)]
impl From<Overlaps> for Vec<Rect> {
    fn from(overlaps: Overlaps) -> Self {
        let mut rects = vec![Rect::new(f32::NAN, f32::NAN, 0.0, 0.0); overlaps.count];
        overlaps.boxes.into_iter().for_each(|(rect, place)| rects[place] = rect);
        rects
    }
}
