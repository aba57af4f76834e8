//! Sorting where speed matters little.
//!
//! The standard library's sort is compiled anew for each use, which adds about 5 KB to a game. These share one.

use std::cmp::Ordering;

/// Stable sorts that take little code.
pub trait SharedSort<T> {
    /// As [`slice::sort_by`].
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As [`slice::sort_by_cached_key`].
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SharedSort<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps_to_sort(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let swaps = swaps_to_sort(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps_to_sort(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|a, b| compare(*a, *b));
    for place in 0..count {
        // What lay at an earlier place has been swapped away.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[test]
fn it_agrees_with_the_standard_sort() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in 0..200 {
        let mut expected = Vec::from_iter((0..count).map(|index| (random.u8(..20), index)));
        let (mut by_key, mut by_function) = (expected.clone(), expected.clone());
        expected.sort_by_key(|it| it.0);
        by_key.order_by_key(|it| it.0);
        by_function.order_by(|a, b| a.0.cmp(&b.0));
        assert!(by_key == expected && by_function == expected);
    }
}
