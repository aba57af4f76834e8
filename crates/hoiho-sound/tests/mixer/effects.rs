//! Effects: when they are heard, how loud, where, and how many.

use hoiho_core::sim::Volumes;
use hoiho_core::{Music, Sound};

use crate::rig::{DELAY, RATE, Rig, TICK, clock, flat, peak, sound, tone};

const A: Sound = Sound::named("a");
const B: Sound = Sound::named("b");

#[test]
fn an_effect_is_heard_once_and_unchanged_from_its_tick_on() {
    let mut rig = Rig::new([("a.wav", flat(0.1))]);
    rig.wait(2).tick(|tick| tick.play(A)).wait(50);
    let start = 2 * TICK + DELAY;
    let expected: Vec<f32> =
        (0..53 * TICK).map(|at| if (start..start + 4800).contains(&at) { 0.1 } else { 0.0 }).collect();
    assert!(rig.left == expected && rig.right == expected);
}

#[test]
fn an_effect_can_be_played_at_the_start() {
    assert_eq!(Rig::start([("a", flat(0.1))], Volumes::default(), |tick| tick.play(A)).wait(10).seconds_heard(), 0.1);
}

#[test]
fn volume_and_pan_set_each_side() {
    let sides = |sound: Sound| {
        let mut rig = Rig::new([("a", flat(1.0))]);
        rig.tick(move |tick| tick.play(sound));
        [rig.left[DELAY], rig.right[DELAY]].map(|sample| (sample * 1000.0).round())
    };
    assert_eq!(sides(A.volume(0.5)), [50.0, 50.0]);
    assert_eq!(sides(A.pan(-1.0)), [100.0, 0.0]);
    assert_eq!(sides(A.pan(0.5).volume(2.0)), [108.0, 200.0]);
}

#[test]
fn the_players_sliders_scale_music_and_effects_apart() {
    let sides = |master, music, effects| {
        let mut rig = Rig::start([("a", flat(1.0))], Volumes { master, music, effects }, |tick| {
            tick.play_music(Music::named("a"));
            tick.play(A.pan(1.0));
        });
        rig.wait(1);
        [rig.left[DELAY], rig.right[DELAY] - rig.left[DELAY]].map(|sample| (sample * 1000.0).round())
    };
    assert_eq!(sides(100, 0, 100), [0.0, 100.0]);
    assert_eq!(sides(100, 255, 50), [100.0, 25.0]);
    assert_eq!(sides(50, 100, 0), [25.0, 0.0]);
}

#[test]
fn one_more_than_its_limit_ends_the_oldest_without_a_click() {
    let mut rig = Rig::new([("a", clock())]);
    for _ in 0..3 {
        rig.tick(|tick| tick.play(A.voices(2))).wait(49);
    }
    assert_eq!(rig.level(), 2.0 + 1.0);
    rig.assert_no_click_after(0);
}

#[test]
fn a_flood_in_one_tick_is_held_to_the_limit() {
    let mut rig = Rig::new([("a", flat(1.0)), ("b", flat(1.0))]);
    rig.tick(|tick| std::iter::once(B).chain(vec![A; 10_000]).for_each(|sound| tick.play(sound)));
    assert_eq!(rig.level(), 1.0 + 4.0);
}

#[test]
fn the_sixty_fifth_effect_takes_the_place_of_the_least_missed() {
    let mut rig = Rig::new([("a", flat(5.0)), ("b", flat(5.0)), ("short", flat(0.2))]);
    rig.tick(|tick| tick.play(B));
    rig.tick(|tick| (0..62).for_each(|_| tick.play(A.voices(64).volume(0.1))));
    rig.tick(|tick| tick.play(Sound::named("short")));
    assert_eq!(rig.level(), 1.0 + 6.2 + 1.0);
    rig.tick(|tick| tick.play(B.volume(0.5)));
    assert_eq!(rig.level(), 1.0 + 6.2 + 0.5);
}

#[test]
fn many_loud_voices_are_turned_down_and_not_clipped() {
    let mut rig = Rig::new([("a", tone(RATE, 50.0, 1.0)), ("b", flat(4.0))]);
    rig.tick(|tick| (0..64).for_each(|_| tick.play(A.voices(64).volume(4.0)))).wait(49);
    assert!((0.9..0.951).contains(&peak(&rig.left)));
    let steady = &rig.left[10 * TICK + DELAY..][..TICK];
    let bent =
        steady.iter().zip(0..).map(|(sample, at)| sample - 0.95 * (at as f32 * std::f32::consts::TAU / 960.0).sin());
    assert!(peak(&bent.collect::<Vec<_>>()) < 0.01);
    assert_eq!(rig.tick(|tick| tick.play(B)).wait(60).level(), 1.0, "the volume comes back");
}

#[test]
fn wild_numbers_are_harmless() {
    const WILD: [f32; 8] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e-40, 1e30, 1.0];
    let sounds = [("a", tone(384_000, 440.0, 0.1)), ("b", sound(1000, 0.001, |_| 16.0)), ("empty", flat(0.0))];
    let mut rig = Rig::new(sounds);
    rig.run(192, |tick| {
        let number = tick.number() as usize;
        let (name, first, second) = (["a", "b", "empty"][number % 3], WILD[number % 8], WILD[number / 8 % 8]);
        let sound = Sound::named(name).volume(first).pitch(second).pan(first).voices(second as u32);
        tick.play(sound);
        tick.keep_playing(sound);
        tick.play_music(Music::named(name).volume(second).fade_seconds(first).repeat_from(second));
    });
    rig.pull(500, 0).pull(500, u32::MAX);
    assert!(rig.left.iter().chain(&rig.right).all(|sample| sample.abs() < 1.0) && peak(&rig.left) > 0.5);
    assert_eq!(rig.tick(|tick| tick.stop_music()).wait(150).level(), 0.0);
}

#[test]
fn a_missing_sound_is_reported_once_with_the_nearest_name() {
    let files = ["jump.wav", "music/theme.ogg"].map(|path| (path.to_owned(), Vec::new().into()));
    let mut rig = Rig::of_files(hoiho_formats::MemoryFiles { prefix: "", files: files.into() });
    rig.run(3, |tick| {
        tick.play(Sound::named("Jump"));
        tick.play_music(Music::named("theme"));
        tick.keep_playing(Sound::named("walrus"));
    });
    let expected = [
        r#"assets: there is no sound named "Jump"; did you mean "jump"?"#,
        r#"assets: there is no sound named "theme"; did you mean "music/theme"?"#,
        r#"assets: there is no sound named "walrus"; put its file in the assets folder"#,
    ];
    assert_eq!(rig.speaker.warnings().iter().map(ToString::to_string).collect::<Vec<_>>(), expected);
    assert_eq!(rig.tick(|tick| tick.play(Sound::named("Jump"))).speaker.warnings(), []);
}

#[test]
fn under_a_paused_world_an_effect_waits_and_a_menu_is_heard() {
    let mut rig = Rig::new([("a", clock()), ("b", flat(1.0))]);
    rig.tick(|tick| tick.play(A)).wait(49).tick(|tick| tick.pause_world(true));
    assert_eq!(rig.wait(100).level(), 0.0);
    rig.assert_no_click_after(0);
    assert_eq!(rig.tick(|tick| tick.play(B)).wait(10).level(), 1.0);
    assert_eq!(rig.wait(100).tick(|tick| tick.pause_world(false)).wait(49).level(), 2.01);
}

#[test]
fn a_short_effect_and_that_of_the_pause_itself_ring_out() {
    let mut rig = Rig::new([("a", flat(0.4)), ("b", flat(2.0))]);
    rig.tick(|tick| tick.play(A)).tick(|tick| {
        tick.play(B);
        tick.pause_world(true);
    });
    assert_eq!(rig.wait(150).seconds_heard(), 2.4);
}

#[test]
fn stopping_ends_earlier_effects_but_not_those_of_its_own_tick() {
    let mut rig = Rig::new([("a", flat(5.0))]);
    rig.tick(|tick| tick.play(A)).tick(|tick| tick.pause_world(true)).wait(5).tick(|tick| {
        tick.play(A.volume(0.5));
        tick.stop_sounds();
        tick.pause_world(false);
    });
    assert_eq!(rig.wait(5).level(), 0.5);
}
