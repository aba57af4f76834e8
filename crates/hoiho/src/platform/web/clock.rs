//! The page's clock.
//!
//! A frame's callback runs some time after the display's refresh, and that delay is noise. So at the start of each
//! frame the clock reads the time of the refresh itself, and from there it runs on as real time does.

use std::cell::Cell;
use std::time::Duration;

use hoiho_loop::Clock;

use crate::system::page;

thread_local! {
    /// The time of the first frame, in the page's milliseconds. Until then the clock stands at zero.
    static FIRST_FRAME: Cell<Option<f64>> = const { Cell::new(None) };
    /// How long after its refresh the newest frame began.
    static DELAY: Cell<f64> = const { Cell::new(0.0) };
    static LATEST: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

#[derive(Clone)]
pub struct PageClock;

impl PageClock {
    pub fn begin_frame(time: f64) {
        FIRST_FRAME.set(FIRST_FRAME.get().or(Some(time)));
        DELAY.set(page::now() - time);
    }
}

impl Clock for PageClock {
    fn now(&self) -> Duration {
        let milliseconds = FIRST_FRAME.get().map_or(0.0, |first| page::now() - DELAY.get() - first);
        LATEST.set(Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default().max(LATEST.get()));
        LATEST.get()
    }

    /// A page cannot sleep. Only the flags that simulate another machine ask for it.
    fn sleep_until(&self, deadline: Duration) {
        while self.now() < deadline {}
    }
}
