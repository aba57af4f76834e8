//! Ticks on their own thread. The fake clock jumps over every sleep, so each step decides when to end.

use std::ops::ControlFlow::{Break, Continue};
use std::panic::{AssertUnwindSafe, catch_unwind, panic_any};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use hoiho_loop::{Clock, FakeClock, TickThread};

use crate::support::*;

fn wait_for<S>(thread: &TickThread<S>) {
    while !thread.is_finished() {
        std::thread::yield_now();
    }
}

/// Returns the deadlines of three seconds' ticks, and the lost time. `cost_ms` goes by a tick's number.
fn three_seconds(cost_ms: fn(usize) -> u32) -> (Vec<Duration>, Duration) {
    let clock = FakeClock::new();
    let thread = TickThread::spawn(50, clock.clone(), Vec::new(), move |deadlines, deadline| {
        clock.advance(ms(cost_ms(deadlines.len())));
        deadlines.push(deadline);
        if deadline < ms(3000) { Continue(()) } else { Break(()) }
    });
    wait_for(&thread);
    let lost = thread.lost_time();
    (thread.stop(), lost)
}

/// A thread that is held inside each tick until the test lets it go, so that orders arrive at known points.
struct Held {
    // Dropped first, which ends the step.
    release: Sender<()>,
    deadlines: Receiver<Duration>,
    clock: FakeClock,
    thread: TickThread<u32>,
}

impl Held {
    fn in_first_tick() -> Self {
        let ((release, released), (report, deadlines), clock) = (mpsc::channel(), mpsc::channel(), FakeClock::new());
        let thread = TickThread::spawn(50, clock.clone(), 0, move |ticks, deadline| {
            *ticks += 1;
            if report.send(deadline).is_ok() && released.recv().is_ok() { Continue(()) } else { Break(()) }
        });
        assert_eq!(deadlines.recv(), Ok(ms(20)));
        Self { release, deadlines, clock, thread }
    }

    fn next_deadline(&self) -> Duration {
        self.release.send(()).unwrap();
        self.deadlines.recv().unwrap()
    }
}

#[test]
fn ticks_hold_their_rate_while_the_owner_is_blocked() {
    let on_time: Vec<_> = (1..=150).map(|tick| ms(tick * 20)).collect();
    assert_eq!(three_seconds(|_| 5), (on_time, ms(0)));
}

#[test]
fn a_hitch_is_made_up() {
    let (deadlines, lost) = three_seconds(|tick| if tick == 10 { 200 } else { 1 });
    assert_eq!((deadlines.len(), lost), (150, ms(0)));
}

#[test]
fn what_cannot_be_made_up_is_reported_as_lost() {
    let (deadlines, lost) = three_seconds(|_| 25);
    assert!(deadlines.is_sorted() && lost > ms(300));
    assert_eq!(ms(20) * deadlines.len() as u32 + lost, deadlines[deadlines.len() - 1]);
}

#[test]
fn a_long_gap_is_a_pause_and_gives_one_tick() {
    let held = Held::in_first_tick();
    held.clock.advance(ms(5000));
    assert_eq!([held.next_deadline(), held.next_deadline()], [ms(5020), ms(5040)]);
    assert_eq!(held.thread.lost_time(), ms(0));
}

#[test]
fn a_paused_thread_runs_only_single_steps_and_owes_nothing_afterwards() {
    let held = Held::in_first_tick();
    held.thread.set_paused(true);
    held.clock.advance(ms(700));
    held.release.send(()).unwrap();
    held.thread.step_once();
    assert_eq!(held.deadlines.recv(), Ok(ms(720)));

    held.clock.advance(ms(600));
    held.thread.set_paused(false);
    assert_eq!([held.next_deadline(), held.next_deadline()], [ms(1320), ms(1340)]);
    assert_eq!(held.thread.lost_time(), ms(0));
}

#[test]
fn a_paused_thread_can_be_stopped() {
    let held = Held::in_first_tick();
    held.thread.set_paused(true);
    held.release.send(()).unwrap();
    assert_eq!((held.thread.stop(), held.clock.now()), (1, ms(20)));
}

#[test]
fn slow_motion_stretches_ticks_and_alpha_alike() {
    let held = Held::in_first_tick();
    assert_eq!([0, 25, 40, 900].map(|now| held.thread.alpha(ms(20), ms(now))), [0.0, 0.25, 1.0, 1.0]);
    held.thread.set_speed(0.1);
    assert_eq!([held.next_deadline(), held.next_deadline()], [ms(220), ms(420)]);
    assert_eq!(held.thread.alpha(ms(420), ms(520)), 0.5);
}

#[test]
fn a_panic_in_the_step_reaches_the_owner_by_stop_or_by_drop() {
    for end in [TickThread::stop, drop] {
        let thread = TickThread::spawn(50, FakeClock::new(), (), |(), _| panic_any(42));
        wait_for(&thread);
        let payload = catch_unwind(AssertUnwindSafe(|| end(thread))).unwrap_err();
        assert_eq!(payload.downcast_ref(), Some(&42));
    }
}

#[test]
fn a_panic_in_the_owner_stops_and_joins_the_thread() {
    let (state, watcher) = mpsc::channel::<()>();
    let payload = catch_unwind(AssertUnwindSafe(|| {
        let _thread = TickThread::spawn(50, FakeClock::new(), state, |_, _| Continue(()));
        panic_any(7);
    }));
    assert_eq!(payload.unwrap_err().downcast_ref(), Some(&7));
    assert_eq!(watcher.try_recv(), Err(mpsc::TryRecvError::Disconnected));
}

#[test]
fn when_both_threads_panic_the_owners_panic_goes_on() {
    let payload = catch_unwind(|| {
        let thread = TickThread::spawn(50, FakeClock::new(), (), |(), _| panic_any(42));
        wait_for(&thread);
        panic_any(7);
    });
    assert_eq!(payload.unwrap_err().downcast_ref(), Some(&7));
}
