//! How much input one tick can take.
//!
//! A tick sees sets of presses and the last place of things, not their order. At the first event that it could not tell
//! apart from an earlier one, all the rest wait for the next tick, so that nothing is lost and the order holds.

use super::event::{InputEvent, Switches};
use super::state::LETTERS_PER_TICK;
use super::{Control, Key, MouseButton, PadButton, Switch};

const EDITS: [Key; 7] = [Key::Backspace, Key::Enter, Key::Delete, Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::End];

/// What a tick has been given so far.
#[derive(Default)]
pub(super) struct Share {
    is_closed: bool,
    /// A menu acts on one press in a tick, and Down then Enter is not Enter then Down.
    is_menu_open: bool,
    has_a_press: bool,
    pressed: Switches,
    released: Switches,
    lifted_fingers: u16,
    letters: usize,
}

impl Share {
    pub fn new(is_menu_open: bool) -> Self {
        Self { is_menu_open, ..Self::default() }
    }

    /// Offers the next event in the queue. The loop's switching of a detail has no place in the order.
    pub fn takes(&mut self, event: &InputEvent, is_due: bool) -> bool {
        if matches!(event, InputEvent::Detail { .. }) {
            return is_due;
        }
        self.is_closed = self.is_closed || !is_due || !self.admits(event);
        !self.is_closed
    }

    fn admits(&mut self, event: &InputEvent) -> bool {
        let has_pressed = |switch| self.pressed.contains(switch);
        match *event {
            InputEvent::Down(_) if self.is_menu_open && self.has_a_press => false,
            InputEvent::Down(switch) => {
                self.has_a_press |= switch.control().is_some();
                let opens_a_menu = [Control::Key(Key::Escape), Control::Pad(PadButton::Start)].map(Some);
                self.is_menu_open |= opens_a_menu.contains(&switch.control());
                self.pressed.set(switch, true)
            }
            InputEvent::Up(switch) => self.released.set(switch, true),
            // A click is where the pointer is at the end of its tick.
            InputEvent::Pointer(_) => {
                !MouseButton::ALL.map(Switch::mouse).into_iter().any(|it| has_pressed(it) || self.released.contains(it))
            }
            InputEvent::FingerDown(slot, _) => self.lifted_fingers >> slot & 1 == 0,
            InputEvent::FingerUp(slot) | InputEvent::FingerCancel(slot) => {
                self.lifted_fingers |= 1 << slot;
                true
            }
            InputEvent::Text(_) => {
                self.letters += 1;
                let follows_an_edit = EDITS.map(Switch::key).into_iter().any(has_pressed);
                self.letters <= LETTERS_PER_TICK && !follows_an_edit
            }
            _ => true,
        }
    }
}
