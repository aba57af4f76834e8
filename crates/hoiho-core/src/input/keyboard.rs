//! A keyboard, as one tick sees it.

use super::event::Switches;
use super::{Key, Switch};

/// The keys of one machine during one tick.
#[derive(Clone, Copy, Debug)]
pub struct Keyboard {
    pub(super) held: Switches,
    pub(super) pressed: Switches,
    pub(super) released: Switches,
}

impl Keyboard {
    pub(crate) fn has_shift(self) -> bool {
        self.held(Key::ShiftLeft) || self.held(Key::ShiftRight)
    }

    /// Whether Ctrl or Command is down. With Alt too it is AltGr, which types letters.
    pub(crate) fn has_command(self) -> bool {
        let is_down = |keys: &[Key]| keys.iter().any(|key| self.held(*key) || self.released(*key));
        is_down(&[Key::ControlLeft, Key::ControlRight, Key::MetaLeft, Key::MetaRight])
            && !is_down(&[Key::AltLeft, Key::AltRight])
    }

    /// Whether a key is down at the end of this tick.
    pub fn held(self, key: Key) -> bool {
        self.held.contains(Switch::key(key))
    }

    /// True for the one tick in which a key went down, even if it came up again within that tick.
    pub fn pressed(self, key: Key) -> bool {
        self.pressed.contains(Switch::key(key))
    }

    /// True for the one tick in which a key came up.
    pub fn released(self, key: Key) -> bool {
        self.released.contains(Switch::key(key))
    }
}
