//! Pauses, and devices that come and go.

use hoiho_core::{Music, Sound};

use crate::rig::{DELAY, RATE, Rig, TICK, clock, flat, tone};

const A: Sound = Sound::named("a");
const MUSIC: Music = Music::named("a");

#[test]
fn a_pause_silences_everything_and_keeps_its_place() {
    let mut rig = Rig::new([("a", clock())]);
    rig.tick(|tick| tick.play(A)).run(50, |tick| {
        tick.play_music(MUSIC);
        tick.keep_playing(A);
    });
    let before = rig.level();
    rig.speaker.set_paused(true);
    assert_eq!(rig.pull(500, RATE).level(), 0.0);
    assert_eq!(rig.pull(200 * TICK, RATE).level(), 0.0);
    rig.speaker.set_paused(false);
    let gone_on = rig.tick(|tick| tick.keep_playing(A)).level() - before;
    assert!((0.05..0.1).contains(&gone_on), "{gone_on}");
    rig.assert_no_click_after(0);
}

#[test]
fn the_first_listener_hears_only_the_latest_effects() {
    let mut rig = Rig::new([("a", flat(1.0)), ("b", flat(0.25))]);
    rig.unheard(500, |tick| tick.play(A.voices(64))).unheard(5, |_| {});
    rig.unheard(1, |tick| tick.play(Sound::named("b"))).unheard(2, |_| {});
    assert_eq!(rig.wait(100).seconds_heard(), 0.25);
}

#[test]
fn a_device_that_comes_back_hears_the_music_in_its_place_and_no_old_effect() {
    let mut rig = Rig::new([("a", clock()), ("b", flat(8.0))]);
    rig.run(50, |tick| tick.play_music(MUSIC)).unheard(90, |tick| tick.play(Sound::named("b"))).unheard(10, |_| {});
    rig.left.clear();
    assert_eq!(rig.wait(50).level(), 4.0);
    rig.assert_no_click_after(0);
}

#[test]
fn a_device_that_opens_a_moment_late_hears_the_first_note() {
    let mut rig = Rig::new([("a", clock())]);
    assert_eq!(rig.unheard(5, |tick| tick.play_music(MUSIC)).wait(50).level(), 1.0);
}

#[test]
fn ticks_that_catch_up_lose_no_effect() {
    let mut rig = Rig::new([("a", flat(0.1))]);
    assert_eq!(rig.wait(1).unheard(13, |tick| tick.play(A.voices(64).volume(0.1))).wait(10).seconds_heard(), 0.13);
}

#[test]
fn the_mix_does_not_depend_on_how_much_is_pulled_at_once() {
    let pulled = |frames: usize| {
        let mut rig = Rig::new([("a", tone(44_100, 440.0, 1.0))]);
        rig.unheard(1, |tick| (1..9).for_each(|pitch| tick.play(A.pitch(pitch as f32 / 3.0).voices(9))));
        (0..6000 / frames).for_each(|_| _ = rig.pull(frames, RATE));
        rig.left
    };
    assert!(pulled(6000)[DELAY + 9] != 0.0 && pulled(1) == pulled(6000) && pulled(125) == pulled(6000));
}

#[test]
fn mixing_neither_allocates_nor_frees() {
    let mut rig = Rig::new([("a", tone(44_100, 440.0, 0.1))]);
    rig.unheard(1, |tick| {
        tick.play(A.pitch(3.0));
        tick.play_music(MUSIC);
    });
    let mut samples = vec![0.0; 40 * TICK];
    let counted = allocation_counter::measure(|| rig.speaker.mix(&mut samples, RATE));
    assert_eq!((counted.count_total, counted.count_current), (0, 0));
}

#[test]
fn ticks_that_change_nothing_allocate_nothing() {
    let mut rig = Rig::new([("a", flat(1.0))]);
    rig.run(2, |tick| {
        tick.keep_playing(A);
        tick.play_music(MUSIC);
    });
    assert_eq!(allocation_counter::measure(|| (0..100).for_each(|_| rig.step())).count_total, 0);
}

#[test]
fn nothing_piles_up_while_nobody_listens() {
    let mut rig = Rig::new([("a", flat(5.0)), ("b", flat(5.0))]);
    rig.wait(1).unheard(100, |tick| {
        tick.play(A.voices(64));
        tick.play_music(Music::named(["a", "b"][tick.number() as usize % 2]).fade_seconds(60.0));
    });
    assert_eq!(allocation_counter::measure(|| (0..1000).for_each(|_| rig.step())).bytes_current, 0);
}
