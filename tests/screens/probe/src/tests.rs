use super::*;

fn start(language: &str) -> Headless<Probe> {
    Headless::start(hoiho::app!(config(), probe), &["--language", language, "--sync-test"])
}

fn language(run: &Headless<Probe>) -> &'static str {
    COLORS.iter().find(|(_, color)| *color == run.picture().pixel(310, 70)).unwrap().0
}

#[test]
fn the_same_keys_give_the_same_hash_in_every_language_and_other_pictures() {
    let ends = COLORS.map(|(code, _)| {
        let mut run = start(code);
        run.tap(Key::Digit1).run(1).tap(Key::Enter).type_text("Al").run(1).tap(Key::Enter).tap(Key::Digit2).run(20);
        assert_eq!((language(&run), &*run.game().name), (code, "Al"));
        run.hash()
    });
    assert_eq!(ends, [ends[0]; 3]);
}

#[test]
fn the_settings_offer_the_languages_and_a_gap_is_filled_from_the_games_own() {
    let mut run = start("en");
    run.tap(Key::Digit2).run(1);
    assert_eq!([(); 2].map(|()| language(run.tap(Key::Enter))), ["he", "de"]);
}

#[test]
fn a_screen_is_mirrored_for_hebrew_and_a_click_replays_where_it_was_made() {
    let folder = tempfile::tempdir().unwrap();
    for (code, x, name) in [("en", 20.0, "Al"), ("en", 300.0, ""), ("he", 20.0, ""), ("he", 300.0, "Al")] {
        let (mut run, file) = (start(code), folder.path().join("run.replay"));
        run.tap(Key::Digit1).run(1).move_mouse(vec2(x, 12.0)).press_mouse(MouseButton::Left).run(1);
        run.release_mouse(MouseButton::Left).run(2).type_text("Al").run(20).save_replay(&file);
        assert_eq!(
            (&*run.game().name, run.picture().pixel(x as i32, 5) == Color::GOLD),
            (name, x < 99.0 && code == "en" || x > 99.0 && code == "he")
        );
        let mut again =
            Headless::start(hoiho::app!(config(), probe), &["--replay", file.to_str().unwrap(), "--language", "de"]);
        assert_eq!(again.run(999).hash(), run.hash(), "{code}");
    }
}

#[test]
#[should_panic = "--language: there is no \"fr\"; the game has de, en, he"]
fn a_language_that_is_not_there_is_refused() {
    start("fr");
}
