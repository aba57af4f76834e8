//! From Android's fingers, mice and keys to the engine's events.

use android_activity::input::{
    Axis, InputEvent, KeyAction, KeyEvent, KeyMapChar, MetaState, MotionAction, MotionEvent, Pointer,
};
use android_activity::ndk_sys::{
    AINPUT_SOURCE_CLASS_POINTER, AINPUT_SOURCE_GAMEPAD, AINPUT_SOURCE_JOYSTICK, AINPUT_SOURCE_MOUSE,
};
use android_activity::{AndroidApp, InputStatus};
use glam::vec2;
use hoiho_core::input::{DeviceEvent, TouchPhase};
use hoiho_core::{Key, MouseButton};

use super::java::Java;
use super::keys;
use super::pads::Pads;

/// On a finger that lifts: it was a palm, or the system has taken it.
const FLAG_CANCELED: u32 = 0x20;
const MOUSE_BUTTONS: [(u32, MouseButton); 3] =
    [(1, MouseButton::Left), (2, MouseButton::Right), (4, MouseButton::Middle)];

pub type Sink<'a> = dyn FnMut(DeviceEvent) + 'a;

/// Every event must be answered, and soon, or Android ends the app.
pub fn drain(android: &AndroidApp, mut take: impl FnMut(&InputEvent) -> InputStatus) {
    if let Ok(mut events) = android.input_events_iter() {
        while events.next(&mut take) {}
    }
}

pub struct Input {
    android: AndroidApp,
    pub pads: Pads,
    mouse_buttons: u32,
    /// A dead key that waits for its letter.
    accent: Option<char>,
}

impl Input {
    pub fn new(android: AndroidApp, java: Java) -> Self {
        Self { android, pads: Pads::new(java), mouse_buttons: 0, accent: None }
    }

    /// After the game has let go of everything, what is still held must be told again.
    pub fn forget_held(&mut self) {
        (self.mouse_buttons, self.accent) = (0, None);
        self.pads.forget_held();
    }

    /// What is not handled goes on to Android, as the volume keys must.
    pub fn take(&mut self, event: &InputEvent, send: &mut Sink) -> InputStatus {
        let is_from = |source: u32, kind: u32| source & kind == kind;
        let handled = match event {
            InputEvent::KeyEvent(key) => {
                let source = key.source().into();
                let on_a_pad = is_from(source, AINPUT_SOURCE_GAMEPAD) || is_from(source, AINPUT_SOURCE_JOYSTICK);
                self.pads.key(key, on_a_pad, send) || self.key(key, send)
            }
            InputEvent::MotionEvent(motion) => match motion.source().into() {
                source if is_from(source, AINPUT_SOURCE_JOYSTICK) => self.pads.motion(motion, send),
                source if is_from(source, AINPUT_SOURCE_MOUSE) => self.mouse(motion, send),
                source => is_from(source, AINPUT_SOURCE_CLASS_POINTER) && fingers(motion, send),
            },
            _ => false,
        };
        if handled { InputStatus::Handled } else { InputStatus::Unhandled }
    }

    fn key(&mut self, event: &KeyEvent, send: &mut Sink) -> bool {
        let Some(key) = keys::key(event.scan_code(), event.key_code().into()) else {
            // A keyboard on the screen has keys such as @, which have no place.
            return event.action() == KeyAction::Down && self.text(event, send);
        };
        match event.action() {
            KeyAction::Down => {
                if event.repeat_count() == 0 {
                    self.label(key, event, send);
                    send(DeviceEvent::Key(key, true));
                }
                self.text(event, send);
            }
            KeyAction::Up => send(DeviceEvent::Key(key, false)),
            _ => {}
        }
        true
    }

    /// Android tells what a place on the keyboard prints only once it is pressed.
    fn label(&self, key: Key, event: &KeyEvent, send: &mut Sink) {
        if event.scan_code() != 0
            && let Some(KeyMapChar::Unicode(letter) | KeyMapChar::CombiningAccent(letter)) =
                self.letter(event, MetaState(0))
            && !letter.is_control()
            && !letter.is_whitespace()
        {
            send(DeviceEvent::KeyLabel(key, letter));
        }
    }

    /// Says whether the key types anything.
    fn text(&mut self, event: &KeyEvent, send: &mut Sink) -> bool {
        match self.letter(event, event.meta_state()) {
            Some(KeyMapChar::CombiningAccent(accent)) => self.accent = Some(accent),
            Some(KeyMapChar::Unicode(letter)) if !letter.is_control() => {
                let combined = self.accent.take().and_then(|accent| {
                    self.android.device_key_character_map(event.device_id()).ok()?.get_dead_char(accent, letter).ok()?
                });
                send(DeviceEvent::Text(combined.unwrap_or(letter)));
            }
            _ => return false,
        }
        true
    }

    fn letter(&self, event: &KeyEvent, modifiers: MetaState) -> Option<KeyMapChar> {
        self.android.device_key_character_map(event.device_id()).ok()?.get(event.key_code(), modifiers).ok()
    }

    fn mouse(&mut self, event: &MotionEvent, send: &mut Sink) -> bool {
        let pointer = event.pointer_at_index(0);
        send(DeviceEvent::Pointer(vec2(pointer.x(), pointer.y())));
        if event.action() == MotionAction::Scroll {
            send(DeviceEvent::Wheel(pointer.axis_value(Axis::Vscroll)));
        }
        let held = match (event.action(), event.button_state().0) {
            // A tap on a touchpad comes with no button.
            (MotionAction::Down | MotionAction::Move, 0) => 1,
            (MotionAction::Cancel, _) => 0,
            (_, held) => held,
        };
        let changed = held ^ std::mem::replace(&mut self.mouse_buttons, held);
        for (bit, button) in MOUSE_BUTTONS.into_iter().filter(|(bit, _)| changed & bit != 0) {
            send(DeviceEvent::MouseButton(button, held & bit != 0));
        }
        true
    }
}

/// An event lists every finger, in an order that changes. Only a finger's id stays the same.
fn fingers(event: &MotionEvent, send: &mut Sink) -> bool {
    let mut tell = |finger: Pointer, phase| {
        send(DeviceEvent::Touch(finger.pointer_id() as u64, phase, vec2(finger.x(), finger.y())));
    };
    let acting = || event.pointer_at_index(event.pointer_index());
    match event.action() {
        MotionAction::Down | MotionAction::PointerDown => tell(acting(), TouchPhase::Began),
        MotionAction::Up | MotionAction::PointerUp if event.flags().0 & FLAG_CANCELED != 0 => {
            tell(acting(), TouchPhase::Cancelled);
        }
        MotionAction::Up | MotionAction::PointerUp => tell(acting(), TouchPhase::Ended),
        MotionAction::Move => event.pointers().for_each(|finger| tell(finger, TouchPhase::Moved)),
        MotionAction::Cancel => event.pointers().for_each(|finger| tell(finger, TouchPhase::Cancelled)),
        _ => return false,
    }
    true
}
