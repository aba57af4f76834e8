//! Finding which of many boxes overlap, without trying every pair.
//!
//! The boxes are halved again and again, across their longer spread. Unlike a grid, that needs no cell size, and is
//! not slowed by a mix of sizes, by a column, or by one box far from the rest.

use serde::{Deserialize, Serialize};

use super::Hitbox;
use crate::base::math::{Rect, Vec2};

/// Groups as small as this are quicker to go through than to halve.
const SMALL_GROUP: usize = 8;

/// Many boxes and circles, sorted so that it is quick to find which overlap. Make a new one in each tick, after they have moved.
///
/// Boxes are named by their place in the list given, and answers come in rising order, so a game goes the same way
/// everywhere. Overlapping means what it does for [`Hitbox::overlaps`].
///
/// ```
/// # use hoiho_core::{Overlaps, math::Rect};
/// let crowd = Overlaps::among([0.0, 50.0, 6.0].map(|x| Rect::new(x, 0.0, 8.0, 8.0)));
/// assert_eq!(crowd.pairs(), [(0, 2)]);
/// assert_eq!(crowd.with(Rect::new(10.0, 0.0, 45.0, 2.0)), [1, 2]);
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Hitbox>", into = "Vec<Hitbox>")]
pub struct Overlaps {
    given: Vec<Hitbox>,
    /// The box round each, with its place in the list given. Those that are not numbers are left out.
    boxes: Vec<(Rect, usize)>,
    /// What each group covers. The halves of group `n` are `2n + 1` and `2n + 2`.
    covers: Vec<Rect>,
}

/// What a shot hit first, from [`Overlaps::shot`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShotHit {
    /// Its place in the list given.
    pub index: usize,
    /// Where the middle of the shot was then.
    pub point: Vec2,
    /// How much of its move the shot had made, from 0 to 1.
    pub share: f32,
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
    /// Sorts these boxes and circles.
    pub fn among(hitboxes: impl IntoIterator<Item = impl Into<Hitbox>>) -> Self {
        // What is generic is compiled as part of the game, which may not be optimised.
        Self::from(Vec::from_iter(hitboxes.into_iter().map(Into::into)))
    }

    /// Every two that overlap, once, with the lower place first.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        self.pairs_between(self.all(), self.all(), &mut pairs);
        pairs.retain(|(a, b)| self.given[*a].meets(&self.given[*b]));
        pairs.sort_unstable();
        pairs
    }

    /// Those that overlap another box or circle, such as a blast.
    pub fn with(&self, hitbox: impl Into<Hitbox>) -> Vec<usize> {
        self.meeting(hitbox.into())
    }

    fn meeting(&self, hitbox: Hitbox) -> Vec<usize> {
        let mut found = Vec::new();
        self.search(self.all(), hitbox.rect(), &mut found);
        found.retain(|index| hitbox.meets(&self.given[*index]));
        found.sort_unstable();
        found
    }

    /// Of those that overlap a box or a circle, the one that comes nearest to its middle.
    pub fn nearest(&self, within: impl Into<Hitbox>) -> Option<usize> {
        self.nearest_in(within.into())
    }

    fn nearest_in(&self, within: Hitbox) -> Option<usize> {
        let (middle, mut best) = (within.center(), None);
        let least = |cover: Rect| cover.overlaps(within.rect()).then(|| Hitbox::from(cover).distance_to(middle));
        self.find_least(self.all(), &least, &|other| within.meets(other).then(|| other.distance_to(middle)), &mut best);
        best.map(|(_, index)| index)
    }

    /// The first that a box or a circle reaches into on its way, however fast it moves.
    pub fn shot(&self, shot: impl Into<Hitbox>, by: Vec2) -> Option<ShotHit> {
        self.first_hit(shot.into(), by)
    }

    fn first_hit(&self, shot: Hitbox, by: Vec2) -> Option<ShotHit> {
        let (around, mut best) = (Hitbox::from(shot.rect()), None);
        if !by.is_finite() || !shot.center().is_finite() {
            return None;
        }
        let share = |other: &Hitbox| shot.sweep(by, other).filter(|_| shot.heeds(other));
        self.find_least(self.all(), &|cover| around.sweep(by, &cover.into()), &share, &mut best);
        best.map(|(share, index)| ShotHit { index, point: shot.center() + by * share, share })
    }

    /// `least` gives a score that nothing inside a box can beat. Of equals, the first in the list wins.
    fn find_least(
        &self,
        group: Group,
        least: &dyn Fn(Rect) -> Option<f32>,
        score: &dyn Fn(&Hitbox) -> Option<f32>,
        best: &mut Option<(f32, usize)>,
    ) {
        let Some(halves) = group.halves() else {
            for (_, index) in &self.boxes[group.start..group.end] {
                let found = score(&self.given[*index]).map(|score| (score, *index));
                *best = found.filter(|found| best.is_none_or(|best| *found < best)).or(*best);
            }
            return;
        };
        // The margin is for rounding, which must not let the order within the tree choose among equals.
        let wider =
            |cover: Rect| cover.grown(cover.min.abs().max(cover.max.abs()).max_element().min(f32::MAX) * 1e-5 + 1e-3);
        let [a, b] = halves.map(|half| (least(wider(self.covers[half.index])), half));
        for (bound, half) in if a.0 <= b.0 { [a, b] } else { [b, a] } {
            if bound.is_some_and(|bound| best.is_none_or(|best| bound <= best.0)) {
                self.find_least(half, least, score, best);
            }
        }
    }

    fn all(&self) -> Group {
        Group { index: 0, start: 0, end: self.boxes.len() }
    }

    fn sort(&mut self, group: Group) {
        let boxes = &mut self.boxes[group.start..group.end];
        let join = |a: Rect, b: Rect| Rect { min: a.min.min(b.min), max: a.max.max(b.max) };
        let Some(halves) = group.halves() else {
            self.covers[group.index] = boxes.iter().map(|(rect, _)| *rect).reduce(join).unwrap_or_default();
            return;
        };
        let corners = boxes.iter().map(|(rect, _)| Rect { min: rect.min, max: rect.min });
        let spread = corners.reduce(join).unwrap_or_default().size();
        let axis = usize::from(spread.y > spread.x);
        boxes.select_nth_unstable_by(halves[0].end - group.start, |a, b| a.0.min[axis].total_cmp(&b.0.min[axis]));
        halves.into_iter().for_each(|half| self.sort(half));
        self.covers[group.index] = join(self.covers[halves[0].index], self.covers[halves[1].index]);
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
impl From<Vec<Hitbox>> for Overlaps {
    fn from(given: Vec<Hitbox>) -> Self {
        let mut boxes: Vec<(Rect, usize)> = given.iter().map(|hitbox| hitbox.rect()).zip(0..).collect();
        boxes.retain(|(rect, _)| !rect.min.is_nan() && !rect.max.is_nan());
        let covers = vec![Rect::default(); 2 * boxes.len().div_ceil(SMALL_GROUP).next_power_of_two()];
        let mut overlaps = Self { given, boxes, covers };
        overlaps.sort(overlaps.all());
        overlaps
    }
}

#[doc(hidden)]
impl From<Overlaps> for Vec<Hitbox> {
    fn from(overlaps: Overlaps) -> Self {
        let mut hitboxes = vec![Rect::new(f32::NAN, f32::NAN, 0.0, 0.0).into(); overlaps.given.len()];
        overlaps.boxes.into_iter().for_each(|(_, place)| hitboxes[place] = overlaps.given[place]);
        hitboxes
    }
}
