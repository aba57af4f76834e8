//! Gamepads. Android gives them all one layout, as keys and as the axes of a motion.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use android_activity::input::{Axis, KeyAction, KeyEvent, Keycode, MotionEvent};
use hoiho_core::input::{DeviceEvent, PadId};
use hoiho_core::{PadAxis, PadButton};

use super::input::Sink;
use super::java::Java;

/// Each axis with where Android puts it. A pad has its triggers under one name, the other, or both.
const AXES: [(PadAxis, [Axis; 2]); 6] = [
    (PadAxis::LeftX, [Axis::X; 2]),
    (PadAxis::LeftY, [Axis::Y; 2]),
    (PadAxis::RightX, [Axis::Z; 2]),
    (PadAxis::RightY, [Axis::Rz; 2]),
    (PadAxis::LeftTrigger, [Axis::Ltrigger, Axis::Brake]),
    (PadAxis::RightTrigger, [Axis::Rtrigger, Axis::Gas]),
];
/// Most pads report their cross as two axes.
const HAT: [(PadButton, Axis, f32); 4] = [
    (PadButton::Left, Axis::HatX, -1.0),
    (PadButton::Right, Axis::HatX, 1.0),
    (PadButton::Up, Axis::HatY, -1.0),
    (PadButton::Down, Axis::HatY, 1.0),
];

pub struct Pads {
    java: Java,
    connected: Vec<Pad>,
}

struct Pad {
    device: i32,
    id: PadId,
    axes: [f32; AXES.len()],
    hat: [bool; HAT.len()],
    /// Many pads report a trigger as a key too. The key counts only on a pad that has nothing finer.
    has_analog_triggers: bool,
}

impl Pads {
    pub fn new(java: Java) -> Self {
        Self { java, connected: Vec::new() }
    }

    /// A pad counts from its first event, because some phones list a sensor among their pads.
    fn pad(&mut self, device: i32, send: &mut Sink) -> &mut Pad {
        let index = self.connected.iter().position(|pad| pad.device == device).unwrap_or_else(|| {
            self.drop_missing(send);
            let mut name = DefaultHasher::new();
            self.java.descriptor(device).hash(&mut name);
            let mut id = PadId(name.finish());
            while self.connected.iter().any(|pad| pad.id == id) {
                id.0 = id.0.wrapping_add(1);
            }
            send(DeviceEvent::Pad(id, true));
            self.connected.push(Pad { device, id, axes: [0.0; _], hat: [false; _], has_analog_triggers: false });
            self.connected.len() - 1
        });
        &mut self.connected[index]
    }

    pub fn drop_missing(&mut self, send: &mut Sink) {
        let missing = self.connected.extract_if(.., |pad| self.java.descriptor(pad.device).is_none());
        missing.for_each(|pad| send(DeviceEvent::Pad(pad.id, false)));
    }

    pub fn forget_held(&mut self) {
        self.connected.iter_mut().for_each(|pad| (pad.axes, pad.hat) = Default::default());
    }

    /// Says whether the key is a pad's. A keyboard's arrows have the same codes as a pad's cross.
    pub fn key(&mut self, event: &KeyEvent, on_a_pad: bool, send: &mut Sink) -> bool {
        let (down, is_news) = (event.action() == KeyAction::Down, event.repeat_count() == 0);
        let button = match event.key_code() {
            Keycode::ButtonA => PadButton::South,
            Keycode::ButtonB => PadButton::East,
            Keycode::ButtonX => PadButton::West,
            Keycode::ButtonY => PadButton::North,
            Keycode::ButtonL1 => PadButton::LeftBumper,
            Keycode::ButtonR1 => PadButton::RightBumper,
            Keycode::ButtonThumbl => PadButton::LeftStick,
            Keycode::ButtonThumbr => PadButton::RightStick,
            Keycode::ButtonSelect => PadButton::Select,
            Keycode::ButtonStart => PadButton::Start,
            Keycode::DpadUp if on_a_pad => PadButton::Up,
            Keycode::DpadDown if on_a_pad => PadButton::Down,
            Keycode::DpadLeft if on_a_pad => PadButton::Left,
            Keycode::DpadRight if on_a_pad => PadButton::Right,
            code @ (Keycode::ButtonL2 | Keycode::ButtonR2) => {
                let axis = if code == Keycode::ButtonL2 { PadAxis::LeftTrigger } else { PadAxis::RightTrigger };
                let pad = self.pad(event.device_id(), send);
                // Coming up always counts, or a key that went down before the first analog value could stick.
                if is_news && !(down && pad.has_analog_triggers) {
                    send(DeviceEvent::PadAxis(pad.id, axis, f32::from(down)));
                }
                return true;
            }
            _ => return false,
        };
        let id = self.pad(event.device_id(), send).id;
        if is_news {
            send(DeviceEvent::PadButton(id, button, down));
        }
        true
    }

    pub fn motion(&mut self, event: &MotionEvent, send: &mut Sink) -> bool {
        let (pad, values) = (self.pad(event.device_id(), send), event.pointer_at_index(0));
        for ((axis, [first, second]), last) in AXES.into_iter().zip(&mut pad.axes) {
            let value = values.axis_value(first).max(values.axis_value(second));
            if value != std::mem::replace(last, value) {
                pad.has_analog_triggers |= first != second;
                send(DeviceEvent::PadAxis(pad.id, axis, value));
            }
        }
        for ((button, axis, side), last) in HAT.into_iter().zip(&mut pad.hat) {
            let down = values.axis_value(axis) * side > 0.5;
            if down != std::mem::replace(last, down) {
                send(DeviceEvent::PadButton(pad.id, button, down));
            }
        }
        true
    }

    pub fn rumble(&self, id: PadId, strength: f32, duration: Duration) {
        if let Some(pad) = self.connected.iter().find(|pad| pad.id == id) {
            self.java.rumble(pad.device, strength, duration);
        }
    }
}
