//! When frames start.

use std::time::Duration;

use hoiho_loop::{Clock, FakeClock, Pacer, SimulatedDisplay};

use crate::support::*;

/// A program that draws for a millisecond, presents and waits.
struct Machine {
    clock: FakeClock,
    pacer: Pacer,
    /// The display that presenting waits for, if it does.
    vsync: Option<SimulatedDisplay>,
    copy_time: Duration,
    /// The length of a sleep is rounded up to a multiple of this.
    sleep_step: Duration,
    slept: Duration,
}

impl Machine {
    fn new(refresh: Option<f64>) -> Self {
        let mut pacer = Pacer::new();
        pacer.set_refresh(refresh);
        let sleep_step = Duration::from_nanos(1);
        Self { clock: FakeClock::new(), pacer, vsync: None, copy_time: ms(0), sleep_step, slept: ms(0) }
    }

    fn with_vsync(hz: f64) -> Self {
        Self { vsync: Some(SimulatedDisplay::new(hz)), ..Self::new(Some(hz.floor())) }
    }

    fn capped(fps: f64) -> Self {
        let mut machine = Self::new(Some(60.0));
        machine.pacer.set_vsync(false);
        machine.pacer.set_cap(Some(fps));
        machine
    }

    /// Returns when the frame started.
    fn frame(&mut self) -> Duration {
        let began = self.clock.now();
        self.clock.advance(ms(1));
        let started = self.clock.now();
        self.clock.advance(self.copy_time);
        if let Some(display) = self.vsync {
            self.clock.sleep_until(display.next_refresh(self.clock.now()));
        }
        self.pacer.presented(started, self.clock.now());

        let wait = self.pacer.next_frame().saturating_sub(self.clock.now());
        let sleep = self.sleep_step * wait.as_nanos().div_ceil(self.sleep_step.as_nanos()) as u32;
        self.clock.advance(sleep);
        self.slept += sleep;
        began
    }

    fn frames_in(&mut self, seconds: u64) -> u32 {
        let (end, mut frames) = (self.clock.now() + Duration::from_secs(seconds), 0);
        self.slept = ms(0);
        while self.clock.now() < end {
            self.frame();
            frames += 1;
        }
        frames
    }
}

#[test]
fn a_cap_of_60_means_60_00() {
    assert_near(Machine::capped(60.0).frames_in(1000), 60_000, 1);
}

#[test]
fn a_cap_holds_when_sleep_rounds_up_to_15_6_ms() {
    assert_near(Machine { sleep_step: ms(15.6), ..Machine::capped(60.0) }.frames_in(10), 600, 1);
    assert_near(Machine { sleep_step: ms(15.6), ..Machine::capped(144.0) }.frames_in(10), 1440, 2);
}

#[test]
fn the_cap_can_change_while_running() {
    let mut machine = Machine::capped(60.0);
    for (cap, frames) in [(Some(30.0), 300), (Some(144.0), 1440), (None, 10_000), (Some(60.0), 600)] {
        machine.pacer.set_cap(cap);
        assert_near(machine.frames_in(10), frames, 1);
    }
}

#[test]
fn a_stall_is_followed_by_no_burst() {
    let mut machine = Machine::capped(50.0);
    machine.frames_in(1);
    machine.clock.advance(ms(505));
    let starts: Vec<_> = (0..5).map(|_| machine.frame()).collect();
    assert_eq!(starts, [1506, 1507, 1521, 1541, 1561].map(ms));
}

#[test]
fn frames_that_are_too_slow_for_the_cap_never_wait() {
    let mut machine = Machine { copy_time: ms(19), ..Machine::capped(60.0) };
    assert_eq!((machine.frames_in(10), machine.slept), (500, ms(0)));
}

#[test]
fn extra_redraws_do_not_move_the_deadline() {
    let mut pacer = Machine::capped(50.0).pacer;
    (0..10).for_each(|time| pacer.presented(ms(time), ms(time)));
    assert_eq!(pacer.next_frame(), ms(20));
}

#[test]
fn working_vsync_is_left_to_pace_alone() {
    for hz in [50.0, 59.94, 60.02, 144.0] {
        let mut machine = Machine::with_vsync(hz);
        assert_near(machine.frames_in(100), hz * 100.0, 1);
        assert_eq!(machine.slept, ms(0));
    }
}

#[test]
fn a_cap_applies_with_vsync_too() {
    let mut machine = Machine::with_vsync(144.0);
    machine.pacer.set_cap(Some(60.0));
    assert_near(machine.frames_in(10), 600, 1);
}

#[test]
fn a_present_that_returns_at_once_is_paced_to_the_refresh_rate() {
    for (refresh, fps) in [(Some(60.0), 60), (Some(144.0), 144), (None, 60), (Some(0.0), 60)] {
        let mut machine = Machine::new(refresh);
        assert!(machine.frames_in(1) * 10 <= fps * 11);
        assert_near(machine.frames_in(10), fps * 10, 1);
        assert!(machine.slept > ms(8500));
    }
}

#[test]
fn a_slow_copy_is_not_mistaken_for_vsync() {
    let mut machine = Machine { copy_time: ms(9), ..Machine::new(Some(60.0)) };
    assert!(machine.frames_in(10) <= 660);
    assert_near(machine.frames_in(100), 6000, 30);
}

#[test]
fn vsync_takes_over_again_when_a_covered_window_is_uncovered() {
    let mut machine = Machine::with_vsync(60.3);
    let display = machine.vsync.take();
    machine.frames_in(5);
    machine.vsync = display;
    machine.frames_in(5);
    assert_near(machine.frames_in(10), 603, 1);
    assert_eq!(machine.slept, ms(0));
}

#[test]
fn the_budget_is_the_period_of_whatever_limits_frames() {
    for (vsync, cap, budget) in
        [(true, None, 10), (true, Some(50.0), 20), (true, Some(200.0), 10), (false, Some(200.0), 5)]
    {
        let mut pacer = Machine::new(Some(100.0)).pacer;
        pacer.set_vsync(vsync);
        pacer.set_cap(cap);
        assert_eq!(pacer.budget(), ms(budget));
    }
}
