//! Players who sit at different machines.

use std::sync::Arc;
use std::time::Duration;

use hoiho::prelude::*;
use hoiho_core::base::codec::encode;
use hoiho_core::game::Snapshot;
use hoiho_core::input::{DeviceEvent, InputEvent, InputQueue, News, TouchPhase};
use hoiho_core::sim::{Effect, Settings};

use crate::rig::Rig;

#[state]
#[derive(Debug, Default, PartialEq)]
struct Heard {
    jumps: u32,
    keys: u32,
    mouse: Vec2,
    fingers: usize,
    text: String,
}

#[state]
#[derive(Default)]
struct Pair([Heard; 2]);

impl Game for Pair {
    fn update(&mut self, tick: &Tick) {
        for (index, heard) in self.0.iter_mut().enumerate() {
            let player = tick.player(index);
            heard.jumps += u32::from(player.pressed(Button::Jump));
            heard.keys += u32::from(player.keyboard().pressed(Key::Space));
            (heard.mouse, heard.fingers) = (player.mouse().position(), player.touches().count());
            heard.text.extend(player.typed());
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

const BUSY: [DeviceEvent; 4] = [
    DeviceEvent::Key(Key::Space, true),
    DeviceEvent::Pointer(vec2(30.0, 20.0)),
    DeviceEvent::Touch(1, TouchPhase::Began, vec2(300.0, 20.0)),
    DeviceEvent::Text('é'),
];

fn pair() -> Rig<Pair> {
    Rig::new(Config::new(""), Settings::default(), |_| Pair::default())
}

fn step(rig: &mut Rig<Pair>, input: &[InputEvent]) {
    rig.simulation.step(input, &mut rig.effects).unwrap();
}

/// Player 1 is the first player of a second machine.
fn apart() -> Rig<Pair> {
    let mut rig = pair();
    step(&mut rig, &[InputEvent::From(1), InputEvent::Sit { player: 1, place: 0 }]);
    rig
}

fn on(machine: u8, rig: &mut Rig<Pair>, events: &[DeviceEvent]) {
    let (mut queue, mut input) = (InputQueue::default(), Vec::new());
    queue.observe(rig.simulation.snapshot.known_input());
    events.iter().for_each(|event| queue.push(Duration::ZERO, *event));
    queue.take(Duration::ZERO, &mut input);
    input.insert(0, InputEvent::From(machine));
    step(rig, &postcard::from_bytes::<Vec<_>>(&postcard::to_allocvec(&input).unwrap()).unwrap());
}

fn busy() -> Heard {
    Heard { jumps: 1, keys: 1, mouse: vec2(30.0, 20.0), fingers: 1, text: "é".into() }
}

#[test]
fn keys_the_mouse_fingers_and_text_reach_only_the_player_at_their_machine() {
    for (machine, expected) in [(0, [busy(), Heard::default()]), (1, [Heard::default(), busy()])] {
        let mut rig = apart();
        on(machine, &mut rig, &BUSY);
        assert_eq!(rig.simulation.snapshot.game::<Pair>().0, expected);
    }
}

#[test]
fn players_at_one_machine_share_its_keyboard_and_mouse_but_not_their_buttons() {
    let mut rig = pair();
    step(&mut rig, &[]);
    on(0, &mut rig, &BUSY);
    let [first, second] = &rig.simulation.snapshot.game::<Pair>().0;
    assert_eq!((first, second.jumps, second.keys, second.mouse), (&busy(), 0, 1, first.mouse));
}

#[test]
fn another_machine_has_its_own_bindings_and_changes_no_setting_here() {
    let (mut rig, mut theirs) = (apart(), Settings { rumble: false, ..Settings::default() });
    theirs.bindings.entry("keys0".into()).or_default().insert("Jump".into(), vec!["KeyJ".into()]);
    let news = InputEvent::News(Arc::new(News::Settings(encode(&theirs).unwrap().into())));
    step(&mut rig, &[InputEvent::From(1), news, InputEvent::FullScreen(true)]);
    [0, 1].into_iter().for_each(|machine| on(machine, &mut rig, &[DeviceEvent::Key(Key::KeyJ, true)]));
    let snapshot = &rig.simulation.snapshot;
    assert_eq!(snapshot.game::<Pair>().0.each_ref().map(|heard| heard.jumps), [0, 1]);
    assert_eq!((&**snapshot.settings(), &rig.effects), (&Settings::default(), &Vec::<Effect>::new()));
}

#[test]
fn a_snapshot_keeps_who_sits_where_and_any_number_is_harmless() {
    let mut rig = apart();
    let snapshot = &mut rig.simulation.snapshot;
    *snapshot = Snapshot::decode(&snapshot.encode().unwrap(), snapshot.game_type()).unwrap();
    on(1, &mut rig, &BUSY);
    assert_eq!(rig.simulation.snapshot.game::<Pair>().0[1], busy());
    let odd = [(255, 255), (1, 255)].map(|(player, place)| InputEvent::Sit { player, place });
    step(&mut rig, &[[InputEvent::From(255)].as_slice(), &odd].concat());
    assert_eq!(rig.simulation.snapshot.game::<Pair>().0[1].mouse, Vec2::ZERO);
}
