use std::time::Duration;

use hoiho_core::input::{DeviceEvent, TouchPhase};

use super::rig::PAD;
use super::*;

#[test]
fn every_key_button_stick_and_touch_is_released_when_the_window_loses_focus() {
    let mut rig = probe();
    rig.key(Key::KeyA, true).send(DeviceEvent::MouseButton(MouseButton::Right, true));
    rig.pad(PAD, PadButton::West, true).stick(PAD, Vec2::X).pad(PAD, PadButton::RightTrigger, true);
    rig.finger(1, TouchPhase::Began, vec2(440.0, 230.0)).finger(2, TouchPhase::Began, vec2(240.0, 50.0));
    let held = [Button::Right, Button::Jump, Button::Action, DASH];
    assert_eq!(rig.next(0).held, held);
    let game = rig.send(DeviceEvent::FocusLost).tick();
    assert_eq!((&game.players[0].released[..], &game.players[1].released[..]), (&held[..], &[Button::Left][..]));
    assert!(game.players.iter().all(|player| player.held.is_empty() && player.stick == Vec2::ZERO));
    assert!(game.touches[0].released() && game.touches[0].cancelled());
    assert!(game.players[0].has_pad && game.players[0].dash == 0.0);
    assert!(rig.tick().touches.is_empty());
}

#[test]
fn on_azerty_wasd_keeps_its_shape_and_is_labelled_zqsd() {
    let mut rig = probe();
    assert_eq!(rig.next(1).labels[..4], ["A", "D", "W", "S"]);
    for (key, letter) in [(Key::KeyW, 'z'), (Key::KeyA, 'q'), (Key::KeyS, 's'), (Key::KeyD, 'в'), (Key::Space, ' ')] {
        rig.send(DeviceEvent::KeyLabel(key, letter));
    }
    let player = rig.key(Key::KeyW, true).next(1);
    assert_eq!(player.held, [Button::Up]);
    assert_eq!(player.labels[..4], ["Q", "D", "Z", "S"]);
    assert_eq!(rig.recording[1].len(), 3, "only news is recorded");
    assert_eq!(rig.next(0).labels, ["←", "→", "↑", "↓", "Space", "Enter", "Esc", "Right Shift"]);
    assert_eq!(rig.send(DeviceEvent::KeyLabel(Key::KeyW, 'w')).next(1).labels[2], "W");
}

#[test]
fn typed_text_is_a_stream_of_its_own_and_is_recorded_only_while_it_is_wanted() {
    let mut rig = probe();
    rig.type_text("secret").tick();
    assert!(rig.recording[0].is_empty() && !rig.simulation.snapshot.wants_text());
    rig.game().typing = true;
    let game = rig.run(1).key(Key::KeyW, true).type_text("zé\u{7}語").tick();
    assert_eq!((&*game.text, &game.players[1].held[..]), ("zé語", &[Button::Up][..]));
    assert!(rig.simulation.snapshot.wants_text());
}

#[test]
fn a_burst_of_typing_keeps_every_letter_and_its_order_with_backspace() {
    let mut rig = probe();
    rig.game().typing = true;
    rig.run(1).type_text("the quick brown fox jumps ovv");
    rig.key(Key::Backspace, true).key(Key::Backspace, false).type_text("er");
    assert_eq!(rig.run(3).game().text, "the quick brown fox jumps over");
}

#[test]
fn a_click_is_where_it_happened_though_the_mouse_moves_on() {
    let mut rig = probe();
    for place in [vec2(5.0, 5.0), vec2(90.0, 9.0)] {
        rig.send(DeviceEvent::Pointer(place));
        [true, false].into_iter().for_each(|down| _ = rig.send(DeviceEvent::MouseButton(MouseButton::Left, down)));
    }
    assert_eq!(rig.send(DeviceEvent::Pointer(Vec2::ZERO)).run(3).game().clicks, [vec2(5.0, 5.0), vec2(90.0, 9.0)]);
}

#[test]
fn a_mouse_that_never_stops_still_reaches_the_ticks() {
    let (mut queue, mut input) = (probe().queue, Vec::new());
    (1..30).for_each(|ms| queue.push(Duration::from_millis(ms), DeviceEvent::Pointer(Vec2::splat(ms as f32))));
    queue.take(Duration::from_millis(20), &mut input);
    assert_eq!(input.len(), 1);
}

#[test]
fn a_tap_shorter_than_a_tick_is_pressed_released_and_moves() {
    let mut rig = probe();
    let player = rig.key(Key::ArrowLeft, true).key(Key::ArrowLeft, false).next(0);
    assert!(player.held.is_empty() && player.pressed == [Button::Left] && player.released == [Button::Left]);
    assert_eq!(player.stick, Vec2::NEG_X);
}
