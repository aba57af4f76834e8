//! Music: repeats, fades, and its place after a jump.

use hoiho_core::sim::Volumes;
use hoiho_core::{Music, Sound};

use crate::rig::{DELAY, RATE, Rig, TICK, clock, flat, sound, stage};

const A: Music = Music::named("a");
const B: Music = Music::named("b");

#[test]
fn music_repeats_to_the_sample_however_often_it_is_asked_for() {
    let mut rig = Rig::new([("a", sound(RATE, 0.0123, |time| time + 0.1))]);
    rig.run(20, |tick| tick.play_music(A));
    let expected = (0..).map(|frame| (f64::from(frame % 590) / f64::from(RATE) + 0.1) as f32);
    assert!(rig.left[DELAY..].iter().zip(expected).all(|(&sample, expected)| sample == expected));
}

#[test]
fn an_introduction_is_heard_once() {
    let mut rig = Rig::new([("a", clock())]);
    assert_eq!(rig.tick(|tick| tick.play_music(A.repeat_from(6.0))).wait(49).level(), 1.0);
    assert_eq!(rig.wait(400).level(), 7.0);
    rig.speaker.jumped(&rig.simulation);
    assert_eq!(rig.wait(75).level(), 6.5);
}

#[test]
fn music_that_plays_once_does_not_start_again() {
    assert_eq!(Rig::new([("a", flat(0.5))]).run(100, |tick| tick.play_music(A.once())).seconds_heard(), 0.5);
}

#[test]
fn two_pieces_cross_fade_at_an_even_loudness() {
    let on_one_side =
        |left: f32| hoiho_core::assets::sound::SoundData::decoded(RATE, vec![left; 99], vec![0.1 - left; 99]);
    let mut rig = Rig::new([("a", on_one_side(0.1)), ("b", on_one_side(0.0))]);
    assert_eq!(
        rig.run(10, |tick| tick.play_music(A)).run(50, |tick| tick.play_music(B.fade_seconds(2.0))).level(),
        0.71
    );
    assert_eq!(rig.wait(51).level(), 0.0);
    assert!(rig.left.iter().zip(&rig.right).skip(DELAY).all(|(left, right)| (left.hypot(*right) - 0.1).abs() < 0.001));
}

#[test]
fn music_fades_in_if_asked_and_out_when_stopped() {
    let mut rig = Rig::new([("a", flat(1.0))]);
    assert_eq!(rig.run(25, |tick| tick.play_music(A.fade_seconds(1.0))).level(), 0.71);
    assert_eq!(rig.run(50, |tick| tick.play_music(A.volume(0.4))).level(), 0.4);
    assert_eq!(rig.run(25, |tick| tick.stop_music()).level(), 0.28);
    assert_eq!(rig.wait(26).level(), 0.0);
    rig.assert_no_click_after(0);
}

#[test]
fn stopping_and_playing_starts_it_over() {
    let mut rig = Rig::new([("a", clock())]);
    rig.run(100, |tick| tick.play_music(A)).tick(|tick| {
        tick.stop_music();
        assert_eq!(tick.music(), None);
        tick.play_music(A);
        assert_eq!(tick.music(), Some(A));
    });
    assert_eq!(rig.wait(24).level(), 0.5);
    rig.assert_no_click_after(0);
}

#[test]
fn music_plays_on_under_a_paused_world() {
    let mut rig = Rig::start([("a", clock())], Volumes::default(), |tick| tick.play_music(A));
    assert_eq!(rig.run(100, |tick| tick.pause_world(true)).level(), 2.0);
}

#[test]
fn after_a_rewind_the_music_is_where_it_was_and_effects_are_gone() {
    let mut rig = Rig::new([("a", clock()), ("b", flat(9.0))]);
    let earlier = rig.wait(7).run(100, |tick| tick.play_music(A)).simulation.clone();
    let heard_then = rig.wait(5).left[111 * TICK..].to_vec();
    rig.run(100, |tick| tick.play_music(B)).tick(|tick| tick.play(Sound::named("b")));

    let jump = rig.left.len();
    rig.simulation = earlier;
    rig.speaker.jumped(&rig.simulation);
    assert!(rig.wait(5).left.ends_with(&heard_then));
    rig.assert_no_click_after(jump);
}

#[test]
fn music_that_is_loaded_again_goes_on_from_its_place() {
    let mut rig = Rig::new([("a", flat(8.0))]);
    rig.run(100, |tick| tick.play_music(A)).simulation.stage = stage([("a", clock())]);
    assert_eq!(rig.wait(50).level(), 3.0);
    rig.simulation.stage = stage([]);
    assert_eq!((rig.wait(2).level(), rig.speaker.warnings().len()), (0.0, 1));
    rig.assert_no_click_after(DELAY);
}
