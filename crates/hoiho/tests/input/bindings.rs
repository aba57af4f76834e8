use hoiho_core::input::{DeviceEvent, PadId};
use hoiho_core::sim::{ConfigValues, Settings};
use serde_json::json;

use super::rig::{PAD, Rig};
use super::*;

#[test]
fn a_button_is_named_once_and_every_player_has_it() {
    let mut rig = Rig::new(config().bind_for(1, DASH, Key::ShiftLeft), Default::default(), |_| Probe::default());
    (0..4).for_each(|pad| _ = rig.plug(PadId(pad), true));
    for player in 0..4 {
        let game = rig.pad(PadId(player as u64), PadButton::RightTrigger, true).tick();
        assert!((0..4).all(|other| (game.players[other].pressed == [DASH]) == (other == player)));
    }
    let game = rig.send(DeviceEvent::FocusLost).run(1).key(Key::ShiftLeft, true).tick();
    assert!(game.players[0].held.is_empty() && game.players[1].held == [DASH]);
}

#[test]
fn two_controls_on_one_button_do_not_release_each_other() {
    let mut rig = probe();
    assert_eq!(rig.key(Key::Space, true).next(0).pressed, [Button::Jump]);
    let player = rig.pad(PAD, PadButton::South, true).key(Key::Space, false).next(0);
    assert!(player.held == [Button::Jump] && player.pressed.is_empty() && player.released.is_empty());
    assert_eq!(rig.pad(PAD, PadButton::South, false).next(0).released, [Button::Jump]);

    rig.key(Key::ArrowLeft, true).stick(PAD, Vec2::NEG_X).tick();
    assert_eq!(rig.stick(PAD, Vec2::ZERO).next(0).held, [Button::Left]);
}

#[test]
fn a_control_that_a_game_binds_leaves_the_ready_button() {
    let config = config().bind(DASH, Key::Space).unbind(Button::Action);
    let mut rig = Rig::new(config, Default::default(), |_| Probe::default());
    assert_eq!(rig.key(Key::Space, true).key(Key::Enter, true).next(0).held, [DASH]);
    let bound = rig.simulation.snapshot.bound_keys();
    assert!(bound.contains(&Key::Space) && !bound.contains(&Key::Enter));
}

#[test]
fn mistakes_in_the_config_are_named() {
    let many = |count: usize, control: Control| {
        (0..count).fold(Config::new(""), |config, n| config.bind(Button::named(n.to_string().leak()), control))
    };
    assert!(ConfigValues::checked(many(25, Key::KeyQ.into())).is_ok());
    for (config, message) in [
        (config().bind(DASH, Key::F4), "Config::bind: the engine keeps F4 for itself"),
        (config().bind_for(256, DASH, Key::KeyQ), "Config::bind_for takes players 0 to 3"),
        (config().bind(Button::named("Jump"), Key::KeyQ), "Config::bind: the name \"Jump\" is taken; use Button::Jump"),
        (many(26, Key::KeyQ.into()), "Config::bind takes 25 buttons besides the ready ones"),
        (many(5, Control::Touch), "Config::bind: a touch screen has room for 6 buttons, not 7"),
        (config().players(5), "Config::players takes 1 to 4, not 5"),
        (config().dead_zone(f32::NAN), "Config::dead_zone takes 0 to 0.8, not NaN"),
    ] {
        assert_eq!(ConfigValues::checked(config).unwrap_err().to_string(), message);
    }
    let unbound = Rig::new(Config::new(""), Default::default(), |_| Probe::default()).try_tick();
    assert_eq!(unbound.unwrap_err().to_string(), "the button \"Dash\" was not added with Config::bind");
}

fn with_stored(settings: serde_json::Value) -> Rig<Probe> {
    Rig::new(config(), serde_json::from_value(settings).unwrap(), |_| Probe::default())
}

#[test]
fn stored_bindings_outlast_new_buttons_keys_and_settings() {
    let mut rig = with_stored(json!({
        "from_a_later_version": 1,
        "bindings": {
            "keys0": {"Jump": ["ShiftRight", "KeyOfTheFuture"], "Left": ["KeyOfTheFuture"], "Gone": ["ArrowUp"]},
            "pad0": {"Jump": ["PadNorth"]},
            "wheel7": {"Jump": ["Space"]},
        },
    }));
    assert_eq!(rig.key(Key::Space, true).pad(PAD, PadButton::South, true).next(0).held, []);
    rig.key(Key::ShiftRight, true).key(Key::ArrowLeft, true).key(Key::ArrowUp, true);
    assert_eq!(rig.next(0).held, [Button::Left, Button::Up, Button::Jump], "the new Dash gives way on ShiftRight");
    assert_eq!(rig.send(DeviceEvent::FocusLost).run(1).pad(PAD, PadButton::North, true).next(0).held, [Button::Jump]);
}

#[test]
fn edited_settings_are_brought_within_limits_and_cannot_take_the_pause_key() {
    let mut rig = with_stored(json!({
        "volumes": {"master": 255, "music": 40, "effects": 101},
        "fps_cap": 1,
        "key_labels": {"KeyW": "\u{1b}"},
        "bindings": {"keys0": {"Pause": [], "Jump": ["Escape", "F4", "PadNorth"], "Up": vec!["KeyI"; 10_000]}},
    }));
    let Settings { volumes, fps_cap, .. } = **rig.simulation.snapshot.settings();
    assert_eq!((volumes.master, volumes.music, volumes.effects, fps_cap), (100, 40, 100, Some(10)));
    rig.key(Key::Space, true).key(Key::KeyI, true).key(Key::Escape, true);
    assert_eq!(rig.next(0).held, [Button::Up, Button::Jump, Button::Pause]);
    assert_eq!(rig.next(1).labels[2], "W");
}
