//! Finds a quick way through a level, by playing hundreds of copies of it side by side and keeping those that lead.
//!
//! The rules need a `Tick`, so the search is itself a game: each of its ticks moves every copy on by one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::fmt::Write;
use std::sync::{Arc, Mutex};

use super::*;
use crate::controls::Controls;
use crate::level::Level;
use crate::terrain::Terrain;

/// A set of these is held for `STRIDE` ticks. They are what a stick and one button can do, so fingers can follow.
const KEYS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowDown, Key::Space];
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const JUMP: u8 = 8;
const ONWARD: [u8; 4] = [RIGHT, RIGHT | JUMP, RIGHT | DOWN, RIGHT | DOWN | JUMP];
const ASIDE: [u8; 8] = [0, DOWN, JUMP, LEFT, LEFT | JUMP, LEFT | DOWN, LEFT | DOWN | JUMP, DOWN];
const STRIDE: u64 = 6;
/// How many copies go on because they lead, and how many more because they are somewhere else.
const LEADERS: usize = 16;
const SCOUTS: usize = 40;
const CELL: f32 = 16.0;

type Distances = BTreeMap<(i32, i32), u32>;

#[derive(Clone)]
struct Runner {
    world: World,
    moves: Vec<u8>,
    /// How often it has changed keys. Fewer is better, so that a run looks like a player's.
    fidgets: u32,
}

struct Search {
    goal: Vec2,
    /// The way to the goal from each cell, in pixels.
    distances: Distances,
    /// The same to the next air, where it can run out.
    to_air: Distances,
    runners: Vec<Runner>,
    random: Random,
    /// The pebbles that no copy has touched.
    untouched: Vec<Vec2>,
    found: Option<Vec<u8>>,
}

#[state]
struct Host {
    game: PinPin,
    #[serde(skip)]
    search: Arc<Mutex<Option<Search>>>,
}

impl Game for Host {
    fn update(&mut self, tick: &Tick) {
        self.search.lock().unwrap().as_mut().unwrap().update(tick);
    }

    fn draw(&self, _: &mut Canvas) {}
}

impl Search {
    fn update(&mut self, tick: &Tick) {
        if self.distances.is_empty() {
            self.survey(tick);
        }
        let is_new_stride = tick.number().is_multiple_of(STRIDE);
        if is_new_stride {
            self.thin_out();
            self.branch();
        }
        for Runner { world, moves, .. } in &mut self.runners {
            let (keys, before) = (moves[moves.len() - 1], moves.iter().rev().nth(1).copied().unwrap_or(0));
            let [left, right, down, jump] = [LEFT, RIGHT, DOWN, JUMP].map(|key| keys & key != 0);
            let across = f32::from(right) - f32::from(left);
            let stick = vec2(across, f32::from(down)).normalize_or_zero();
            let starts_jump = jump && is_new_stride && before & JUMP == 0;
            let controls = Controls { stick, across, down, jump, starts_jump, holds_jump: jump, player: None };
            world.follow_the_rules(tick, |_| controls);

            let (grasp, is_hurt) = (world.penguins[0].grasp(), world.penguins[0].is_hurt());
            self.untouched.retain(|pebble| is_hurt || !grasp.contains(*pebble));
            let seeks_nest = world.level.nest == Some(self.goal);
            if if seeks_nest { world.level.is_won() } else { !self.untouched.contains(&self.goal) } {
                self.found.get_or_insert_with(|| moves.clone());
            }
        }
        self.runners.retain(|runner| !runner.world.penguins[0].is_hurt());
    }

    fn survey(&mut self, tick: &Tick) {
        let Level { terrain, currents, .. } = &self.runners[0].world.level;
        let costs = |is_wet| [16, 16, 6, if is_wet { 8 } else { 24 }];
        self.distances = distances(tick, terrain, [cell_of(self.goal - vec2(0.0, 4.0))], costs);
        if terrain.breath.is_some() {
            let has_air = |place| !terrain.is_water(tick, place) || currents.has_bubbles(place);
            let airy = self.distances.keys().copied().filter(|&cell| has_air(middle_of(cell)));
            self.to_air = distances(tick, terrain, airy, |_| [16, 80, 12, 12]);
        }
    }

    fn cost(&self, runner: &Runner) -> f32 {
        let penguin = &runner.world.penguins[0];
        let here = penguin.body.center().max(Vec2::ZERO);
        let (x, y) = cell_of(here);
        let by_way_of = |cell| Some(*self.distances.get(&cell)? as f32 + (middle_of(cell).x - here.x).abs());
        let ways = [(x - 1, y), (x, y), (x + 1, y)].into_iter().filter_map(by_way_of);
        let pace = penguin.body.velocity.x * (self.goal.x - here.x).signum();
        // How far it can still swim, with some to spare.
        let reach = penguin.breath.0 * runner.world.level.terrain.breath.unwrap_or(0.0) * 100.0 - 150.0;
        let want_of_air = self.to_air.get(&(x, y)).map_or(0.0, |&air| 3.0 * (air as f32 - reach).max(0.0));
        ways.fold(1e6, f32::min) - 8.0 * pace + 1.5 * runner.fidgets as f32 + want_of_air - 120.0 * penguin.breath.0
    }

    fn thin_out(&mut self) {
        let mut runners = std::mem::take(&mut self.runners);
        runners.sort_by_cached_key(|runner| (self.cost(runner) * 16.0) as i64);
        let (mut spots, mut regions) = (BTreeMap::new(), BTreeMap::new());
        for runner in runners {
            let penguin = &runner.world.penguins[0];
            let (feet, breath) = (penguin.body.feet(), (penguin.breath.0 * 4.0) as i32);
            let spot = ((feet / 6.0).as_ivec2().to_array(), penguin.body.velocity.as_ivec2().to_array(), breath);
            let is_steady = penguin.body.on_ground();
            let region = regions.entry(((feet / 48.0).as_ivec2().to_array(), is_steady, breath)).or_insert(0);
            let has_room = self.runners.len() < LEADERS || (*region < 2 && self.runners.len() < LEADERS + SCOUTS);
            // However far behind, a few that stand on something are kept, for the leaders may all be falling.
            let is_reserve = is_steady && *region == 0 && self.runners.len() < LEADERS + SCOUTS + 6;
            if (has_room || is_reserve) && spots.insert(spot, ()).is_none() {
                *region += 1;
                self.runners.push(runner);
            }
        }
    }

    fn branch(&mut self) {
        for (rank, runner) in std::mem::take(&mut self.runners).into_iter().enumerate() {
            let held = runner.moves.last().copied().unwrap_or(0);
            let mut pick = |among: &[u8]| among[self.random.bits() as usize % among.len()];
            let mut choices = vec![held, pick(&ASIDE), pick(&ONWARD), pick(&ONWARD)];
            choices.extend(ONWARD.into_iter().filter(|_| rank < LEADERS));
            choices.sort_unstable();
            choices.dedup();
            for keys in choices {
                let mut branch = runner.clone();
                branch.moves.push(keys);
                branch.fidgets += u32::from(keys != held);
                self.runners.push(branch);
            }
        }
    }
}

/// Dijkstra's method, over cells that are not solid. The costs are of a step right, left, down and up, wet or dry.
fn distances(
    tick: &Tick,
    terrain: &Terrain,
    goals: impl IntoIterator<Item = (i32, i32)>,
    costs: fn(bool) -> [u32; 4],
) -> Distances {
    let mut open: BinaryHeap<_> = goals.into_iter().map(|cell| Reverse((0, cell))).collect();
    let mut found = Distances::new();
    while let Some(Reverse((distance, (x, y)))) = open.pop() {
        let middle = middle_of((x, y));
        let is_blocked = !terrain.bounds.contains(middle) || tick.map(&terrain.map).is_solid(middle - Vec2::Y * 5.0);
        if !is_blocked && !found.contains_key(&(x, y)) {
            found.insert((x, y), distance);
            let steps =
                [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().zip(costs(terrain.is_water(tick, middle)));
            open.extend(steps.map(|(from, cost)| Reverse((distance + cost, from))));
        }
    }
    found
}

fn cell_of(place: Vec2) -> (i32, i32) {
    (place / CELL).floor().as_ivec2().into()
}

fn middle_of(cell: (i32, i32)) -> Vec2 {
    (IVec2::from(cell).as_vec2() + 0.5) * CELL
}

/// The moves from a place to a goal, or else how far the search got. Pebbles that it touches are struck off the list.
fn search(level: usize, from: Vec2, goal: Vec2, pebbles: &mut Vec<Vec2>, most_ticks: u64) -> Result<Vec<u8>, Vec2> {
    let host = |start: &Start| Host { game: PinPin::start(start), search: Arc::default() };
    let mut run = Headless::start(hoiho::app!(config(), host), &["--level", &level.to_string()]);
    let mut world = run.game().game.world().clone();
    // These make no difference to the way, and are slow to copy.
    (world.fish.0, world.level.pebbles, world.level.hints, world.level.flags) = Default::default();
    world.penguins[0].body.teleport(from);
    let (runners, untouched) = (vec![Runner { world, moves: Vec::new(), fidgets: 0 }], pebbles.clone());
    let shared = run.game().search.clone();
    let random = Random::new(1);
    *shared.lock().unwrap() = Some(Search {
        goal,
        distances: Distances::new(),
        to_air: Distances::new(),
        runners,
        random,
        untouched,
        found: None,
    });

    let mut farthest = from;
    for _ in 0..most_ticks {
        run.run(1);
        let mut search = shared.lock().unwrap();
        let search = search.as_mut().unwrap();
        pebbles.clone_from(&search.untouched);
        match (search.found.take(), search.runners.first()) {
            (Some(moves), _) => return Ok(moves),
            (None, Some(leader)) => farthest = leader.world.penguins[0].body.feet(),
            (None, None) => break,
        }
    }
    Err(farthest)
}

/// Writes the quickest run that it finds as a script for `--input`, and then makes sure of a way to every pebble.
pub fn find_run(number: usize, file: &str) {
    let level = start_level(number, &[]).game().world().level.clone();
    let mut pebbles = level.pebbles.clone();
    let moves = search(number, level.checkpoint, level.nest.unwrap(), &mut pebbles, 6500);
    let moves = moves.unwrap_or_else(|end| panic!("level {number}: the search ended at the cell {:?}", cell_of(end)));
    let mut script = format!("# Found by src/tests/search.rs. To watch it: pinpin --level {number} --input FILE\n");
    let mut held = 0;
    for (stride, keys) in (0..).zip(moves.into_iter().chain([0])) {
        for (bit, key) in KEYS.into_iter().enumerate().filter(|(bit, _)| (keys ^ held) >> bit & 1 == 1) {
            let change = if keys >> bit & 1 == 1 { "down" } else { "up" };
            writeln!(script, "{} {change} {}", stride * STRIDE, key.name()).unwrap();
        }
        held = keys;
    }
    std::fs::write(file, script).unwrap();

    let mut lost = Vec::new();
    while let Some(&pebble) = pebbles.first() {
        let flags = level.flags.iter().map(|flag| flag.foot).filter(|foot| foot.x < pebble.x);
        let from = flags.max_by_key(|foot| foot.x as i32).unwrap_or(level.checkpoint);
        if search(number, from, pebble, &mut pebbles, 1200).is_err() {
            pebbles.retain(|other| *other != pebble);
            lost.push(cell_of(pebble));
        }
    }
    assert!(lost.is_empty(), "level {number}: no way was found to the pebbles in the cells {lost:?}");
}
