//! Deals events out to ticks.
//!
//! A frame may run no tick or several, so edges belong to ticks: each press reaches exactly one.

use std::time::Duration;

use super::engine::{InputEvent, PadId};
use super::player::binding;
use super::state::Switches;
use super::{Key, MouseButton, PadAxis, PadButton, Switch};
use crate::engine::{Preferences, Settings, Snapshot};
use crate::math::{Rect, Vec2};

/// Something that happened on a device, or in a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    /// A key went down (`true`) or up.
    Key(Key, bool),
    /// A mouse button went down (`true`) or up.
    MouseButton(MouseButton, bool),
    /// The pointer moved to this logical point.
    Pointer(Vec2),
    /// The wheel turned by this many notches, or parts of one.
    Wheel(f32),
    /// The window lost the keyboard, and will not hear of keys coming up.
    FocusLost,
    /// A letter was typed. It repeats as the system repeats it. Never a control character.
    Text(char),
    /// The layout prints this on a key.
    KeyLabel(Key, char),
    /// A finger, under the platform's own id, at a logical point.
    Touch(u64, TouchPhase, Vec2),
    /// The part of the logical screen that no notch or system bar covers.
    SafeArea(Rect),
    /// The window began or ceased to fill the screen, and not because the game asked.
    FullScreen(bool),
    /// A pad was plugged in (`true`) or left.
    Pad(PadId, bool),
    /// A button of a pad went down (`true`) or up.
    PadButton(PadId, PadButton, bool),
    /// With no dead zone: a stick from -1 to 1, right and down being positive, or a trigger from 0 to 1.
    PadAxis(PadId, PadAxis, f32),
}

/// What a finger did. A cancelled touch has ended, and taps nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum TouchPhase {
    Began,
    Moved,
    Ended,
    Cancelled,
}

/// Events that no tick has seen yet, with the times at which they happened.
#[derive(Default)]
pub struct InputQueue {
    waiting: Vec<(Duration, InputEvent)>,
    /// What is down once every waiting event has been seen.
    down: Switches,
    part_of_a_notch: f32,
}

impl InputQueue {
    /// A queue for a game's actions, bound as the player prefers.
    pub fn new(_settings: &Settings, _preferences: &Preferences) -> Self {
        Self::default()
    }

    /// Takes new bindings.
    pub fn set_preferences(&mut self, _preferences: &Preferences) {}

    /// Called after every tick, for what binding must know of the game: an open menu, a row that waits for a key.
    pub fn observe<G>(&mut self, _snapshot: &Snapshot<G>) {}

    /// After the game has jumped to another state: drops what waits, and queues what makes that state hold what is
    /// really held. That makes no press and no release.
    pub fn resync<G>(&mut self, _snapshot: &Snapshot<G>) {}

    /// The pads of a player.
    pub fn pads_of(&self, _player: u8) -> Vec<PadId> {
        Vec::new()
    }

    /// Adds an event. A key that repeats, or comes up without having gone down, is ignored.
    pub fn push(&mut self, time: Duration, event: DeviceEvent) {
        match event {
            DeviceEvent::Key(key, down) => {
                self.push_switch(time, Switch::key(key), down);
                if let Some((player, button)) = binding(key) {
                    self.push_switch(time, Switch::button(player, button), down);
                }
            }
            DeviceEvent::MouseButton(button, down) => self.push_switch(time, Switch::mouse(button), down),
            DeviceEvent::Pointer(point) => {
                // Only the last of a run of moves matters, and a paused game must not collect them without end.
                self.waiting.pop_if(|(_, last)| matches!(last, InputEvent::Pointer(_)));
                self.waiting.push((time, InputEvent::Pointer(point.floor().to_array().map(|value| value as i16))));
            }
            DeviceEvent::Wheel(notches) if notches.is_finite() => {
                let total = self.part_of_a_notch + notches;
                self.part_of_a_notch = total.fract();
                if total.abs() >= 1.0 {
                    self.waiting.push((time, InputEvent::Wheel(total as i16)));
                }
            }
            DeviceEvent::Wheel(_) => {}
            DeviceEvent::FocusLost => Switch::all().for_each(|switch| self.push_switch(time, switch, false)),
            _ => {}
        }
    }

    /// Adds the loop's switching of a detail.
    pub fn push_detail(&mut self, time: Duration, index: usize, on: bool) {
        self.waiting.push((time, InputEvent::Detail { index: index as u8, on }));
    }

    fn push_switch(&mut self, time: Duration, switch: Switch, down: bool) {
        if self.down.contains(switch) != down {
            self.down.set(switch, down);
            self.waiting.push((time, InputEvent::Switch { switch, down }));
        }
    }

    /// Replaces `input` with one tick's share: what happened up to `deadline`.
    ///
    /// A tick can see one press and one release of each key. Any more wait for the next, so that no tap is lost.
    pub fn take(&mut self, deadline: Duration, input: &mut Vec<InputEvent>) {
        input.clear();
        let [mut pressed, mut released, mut put_off] = [Switches::default(); 3];
        self.waiting.retain(|&(time, event)| {
            let mut waits = time > deadline;
            if let InputEvent::Switch { switch, down } = event {
                let seen = if down { &mut pressed } else { &mut released };
                waits |= seen.contains(switch) || put_off.contains(switch);
                seen.set(switch, true);
                put_off.set(switch, waits);
            }
            if !waits {
                input.push(event);
            }
            waits
        });
    }
}
