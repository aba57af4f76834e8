//! The caret and the selection of a text field.

use hoiho_core::sim::Effect;

use super::*;

fn editing(text: &str) -> Rig<Form> {
    let mut rig = form();
    rig.choose(&["Name"]).type_text(text).run(1);
    rig
}

impl Rig<Form> {
    fn with(&mut self, modifier: Key, key: Key) -> &mut Self {
        self.key(modifier, true).run(1).tap(key).key(modifier, false).run(1)
    }

    fn typing(&mut self, text: &str) -> String {
        self.type_text(text).run(2).game().name.clone()
    }
}

#[test]
fn letters_go_in_at_the_caret_and_replace_the_selection() {
    let mut rig = editing("ac");
    assert_eq!(rig.tap(Key::ArrowLeft).typing("b"), "abc");
    assert_eq!(rig.tap(Key::Home).tap(Key::Delete).typing("xyzw"), "xyzbc", "it takes five");
    assert_eq!(rig.with(Key::ShiftLeft, Key::End).typing("é"), "xyzé");
    assert_eq!(rig.with(Key::ControlLeft, Key::KeyA).tap(Key::Backspace).typing("a b"), "a b");
    assert_eq!(rig.with(Key::ControlLeft, Key::Backspace).typing(""), "a ");
}

#[test]
fn the_caret_steps_over_whole_letters_in_the_direction_of_the_arrow() {
    assert_eq!(editing("aที่").tap(Key::ArrowLeft).typing("b"), "abที่");
    assert_eq!(editing("ที่").tap(Key::Backspace).typing(""), "ที", "a mark was typed with a key of its own");
    assert_eq!(editing("a🇳🇿").tap(Key::Backspace).typing(""), "a");
    assert_eq!(editing("אג").tap(Key::ArrowRight).typing("ב"), "אבג");
}

#[test]
fn cutting_hands_the_selection_to_the_clipboard() {
    let mut rig = editing("abc");
    assert_eq!(rig.with(Key::ShiftLeft, Key::ArrowLeft).with(Key::ControlLeft, Key::KeyX).typing(""), "ab");
    assert!(rig.effects.iter().any(|effect| matches!(effect, Effect::Copy(text) if text == "c")));
}

#[test]
fn a_game_may_change_the_text_under_the_caret() {
    let mut rig = editing("abc");
    rig.with(Key::ShiftLeft, Key::ArrowLeft).game().name = "語".to_owned();
    assert!(!rig.quads(1.0).is_empty());
    assert_eq!(rig.typing("x"), "x");
}

#[test]
fn the_marks_of_a_translation_cannot_be_typed() {
    assert_eq!(editing("").typing(&tr("key").to_string()), "key");
}
