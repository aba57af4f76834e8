//! Sorting for work that is done rarely, such as loading files.
//!
//! The standard library's sort is faster, but adds some 5 KB to every game for each place that calls it.

use std::cmp::Ordering;

/// Sorts by a key. Items with equal keys keep their order.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// Sorts by a total order. Equal items keep theirs.
pub fn sort_by<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    for (a, b) in swaps(items.len(), &|a, b| order(&items[a], &items[b])) {
        items.swap(a, b);
    }
}

/// Fills a `BTreeMap` or a `BTreeSet`. `collect` would sort first.
pub fn tree_of<T, Tree: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> Tree {
    let mut tree = Tree::default();
    tree.extend(items);
    tree
}

fn swaps(count: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| order(a, b));
    let mut swaps = Vec::new();
    for start in 0..count {
        // The item that began at `start` is carried round its cycle, and each place on the way is settled.
        let mut place = start;
        while sources[place] != start && sources[place] != place {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 0..200 {
            let mut ours: Vec<(u8, usize)> = (0..count).map(|place| (random.u8(..12), place)).collect();
            let mut standard = ours.clone();
            sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
