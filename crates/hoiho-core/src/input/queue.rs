//! Deals events out to ticks.
//!
//! A frame may run no tick or several, so edges belong to ticks: each press reaches exactly one.

use std::time::Duration;

use super::player::binding;
use super::state::Switches;
use super::{InputEvent, Key, MouseButton, Switch};
use crate::math::Vec2;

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
