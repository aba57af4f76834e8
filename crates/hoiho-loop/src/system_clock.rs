//! The real clock. The system's sleep wakes late, so this one wakes early and spins for the last moment.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::Clock;

/// The share of a core that spinning may use. With the cost of waking, the total stays under 2%.
const SPIN_SHARE: f64 = 0.012;
/// A system that oversleeps by more is busy, and spinning would only make it busier.
const LONGEST_SPIN: Duration = Duration::from_millis(1);
/// Event loops round their time-outs up to a whole millisecond, and then wake late like any sleep.
const EVENT_LOOP_LATENESS: Duration = Duration::from_micros(1500);

/// The system's monotonic clock, with a precise [`sleep_until`](Clock::sleep_until).
///
/// A clone shares the start, so give one to each thread. Browsers have no such clock: there, `new` panics.
#[derive(Clone, Debug)]
pub struct SystemClock {
    start: Instant,
    spins: bool,
    /// How late a sleep has lately been at worst.
    oversleep: Cell<Duration>,
    last_wake: Cell<Duration>,
}

impl SystemClock {
    /// A clock whose time starts now, with spinning on.
    pub fn new() -> Self {
        Self { start: Instant::now(), spins: true, oversleep: Cell::new(LONGEST_SPIN), last_wake: Cell::default() }
    }

    /// Whether a wait ends in a spin, which takes under 2% of a core. Switch it off on battery.
    pub fn set_spin(&mut self, spins: bool) {
        self.spins = spins;
    }

    /// When an event loop should stop waiting for events, so that `sleep_until(deadline)` can finish on time.
    pub fn wake_for(&self, deadline: Duration) -> Instant {
        let early = if self.spins { EVENT_LOOP_LATENESS + self.oversleep.get() } else { Duration::ZERO };
        self.start + deadline.saturating_sub(early)
    }
}

impl Default for SystemClock {
    fn default() -> Self {
        Self::new()
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn sleep_until(&self, deadline: Duration) {
        let allowance = deadline.saturating_sub(self.last_wake.get()).mul_f64(SPIN_SHARE);
        let spin = if self.spins { self.oversleep.get().min(allowance) } else { Duration::ZERO };
        let alarm = deadline.saturating_sub(spin);
        if let Some(wait) = alarm.checked_sub(self.now()) {
            std::thread::sleep(wait);
            let late = self.now().saturating_sub(alarm).min(LONGEST_SPIN);
            self.oversleep.set(late.max(self.oversleep.get().mul_f64(0.995)));
        }
        while self.now() < deadline {
            std::hint::spin_loop();
        }
        self.last_wake.set(self.now());
    }
}
