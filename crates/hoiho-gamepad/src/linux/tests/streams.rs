//! Streams of events, through the reader.

use super::*;

#[test]
fn nothing_is_told_until_a_report_is_complete() {
    let mut pad = Bench::new(xbox());
    assert_eq!(pad.hears(&[(4, 4, 0x90001), (EV_KEY, BTN_SOUTH, 1), (EV_ABS, ABS_Y, -32768)]), "");
    assert_eq!(pad.hears(&[REPORT]), "LeftY=-1.00 +South");
}

#[test]
fn every_tap_of_a_long_burst_is_told_and_a_repeat_is_none() {
    let tap = [(EV_KEY, BTN_EAST, 1), REPORT, (EV_KEY, BTN_EAST, 2), REPORT, (EV_KEY, BTN_EAST, 0), REPORT];
    assert_eq!(Bench::new(xbox()).hears(&tap.repeat(50)), ["+East -East"; 50].join(" "));
}

#[test]
fn axes_are_scaled_by_their_ranges_and_kept_within_them() {
    let mut pad = Bench::new(xbox());
    assert_eq!(pad.hears(&[(EV_ABS, ABS_X, 16384), (EV_ABS, ABS_Z, 51), REPORT]), "LeftX=0.50 LeftTrigger=0.20");
    assert_eq!(pad.hears(&[(EV_ABS, ABS_X, i32::MAX), (EV_ABS, ABS_Z, -9), REPORT]), "LeftX=1.00 LeftTrigger=0.00");
    assert_eq!(pad.hears(&[(EV_ABS, 0x3f, 1), (EV_KEY, u16::MAX, 1), (u16::MAX, 0, 0), REPORT]), "");
    let mut widest = Bench::new(described([USB, 1, 1], [BTN_SOUTH], &[(STICKS, i32::MIN, i32::MAX)]));
    assert_eq!(widest.hears(&[(EV_ABS, ABS_RX, i32::MAX / 2), REPORT]), "RightX=0.50");
}

#[test]
fn a_stick_that_has_not_reported_yet_is_at_rest_and_not_in_a_corner() {
    let mut pad = Bench::new(generic());
    assert_eq!(pad.hears(&[(EV_KEY, 0x121, 1), REPORT, (EV_SYN, SYN_DROPPED, 0), REPORT]), "+South -South");
    assert_eq!(pad.hears(&[(EV_ABS, ABS_X, 128), REPORT, (EV_ABS, ABS_X, 0), REPORT]), "LeftX=0.00 LeftX=-1.00");
}

#[test]
fn a_hat_that_jumps_across_lets_go_first() {
    let stream = [-1, 1, 0].map(|value| [(EV_ABS, ABS_HAT0X, value), REPORT]).concat();
    assert_eq!(Bench::new(xbox()).hears(&stream), "+Left -Left +Right -Right");
}

#[test]
fn after_dropped_events_the_device_is_asked_and_stale_ones_are_passed_over() {
    let mut pad = Bench::new(xbox());
    assert_eq!(pad.hears(&[(EV_KEY, BTN_SOUTH, 1), (EV_ABS, ABS_X, 32767), REPORT]), "LeftX=1.00 +South");
    let mut known = pad.plug.known.lock().unwrap();
    known.down = [BTN_START].into();
    known.description.axes.get_mut(&ABS_HAT0Y).unwrap().value = -1;
    drop(known);
    let stream = [(EV_SYN, SYN_DROPPED, 0), (EV_KEY, BTN_EAST, 1), REPORT, (EV_ABS, ABS_X, -32768), REPORT];
    assert_eq!(pad.hears(&stream), "LeftX=0.00 -South +Start +Up");
    assert_eq!(pad.hears(&[(EV_KEY, BTN_START, 0), REPORT]), "-Start");
}
