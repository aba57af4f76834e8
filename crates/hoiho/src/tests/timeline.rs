//! Recording, scrubbing and resuming, under the whole loop.

use hoiho_core::history::Ending;

use super::*;
use crate::session::Runner;

impl Run {
    pub fn hash(&self) -> u64 {
        self.0.driver.ticker.shown().snapshot.hash().unwrap()
    }

    pub fn recording(&mut self) -> Vec<u8> {
        self.0.driver.ticker.with_runner(|runner| runner.outlets.journal.so_far().finish(Ending::Finished))
    }

    fn replaying(arguments: &str, replay: &[u8]) -> Self {
        Self::prepared(arguments, |game| game.play_replay(replay).unwrap())
    }

    pub fn hash_of_replay(replay: &[u8]) -> u64 {
        let mut run = Self::replaying("--headless", replay);
        while !run.0.is_done() {
            run.0.tick_now(&mut NoScreen);
        }
        run.hash()
    }
}

#[test]
fn a_run_on_a_machine_that_sheds_details_replays_to_its_hash() {
    let mut run = Run::start("--simulate-refresh 60", None);
    SLOWNESS.set(14);
    for tenth in 1..150 {
        run.until(ms(tenth * 100)).tap(if tenth == 140 { Key::F3 } else { Key::Space });
    }
    assert_eq!(run.details(), [true, false]);
    assert_eq!(run.hash(), Run::hash_of_replay(&run.recording()));
}

#[test]
fn the_overlay_steps_both_ways_and_plays_on_from_there() {
    let mut run = Run::start("", None);
    let end = run.until(ms(6000)).tap(Key::Space).until(ms(8000)).ticks();
    let hash = run.hash();
    assert_eq!(run.tap(Key::F4).tap(Key::F8).tap(Key::F8).until(ms(9000)).ticks(), end - 2);
    assert_eq!(run.tap(Key::F6).tap(Key::F6).until(ms(10_000)).hash(), hash);
    assert_eq!(run.tap(Key::PageUp).ticks(), end - 250);
    assert_eq!(run.tap(Key::PageDown).hash(), hash);

    let held = run.key_at(10_000, Key::F8, true).until(ms(13_300)).key_at(0, Key::F8, false).until(ms(14_000)).ticks();
    assert!(held.abs_diff(end - 151) <= 1, "{held}");
    assert!(run.tap(Key::F5).until(ms(18_000)).ticks() > end && run.game().presses.is_empty());
    assert_eq!(run.hash(), Run::hash_of_replay(&run.recording()));
}

#[test]
fn dragging_along_the_timeline_seeks() {
    let mut run = Run::start("", None);
    let end = run.until(ms(8000)).ticks();
    run.tap(Key::F4).event_at(0, DeviceEvent::Pointer(vec2(160.0, 172.0)));
    assert!(run.event_at(0, DeviceEvent::MouseButton(MouseButton::Left, true)).ticks().abs_diff(end / 2) <= 1);
    assert_eq!(run.event_at(0, DeviceEvent::Pointer(vec2(-50.0, 20.0))).until(ms(8100)).ticks(), 0);
    run.event_at(0, DeviceEvent::MouseButton(MouseButton::Left, false));
    assert_eq!(run.event_at(0, DeviceEvent::Pointer(vec2(160.0, 172.0))).until(ms(8200)).ticks(), 0);
}

#[test]
fn a_thread_s_game_can_be_sought() {
    let mut run = Run::start("--threaded --ticks 100 --seed 1", None);
    while !run.0.is_done() {
        std::thread::yield_now();
    }
    let earlier = Run::start("--ticks 99 --seed 1", None).hash_at_the_end();
    run.tap(Key::F4).tap(Key::F8);
    assert_eq!(run.hash(), earlier);
}

#[test]
fn a_shed_detail_stays_shed_after_a_seek() {
    let mut run = Run::start("--simulate-refresh 60", None);
    SLOWNESS.set(14);
    assert_eq!(run.until(ms(9000)).tap(Key::F4).details(), [false, false]);
    assert_eq!(run.tap(Key::PageUp).tap(Key::PageUp).details(), [true, true]);
    let now = run.tap(Key::F5).0.driver.clock.now();
    assert_eq!(run.until(now + ms(200)).details(), [false, false]);
}

#[test]
fn the_player_takes_over_a_replay_at_its_end_or_on_enter() {
    let replay = Run::start("", None).until(ms(1000)).tap(Key::Space).until(ms(2000)).recording();
    let mut run = Run::replaying("", &replay);
    run.until(ms(500)).tap(Key::Space).until(ms(3000)).tap(Key::Space).until(ms(4000));
    assert!(matches!(run.game().presses[..], [49 | 50, 149 | 150]), "{:?}", run.game().presses);

    let mut run = Run::replaying("", &replay);
    run.until(ms(500)).tap(Key::F4).tap(Key::F5).tap(Key::Enter).until(ms(3000));
    assert!(run.ticks() > 140 && run.game().presses.is_empty());
}

#[test]
fn a_suspended_game_goes_on_at_the_same_tick_with_its_choices() {
    let mut run = Run::start("", None);
    let suspended =
        run.tap(Key::F3).tap(Key::KeyC).until(ms(1234)).0.driver.ticker.with_runner(Runner::suspend).unwrap();
    let mut resumed = Run::prepared("", |game| {
        assert!(game.resume(&suspended[..50]).is_err());
        game.resume(&suspended).unwrap();
    });
    assert_eq!(resumed.hash(), run.hash());
    assert!(resumed.until(ms(5000)).0.frames.abs_diff(100) <= 1 && resumed.details() == [false, true]);
}

#[test]
fn a_look_at_the_past_loses_nothing_unless_play_goes_on_from_there() {
    for leave in [Key::F4, Key::Escape] {
        let mut run = Run::start("", None);
        let hash = run.until(ms(6000)).tap(Key::Space).until(ms(8000)).hash();
        assert_ne!(run.tap(Key::F4).tap(Key::PageUp).tap(Key::F8).hash(), hash);
        assert_eq!(run.tap(leave).hash(), hash);
    }
    let mut run = Run::start("", None);
    let end = run.until(ms(8000)).ticks();
    assert!(run.tap(Key::F4).tap(Key::PageUp).tap(Key::F5).until(ms(9000)).tap(Key::F4).ticks() < end - 190);
}

#[test]
fn a_replay_can_be_sought_ahead_of_what_has_been_played() {
    let mut recorded = Run::start("", None);
    let replay = recorded.until(ms(3000)).tap(Key::Space).until(ms(8000)).recording();
    let mut run = Run::replaying("", &replay);
    assert_eq!(run.tap(Key::F4).tap(Key::PageDown).ticks(), 250);
    assert_eq!(run.game().presses, recorded.game().presses);
    assert_eq!(run.tap(Key::PageDown).ticks(), recorded.ticks() - 1);
}
