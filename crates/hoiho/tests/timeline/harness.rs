use super::*;

#[test]
fn run_until_stops_at_once_or_fails() {
    let mut run = play(&[]);
    let goal = run.game().x + 12;
    assert_eq!(run.press(Key::ArrowRight).run_until(12, |game| game.x == goal).ticks(), 12);
    assert_eq!(message_of(|| run.run_until(5, |game| game.x < 0).ticks()), "it had not happened by tick 17");
}

/// Takes the replay that a monkey's message names out of the temporary folder.
fn replay_named_in(message: &str) -> tempfile::TempPath {
    let quoted = message.rsplit_once("--replay ").unwrap().1;
    tempfile::TempPath::try_from_path(quoted.trim_matches(['\'', '"'])).unwrap()
}

#[test]
fn a_monkey_s_failure_shrinks_to_the_moves_that_are_needed() {
    for seed in 0..4 {
        let start = play(&[]).game().x;
        let check = move |game: &Walker| assert!(game.x < start + 30 || game.luck.len() < 2, "too far and too lucky");
        let keys = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::Space, Key::KeyQ, Key::Enter];
        let message = message_of(|| play(&[]).monkey(100_000, Monkey::new(seed).keys(keys).check(check)));
        assert!(message.contains("too far and too lucky") && message.contains("harness.rs:"), "{message}");
        assert!(message.contains("cut the way there to 30:") && message.lines().count() <= 8, "{message}");

        let file = replay_named_in(&message);
        let mut again = play(&["--replay", text(&file)]);
        assert!(again.run(u64::MAX).game().x == start + 30 && again.game().luck.len() >= 2);
    }
}

#[state]
#[derive(Default)]
struct Fragile {
    presses: u8,
}

impl Game for Fragile {
    fn update(&mut self, tick: &Tick) {
        self.presses += u8::from(tick.mouse().pressed(MouseButton::Left));
        tick.quit();
    }

    fn draw(&self, _: &mut Canvas) {
        assert!(self.presses < 3, "it cannot be drawn");
    }
}

#[test]
fn a_monkey_uses_the_mouse_ignores_quitting_and_finds_a_panic_in_draw() {
    let message = message_of(|| Headless::start(hoiho::app!(Fragile::default()), &[]).monkey(100_000, Monkey::new(1)));
    assert!(message.contains("it cannot be drawn") && message.contains("cut the way there to 3:"), "{message}");
    drop(replay_named_in(&message));
}

#[test]
fn a_monkey_s_seed_decides_its_play() {
    let end = |seed| play(&[]).monkey(5000, Monkey::new(seed));
    assert!(end(1) == end(1) && end(1) != end(2) && !end(1).luck.is_empty());
}
