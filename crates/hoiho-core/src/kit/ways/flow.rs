//! The way to the nearest goal from every cell at once, by Dijkstra's search.

use std::borrow::Borrow;
use std::sync::Arc;

use super::floor::{FILLED, Floor, PLAIN, PLAIN_STEP, TOUCHED};
use crate::assets::map::{AROUND, TileMap, directions};
use crate::base::SharedSort;
use crate::base::math::Vec2;
use crate::sim::Tick;

const NO_WAY: u8 = 8;
const GOAL: u8 = 9;
/// More than the dearest step costs, counted in plain ones.
const BUCKETS: usize = 128;

/// Leads any number of creatures to the nearest of some goals. Keep it in a [`Cache`](crate::Cache).
#[derive(Default)]
pub struct Flow {
    floor: Option<Arc<Floor>>,
    /// Each with the index of its cell, and in the order of those.
    goals: Vec<(usize, Vec2)>,
    costs: Vec<u32>,
    /// A place in [`AROUND`].
    ways: Vec<u8>,
}

impl Flow {
    /// Sets the goals. The ways are searched again only if the map has changed, or a goal is in another cell.
    pub fn toward(&mut self, tick: &Tick, map: &TileMap, goals: impl IntoIterator<Item = impl Borrow<Vec2>>) -> &Self {
        self.aim(tick, map, &Vec::from_iter(goals.into_iter().map(|goal| *goal.borrow())));
        self
    }

    fn aim(&mut self, tick: &Tick, map: &TileMap, points: &[Vec2]) {
        let Some(floor) = tick.or_fail(tick.map(map).floor()) else { return };
        let can_be_reached = |index: &usize| floor.bytes[*index] >= PLAIN || floor.bytes[*index] == TOUCHED;
        let goal = |point: &Vec2| Some((floor.index(floor.place_of(*point)).filter(can_be_reached)?, *point));
        let mut goals = Vec::from_iter(points.iter().filter_map(goal));
        goals.order_by_key(|goal| goal.0);
        goals.dedup_by_key(|goal| goal.0);
        let is_known = self.floor.as_ref().is_some_and(|known| Arc::ptr_eq(known, &floor))
            && goals.iter().map(|goal| goal.0).eq(self.goals.iter().map(|goal| goal.0));
        self.goals = goals;
        if !is_known {
            self.search(&floor);
            self.floor = Some(floor);
        }
    }

    /// No step is cheaper than a bucket is wide, so the cells of one bucket need no sorting.
    fn search(&mut self, floor: &Floor) {
        let (steps, mut buckets) = (floor.steps(true), vec![Vec::new(); BUCKETS]);
        self.costs.clear();
        self.costs.resize(floor.bytes.len(), u32::MAX);
        self.ways.clear();
        self.ways.resize(floor.bytes.len(), NO_WAY);
        let (costs, ways, steps) = (&mut self.costs[..], &mut self.ways[..], &steps[..]);
        for &(index, _) in &self.goals {
            (costs[index], ways[index]) = (0, GOAL);
            buckets[0].push((index as u32, 0));
        }
        let (mut waiting, mut bucket) = (self.goals.len(), 0);
        while waiting > 0 {
            while let Some((index, cost)) = buckets[bucket].pop() {
                waiting -= 1;
                if cost > costs[index as usize] {
                    continue;
                }
                for step in steps {
                    let Some((next, more)) = floor.take(index as usize, step) else { continue };
                    let cost = cost.saturating_add(more);
                    if cost < costs[next] {
                        (costs[next], ways[next]) = (cost, step.way ^ 4);
                        if floor.bytes[next] != TOUCHED {
                            buckets[(cost / PLAIN_STEP) as usize % BUCKETS].push((next as u32, cost));
                            waiting += 1;
                        }
                    }
                }
            }
            bucket = (bucket + 1) % BUCKETS;
        }
    }

    /// Which way to go from a point, with a length of 1. It is zero where no way leads to a goal, and on a goal itself.
    pub fn at(&self, point: Vec2) -> Vec2 {
        let Some(floor) = &self.floor else { return Vec2::ZERO };
        let place = floor.place_of(point);
        let Some(index) = floor.index(place) else { return Vec2::ZERO };
        let target = match self.ways[index] {
            NO_WAY if floor.bytes[index] >= PLAIN || floor.bytes[index] == FILLED => return Vec2::ZERO,
            NO_WAY => self.way_out(floor, index, point).unwrap_or(point),
            GOAL => self.goals[self.goals.partition_point(|goal| goal.0 < index)].1,
            way => floor.lattice.center(floor.lattice.moved(place, AROUND[usize::from(way)])),
        };
        (target - point).normalize_or_zero()
    }

    /// A crowd can push a creature into a cell that no way leads through. It goes back to the nearest that has one.
    fn way_out(&self, floor: &Floor, index: usize, point: Vec2) -> Option<Vec2> {
        let open = directions(floor.lattice.sides()).filter(|way| !floor.is_fenced(index, *way as u8));
        let beside = open.filter_map(|way| floor.index_of_axial(floor.axial(index) + AROUND[way]));
        let led = beside.filter(|next| self.ways[*next] != NO_WAY).map(|next| floor.lattice.center(floor.place(next)));
        led.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
    }

    /// What the way from a point to the nearest goal costs, in plain steps, if there is one.
    pub fn cost_from(&self, point: Vec2) -> Option<f32> {
        let floor = self.floor.as_ref()?;
        let cost = self.costs[floor.index(floor.place_of(point))?];
        (cost < u32::MAX).then(|| cost as f32 / PLAIN_STEP as f32)
    }
}
