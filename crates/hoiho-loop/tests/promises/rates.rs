//! Rates that make no sense are refused, with the allowed range.

use hoiho_loop::{Pacer, Scheduler, check_frame_rate, check_tick_rate};

#[test]
fn a_bad_rate_is_refused_with_the_allowed_range() {
    for (hz, shown) in [(0.0, "0"), (-60.0, "-60"), (f64::NAN, "NaN"), (f64::INFINITY, "inf"), (1e300, "1e300")] {
        let message = check_frame_rate(hz).unwrap_err().to_string();
        assert_eq!(message, format!("the rate must be from 1 to 1000 Hz, not {shown}"));
    }
    assert_eq!([0, 1, 1000, 1001].map(|hz| check_tick_rate(hz).ok()), [None, Some(1), Some(1000), None]);
}

#[test]
#[should_panic(expected = "from 1 to 1000 Hz, not 0")]
fn a_scheduler_needs_a_tick_rate() {
    Scheduler::new(0);
}

#[test]
#[should_panic(expected = "from 1 to 1000 Hz, not NaN")]
fn a_cap_must_be_a_number() {
    Pacer::new().set_cap(Some(f64::NAN));
}
