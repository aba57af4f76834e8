//! What every clock promises, however busy the machine is.

use hoiho_loop::{Clock, FakeClock, SystemClock};

use crate::support::*;

#[test]
fn no_clock_wakes_early_or_goes_back() {
    let mut frugal = SystemClock::new();
    frugal.set_spin(false);
    for clock in [&SystemClock::new() as &dyn Clock, &frugal, &FakeClock::new()] {
        for deadline in [ms(0), ms(0.1), ms(12), ms(3)] {
            let before = clock.now();
            clock.sleep_until(deadline);
            assert!(clock.now() >= deadline.max(before));
        }
    }
}

#[test]
fn an_event_loop_is_woken_early_only_if_the_clock_spins() {
    let mut clock = SystemClock::new();
    let (start, early) = (clock.wake_for(ms(0)), clock.wake_for(ms(100)));
    clock.set_spin(false);
    assert_eq!((early - start, clock.wake_for(ms(100)) - start), (ms(98), ms(100)));
}
