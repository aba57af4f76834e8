use super::*;

const SWORD: Vec2 = vec2(68.0, 68.0);
const HEART: Vec2 = vec2(95.0, 68.0);
const GEM: Vec2 = vec2(198.0, 68.0);
const PAD: u64 = 1;

type Run = Headless<Camp>;

fn start() -> Run {
    Headless::start(hoiho::app!(Config::new("Inventory").size(320, 180), |_| camp()), &["--sync-test"])
}

fn press(run: &mut Run, buttons: &[PadButton]) {
    buttons.iter().for_each(|&button| _ = run.press_pad(PAD, button).run(1).release_pad(PAD, button).run(1));
}

fn tap(run: &mut Run, keys: &[Key]) {
    keys.iter().for_each(|&key| _ = run.tap(key));
}

/// How one device rests on the heart, eats it, and takes the sword to the gem's place.
struct Device([fn(&mut Run); 3]);

const KEYS: Device = {
    use Key::{ArrowLeft as L, ArrowRight as R, Enter};
    Device([|run| tap(run, &[R]), |run| tap(run, &[Enter, Enter]), |run| tap(run, &[L, Enter, R, R, R, R, Enter])])
};

const GAMEPAD: Device = {
    use PadButton::{Left as L, Right as R, South};
    Device([
        |run| press(run.plug(PAD).run(1), &[R]),
        |run| press(run, &[South, South]),
        |run| press(run, &[L, South, R, R, R, R, South]),
    ])
};

const MOUSE: Device = {
    use MouseButton::Left;
    Device([
        |run| _ = run.move_mouse(Vec2::ONE).run(1).move_mouse(HEART).run(1),
        |run| _ = run.press_mouse(Left).run(1).release_mouse(Left).run(1),
        |run| _ = run.move_mouse(SWORD).press_mouse(Left).run(1).move_mouse(GEM).run(1).release_mouse(Left).run(1),
    ])
};

const FINGER: Device = Device([
    |run| _ = run.touch(1, HEART).run(60).lift(1, HEART).run(1),
    |run| _ = run.touch(1, HEART).run(2).lift(1, HEART).run(1),
    |run| _ = run.touch(1, SWORD).run(1).drag(1, GEM).run(1).lift(1, GEM).run(1),
]);

fn has_pink_text(run: &Run) -> bool {
    let picture = run.picture();
    (0..320).any(|x| (0..52).any(|y| picture.pixel(x, y) == Color::PINK))
}

#[test]
fn each_of_the_four_devices_reads_a_tooltip_eats_and_drags() {
    for (name, Device([rest, eat, drag])) in [("keys", KEYS), ("pad", GAMEPAD), ("mouse", MOUSE), ("finger", FINGER)] {
        let mut run = start();
        assert!(!has_pink_text(run.run(30)), "{name}");
        rest(&mut run);
        assert!(has_pink_text(run.run(30)) && run.game().bag[1].is_some(), "{name}");
        eat(&mut run);
        assert!(run.game().bag[1].is_none() && run.game().health > 0.6, "{name}");
        drag(&mut run);
        let icons = [&run.game().bag[0], &run.game().chest[0]].map(|item| item.as_ref().map(|item| item.icon));
        assert_eq!(icons, ["gem", "sword"].map(|name| Some(Sprite::named(name))), "{name}");
    }
}

#[test]
fn a_monkey_never_doubles_a_thing() {
    let count = |camp: &Camp| camp.bag.iter().chain(&camp.chest).flatten().count();
    for seed in 0..2 {
        start().monkey(1500, Monkey::new(seed).check(move |it| assert!(count(it) <= 5)));
    }
}
