//! Runs ticks on a thread of their own, so that a blocked window does not stop the game.

use std::ops::ControlFlow;
use std::panic::resume_unwind;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::Clock;
use crate::limits::{LONGEST_CATCH_UP, LONGEST_GAP, clamp_speed, expect_rate};

/// A clock's sleep cannot be interrupted, so the thread looks at its orders at least this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(50);

/// A thread that steps a state of type `S` at a fixed rate, whatever its owner is doing.
///
/// Dropping it stops and joins the thread. A panic in the step is raised again, with its payload, by
/// [`stop`](Self::stop) or by the drop, unless the owner is already panicking.
#[derive(Debug)]
pub struct TickThread<S> {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<S>>,
}

#[derive(Debug)]
struct Shared {
    tick_rate: f64,
    orders: Mutex<Orders>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct Orders {
    period: Duration,
    paused: bool,
    /// A pause has just ended, so the time since the last tick is not owed.
    was_paused: bool,
    single_steps: u32,
    stop: bool,
    lost: Duration,
}

impl<S: Send + 'static> TickThread<S> {
    /// Starts calling `step(&mut state, input_deadline)` `tick_rate` times a second, first one period from now.
    ///
    /// `input_deadline` is the time on `clock` at which the tick was due: the tick takes the input stamped up to
    /// then. It never goes back. The step ends the loop by returning [`ControlFlow::Break`].
    ///
    /// Late ticks run back to back, up to a quarter of a second's worth; the rest is
    /// [lost time](Self::lost_time). A gap of over a second is a pause, and is followed by one tick.
    ///
    /// # Panics
    /// If [`check_tick_rate`](crate::check_tick_rate) refuses the rate, or the system cannot start a thread.
    #[track_caller]
    pub fn spawn(
        tick_rate: u32,
        clock: impl Clock + Send + 'static,
        mut state: S,
        mut step: impl FnMut(&mut S, Duration) -> ControlFlow<()> + Send + 'static,
    ) -> Self {
        let tick_rate = expect_rate(tick_rate.into());
        let orders = Orders { period: Duration::from_secs_f64(1.0 / tick_rate), ..Orders::default() };
        let shared = Arc::new(Shared { tick_rate, orders: Mutex::new(orders), changed: Condvar::new() });
        let mut timer = Timer { shared: Arc::clone(&shared), last_due: clock.now(), clock };
        let run = move || {
            while timer.next_tick().is_some_and(|due| step(&mut state, due).is_continue()) {}
            state
        };
        let thread = thread::Builder::new().name("ticks".into()).spawn(run).expect("cannot start the tick thread");
        Self { shared, thread: Some(thread) }
    }
}

impl<S> TickThread<S> {
    /// Pauses or resumes. A tick in progress still finishes. A paused thread uses no CPU and loses no time.
    pub fn set_paused(&self, paused: bool) {
        self.shared.order(|orders| {
            orders.was_paused |= orders.paused;
            orders.paused = paused;
        });
    }

    /// Sets how fast game time runs: 0.25 is slow motion. It is clamped to 0.01..=16, and NaN counts as 1.
    pub fn set_speed(&self, speed: f64) {
        let period = Duration::from_secs_f64(1.0 / (self.shared.tick_rate * clamp_speed(speed)));
        self.shared.order(|orders| orders.period = period);
    }

    /// Pauses, and runs one more tick for each call.
    pub fn step_once(&self) {
        self.shared.order(|orders| {
            orders.paused = true;
            orders.single_steps = orders.single_steps.saturating_add(1);
        });
    }

    /// How far to blend towards a published tick when drawing at `now`, from 0 to 1.
    ///
    /// Publish each tick's `input_deadline` along with its snapshot and pass it here, so that the two always match.
    pub fn alpha(&self, input_deadline: Duration, now: Duration) -> f32 {
        now.saturating_sub(input_deadline).div_duration_f32(self.shared.lock().period).min(1.0)
    }

    /// The real time for which no ticks were run because the machine could not keep up. Pauses do not count.
    pub fn lost_time(&self) -> Duration {
        self.shared.lock().lost
    }

    /// True once the step has ended the loop or panicked. Check it every frame, and then call [`stop`](Self::stop).
    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Lets a tick in progress finish, ends the thread and returns the state.
    ///
    /// # Panics
    /// With the step's own payload, if the step panicked.
    pub fn stop(mut self) -> S {
        self.join().expect("only stop and drop join the thread").unwrap_or_else(|payload| resume_unwind(payload))
    }

    fn join(&mut self) -> Option<thread::Result<S>> {
        self.shared.order(|orders| orders.stop = true);
        self.thread.take().map(JoinHandle::join)
    }
}

impl<S> Drop for TickThread<S> {
    fn drop(&mut self) {
        if let Some(Err(payload)) = self.join()
            && !thread::panicking()
        {
            resume_unwind(payload);
        }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Orders> {
        self.orders.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn order(&self, change: impl FnOnce(&mut Orders)) {
        change(&mut self.lock());
        self.changed.notify_one();
    }
}

/// The tick thread's side: waits for each tick's time.
struct Timer<C> {
    shared: Arc<Shared>,
    clock: C,
    last_due: Duration,
}

impl<C: Clock> Timer<C> {
    /// Waits for the next tick and returns when it was due, or `None` when told to stop.
    fn next_tick(&mut self) -> Option<Duration> {
        loop {
            let mut orders = self.shared.lock();
            let (now, due) = (self.clock.now(), self.last_due + orders.period);
            if orders.stop {
                return None;
            } else if orders.single_steps > 0 {
                orders.single_steps -= 1;
                self.last_due = now;
                return Some(now);
            } else if orders.paused {
                drop(self.shared.changed.wait(orders));
            } else if let Some(late) = now.checked_sub(due) {
                self.last_due = if std::mem::take(&mut orders.was_paused) || late > LONGEST_GAP {
                    now
                } else {
                    let lost = late.saturating_sub(LONGEST_CATCH_UP);
                    orders.lost += lost;
                    due + lost
                };
                return Some(self.last_due);
            } else {
                orders.was_paused = false;
                drop(orders);
                self.clock.sleep_until(due.min(now + LONGEST_SLEEP));
            }
        }
    }
}
