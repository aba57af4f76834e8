//! What happens when the machine is slow, or the program was away.

use hoiho_loop::{Clock, FakeClock, Scheduler};

use crate::support::*;

struct Outcome {
    frames: u32,
    ticks: u32,
    lost_seconds: f64,
}

/// Ten seconds of 50 Hz logic with no vsync. `tick_ms` gives the cost of each tick, by its number.
fn ten_seconds(tick_ms: impl Fn(u32) -> u32, draw_ms: u32) -> Outcome {
    let (clock, mut scheduler) = (FakeClock::new(), scheduler(50, 60.0));
    let (mut frames, mut ticks) = (0, 0);
    loop {
        let start = clock.now();
        let frame = scheduler.frame(start);
        (ticks..ticks + frame.ticks).for_each(|tick| clock.advance(ms(tick_ms(tick))));
        scheduler.ticks_took(frame.ticks, clock.now() - start);
        clock.advance(ms(draw_ms));
        (frames, ticks) = (frames + 1, ticks + frame.ticks);
        if start >= ms(10_000) {
            let lost_seconds = scheduler.lost_time().as_secs_f64();
            assert_near(f64::from(ticks) / 50.0 + lost_seconds, start.as_secs_f64(), 0.3);
            return Outcome { frames, ticks, lost_seconds };
        }
    }
}

fn after_a_second(tick_rate: u32) -> Scheduler {
    let mut scheduler = scheduler(tick_rate, 60.0);
    run(&mut scheduler, &refreshes(0.0, 60.0, 1));
    scheduler
}

#[test]
fn ticks_that_cost_more_than_their_period_slow_the_game_but_not_the_frames() {
    let outcome = ten_seconds(|_| 25, 5);
    assert!(outcome.frames >= 100, "{} frames", outcome.frames);
    assert!(outcome.ticks >= 360, "{} ticks", outcome.ticks);
    assert_near(outcome.lost_seconds, 2.5, 0.2);
}

#[test]
fn slow_draws_keep_full_speed() {
    for (tick_ms, draw_ms) in [(10, 100), (0, 160), (0, 250)] {
        let outcome = ten_seconds(|_| tick_ms, draw_ms);
        assert!(outcome.ticks >= 499, "{} ticks", outcome.ticks);
        assert_eq!(outcome.lost_seconds, 0.0);
    }
}

#[test]
fn under_four_frames_a_second_the_game_slows_down_and_says_so() {
    assert_near(ten_seconds(|_| 0, 500).lost_seconds, 4.7, 0.3);
}

#[test]
fn one_hitch_loses_no_time() {
    let outcome = ten_seconds(|tick| if tick == 100 { 450 } else { 1 }, 10);
    assert_near(outcome.ticks, 500, 1);
    assert_eq!(outcome.lost_seconds, 0.0);
}

#[test]
fn full_speed_returns_when_ticks_are_cheap_again() {
    let outcome = ten_seconds(|tick| if tick < 50 { 40 } else { 1 }, 5);
    assert_near(outcome.lost_seconds, 1.2, 0.1);
}

#[test]
fn a_long_gap_is_a_pause_and_gives_one_tick() {
    for (tick_rate, gap_ms) in [(50, 5e3), (50, 8.0 * 3.6e6), (300, 5e3)] {
        let mut scheduler = after_a_second(tick_rate);
        assert_eq!(scheduler.frame(ms(1e3 + gap_ms)).ticks, 1);
        assert_near(total_ticks(&run(&mut scheduler, &refreshes(1e3 + gap_ms, 60.0, 1))), tick_rate, 1);
        assert_eq!(scheduler.lost_time(), ms(0));
    }
}

#[test]
fn the_time_that_a_window_was_hidden_is_forgotten() {
    for hidden_ms in [200.0, 60e3] {
        let mut scheduler = after_a_second(50);
        scheduler.resume_at(ms(1e3 + hidden_ms));
        let frames = run(&mut scheduler, &refreshes(1e3 + hidden_ms, 60.0, 1));
        assert!(frames[0].ticks <= 1);
        assert_near(total_ticks(&frames), 50, 1);
    }
}
