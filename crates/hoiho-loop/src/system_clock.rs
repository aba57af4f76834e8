//! The real clock.
//!
//! The system's sleep wakes late, and a long sleep later than a short one, because the core sinks deeper. So a wait
//! is a long sleep, a short sleep, and a spin for as long as short sleeps have lately overshot.

use std::cell::Cell;
use std::thread;
use std::time::{Duration, Instant};

use crate::Clock;

/// The share of a core that may be set aside for spinning. With the cost of waking, the total stays under 2%.
const SPIN_SHARE: f64 = 0.015;
/// A system that oversleeps by more is busy, and spinning would only make it busier.
const LONGEST_SPIN: Duration = Duration::from_millis(1);
/// The worst overshoot fades by this factor with each wait, and so is remembered for a few seconds.
const FADE: f64 = 0.995;
/// The long sleep ends this early. It also covers an event loop that rounds up to whole milliseconds.
const LAST_STRETCH: Duration = Duration::from_millis(2);
/// With waits closer together than this, waking twice for each would cost too much.
const SHORTEST_TWO_SLEEP_INTERVAL: Duration = Duration::from_millis(10);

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

    /// Whether a wait ends in a spin, which takes under 2% of a core, or is one plain sleep, which suits a battery.
    pub fn set_spin(&mut self, spins: bool) {
        self.spins = spins;
    }

    /// When an event loop should stop waiting for events, so that `sleep_until(deadline)` can finish on time.
    pub fn wake_for(&self, deadline: Duration) -> Instant {
        let early = if self.spins { LAST_STRETCH } else { Duration::ZERO };
        self.start + deadline.saturating_sub(early)
    }

    /// Returns how late it woke, or `None` if `alarm` had passed already.
    fn sleep(&self, alarm: Duration) -> Option<Duration> {
        thread::sleep(alarm.checked_sub(self.now())?);
        Some(self.now().saturating_sub(alarm))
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
        let interval = deadline.saturating_sub(self.last_wake.get());
        let mut spin = Duration::ZERO;
        if self.spins {
            spin = self.oversleep.get().min(interval.mul_f64(SPIN_SHARE));
            if interval >= SHORTEST_TWO_SLEEP_INTERVAL {
                self.sleep(deadline - LAST_STRETCH);
            }
        }
        if let Some(late) = self.sleep(deadline - spin) {
            self.oversleep.set(late.min(LONGEST_SPIN).max(self.oversleep.get().mul_f64(FADE)));
        }
        while self.now() < deadline {
            std::hint::spin_loop();
        }
        self.last_wake.set(self.now());
    }
}
