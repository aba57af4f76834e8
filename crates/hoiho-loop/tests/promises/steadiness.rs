//! Noise in the timestamps does not reach the screen.

use fastrand::Rng;

use crate::support::*;

/// The RMS difference, in ms, between the steps of the shown game time and of the display, after five seconds.
fn judder(tick_rate: u32, hint: impl Into<Option<f64>>, times: &[f64], measure: fn(f64, &mut Rng) -> f64) -> f64 {
    let mut random = Rng::with_seed(1);
    let stamps: Vec<_> = times.iter().map(|&time| measure(time, &mut random)).collect();
    let frames = run(&mut scheduler(tick_rate, hint), &stamps);
    assert_near(total_ticks(&frames), times[times.len() - 1] / 1e3 * f64::from(tick_rate), 2);

    let steps = shown_steps(&frames).zip(times.windows(2)).filter(|(_, pair)| pair[0] > 5e3);
    let errors: Vec<_> = steps.map(|(step, pair)| step * 1e3 / f64::from(tick_rate) - (pair[1] - pair[0])).collect();
    (errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64).sqrt()
}

fn slightly_noisy(time: f64, random: &mut Rng) -> f64 {
    time + 0.5 * normal(random)
}

/// A minute of frames, of which one misses its refresh.
fn a_minute_at(hz: f64) -> Vec<f64> {
    let mut times = refreshes(4.0, hz, 60);
    times.remove(times.len() / 2);
    times
}

#[test]
fn slight_noise_causes_no_judder_on_any_display() {
    for hz in [50.0, 59.94, 60.02, 75.0, 85.0, 144.0, 165.0, 240.0] {
        for tick_rate in [30, 50, 60, 120] {
            let judder = judder(tick_rate, f64::round(hz), &a_minute_at(hz), slightly_noisy);
            assert!(judder < 0.06, "{judder} ms for {tick_rate} Hz logic on {hz} Hz");
        }
    }
}

#[test]
fn the_pattern_of_ticks_repeats_exactly_even_for_odd_rates() {
    for (tick_rate, hz) in [(50, 60), (50, 144), (110, 188), (42, 237), (53, 229)] {
        let mut random = Rng::with_seed(5);
        let times = refreshes(4.0, hz.into(), 60);
        let stamps: Vec<_> = times.iter().map(|&time| slightly_noisy(time, &mut random)).collect();
        let frames = run(&mut scheduler(tick_rate, f64::from(hz)), &stamps);
        let ticks: Vec<_> = frames.iter().skip(10 * hz as usize).map(|frame| frame.ticks).collect();
        assert!(ticks.starts_with(&ticks[hz as usize..]), "{tick_rate} Hz logic on {hz} Hz");
    }
}

#[test]
fn heavy_noise_causes_little_judder() {
    for hz in [60.0, 100.0, 144.0] {
        assert_near(judder(50, hz, &a_minute_at(hz), |time, random| time + 2.0 * normal(random)), 0, 0.2);
    }
}

#[test]
fn a_wrong_or_missing_hint_is_soon_overcome() {
    for hint in [None, Some(0.0), Some(f64::NAN), Some(30.0), Some(60.0), Some(74.0), Some(240.0)] {
        assert_near(judder(50, hint, &a_minute_at(75.0), slightly_noisy), 0, 0.06);
    }
}

#[test]
fn a_late_stamp_is_not_taken_for_a_missed_refresh() {
    let sometimes_late = |time, random: &mut Rng| {
        let delay = if random.f64() < 0.01 { 4.0 + 8.0 * random.f64() } else { 0.0 };
        time + 0.3 * normal(random) + delay
    };
    assert_near(judder(50, 60.0, &a_minute_at(60.0), sometimes_late), 0, 0.06);
    assert_near(judder(50, 60.0, &a_minute_at(60.0), |time, random| time - random.f64().ln()), 0, 0.06);
}

#[test]
fn a_game_that_misses_many_refreshes_stays_on_the_grid() {
    let mut random = Rng::with_seed(2);
    let times: Vec<_> = refreshes(0.0, 60.0, 60).into_iter().filter(|_| random.f64() < 0.6).collect();
    assert_near(judder(50, 60.0, &times, slightly_noisy), 0, 0.06);
}

#[test]
fn a_coarse_clock_still_gives_even_steps() {
    assert_near(judder(50, 60.0, &a_minute_at(60.0), |time, _| time.floor()), 0, 0.06);
    for hz in [60.0, 144.0] {
        assert_near(judder(50, hz, &a_minute_at(hz), |time, _| (time / 100.0).round() * 100.0), 0, 1);
    }
}

#[test]
fn a_move_to_another_monitor_is_noticed() {
    for (before, after) in [(60.0, 144.0), (144.0, 60.0), (60.0, 120.0), (120.0, 60.0), (60.0, 75.0), (60.0, 50.0)] {
        let times = [refreshes(0.0, before, 3), refreshes(3e3, after, 20)].concat();
        let judder = judder(50, before, &times, slightly_noisy);
        assert!(judder < 0.06, "{judder} ms two seconds after moving from {before} to {after} Hz");
    }
}

#[test]
fn a_variable_refresh_rate_is_followed_frame_by_frame() {
    let (mut random, mut time) = (Rng::with_seed(3), 0.0);
    let next = || {
        time += 8.0 + 6.0 * random.f64();
        time
    };
    let times: Vec<_> = std::iter::repeat_with(next).take(10_000).collect();
    assert_near(judder(50, 144.0, &times, |time, _| time), 0, 0.01);
}

#[test]
fn a_frame_gives_its_time_without_the_noise() {
    let (mut random, times) = (Rng::with_seed(4), refreshes(0.0, 60.0, 20));
    let stamps: Vec<_> = times.iter().map(|&time| slightly_noisy(time, &mut random)).collect();
    for (frame, time) in run(&mut scheduler(50, 60.0), &stamps).iter().zip(times).skip(600) {
        assert_near(frame.time.as_secs_f64() * 1e3, time, 0.15);
    }
}
