//! Which details are dropped, and when they come back.

use std::time::Duration;

use fastrand::Rng;
use hoiho_loop::{Advice, Clock, Cost, FakeClock, Load, Mode, Scheduler, Shedder, SimulatedDisplay};

use crate::support::*;

const SNOW: usize = 0;
const FISH: usize = 1;

/// A game with 50 Hz logic on a 60 Hz display. Costs are in ms, as `(per tick, per frame)`.
struct Machine {
    base: (f64, f64),
    details: [(f64, f64); 2],
    slowness: f64,
    /// The share of a detail's cost that a measurement finds.
    measurable: f64,
    threaded: bool,
    measurements: u32,
    clock: FakeClock,
    random: Rng,
    scheduler: Scheduler,
    shedder: Shedder,
}

impl Machine {
    fn new() -> Self {
        Self {
            base: (0.5, 1.0),
            details: [(0.0, 2.0), (1.0, 0.5)],
            slowness: 1.0,
            measurable: 1.0,
            threaded: false,
            measurements: 0,
            clock: FakeClock::new(),
            random: Rng::with_seed(1),
            scheduler: scheduler(50, 60.0),
            shedder: Shedder::new(2),
        }
    }

    /// Runs at this slowness, and returns the switches that were made.
    fn run(&mut self, slowness: f64, seconds: u64) -> Vec<(usize, bool)> {
        self.slowness = slowness;
        let (end, mut switches) = (self.clock.now() + Duration::from_secs(seconds), Vec::new());
        while self.clock.now() < end {
            match self.frame() {
                Some(Advice::Measure(index)) => {
                    let ((tick, draw), scale) = (self.details[index], slowness * self.measurable);
                    self.shedder.measured(index, Cost::new(ms(tick * scale), ms(draw * scale)));
                    self.measurements += 1;
                }
                Some(Advice::Switch(index, on)) => {
                    assert_eq!(self.shedder.is_on(index), on);
                    switches.push((index, on));
                }
                _ => {}
            }
        }
        switches
    }

    fn frame(&mut self) -> Option<Advice> {
        let shown = (0..2).filter(|&index| self.shedder.is_on(index)).map(|index| self.details[index]);
        let (tick, draw) = shown.fold(self.base, |sum, cost| (sum.0 + cost.0, sum.1 + cost.1));
        let scale = self.slowness * (0.8 + 0.4 * self.random.f64());
        let ticks = self.scheduler.frame(self.clock.now()).ticks;
        let load = Load::new(ms(1e3 / 60.0), ticks, ms(tick * scale) * ticks, ms(draw * scale)).threaded(self.threaded);

        self.clock.advance(if self.threaded { load.draw_time } else { load.draw_time + load.tick_time });
        self.clock.sleep_until(SimulatedDisplay::new(60.0).next_refresh(self.clock.now()));
        self.shedder.frame(self.clock.now(), load)
    }
}

#[test]
fn a_machine_that_turns_slow_loses_the_snow_then_the_fish_and_gets_both_back() {
    let mut machine = Machine::new();
    assert_eq!(machine.run(1.0, 10), []);
    assert_eq!(machine.run(7.0, 4), [(SNOW, false), (FISH, false)]);
    assert_eq!(machine.run(7.0, 60), []);
    assert_eq!(machine.run(1.0, 10), [(FISH, true), (SNOW, true)]);
}

#[test]
fn no_more_is_shed_than_is_needed() {
    assert_eq!(Machine::new().run(4.0, 60), [(SNOW, false)]);
}

#[test]
fn a_fast_machine_is_never_measured() {
    let mut machine = Machine::new();
    assert_eq!((machine.run(2.5, 120), machine.measurements), (vec![], 0));
}

#[test]
fn a_hitch_sheds_nothing() {
    let mut machine = Machine::new();
    machine.run(1.0, 5);
    machine.slowness = 80.0;
    assert_eq!(machine.frame(), None);
    assert_eq!(machine.run(1.0, 5), []);
}

#[test]
fn nothing_is_shed_where_that_would_not_help() {
    let mut machine = Machine { base: (0.1, 109.0), details: [(0.0, 0.5), (0.05, 0.3)], ..Machine::new() };
    assert_eq!(machine.run(1.0, 300), []);
    assert_near(machine.measurements, 10, 2);
}

#[test]
fn a_detail_that_costs_next_to_nothing_is_passed_over() {
    let mut machine = Machine { details: [(0.0, 0.01), (0.0, 20.0)], ..Machine::new() };
    assert_eq!(machine.run(1.0, 30), [(FISH, false)]);
}

#[test]
fn details_do_not_flap_at_any_steady_speed() {
    for tenths in 25..80 {
        let mut machine = Machine::new();
        let switches = machine.run(f64::from(tenths) / 10.0, 120);
        assert!(switches.iter().all(|&(_, on)| !on), "{switches:?} at a slowness of {tenths} tenths");
        assert!(machine.measurements <= 8, "{} measurements", machine.measurements);
    }
}

#[test]
fn a_detail_that_costs_more_than_was_measured_is_seldom_tried_again() {
    let mut machine = Machine { details: [(0.0, 20.0), (0.0, 0.0)], measurable: 0.4, ..Machine::new() };
    let switches = machine.run(1.0, 1000);
    assert_eq!(switches.iter().filter(|&&(_, on)| on).count(), 3);
    assert!(!machine.shedder.is_on(SNOW));
}

#[test]
fn only_automatic_details_are_switched() {
    let mut machine = Machine::new();
    machine.shedder.set_mode(SNOW, Mode::On);
    assert_eq!(machine.run(4.0, 10), [(FISH, false)]);
    machine.shedder.set_mode(FISH, Mode::Off);
    assert_eq!(machine.run(1.0, 20), []);
    assert_eq!([SNOW, FISH].map(|index| machine.shedder.is_on(index)), [true, false]);

    machine.shedder.set_mode(FISH, Mode::Auto);
    assert_eq!((machine.shedder.mode(FISH), machine.shedder.is_on(FISH)), (Mode::Auto, true));
}

#[test]
fn threaded_ticks_take_nothing_from_the_frame() {
    let machine = |threaded| Machine { base: (8.0, 8.0), threaded, ..Machine::new() };
    assert_eq!(machine(true).run(1.0, 10), []);
    assert_eq!(Machine { base: (7.0, 7.0), ..machine(false) }.run(1.0, 10), [(SNOW, false)]);
}

#[test]
fn a_late_tick_thread_sheds_what_costs_ticks() {
    let mut machine = Machine { details: [(0.0, 2.0), (21.0, 0.5)], threaded: true, ..Machine::new() };
    assert_eq!(machine.run(1.0, 30), [(FISH, false)]);
}

#[test]
fn a_question_that_gets_no_answer_is_not_repeated_every_frame() {
    let mut machine = Machine { slowness: 7.0, ..Machine::new() };
    let advice: Vec<_> = (0..500).filter_map(|_| machine.frame()).collect();
    assert_eq!(advice, [Advice::Measure(SNOW), Advice::Measure(FISH)]);
}
