//! What the loop needs from a clock, and a clock for tests.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// A source of time that can be waited on.
pub trait Clock {
    /// The time since the loop's start. It never goes back.
    fn now(&self) -> Duration;

    /// Returns once [`now`](Self::now) has reached `deadline`, and at once if it already has.
    fn sleep_until(&self, deadline: Duration);
}

/// A clock for tests: time passes only when it is told to, and sleeping takes no real time.
///
/// Clones share one time, also across threads.
#[derive(Clone, Debug, Default)]
pub struct FakeClock {
    nanos: Arc<AtomicU64>,
}

impl FakeClock {
    /// A clock that stands at zero.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets time pass, as work would.
    pub fn advance(&self, by: Duration) {
        self.nanos.fetch_add(by.as_nanos() as u64, Ordering::SeqCst);
    }
}

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        Duration::from_nanos(self.nanos.load(Ordering::SeqCst))
    }

    fn sleep_until(&self, deadline: Duration) {
        self.nanos.fetch_max(deadline.as_nanos() as u64, Ordering::SeqCst);
    }
}
