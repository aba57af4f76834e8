//! How many ticks a frame runs, and which input they take.

use hoiho_loop::{Frame, SimulatedDisplay};

use crate::support::*;

fn pattern(tick_rate: u32, hz: f64, draw_ms: f64, frames: usize) -> String {
    let (mut scheduler, display) = (scheduler(tick_rate, hz), SimulatedDisplay::new(hz));
    let (mut now, mut letters) = (ms(0), String::new());
    scheduler.frame(now);
    for _ in 0..frames {
        now = display.next_refresh(now + ms(draw_ms));
        letters += &format!(" D{}", " G".repeat(scheduler.frame(now).ticks as usize));
    }
    letters.trim().into()
}

/// The number, from 1, of the tick that takes input stamped at `stamp`.
fn tick_that_takes(frames: &[Frame], stamp: f64) -> Option<usize> {
    let mut deadlines = frames.iter().flat_map(|frame| (0..frame.ticks).map(|index| frame.input_deadline(index)));
    deadlines.position(|deadline| ms(stamp) <= deadline).map(|index| index + 1)
}

#[test]
fn a_75_hz_display_runs_two_ticks_for_every_three_frames() {
    assert_eq!(pattern(50, 75.0, 0.0, 3000), ["D D G D G"; 1000].join(" "));
}

#[test]
fn draws_of_110_ms_run_six_ticks_each() {
    assert_eq!(pattern(50, 50.0, 110.0, 500), ["D G G G G G G"; 500].join(" "));
}

#[test]
fn a_press_waits_through_frames_without_ticks_for_the_first_tick() {
    let frames = run(&mut scheduler(50, None), &[7.0, 14.0, 21.0, 28.0]);
    assert_eq!(frames.iter().map(|frame| frame.ticks).collect::<Vec<_>>(), [0, 0, 1, 0]);
    assert_eq!(tick_that_takes(&frames, 3.0), Some(1));
}

#[test]
fn two_ticks_in_one_frame_each_take_their_own_input() {
    for hint in [None, Some(50.0), Some(60.0), Some(144.0)] {
        let frames = run(&mut scheduler(50, hint), &[45.0]);
        assert_eq!(frames[0].ticks, 2);
        let takers = [5.0, 25.0, 45.0, 46.0].map(|stamp| tick_that_takes(&frames, stamp));
        assert_eq!(takers, [Some(1), Some(2), Some(2), None]);
    }
}

#[test]
fn a_tick_that_is_due_exactly_at_a_frame_runs_in_it() {
    assert_eq!(run(&mut scheduler(50, None), &[20.0])[0].ticks, 1);
}

#[test]
fn an_hour_of_60_hz_logic_on_59_94_hz_has_only_the_double_ticks_that_it_needs() {
    let frames = run(&mut scheduler(60, 60.0), &refreshes(0.0, 60_000.0 / 1001.0, 3600));
    let doubles = frames.iter().filter(|frame| frame.ticks == 2).count();
    assert!(matches!(doubles, 215 | 216), "{doubles} double ticks");
    assert!(frames.iter().all(|frame| matches!(frame.ticks, 1 | 2)));
}

#[test]
fn stamps_alternately_early_and_late_give_one_tick_every_frame() {
    for errors in [[-0.5, 0.5], [0.5, -0.5]] {
        let stamps: Vec<_> = refreshes(0.0, 60.0, 60).iter().zip(errors.iter().cycle()).map(|(t, e)| t + e).collect();
        for (hint, settled) in [(Some(60.0), 1), (None, 180)] {
            let frames = run(&mut scheduler(60, hint), &stamps);
            assert_eq!(
                frames[settled..].iter().position(|frame| frame.ticks != 1),
                None,
                "{errors:?} with hint {hint:?}"
            );
        }
    }
}

#[test]
fn logic_at_the_rate_of_the_display_is_shown_with_no_delay() {
    let frames = run(&mut scheduler(60, 60.0), &refreshes(3.0, 60.0, 10));
    assert!(frames.iter().all(|frame| frame.alpha == 1.0));
}

#[test]
fn very_slow_and_very_fast_logic_keep_their_rates() {
    for rate in [1, 300, 1000] {
        assert_near(total_ticks(&run(&mut scheduler(rate, 60.0), &refreshes(0.0, 60.0, 10))), rate * 10, 1);
    }
}

#[test]
fn a_stamp_that_goes_back_does_not_take_the_game_with_it() {
    for hint in [None, Some(60.0)] {
        let frames = run(&mut scheduler(50, hint), &[100.0, 117.0, 90.0, 134.0]);
        assert!(shown_steps(&frames).all(|step| step >= 0.0));
        assert_eq!(total_ticks(&frames), 6);
    }
}

#[test]
fn unannounced_changes_of_display_keep_the_tick_rate() {
    assert_near(total_ticks(&run(&mut scheduler(50, 60.0), &ten_seconds_each(&[60.0, 30.0, 144.0]))), 1500, 1);
}

#[test]
fn an_announced_change_of_display_is_smooth_from_its_first_frame() {
    let mut scheduler = scheduler(50, 60.0);
    run(&mut scheduler, &refreshes(0.0, 60.0, 10));
    scheduler.set_refresh(Some(144.0));
    let frames = run(&mut scheduler, &refreshes(1e4, 144.0, 10));
    shown_steps(&frames).for_each(|step| assert_near(step * 144.0 / 50.0, 1, 0.01));
}

#[test]
fn a_simulated_display_gives_each_refresh_once() {
    let display = SimulatedDisplay::new(59.94);
    let last = (0..59_940).fold(ms(0), |now, _| display.next_refresh(now));
    assert_near(last.as_secs_f64(), 1000, 1e-6);
}
