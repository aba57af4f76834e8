//! Each kind of row, under keys and pads.

use hoiho_core::draw::Recorder;
use hoiho_core::sim::Effect;
use hoiho_draw::Surface;

use super::rig::PAD;
use super::*;

#[test]
fn arrows_wasd_a_d_pad_and_a_stick_all_move_the_focus_past_text_and_round_the_ends() {
    let mut rig = form();
    assert_eq!(rig.focus(), "Start");
    assert_eq!(rig.tap(Key::ArrowDown).tap(Key::KeyS).tap_pad(PadButton::Down).focus(), "Size");
    assert_eq!(rig.stick(PAD, Vec2::Y).run(2).stick(PAD, Vec2::ZERO).run(1).focus(), "Name");
    assert_eq!(rig.tap(Key::ArrowDown).focus(), "Settings");
    assert_eq!(rig.tap(Key::ArrowDown).tap(Key::ArrowDown).focus(), "Start");
    assert_eq!(rig.tap(Key::KeyW).focus(), "Close");
}

#[test]
fn buttons_switches_sliders_and_choices_change_their_values() {
    let mut rig = form();
    assert_eq!(rig.tap(Key::Enter).tap(Key::Space).tap(Key::KeyF).tap_pad(PadButton::South).game().starts, 4);
    assert!(rig.choose(&["Hard"]).game().hard && !rig.tap(Key::ArrowLeft).game().hard);
    assert_eq!(rig.go_to("Speed").tap(Key::ArrowRight).game().speed, 1.1);
    assert_eq!(rig.go_to("Size").tap(Key::ArrowRight).game().size, 'L');
    assert_eq!(rig.tap(Key::Enter).game().size, 'S');
    assert_eq!(rig.tap(Key::ArrowLeft).shown()[1], "Large");
    assert_eq!(rig.game().jumps, 0, "the game sees no press that the menu has used");
}

#[test]
fn a_held_direction_repeats_after_a_wait_and_stops_at_the_end() {
    let mut rig = form();
    assert_eq!(rig.key(Key::ArrowDown, true).run(15).focus(), "Hard");
    assert_eq!(rig.run(6).focus(), "Speed");
    assert_eq!(rig.run(100).focus(), "Close");
    assert_eq!(
        rig.key(Key::ArrowDown, false).run(1).go_to("Speed").key(Key::ArrowLeft, true).run(100).game().speed,
        0.0
    );
    assert!(rig.key(Key::ArrowLeft, false).go_to("Hard").key(Key::ArrowLeft, true).run(20).game().hard);
    assert_eq!(rig.go_to("Start").key(Key::Enter, true).run(100).game().starts, 1);
}

#[test]
fn one_key_opens_and_closes_a_menu_and_a_key_held_from_the_game_does_not_move_it() {
    let mut rig = form();
    assert!(rig.tap(Key::Escape).game().closed);
    assert!(!rig.key(Key::ArrowDown, true).run(1).tap(Key::Escape).game().closed);
    assert_eq!(rig.run(100).focus(), "Start");
    assert!(rig.tap_pad(PadButton::Start).game().closed);
    assert!(!rig.tap_pad(PadButton::Start).game().closed && rig.tap_pad(PadButton::East).game().closed);
}

#[test]
fn keys_that_come_faster_than_ticks_are_all_obeyed_in_their_order() {
    use Key::*;
    let mut rig = form();
    rig.tap(Escape);
    for key in [Escape, ArrowDown, Enter, ArrowDown, ArrowDown, ArrowRight, Escape] {
        rig.key(key, true).key(key, false);
    }
    let game = rig.run(7).game();
    assert!(game.hard && game.size == 'L' && game.starts == 0 && game.closed);
    (0..3).for_each(|_| _ = rig.key(Escape, true).key(Escape, false));
    assert!(!rig.run(3).game().closed);
}

#[test]
fn a_text_field_takes_letters_that_are_also_buttons_up_to_its_limit() {
    let mut rig = form();
    rig.type_text("no").go_to("Name").key(Key::Space, true).type_text(" ").run(1).key(Key::Space, false);
    assert!(rig.simulation.snapshot.wants_text());
    rig.key(Key::KeyS, true).key(Key::KeyF, true).type_text("sf ").tap(Key::Space).type_text("é語!!").run(30);
    assert_eq!((rig.game().name.clone(), rig.focus(), rig.game().jumps), ("sf é語".into(), "Name".into(), 0));
    assert_eq!(rig.tap(Key::Backspace).game().name, "sf é");
    assert_eq!(rig.key(Key::Backspace, true).run(40).key(Key::Backspace, false).game().name, "");
    let game = rig.type_text("Al").tap(Key::Enter).game();
    assert_eq!((&*game.name, game.names_entered), ("Al", 1));
    assert!(!rig.simulation.snapshot.wants_text());
    assert!(!rig.tap(Key::Enter).tap(Key::Escape).game().closed, "Esc leaves only the field");
}

#[test]
fn a_pad_can_enter_a_name() {
    use PadButton::*;
    let mut rig = form();
    rig.go_to("Name");
    [South, Up, Up, Right, Right, Left, Down, Down, South].into_iter().for_each(|button| _ = rig.tap_pad(button));
    assert_eq!((rig.game().name.clone(), rig.game().names_entered), ("B9".into(), 1));
}

#[test]
fn back_leaves_one_page_at_a_time_and_returns_to_its_row() {
    let mut rig = form();
    assert_eq!(rig.choose(&["Settings", "Controls"]).shown()[0], "Controls");
    assert_eq!(rig.choose(&["Back"]).focus(), "Controls");
    assert!(rig.tap(Key::Escape).focus() == "Settings" && rig.game().menu.is_on_first_page() && !rig.game().closed);
}

#[test]
fn rows_and_pages_may_vanish_under_the_focus() {
    let mut rig = form();
    rig.choose(&["Settings", "Controls"]).game().has_settings = false;
    assert_eq!(rig.run(4).focus(), "Close");
    rig.game().extra_rows = 30;
    rig.run(1).go_to("Row 29").game().extra_rows = 0;
    assert!(rig.run(1).tap(Key::Enter).game().closed);
}

#[test]
fn the_skins_sounds_mark_moving_choosing_and_going_back() {
    let mut rig = form();
    rig.tap(Key::Enter).tap(Key::ArrowLeft).tap(Key::ArrowDown).tap(Key::Escape);
    let sounds =
        rig.effects.iter().filter_map(|it| if let Effect::Sound(sound) = it { Some(sound.sound()) } else { None });
    assert_eq!(sounds.collect::<Vec<_>>(), ["choose", "move", "back"].map(Sound::named));
}

#[test]
fn an_open_menu_allocates_nothing_in_a_tick_or_a_frame() {
    let mut rig = form();
    rig.choose(&["Settings"]).run(5);
    let (mut recorder, mut effects) = (Recorder::new(rig.simulation.stage.clone()), Vec::new());
    let mut frame = || {
        rig.simulation.step(&[], &mut effects).unwrap();
        recorder.frame(&rig.simulation.snapshot, 0.5, Surface::logical(480, 270), |_| {});
    };
    frame();
    assert_eq!(allocation_counter::measure(|| (0..10).for_each(|_| frame())).count_total, 0);
}
