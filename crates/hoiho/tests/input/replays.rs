//! What replays, rewinding and resuming need of input.

use hoiho::PadAxis;
use hoiho_core::game::Snapshot;
use hoiho_core::input::{DeviceEvent, InputEvent, PadId, TouchPhase};

use super::rig::{PAD, Rig};
use super::*;

pub fn any_event(random: &mut fastrand::Rng) -> DeviceEvent {
    let (down, pad) = (random.bool(), PadId(random.u64(..6)));
    let point = vec2(random.f32() * 560.0 - 40.0, random.f32() * 300.0 - 15.0);
    let keys = [Key::ArrowLeft, Key::Space, Key::KeyA, Key::KeyW, Key::Enter, Key::Escape, Key::ShiftRight];
    let phases = [TouchPhase::Began, TouchPhase::Moved, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Cancelled];
    let axes = [PadAxis::LeftX, PadAxis::LeftY, PadAxis::RightX, PadAxis::RightTrigger];
    match random.u8(..40) {
        0 => DeviceEvent::FocusLost,
        1 => DeviceEvent::KeyLabel(Key::KeyW, random.lowercase()),
        2 | 3 => DeviceEvent::Pad(pad, down),
        4 | 5 => DeviceEvent::Pointer(point),
        6 | 7 => DeviceEvent::MouseButton(MouseButton::Right, down),
        8..14 => DeviceEvent::PadButton(pad, random.choice([PadButton::South, PadButton::Left]).unwrap(), down),
        14..22 => DeviceEvent::PadAxis(pad, random.choice(axes).unwrap(), random.f32() * 2.0 - 1.0),
        22..30 => DeviceEvent::Touch(random.u64(..3), random.choice(phases).unwrap(), point),
        _ => DeviceEvent::Key(random.choice(keys).unwrap(), down),
    }
}

fn fumble(rig: &mut Rig<Probe>, random: &mut fastrand::Rng, ticks: u32) {
    for _ in 0..ticks {
        (0..random.u8(..3)).for_each(|_| _ = rig.send(any_event(random)));
        rig.tick();
    }
}

#[test]
fn a_key_or_pad_button_takes_two_bytes_and_a_stick_three() {
    let mut rig = probe();
    rig.key(Key::NumpadComma, true).key(Key::Space, true).plug(PAD, true).pad(PAD, PadButton::Right, true);
    rig.stick(PAD, -Vec2::ONE).tick();
    let sizes = rig.recording[0].iter().map(|event| postcard::to_allocvec(event).unwrap().len());
    assert_eq!(sizes.collect::<Vec<_>>(), [2, 2, 2, 2, 3]);
}

#[test]
fn a_trembling_thumb_and_a_drifting_stick_record_next_to_nothing() {
    let (mut rig, mut random) = (probe(), fastrand::Rng::with_seed(1));
    rig.plug(PAD, true);
    for rest in [vec2(0.12, 0.1), vec2(0.6, 0.0), vec2(0.98, 0.097), vec2(-0.98, 0.0)] {
        for _ in 0..1000 {
            rig.stick(PAD, rest + (vec2(random.f32(), random.f32()) - 0.5) * 0.04).tick();
        }
    }
    assert!(rig.recording.concat().len() <= 10, "{:?}", rig.recording.concat());
}

#[state]
struct Blank;

impl Game for Blank {
    fn update(&mut self, _: &Tick) {}
    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn an_hour_on_a_pad_takes_under_200_kb() {
    let mut run = Headless::start(hoiho::app!(Config::new("").tick_rate(50), |_| Blank), &[]);
    let (mut random, mut thumb, mut wanted) = (fastrand::Rng::with_seed(1), Vec2::ZERO, Vec2::ZERO);
    run.plug(0);
    for _ in 0..50 * 3600 {
        if random.u32(..35) == 0 {
            wanted = if random.u8(..4) == 0 { Vec2::ZERO } else { Angle::degrees(random.f32() * 360.0).direction() };
        }
        thumb = thumb.lerp(wanted, 0.4);
        let stick = thumb + (vec2(random.f32(), random.f32()) - 0.5) * 0.04;
        run.tilt(0, PadAxis::LeftX, stick.x).tilt(0, PadAxis::LeftY, stick.y);
        match random.u32(..50) {
            0 => run.press_pad(0, PadButton::South).run(1),
            1..6 => run.release_pad(0, PadButton::South).run(1),
            _ => run.run(1),
        };
    }
    let folder = tempfile::tempdir().unwrap();
    run.save_replay(folder.path().join("hour.replay"));
    let size = std::fs::metadata(folder.path().join("hour.replay")).unwrap().len();
    println!("{size} bytes");
    assert!((20_000..200_000).contains(&size));
}

#[test]
fn the_recorded_events_give_the_same_state_also_from_a_stored_snapshot() {
    let (mut rig, mut again) = (probe(), probe());
    fumble(&mut rig, &mut fastrand::Rng::with_seed(2), 2000);
    for (tick, input) in rig.recording.iter().enumerate() {
        let input: Vec<InputEvent> = postcard::from_bytes(&postcard::to_allocvec(input).unwrap()).unwrap();
        again.simulation.step(&input, &mut Vec::new()).unwrap();
        if tick % 50 == 0 {
            again.simulation.snapshot =
                Snapshot::decode(&again.simulation.snapshot.encode().unwrap(), rig.simulation.snapshot.game_type())
                    .unwrap();
        }
    }
    assert_eq!(rig.hash(), again.hash());
}

#[test]
fn any_bytes_that_decode_can_be_played_and_drawn() {
    let (mut rig, mut random) = (probe(), fastrand::Rng::with_seed(3));
    rig.game().typing = true;
    for tick in 0..3000 {
        let bytes = |_| {
            [random.u8(..17), random.choice([0, 1, 9, 10, 255]).unwrap() ^ random.u8(..) & random.u8(..)]
                .into_iter()
                .chain((0..12).map(|_| random.u8(..)))
                .collect::<Vec<u8>>()
        };
        let input: Vec<InputEvent> = (0..20).map(bytes).filter_map(|bytes| postcard::from_bytes(&bytes).ok()).collect();
        rig.simulation.step(&input, &mut Vec::new()).unwrap();
        for player in &rig.game().players {
            assert!(player.stick.length() < 1.001 && player.aim.length() < 1.001 && player.dash <= 1.0);
        }
        if tick % 20 == 0 {
            assert!(rig.quads(0.5).iter().all(|quad| quad.corners[0].is_finite()));
        }
    }
}

#[test]
fn after_a_rewind_the_state_holds_what_is_really_held_and_nothing_was_pressed() {
    let without_touch = |rig: &mut Rig<Probe>| {
        rig.game().hide_touch_controls = true;
        rig.tick();
    };
    for seed in 0..60 {
        let (mut rig, mut random) = (probe(), fastrand::Rng::with_seed(seed));
        // The on-screen stick remembers its path, which a rewind rightly forgets.
        without_touch(&mut rig);
        fumble(&mut rig, &mut random, 40);
        let earlier = rig.simulation.snapshot.clone();
        fumble(&mut rig, &mut random, 40);
        let real = rig.run(10).game().clone();

        rig.simulation.snapshot = earlier;
        rig.queue.resync(rig.simulation.snapshot.known_input());
        let game = rig.tick();
        for (player, real) in game.players.iter().zip(&real.players) {
            // Labels follow the device that was used last, which is history too.
            let wanted = Seen { device: player.device, labels: player.labels.clone(), ..real.clone() };
            assert_eq!(*player, wanted, "{seed}");
        }
        let places =
            |game: &Probe| Vec::from_iter(game.touches.iter().map(|it| (it.position(), it.pressed(), it.released())));
        assert_eq!(places(game), places(&real), "{seed}");
        rig.queue.resync(rig.simulation.snapshot.known_input());
        assert_eq!(rig.run(1).recording.last().unwrap(), &[], "{seed}");
    }
}
