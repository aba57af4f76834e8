//! Long runs: replays, seeking, the sync test and the monkey.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::*;

const A_MINUTE: u64 = 60 * 50;

/// Changes a key five times a second, which is as busy as a player gets.
fn fidget(run: &mut Headless<PinPin>, ticks: u64) {
    let (mut random, end) = (Random::new(ticks), run.ticks() + ticks);
    let mut keys = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowDown, Key::ArrowUp].map(|key| (key, false));
    while run.ticks() < end {
        let (key, is_down) = &mut keys[random.range(0..4) as usize];
        *is_down = !*is_down;
        _ = if *is_down { run.press(*key) } else { run.release(*key) };
        let ticks = u64::min(random.range(1..20), end - run.ticks());
        assert!(!run.run(ticks).has_quit());
    }
}

/// The times are printed and never checked. `cargo test --release -p pinpin an_hour -- --nocapture` shows them.
#[test]
fn an_hour_makes_a_small_replay_and_its_last_ten_minutes_can_be_sought() {
    let (file, mut run, mut marks) = (tempfile::NamedTempFile::new().unwrap(), play(&[]), Vec::new());
    // The fish are most of the work, and the times mean something only in a release build.
    if cfg!(debug_assertions) {
        run.tap(Key::F2);
    }
    let memory = allocation_counter::measure(|| {
        fidget(&mut run, 50 * A_MINUTE);
        for _ in 0..100 {
            // A tick before a whole second is the furthest from a copy.
            fidget(&mut run, 300);
            let before_a_second = 49 - run.ticks() % 50;
            marks.push((run.run(before_a_second).ticks(), run.hash()));
        }
    });
    let (ticks, hash) = (run.ticks(), run.save_replay(&file).hash());
    let bytes = file.as_file().metadata().unwrap().len();
    assert!(bytes < 200_000 && memory.bytes_max < 32 << 20, "{bytes} bytes, {memory:?}");

    let mut slowest = Duration::ZERO;
    for (tick, hash) in marks.into_iter().rev().take_while(|(tick, _)| tick + 10 * A_MINUTE >= ticks) {
        let began = Instant::now();
        run.seek(tick);
        slowest = slowest.max(began.elapsed());
        assert_eq!(run.hash(), hash);
    }

    let began = Instant::now();
    let mut again = Headless::start(hoiho::app!(config(), PinPin::start), &["--replay", file.path().to_str().unwrap()]);
    assert_eq!(again.run(u64::MAX).hash(), hash);
    let speed = ticks as f64 / 50.0 / began.elapsed().as_secs_f64();
    println!("{bytes} bytes, {speed:.0} times real speed; slowest seek {slowest:.1?}, in {} bytes", memory.bytes_max);
}

#[test]
fn every_tick_comes_out_the_same_twice() {
    let mut run = start(&["--sync-test", "--players", "2"]);
    run.run(100).tap(Key::Enter).run(60).tap(Key::F2).run(9).tap(Key::F2);
    fidget(&mut run, 600);
    run.tap(Key::Escape).run(5).tap(Key::ArrowDown).tap(Key::ArrowDown).tap(Key::Enter).run(5).tap(Key::ArrowLeft);
    assert!(matches!(run.run(5).game().play().phase, play::Phase::Paused(_)));
    run.finish();
}

/// With the 225,000 in `monkey.rs`, these make a million ticks.
#[test]
fn many_monkeys_end_without_a_panic() {
    let in_play = Rc::new(Cell::new(0));
    for seed in 0..31 {
        let counted = in_play.clone();
        let count = move |game: &PinPin| {
            let is_playing = matches!(game.scenes.current(), Scene::Play(Play { phase: play::Phase::Playing, .. }));
            counted.set(counted.get() + u32::from(is_playing));
        };
        let level = (1 + seed as usize % CHAPTERS.len()).to_string();
        let mut run =
            if seed % 11 == 0 { start(&[]) } else { start(&["--level", &level, "--seed", &seed.to_string()]) };
        // Fish take most of a tick, and have the same simple life in every run.
        if seed % 23 != 0 {
            run.tap(Key::F2);
        }
        run.monkey(25_000, Monkey::new(seed).check(count));
    }
    assert!(in_play.get() > 350_000, "{} ticks were in play", in_play.get());
}
