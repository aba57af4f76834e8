//! Sounds that go on for as long as ticks ask for them.

use hoiho_core::Sound;

use crate::rig::{Rig, clock, flat};

const A: Sound = Sound::named("a");

#[test]
fn a_loop_comes_follows_its_volume_and_goes_without_a_click() {
    let mut rig = Rig::new([("a", flat(0.013))]);
    assert_eq!(rig.run(50, |tick| tick.keep_playing(A)).level(), 1.0);
    assert_eq!(rig.run(10, |tick| tick.keep_playing(A.volume(3.0))).level(), 3.0);
    assert_eq!(rig.wait(1).level(), 0.0);
    assert_eq!(rig.wait(10).level(), 0.0);
    rig.assert_no_click_after(0);
}

#[test]
fn the_loudest_call_of_a_tick_counts() {
    let mut rig = Rig::new([("a", flat(1.0))]);
    rig.run(3, |tick| [0.2, 0.7, 0.4].into_iter().for_each(|volume| tick.keep_playing(A.volume(volume))));
    assert_eq!(rig.level(), 0.7);
    assert_eq!(rig.simulation.soundscape().loops_heard().collect::<Vec<_>>(), [A]);
}

#[test]
fn a_loop_starts_over_after_a_break_but_not_after_a_pause() {
    let mut rig = Rig::new([("a", clock())]);
    assert_eq!(rig.run(100, |tick| tick.keep_playing(A)).wait(5).run(50, |tick| tick.keep_playing(A)).level(), 1.0);
    assert_eq!(rig.tick(|tick| tick.pause_world(true)).wait(100).level(), 0.0);
    assert_eq!(rig.tick(|tick| tick.pause_world(false)).run(50, |tick| tick.keep_playing(A)).level(), 2.01);
}

#[test]
fn there_are_sixteen_loops_and_a_silent_one_gives_way() {
    let names: Vec<&'static str> = (0..17).map(|number| &*format!("{number}").leak()).collect();
    let mut rig = Rig::new(names.iter().map(|&name| (name, flat(1.0))));
    let loops: &[Sound] = names.iter().map(|name| Sound::named(name).volume(0.1)).collect::<Vec<_>>().leak();
    assert_eq!(rig.run(3, |tick| loops.iter().for_each(|sound| tick.keep_playing(*sound))).level(), 1.6);
    assert_eq!(rig.tick(|tick| tick.pause_world(true)).run(3, |tick| tick.keep_playing(loops[16])).level(), 0.1);
}

#[test]
fn after_a_jump_a_loop_is_where_its_pitch_had_brought_it() {
    let mut rig = Rig::new([("a", clock())]);
    let earlier = rig.run(50, |tick| tick.keep_playing(A.pitch(2.0))).simulation.clone();
    rig.wait(50).simulation = earlier;
    rig.speaker.jumped(&rig.simulation);
    assert_eq!(rig.run(50, |tick| tick.keep_playing(A)).level(), 3.0);
}
