use super::*;

#[test]
fn holding_a_key_runs_time_backwards_and_letting_go_plays_on() {
    let mut run = play(&[]);
    let start = run.game().x;
    run.press(Key::ArrowRight).run(100).hold(Key::KeyR, 30);
    assert_eq!((run.ticks(), run.game().x, run.picture().pixel(start + 70, 0)), (70, start + 70, Color::RED));
    assert_eq!((run.run(5).game().x, run.picture().pixel(start + 75, 0)), (start + 75, Color::WHITE));
}

#[test]
fn what_is_held_after_a_rewind_is_what_the_player_holds() {
    let mut run = play(&[]);
    let x = run.hold(Key::ArrowRight, 50).run(5).tap(Key::KeyU).game().x;
    assert_eq!(run.run(10).game().x, x, "the key was down then, and is up now");

    run.press(Key::Space).run(1).press(Key::KeyU).run(10);
    assert_eq!((run.ticks(), run.game().luck.len()), (35, 0), "neither key is pressed a second time");
}

#[test]
fn random_numbers_go_back_too() {
    let mut run = play(&[]);
    let luck = run.run(30).tap(Key::Space).game().luck.clone();
    assert_eq!(run.tap(Key::KeyU).tap(Key::Space).game().luck, luck);
}

#[test]
fn a_rewind_stops_at_the_start_at_a_save_and_where_the_game_says() {
    assert_eq!(play(&[]).run(5).hold(Key::KeyR, 50).ticks(), 0);
    for key in [Key::KeyB, Key::KeyL] {
        assert_eq!(play(&[]).run(30).tap(key).run(5).hold(Key::KeyR, 50).ticks(), 31);
    }
}

#[test]
fn a_test_can_seek_both_ways_and_take_over() {
    let mut run = play(&[]);
    let (early, late) = (run.hold(Key::ArrowRight, 77).hash(), run.tap(Key::Space).run(200).hash());
    assert_eq!((run.seek(77).hash(), run.seek(278).hash()), (early, late));
    assert!(run.seek(77).run(201).game().luck.is_empty());
}
