//! How circles that overlap push each other.
//!
//! They are filed in a grid that wraps round, so its size follows from their number and not from where they are. The few
//! that are much larger than the rest look through it, and then get a grid of their own.

use std::ops::Range;

use crate::base::math::{Vec2, vec2};

/// In a heap, a circle heeds only this many from each of two runs of cells, which keeps the cost linear.
const MOST_HEEDED: usize = 24;
/// How many overlapping pairs are found before they are pushed apart.
const BATCH: usize = 256;
/// The share of an overlap that is undone in one tick. All of it would make a dense crowd shiver.
const FIRMNESS: f32 = 0.6;

#[derive(Clone, Copy, Default)]
pub struct Disc {
    pub center: Vec2,
    pub radius: f32,
    pub weight: f32,
    pub layers: u32,
    pub mask: u32,
    /// Where its push is added.
    pub index: u32,
}

#[inline(always)]
fn overlap(a: &Disc, b: &Disc) -> bool {
    let (x, y, reach) = (a.center.x - b.center.x, a.center.y - b.center.y, a.radius + b.radius);
    x * x + y * y < reach * reach
}

#[inline(always)]
fn collide(a: &Disc, b: &Disc, pushes: &mut [Vec2]) {
    if overlap(a, b) {
        push_apart(a, b, pushes);
    }
}

#[inline(always)]
fn push_apart(a: &Disc, b: &Disc, pushes: &mut [Vec2]) {
    let (x, y, reach) = (a.center.x - b.center.x, a.center.y - b.center.y, a.radius + b.radius);
    let distance = (x * x + y * y).sqrt();
    let way = if distance > 0.0 { vec2(x, y) * (1.0 / distance) } else { any_way(a.index, b.index) };
    let push = way * ((reach - distance) * FIRMNESS / (a.weight + b.weight));
    if a.mask & b.layers != 0 {
        pushes[a.index as usize] += push * b.weight;
    }
    if b.mask & a.layers != 0 {
        pushes[b.index as usize] -= push * a.weight;
    }
}

/// Parts two that are on one spot.
#[cold]
fn any_way(a: u32, b: u32) -> Vec2 {
    let mut random = crate::base::Random::new(u64::from(a) << 32 | u64::from(b));
    vec2(random.fraction() - 0.5, random.fraction() - 0.5).normalize_or(Vec2::X)
}

struct Grid {
    /// Cells to a pixel.
    scale: f32,
    /// How far apart two rows are in the list of cells.
    pitch: u32,
    /// For each cell and one more, where its circles begin.
    starts: Vec<u32>,
    discs: Vec<Disc>,
}

impl Grid {
    fn of(discs: &[Disc], radius: f32) -> Self {
        let count = (4 * discs.len()).next_power_of_two().max(16);
        let (pitch, starts) = (count.isqrt() as u32 | 1, vec![0; count + 1]);
        let mut grid = Self { scale: 0.5 / radius, pitch, starts, discs: vec![Disc::default(); discs.len()] };
        let cells =
            Vec::from_iter(discs.iter().map(|disc| grid.cell(grid.line(disc.center.x), grid.line(disc.center.y))));
        for cell in &cells {
            grid.starts[*cell] += 1;
        }
        let mut total = 0;
        for start in &mut grid.starts {
            total += *start;
            *start = total;
        }
        for (disc, cell) in discs.iter().zip(cells).rev() {
            grid.starts[cell] -= 1;
            grid.discs[grid.starts[cell] as usize] = *disc;
        }
        grid
    }

    /// The column or the row of a coordinate.
    #[inline(always)]
    fn line(&self, pixels: f32) -> i32 {
        let cells = pixels * self.scale;
        (cells as i32).wrapping_sub(i32::from(cells < 0.0))
    }

    #[inline(always)]
    fn cell(&self, column: i32, row: i32) -> usize {
        (row as u32).wrapping_mul(self.pitch).wrapping_add(column as u32) as usize & (self.starts.len() - 2)
    }

    /// The places of at most so many circles, from one up to the beginning of a cell. They may go past the last, and round.
    #[inline(always)]
    fn run(&self, from: usize, end_cell: usize, most: usize) -> Range<usize> {
        let count = self.starts.len() - 1;
        let end = if end_cell > count {
            self.discs.len() + self.starts[end_cell - count] as usize
        } else {
            self.starts[end_cell] as usize
        };
        from..end.min(from + most)
    }

    #[inline(always)]
    fn disc(&self, place: usize) -> &Disc {
        &self.discs[if place < self.discs.len() { place } else { place - self.discs.len() }]
    }

    /// Each heeds what comes after it in its own cell and the next, and the three cells below.
    ///
    /// A processor cannot guess which pairs overlap, so a batch of them is found first, with no branch on that.
    fn collide_all(&self, pushes: &mut [Vec2]) {
        let (mut pairs, mut found) = ([(&self.discs[0], &self.discs[0]); BATCH], 0);
        for (index, disc) in self.discs.iter().enumerate() {
            let (column, row) = (self.line(disc.center.x), self.line(disc.center.y));
            let below = self.cell(column.wrapping_sub(1), row.wrapping_add(1));
            let mut look_through = |mut run: Range<usize>| {
                while run.start < run.end {
                    let other = self.disc(run.start);
                    pairs[found] = (disc, other);
                    found += usize::from(overlap(disc, other));
                    run.start += 1;
                }
            };
            look_through(self.run(index + 1, self.cell(column, row) + 2, MOST_HEEDED));
            look_through(self.run(self.starts[below] as usize, below + 3, MOST_HEEDED));
            if found + 2 * MOST_HEEDED > BATCH || index + 1 == self.discs.len() {
                pairs[..std::mem::take(&mut found)].iter().for_each(|(a, b)| push_apart(a, b, pushes));
            }
        }
    }

    fn collide_with_large(&self, large: &Disc, pushes: &mut [Vec2]) {
        let reach = large.radius + 0.5 / self.scale;
        let [left, right, top, bottom] =
            [large.center.x - reach, large.center.x + reach, large.center.y - reach, large.center.y + reach]
                .map(|it| self.line(it));
        let (wide, high) = (right.abs_diff(left) as usize, bottom.abs_diff(top) as usize);
        // Beyond this, its rows would come round to the same cells again.
        if wide.max(high) >= self.pitch as usize / 2 {
            return self.discs.iter().for_each(|disc| collide(large, disc, pushes));
        }
        for first in (top..=bottom).map(|row| self.cell(left, row)) {
            for place in self.run(self.starts[first] as usize, first + wide + 1, (wide + 1) * MOST_HEEDED) {
                collide(large, self.disc(place), pushes);
            }
        }
    }
}

/// Adds to each circle's push. Their places must be numbers, and their radii and weights above zero.
pub fn separate(mut discs: Vec<Disc>, pushes: &mut [Vec2]) {
    while discs.len() > 1 {
        let (mut least, mut most) = (f32::MAX, 0.0);
        for disc in &discs {
            (least, most) = (
                if disc.radius < least { disc.radius } else { least },
                if disc.radius > most { disc.radius } else { most },
            );
        }
        let mut large = Vec::new();
        if most > 2.0 * least {
            let mut radii = Vec::from_iter(discs.iter().map(|disc| disc.radius));
            let limit = 1.5 * *radii.select_nth_unstable_by((discs.len() - 1) / 2, f32::total_cmp).1;
            most = radii.into_iter().filter(|radius| *radius <= limit).fold(0.0, f32::max);
            (discs, large) = discs.into_iter().partition(|disc| disc.radius <= limit);
        }
        let grid = Grid::of(&discs, most);
        grid.collide_all(pushes);
        large.iter().for_each(|disc| grid.collide_with_large(disc, pushes));
        discs = large;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_finds_just_what_trying_every_pair_does() {
        let mut random = fastrand::Rng::with_seed(19);
        for count in [2, 3, 5, 17, 100, 600].repeat(20) {
            let side = (count as f32).sqrt() * 14.0;
            let mut disc = |index| {
                let radius = if random.u8(..12) == 0 { 10.0 + 60.0 * random.f32() } else { 2.0 + 3.0 * random.f32() };
                Disc {
                    center: (vec2(random.f32(), random.f32()) - 0.5) * side,
                    radius,
                    weight: 1.0,
                    layers: 1,
                    mask: 1,
                    index,
                }
            };
            let discs = Vec::from_iter((0..count).map(&mut disc));
            let [mut found, mut wanted] = [(); 2].map(|()| vec![Vec2::ZERO; discs.len()]);
            for (index, a) in discs.iter().enumerate() {
                discs[..index].iter().for_each(|b| collide(a, b, &mut wanted));
            }
            separate(discs, &mut found);
            assert!(found.iter().zip(&wanted).all(|(a, b)| a.distance(*b) < 0.01), "{count}");
        }
    }
}
