//! The cells of a layer. One that is nearly empty keeps only the stretches that have tiles.

use super::Cell;
use crate::base::SharedSort;
use crate::base::math::{IVec2, ivec2};

/// A layer keeps every cell if it has no more than this many, or if its tiles fill this share of them.
const SMALL: u64 = 1 << 16;
const ONE_IN: u64 = 8;
/// A stretch ends at this many empty cells, which take more room than beginning another.
const GAP: usize = 8;

/// A rectangle of cells.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The top left cell. In an infinite map it can be negative.
    pub(crate) origin: IVec2,
    pub(crate) size: IVec2,
    /// Row by row, or else stretch by stretch.
    cells: Vec<Cell>,
    /// None where all cells are kept.
    stretches: Option<Vec<Stretch>>,
}

/// Cells side by side.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    first: IVec2,
    /// Where they are in the grid's list.
    start: u32,
    count: u32,
}

impl Grid {
    /// The most cells that a layer may keep: 8192x8192.
    pub const MOST_CELLS: u64 = 1 << 26;

    /// A grid that starts at 0, 0 and has these cells, row by row.
    pub fn full(size: IVec2, cells: Vec<Cell>) -> Self {
        Self { origin: IVec2::ZERO, size, cells, stretches: None }
    }

    /// An empty grid. [`put`](Self::put) its cells in, and then [`finish`](Self::finish) it.
    pub fn empty(origin: IVec2, size: IVec2) -> Self {
        let mut grid = Self { origin, size, cells: Vec::new(), stretches: Some(Vec::new()) };
        grid.fill_out_if_dense();
        grid
    }

    /// An empty grid that stays so, and takes no memory.
    pub(crate) fn unfilled(size: IVec2) -> Self {
        Self { origin: IVec2::ZERO, size, cells: Vec::new(), stretches: Some(Vec::new()) }
    }

    /// Sets part of a row, which must be inside the grid.
    pub fn put(&mut self, first: IVec2, row: &[Cell]) {
        let Some(stretches) = &mut self.stretches else {
            let start = self.index(first);
            return self.cells[start..][..row.len()].copy_from_slice(row);
        };
        let is_tile = |cell: &Cell| *cell != Cell::EMPTY;
        let mut at = 0;
        while let Some(start) = row[at..].iter().position(is_tile).map(|gap| at + gap) {
            at = start + 1;
            while let Some(gap) = row[at..].iter().take(GAP).position(is_tile) {
                at += gap + 1;
            }
            let (first, count) = (first + ivec2(start as i32, 0), (at - start) as u32);
            stretches.push(Stretch { first, start: self.cells.len() as u32, count });
            self.cells.extend(&row[start..at]);
        }
        self.fill_out_if_dense();
    }

    /// Makes it ready to be read.
    #[must_use]
    pub fn finish(mut self) -> Self {
        self.stretches.iter_mut().for_each(|all| all.order_by_key(|stretch| (stretch.first.y, stretch.first.x)));
        self.cells.shrink_to_fit();
        self
    }

    fn fill_out_if_dense(&mut self) {
        let area = self.size.x as u64 * self.size.y as u64;
        if area <= SMALL.max(self.kept() as u64 * ONE_IN).min(Self::MOST_CELLS) {
            let full = Self { cells: vec![Cell::EMPTY; area as usize], stretches: None, ..*self };
            std::mem::replace(self, full).rows().for_each(|(first, row)| self.put(first, row));
        }
    }

    /// The memory that it takes, in cells.
    pub fn kept(&self) -> usize {
        self.cells.len() + self.stretches.as_ref().map_or(0, |all| size_of_val(&all[..]) / size_of::<Cell>())
    }

    /// Parts of rows that hold every tile between them, each with its first place.
    pub fn rows(&self) -> impl Iterator<Item = (IVec2, &[Cell])> {
        let full = if self.stretches.is_none() { &self.cells[..] } else { &[] };
        let rows = (0..).zip(full.chunks(self.size.x.max(1) as usize)).map(|(y, row)| (self.origin + ivec2(0, y), row));
        rows.chain(self.stretches.iter().flatten().map(|stretch| (stretch.first, self.cells_of(stretch))))
    }

    pub(crate) fn end(&self) -> IVec2 {
        self.origin + self.size
    }

    pub(crate) fn is_sparse(&self) -> bool {
        self.stretches.is_some()
    }

    #[inline]
    pub(crate) fn contains(&self, place: IVec2) -> bool {
        place.cmpge(self.origin).all() && place.cmplt(self.end()).all()
    }

    /// The cell at a place inside it.
    #[inline]
    pub(crate) fn cell(&self, place: IVec2) -> Cell {
        match self.whole_row(place, 1) {
            Some(row) => row[0],
            None => self.stretches_in(place, 1).next().map_or(Cell::EMPTY, |(_, cells)| cells[0]),
        }
    }

    /// Part of a row inside it, if that is kept in one piece.
    #[inline]
    pub(crate) fn whole_row(&self, first: IVec2, count: usize) -> Option<&[Cell]> {
        self.stretches.is_none().then(|| self.cells.get(self.index(first)..)?.get(..count))?
    }

    /// What a sparse grid keeps of part of a row, each piece with its distance from `first`.
    pub(crate) fn stretches_in(&self, first: IVec2, count: usize) -> impl Iterator<Item = (usize, &[Cell])> {
        let (all, end) = (self.stretches.as_deref().unwrap_or_default(), first.x + count as i32);
        let before = all.partition_point(|it| (it.first.y, it.first.x + it.count as i32) <= (first.y, first.x));
        let near = all[before..].iter().take_while(move |it| it.first.y == first.y && it.first.x < end);
        near.filter_map(move |stretch| {
            let (from, to) = (stretch.first.x.max(first.x), (stretch.first.x + stretch.count as i32).min(end));
            let cells = self.cells_of(stretch).get((from - stretch.first.x) as usize..(to - stretch.first.x) as usize);
            Some(((from - first.x) as usize, cells.filter(|cells| !cells.is_empty())?))
        })
    }

    #[inline]
    fn index(&self, place: IVec2) -> usize {
        ((place.y - self.origin.y) * self.size.x + place.x - self.origin.x) as usize
    }

    fn cells_of(&self, stretch: &Stretch) -> &[Cell] {
        &self.cells[stretch.start as usize..][..stretch.count as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn a_grid_gives_back_what_was_put_in_however_it_keeps_it() {
        let mut random = fastrand::Rng::with_seed(3);
        for (one_in, is_sparse) in [(2, false), (300, true)] {
            let (origin, size) = (ivec2(-200, -7), ivec2(400, 200));
            let (mut grid, mut wanted) = (Grid::empty(origin, size), BTreeMap::new());
            for first in (0..size.y).rev().flat_map(|y| [200, 0].map(|x| origin + ivec2(x, y))) {
                let tile = |_| if random.u32(..one_in) == 0 { Cell::new(random.u32(..9), 0) } else { Cell::EMPTY };
                let row: Vec<Cell> = (0..200).map(tile).collect();
                wanted.extend((first.x..).zip(&row).map(|(x, cell)| ([x, first.y], *cell)));
                grid.put(first, &row);
            }
            let grid = grid.finish();
            assert_eq!(grid.is_sparse(), is_sparse);
            assert!(wanted.into_iter().all(|(place, cell)| grid.cell(place.into()) == cell));
        }
    }
}
