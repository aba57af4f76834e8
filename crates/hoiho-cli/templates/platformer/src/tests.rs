//! `cargo test` plays these with no window, as fast as it can.

use hoiho::prelude::*;

use crate::kiwi::JUMP;
use crate::{Platformer, config};

fn start() -> Headless<Platformer> {
    let mut run = Headless::start(hoiho::app!(config(), Platformer::start), &[]);
    run.run_until(60, |game| game.level.kiwi.body.on_ground());
    run
}

#[test]
fn a_key_a_pad_and_a_finger_all_jump() {
    assert_eq!(start().tap(Key::Space).sounds(), [JUMP]);
    assert_eq!(start().plug(0).press_pad(0, PadButton::South).run(1).sounds(), [JUMP]);
    assert_eq!(start().touch(0, vec2(295.0, 150.0)).run(1).sounds(), [JUMP]);
}

#[test]
fn every_gap_on_the_way_to_the_nest_can_be_jumped() {
    let mut run = start();
    run.game_mut().level.beetles.clear();
    run.press(Key::ArrowRight);
    for takeoff in [200.0, 300.0, 524.0, 616.0, 748.0] {
        run.run_until(300, |game| game.level.kiwi.body.feet().x >= takeoff);
        run.hold(Key::Space, 25);
    }
    run.run_until(300, |game| game.level.is_won);
    assert!(run.game().level.score > 0);
}

#[test]
fn random_play_breaks_nothing() {
    let is_free = |game: &Platformer| assert!(!game.level.kiwi.body.is_crushed());
    start().monkey(10_000, Monkey::new(1).check(is_free));
}
