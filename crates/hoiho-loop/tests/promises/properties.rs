//! What holds for any frame times at all. A failure names its seed.

use std::time::Duration;

use fastrand::Rng;

use crate::support::*;

/// A display's refreshes as a busy machine measures them: late, in bursts, with stalls and changes of phase.
fn ugly_stamps(random: &mut Rng, hz: f64, draw_ms: f64) -> Vec<f64> {
    let (period, ugliness) = (1e3 / hz, random.f64());
    let (mut refresh, mut stamp, mut stamps) = (0.0, 0.0, Vec::new());
    while stamp < 1e4 {
        refresh += period * (((stamp + draw_ms - refresh) / period).floor() + 1.0).max(1.0);
        let delay = match random.f64() / ugliness {
            ..0.004 => 120.0 * random.f64(),
            ..0.3 => 12.0 * random.f64(),
            _ => 0.2 * random.f64(),
        };
        if random.f64() < 0.02 * ugliness {
            refresh += period * random.f64();
        }
        stamp = refresh + delay;
        stamps.push(stamp);
    }
    stamps
}

#[test]
fn a_busy_machine_runs_as_many_ticks_as_a_quiet_one() {
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let hz = random.choice([50.0, 60.0, 75.0, 85.0, 144.0, 240.0]).unwrap();
        let draw_ms = random.choice([0.0, 0.0, 10.0, 110.0]).unwrap();
        let stamps = ugly_stamps(&mut random, hz, draw_ms);
        let mut scheduler = scheduler(50, random.choice([Some(hz), Some(60.0), None]).unwrap());
        let mut ticks = 0;
        for &stamp in &stamps {
            ticks += scheduler.frame(ms(stamp)).ticks;
            let error = f64::from(ticks) - (stamp / 20.0).floor();
            assert!(error.abs() <= 2.0, "seed {seed}: {error} ticks off at {stamp} ms");
        }
    }
}

#[test]
fn time_never_goes_back_and_each_input_has_one_tick_whatever_the_caller_does() {
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let mut scheduler = scheduler(random.u32(1..=1000), None);
        let (mut stamp, mut step, mut noise) = (0.0, 16.0, 0.0);
        let (mut newest, mut deadline) = (Duration::ZERO, Duration::ZERO);
        let mut last = scheduler.frame(ms(0));
        for _ in 0..1000 {
            match random.u32(..1000) {
                0..3 => (step, noise) = (1000f64.powf(random.f64()) - 1.0, 20.0 * random.f64().powi(4)),
                3 => stamp += 1e7 * random.f64(),
                4 => stamp -= 100.0 * random.f64(),
                5 => scheduler.set_refresh(Some(1100f64.powf(random.f64()))),
                6 => scheduler.set_speed(20.0 * random.f64().powi(3)),
                7..10 => scheduler.set_paused(random.f64() < 0.1),
                10 => scheduler.step_once(),
                11 => scheduler.resume_at(ms(stamp)),
                12..30 => scheduler.ticks_took(random.u32(..3), ms(50.0 * random.f64())),
                _ => {}
            }
            stamp += step;
            let now = ms(stamp + noise * normal(&mut random));
            let frame = scheduler.frame(now);
            newest = newest.max(now);

            assert!(frame.alpha > 0.0 && frame.alpha <= 1.0, "seed {seed}: {frame:?}");
            assert!(frame.ticks > 0 || frame.alpha >= last.alpha, "seed {seed}: {last:?}, then {frame:?}");
            assert!(frame.time >= last.time, "seed {seed}: {last:?}, then {frame:?}");
            // Deadlines that rise up to the newest stamp cut time into pieces, one for each tick.
            for index in 0..frame.ticks {
                assert!(frame.input_deadline(index) >= deadline, "seed {seed}: {frame:?}");
                deadline = frame.input_deadline(index);
            }
            assert!(frame.ticks == 0 || deadline >= newest, "seed {seed}: {frame:?}");
            last = frame;
        }
    }
}

#[test]
fn every_tick_is_either_run_or_reported_as_lost() {
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let tick_rate = random.u32(1..=240);
        let mut scheduler = scheduler(tick_rate, 1.0 + 239.0 * random.f64());
        let (mut stamp, mut ticks) = (0.0, 0);
        for index in 0..600 {
            // It ends on quick frames, in which whatever is owed gets run.
            stamp += if index < 500 { 999.0 * random.f64().powi(6) } else { 10.0 };
            ticks += scheduler.frame(ms(stamp)).ticks;
        }
        let missing = (stamp / 1e3 - scheduler.lost_time().as_secs_f64()) * f64::from(tick_rate) - f64::from(ticks);
        assert!(missing.abs() <= 2.0 + 0.02 * f64::from(tick_rate), "seed {seed}: {missing} ticks are missing");
    }
}
