use hoiho::PadAxis;

use super::*;

/// Uses a key, a finger, a pad and the mouse, and takes some of it back.
fn stroll(run: &mut Headless<Walker>) {
    run.hold(Key::ArrowRight, 70).tap(Key::Space).run(20).tap(Key::Space).hold(Key::KeyR, 5).run(9);
    run.plug(7).tilt(7, PadAxis::LeftX, -1.0).run(30).press_pad(7, PadButton::South).run(1).unplug(7);
    run.move_mouse(vec2(9.0, 2.0)).press_mouse(MouseButton::Left).turn_wheel(2).touch(1, vec2(200.0, 1.0)).run(40);
}

#[test]
fn a_replay_needs_no_flag_and_ends_on_the_same_hash() {
    let folder = tempfile::tempdir().unwrap();
    let (recorded, saved) = (folder.path().join("recorded"), folder.path().join("saved"));
    let mut run = play(&["--seed", "5", "--stride", "3", "--record", text(&recorded)]);
    stroll(&mut run);
    let hash = run.save_replay(&saved).hash();
    run.finish();
    for file in [recorded, saved] {
        let mut again = play(&["--replay", text(&file)]);
        assert_eq!(again.press(Key::ArrowLeft).run(u64::MAX).hash(), hash);
        assert_eq!(play(&["--resume", text(&file)]).hash(), hash);
    }
}

#[test]
fn a_replay_that_goes_astray_names_the_first_checkpoint_that_differs() {
    let file = tempfile::NamedTempFile::new().unwrap();
    play(&[]).run(120).hold(Key::ArrowRight, 100).save_replay(&file);
    let mut run = play(&["--replay", text(file.path())]);
    run.run(110).game_mut().x += 1;
    let message = message_of(|| run.run(u64::MAX).ticks());
    assert!(
        message.ends_with("went astray: the checkpoint at tick 150 differs; the one at tick 100 agrees"),
        "{message}"
    );
}

#[test]
fn another_game_s_replay_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    play(&[]).run(5).save_replay(&file);
    let other = || Headless::start(hoiho::app!(config().id("runner"), Walker::start), &["--replay", text(file.path())]);
    assert!(message_of(other).ends_with("this is from another game: \"walker\", not \"runner\""));
}

#[test]
fn a_snapshot_of_any_tick_goes_on_as_the_run_would_have() {
    let folder = tempfile::tempdir().unwrap();
    let (script, snapshot) = (folder.path().join("keys"), folder.path().join("snapshot"));
    std::fs::write(&script, "3 down ArrowRight\n10 down Space\n11 up Space\n20 up ArrowRight\n22 down Space").unwrap();
    let whole = play(&["--input", text(&script), "--seed", "9"]).run(30).hash();
    for tick in 0..30 {
        let mut first = play(&["--input", text(&script), "--seed", "9", "--snapshot", text(&snapshot)]);
        first.run(tick);
        first.finish();
        assert_eq!(
            play(&["--input", text(&script), "--resume", text(&snapshot)]).run(30 - tick).hash(),
            whole,
            "{tick}"
        );
    }
}

#[test]
fn keys_that_were_down_in_a_snapshot_are_up_when_it_is_resumed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let x = play(&[]).press(Key::ArrowRight).run(10).save_replay(&file).game().x;
    assert_eq!(play(&["--resume", text(file.path())]).run(10).game().x, x);
}

#[test]
fn a_run_whose_state_was_edited_replays_from_the_edit() {
    let (file, mut run) = (tempfile::NamedTempFile::new().unwrap(), play(&[]));
    run.run(60).game_mut().stride = 4;
    let hash = run.hold(Key::ArrowRight, 70).save_replay(&file).hash();
    assert_eq!(play(&["--replay", text(file.path())]).run(u64::MAX).hash(), hash);
}

/// They hold the `stroll` with seed 5. Never write them again: players' files cannot be.
#[test]
fn files_of_format_1_still_open() {
    let expected = Walker { x: 214, stride: 3, luck: vec![105, 863] };
    assert_eq!(play(&["--replay", "tests/timeline/format-1.replay"]).run(u64::MAX).game(), &expected);
    assert_eq!(play(&["--resume", "tests/timeline/format-1.snapshot"]).game(), &expected);
}

#[state]
struct Title {
    demo: Option<Demo<Title>>,
    walker: Walker,
}

impl Title {
    fn start(start: &Start) -> Self {
        let demo = Demo::start(start, include_bytes!("format-1.replay"), Self::start);
        Self { demo: Some(demo), walker: Walker::start(start) }
    }
}

impl Game for Title {
    fn update(&mut self, tick: &Tick) {
        self.demo.iter_mut().for_each(|demo| demo.update(tick));
        self.walker.update(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.demo.iter().for_each(|demo| demo.draw(canvas, |copy, canvas| copy.walker.draw(canvas)));
    }
}

#[test]
fn a_demo_plays_inside_the_game_without_touching_it() {
    let mut run = Headless::start(hoiho::app!(config(), Title::start), &[]);
    let mut recorded = play(&["--replay", "tests/timeline/format-1.replay"]);
    for _ in 0..10 {
        assert_eq!(run.run(25).picture().pixel(recorded.run(25).game().x, 0), Color::WHITE);
    }
    assert!(run.game().demo.as_ref().unwrap().is_over());
    assert_eq!(&run.game().walker, play(&[]).game());
}

#[test]
fn a_demo_that_is_no_replay_is_reported() {
    let start =
        |start: &Start| Title { demo: Some(Demo::start(start, b"hello", Title::start)), walker: Walker::start(start) };
    let message = message_of(|| Headless::start(hoiho::app!(config(), start), &[]));
    assert_eq!(message, "Demo::start: this is not a Hoiho replay or snapshot");
}
