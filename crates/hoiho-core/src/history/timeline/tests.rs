use std::cell::Cell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::*;
use crate::base::Random;
use crate::draw::Canvas;
use crate::game::{Attributed, Game, Maker};
use crate::history::{Ending, Replay};
use crate::sim::{Config, ConfigValues, Stage, StartValues, Tick};

thread_local!(static UPDATES: Cell<u64> = const { Cell::new(0) });

#[derive(Clone, Serialize, Deserialize)]
struct Walk {
    place: f32,
    ballast: Arc<str>,
}

impl Attributed for Walk {}

impl Game for Walk {
    fn update(&mut self, tick: &Tick) {
        UPDATES.set(UPDATES.get() + 1);
        self.place += tick.random() * tick.screen().max.x + tick.mouse().wheel() as f32;
    }

    fn draw(&self, _: &mut Canvas) {}
}

const RATE: u64 = 32;

fn timeline(bytes: usize) -> Timeline {
    let config = ConfigValues::checked(Config::new("").tick_rate(RATE as u32)).unwrap();
    let stage = Arc::new(Stage { config, assets: Default::default() });
    let game = |_: &_| Walk { place: 0.0, ballast: "x".repeat(bytes).into() };
    Timeline::new(Simulation::start(stage, StartValues::default(), game, &mut Vec::new()).unwrap()).unwrap()
}

impl Timeline {
    fn idle(&mut self, ticks: u64) {
        (0..ticks).for_each(|_| _ = self.step(&[], &mut Vec::new()).unwrap());
    }

    fn hash(&self) -> u64 {
        self.simulation.snapshot.hash().unwrap()
    }
}

#[test]
fn a_seek_finds_the_very_state_whatever_was_undone_before() {
    let (mut timeline, mut random) = (timeline(0), Random::new(1));
    let mut hashes = vec![timeline.hash()];
    for _ in 0..400 {
        for _ in 0..random.range(0..60) {
            hashes.truncate(timeline.now() as usize + 1);
            timeline.step(&[InputEvent::Wheel(random.range(-2..3) as i16)], &mut Vec::new()).unwrap();
            hashes.push(timeline.hash());
        }
        for _ in 0..3 {
            let target = (hashes.len() - 1).saturating_sub(random.range(0..50) as usize);
            timeline.seek(target as u64).unwrap();
            assert_eq!(timeline.hash(), hashes[target]);
        }
    }
    assert!(hashes.len() > 1000);
}

#[test]
fn ten_minutes_stay_within_reach_and_no_more() {
    let mut timeline = timeline(0);
    timeline.idle(RATE * 1500 + 5);
    assert_eq!(timeline.reach(), RATE * 900..=RATE * 1500 + 5);
    let end = timeline.hash();

    let header = Header { tick_rate: RATE as u32, ..Header::default() };
    let Replay { header, tape, .. } =
        Replay::read(&timeline.replay(&header).unwrap().finish(Ending::Finished)).unwrap();
    let begun =
        header.begin(timeline.simulation.stage.clone(), &Maker::new(|_| -> Walk { unreachable!() }), &mut Vec::new());
    let mut again = Timeline::new(begun.unwrap()).unwrap();
    again.idle(tape.ticks().count() as u64);
    assert_eq!(again.hash(), end);

    timeline.seek(0).unwrap();
    assert_eq!(timeline.now(), RATE * 900);
}

#[test]
fn a_larger_state_is_copied_less_often_and_then_for_less_long() {
    for (bytes, seconds) in [(200 << 10, 600..=608), (1 << 20, 160..=192)] {
        let mut timeline = timeline(bytes);
        timeline.idle(RATE * 700);
        assert!(timeline.keyframes.size() <= keyframes::BUDGET);
        assert!(seconds.contains(&(timeline.reach().count() as u64 / RATE)), "{:?}", timeline.reach());
    }
}

#[test]
fn a_seek_runs_under_a_second_of_ticks_and_stepping_back_far_fewer() {
    let mut timeline = timeline(0);
    timeline.idle(RATE * 100);
    UPDATES.set(0);
    timeline.seek(RATE * 50 - 1).unwrap();
    assert_eq!(UPDATES.replace(0), RATE - 1);
    (0..RATE * 10).for_each(|_| timeline.seek(timeline.now() - 1).unwrap());
    assert!(UPDATES.get() < 3 * RATE * 10, "{}", UPDATES.get());
}

#[test]
fn old_ticks_run_on_the_assets_of_their_time_through_a_few_reloads() {
    let (mut timeline, mut hashes, mut reloads) = (timeline(0), Vec::new(), Vec::new());
    for width in 1..=6 {
        let config = ConfigValues { width, ..timeline.simulation.stage.config.clone() };
        timeline.change_stage(Arc::new(Stage { config, assets: Default::default() })).unwrap();
        reloads.push(timeline.now());
        for _ in 0..RATE + 7 {
            hashes.push(timeline.hash());
            timeline.idle(1);
        }
    }
    assert_eq!(*timeline.reach().start(), reloads[reloads.len() - 1 - keyframes::RELOADS_KEPT]);
    let ticks = *timeline.reach().start()..hashes.len() as u64;
    for tick in ticks.clone().rev().chain(ticks) {
        timeline.seek(tick).unwrap();
        assert_eq!(timeline.hash(), hashes[tick as usize], "at tick {tick}");
    }
    let replay = timeline.replay(&Header { tick_rate: RATE as u32, ..Header::default() }).unwrap();
    assert_eq!(Replay::read(&replay.finish(Ending::Finished)).unwrap().header.resumed_at, reloads.pop());
}
