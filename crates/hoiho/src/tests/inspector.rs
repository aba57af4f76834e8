//! Finding and changing values while the game runs.

use super::*;

impl Run {
    /// Of a debug build, in which Space has been pressed once.
    fn inspecting(search: &str) -> Self {
        let mut run = Self::prepared("", |game| game.package.is_debug = true);
        run.tap(Key::Space).until(ms(1000)).tap(Key::F4).tap(Key::F9).type_text(search);
        run
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |run, letter| run.event_at(0, DeviceEvent::Text(letter)))
    }

    fn enter(&mut self, text: &str) -> &mut Self {
        self.tap(Key::Enter).type_text(text).tap(Key::Enter).a_little()
    }

    fn a_little(&mut self) -> &mut Self {
        self.until(self.0.driver.clock.now() + ms(100))
    }
}

#[test]
fn an_edit_is_part_of_the_recording_and_a_step_back_undoes_it() {
    let mut run = Run::inspecting("presses[0]");
    assert_eq!(run.enter("41").tap(Key::ArrowRight).a_little().game().presses, [42]);
    assert_eq!(run.hash(), Run::hash_of_replay(&run.recording()));
    assert_eq!(run.tap(Key::PageUp).a_little().game().presses, [0_u64; 0]);
    assert_eq!(run.tap(Key::PageDown).a_little().game().presses, [42]);
}

#[test]
fn a_value_that_does_not_fit_is_refused_and_the_game_goes_on() {
    for text in ["-1", "1.5", "None", "many", "99999999999999999999"] {
        let mut run = Run::inspecting("presses[0]");
        let before = run.game().presses.clone();
        assert_eq!(run.enter(text).game().presses, before, "{text}");
        assert!(!run.0.is_done());
    }
}

#[test]
fn a_smooth_value_is_edited_as_a_plain_one_even_while_paused() {
    let mut run = Run::inspecting("ball[1]");
    let ticks = run.tap(Key::F5).a_little().ticks();
    assert_eq!((run.enter("12,5").game().ball.get().y, run.ticks()), (12.5, ticks + 1));
}

#[test]
fn the_game_gets_no_key_until_tab_gives_them_back() {
    let mut run = Run::inspecting("");
    assert_eq!(run.tap(Key::Space).a_little().game().presses.len(), 1);
    assert_eq!(run.tap(Key::Tab).tap(Key::Space).a_little().game().presses.len(), 2);
}

#[test]
fn a_release_has_no_inspector() {
    let mut run = Run::start("", None);
    assert_eq!(run.tap(Key::F4).tap(Key::F9).tap(Key::Space).a_little().game().presses.len(), 1);
}
