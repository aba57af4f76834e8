//! `cargo test` plays these with no window, as fast as it can.

use hoiho::prelude::*;

use crate::beetle::Beetle;
use crate::kiwi::WHOOSH;
use crate::{TopDown, config};

fn start() -> Headless<TopDown> {
    Headless::start(hoiho::app!(config(), TopDown::start), &[])
}

fn start_facing_a_beetle() -> Headless<TopDown> {
    let mut run = start();
    let forest = &mut run.game_mut().forest;
    forest.beetles = vec![Beetle::new(forest.kiwi.body.feet() + vec2(30.0, 0.0))];
    run
}

#[test]
fn a_key_a_pad_and_a_finger_all_dash() {
    assert_eq!(start().tap(Key::Space).sounds(), [WHOOSH]);
    assert_eq!(start().plug(0).press_pad(0, PadButton::South).run(1).sounds(), [WHOOSH]);
    assert_eq!(start().touch(0, vec2(295.0, 150.0)).run(1).sounds(), [WHOOSH]);
}

#[test]
fn a_beetle_bites_unless_the_kiwi_dashes() {
    assert_eq!(start_facing_a_beetle().run(60).game().forest.kiwi.hearts, 2);
    assert_eq!(start_facing_a_beetle().tap(Key::Space).run(60).game().forest.kiwi.hearts, 3);
}

#[test]
fn the_last_star_ends_the_game() {
    let mut run = start();
    let forest = &mut run.game_mut().forest;
    forest.stars = vec![forest.kiwi.body.center() + vec2(40.0, 0.0)];
    run.hold(Key::ArrowRight, 40);
    assert_eq!(run.game().forest.score, 1);
    assert!(run.game().menu.is_some());
}

#[test]
fn random_play_breaks_nothing() {
    let is_free = |game: &TopDown| assert!(!game.forest.kiwi.body.is_crushed());
    start().monkey(10_000, Monkey::new(1).check(is_free));
}
