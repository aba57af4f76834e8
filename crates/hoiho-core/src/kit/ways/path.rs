//! The cheapest way from one cell to another, by A*.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::floor::{Floor, LENGTHS, PLAIN, TOUCHED};
use crate::assets::map::{AROUND, MapView, directions};
use crate::base::abandon;
use crate::base::math::IVec2;

/// What [`MapView::path`] is to look for.
#[derive(Clone, Copy)]
#[must_use = "call `.find()`"]
pub struct PathSearch<'a> {
    map: MapView<'a>,
    ends: [IVec2; 2],
    with_corners: bool,
    avoided: &'a [IVec2],
}

/// Kept from search to search, so that a short one costs nothing for the size of the map.
#[derive(Default)]
struct Scratch {
    /// For each cell, one more than the least cost at which it was reached, or 0; and the step that reached it.
    reached: Vec<(u32, u8)>,
    touched: Vec<usize>,
    /// The estimate of the whole cost, then that of the rest, then the index.
    open: BinaryHeap<Reverse<(u64, u32)>>,
}

thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());

impl<'a> MapView<'a> {
    /// Asks for the cheapest way from one cell to another. It never cuts a wall's corner.
    pub fn path(self, from: IVec2, to: IVec2) -> PathSearch<'a> {
        PathSearch { map: self, ends: [from, to], with_corners: true, avoided: &[] }
    }
}

impl<'a> PathSearch<'a> {
    /// Steps only across the sides of cells.
    pub fn without_diagonals(self) -> Self {
        Self { with_corners: false, ..self }
    }

    /// Keeps out of these cells too, such as those of other creatures. The goal is entered all the same.
    pub fn avoiding(self, cells: &'a [IVec2]) -> Self {
        Self { avoided: cells, ..self }
    }

    /// The cells to step on, with the goal and without the start. It is `None` if there is no way.
    pub fn find(self) -> Option<Vec<IVec2>> {
        let floor = self.map.floor().unwrap_or_else(|fault| abandon(fault));
        let [start, goal] = self.ends.map(|end| floor.index(end).filter(|_| self.map.has_cell(end)));
        let (start, goal) = (start?, goal?);
        if start != goal && floor.bytes[goal] < PLAIN && floor.bytes[goal] != TOUCHED {
            return None;
        }
        SCRATCH.with_borrow_mut(|scratch| {
            scratch.touched.drain(..).for_each(|index| scratch.reached[index].0 = 0);
            scratch.reached.resize(scratch.reached.len().max(floor.bytes.len()), (0, 0));
            scratch.open.clear();
            self.search(&floor, scratch, start, goal)
        })
    }

    fn search(self, floor: &Floor, scratch: &mut Scratch, start: usize, goal: usize) -> Option<Vec<IVec2>> {
        let Scratch { reached, touched, open } = scratch;
        let (steps, target) = (floor.steps(self.with_corners), floor.axial(goal));
        // A hexagon has a side where a square has a corner, on one of the two diagonals.
        let short_cut = directions(floor.lattice.sides() & 0b1010).next().map(|way| AROUND[way].x * AROUND[way].y);
        let both = if self.with_corners && short_cut.is_none() { LENGTHS[1] } else { 2 * LENGTHS[0] };
        let estimate = |x: i32, y: i32| {
            let (short, long) = (x.unsigned_abs().min(y.unsigned_abs()), x.unsigned_abs().max(y.unsigned_abs()));
            let diagonal = if short_cut == Some(x.signum() * y.signum()) { LENGTHS[0] } else { both };
            2 * u32::from(PLAIN) * (short * diagonal + (long - short) * LENGTHS[0])
        };
        // What seems to have been reached for nothing is never entered.
        for index in self.avoided.iter().filter_map(|cell| floor.index(*cell)).filter(|it| *it != goal).chain([start]) {
            reached[index].0 = 1;
            touched.push(index);
        }
        open.push(Reverse((1 << 32, start as u32)));
        while let Some(Reverse((rank, index))) = open.pop() {
            let (index, cost) = (index as usize, (rank >> 32) as u32 - rank as u32);
            if index == goal {
                let before = |index: &usize| {
                    (*index != start).then(|| index.wrapping_add_signed(-steps[usize::from(reached[*index].1)].offset))
                };
                let back = std::iter::successors(Some(goal), before).take_while(|index| *index != start);
                let mut path = Vec::from_iter(back.map(|index| floor.place(index)));
                path.reverse();
                return Some(path);
            }
            if cost > reached[index].0 {
                continue;
            }
            let left = target - floor.axial(index);
            for (number, step) in steps.iter().enumerate() {
                let Some((next, more)) = floor.take(index, step) else { continue };
                let (cost, known) = (cost + more, reached[next].0);
                if (known == 0 || cost < known) && (floor.bytes[next] != TOUCHED || next == goal) {
                    let by = AROUND[usize::from(step.way)];
                    let rest = estimate(left.x - by.x, left.y - by.y);
                    let Some(whole) = cost.checked_add(rest).filter(|it| *it < u32::MAX / 2) else { continue };
                    reached[next] = (cost, number as u8);
                    touched.push(next);
                    open.push(Reverse((u64::from(whole) << 32 | u64::from(rest), next as u32)));
                }
            }
        }
        None
    }
}
