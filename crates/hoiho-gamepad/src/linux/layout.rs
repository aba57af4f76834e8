//! Works out which of a device's keys and axes are which part of a pad.
//!
//! The kernel's gamepad specification names buttons by their place, but many drivers are older than it, and a pad with
//! no driver of its own only numbers its buttons. The kinds are told apart by what they have, and by who made them.

use hoiho_core::PadAxis::{self, LeftTrigger, LeftX, LeftY, RightTrigger, RightX, RightY};
use hoiho_core::PadButton::{self, *};

use super::codes::*;
use super::device::Description;

const MICROSOFT: u16 = 0x045e;
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// What a key is.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyRole {
    Button(PadButton),
    /// A trigger that is only ever up or down.
    Trigger(PadAxis),
}

/// What an axis is.
#[derive(Clone, Copy, PartialEq)]
pub enum AxisRole {
    Stick(PadAxis),
    Trigger(PadAxis),
    /// The buttons at its low end and at its high end.
    Hat(PadButton, PadButton),
}

pub struct Layout {
    pub keys: Vec<(u16, KeyRole)>,
    pub axes: Vec<(u16, AxisRole)>,
}

impl Layout {
    /// `None` for what is no pad: a keyboard, a mouse, a tablet, or a pad's own touchpad or motion sensors.
    pub fn of(device: &Description) -> Option<Self> {
        let has_buttons = device.has_keys([BTN_SOUTH]) || device.has_keys([BTN_JOYSTICK]);
        let steers = device.has_axes([ABS_X, ABS_Y]) || device.has_axes([ABS_HAT0X]) || device.has_keys([BTN_DPAD_UP]);
        let points = [BTN_MOUSE, BTN_TOUCH, BTN_STYLUS].iter().any(|code| device.keys.contains(code));
        if !has_buttons || !steers || points {
            return None;
        }
        let mut layout = Self { keys: Vec::new(), axes: Vec::new() };
        layout.add_pair([ABS_X, ABS_Y], AxisRole::Stick, [LeftX, LeftY]);
        layout.add_dpad(device);
        match first_numbered_button(device) {
            None => layout.add_named(device),
            Some(first) => layout.add_numbered(device, first),
        }
        layout.axes.retain(|(code, _)| device.has_axes([*code]));
        // A trigger that is reported both ways is read as the axis.
        let is_analog = |trigger| layout.axes.iter().any(|(_, role)| *role == AxisRole::Trigger(trigger));
        layout.keys.retain(|(_, role)| !matches!(*role, KeyRole::Trigger(trigger) if is_analog(trigger)));
        Some(layout)
    }

    fn add_dpad(&mut self, device: &Description) {
        // Where there are both, the hat may be a touchpad, as on Valve's pads.
        if device.has_keys([BTN_DPAD_UP]) {
            self.add_buttons(BTN_DPAD_UP.., &[Up, Down, Left, Right]);
        } else if device.has_axes([ABS_HAT0X]) {
            self.axes.extend([(ABS_HAT0X, AxisRole::Hat(Left, Right)), (ABS_HAT0Y, AxisRole::Hat(Up, Down))]);
        } else if first_numbered_button(device).is_none() {
            // xpad, for dance mats and arcade sticks.
            self.add_buttons(BTN_TRIGGER_HAPPY1.., &[Left, Right, Up, Down]);
        }
    }

    fn add_named(&mut self, device: &Description) {
        // The code for north is also that for the label X, which on an Xbox pad is in the west.
        let by_place = matches!(device.vendor, SONY | NINTENDO) || device.bus == BUS_HOST;
        self.add_buttons([BTN_NORTH, BTN_WEST], if by_place { &[North, West] } else { &[West, North] });
        self.add_buttons([BTN_SOUTH, BTN_EAST, BTN_THUMBL, BTN_THUMBR], &[South, East, LeftStick, RightStick]);
        // Over Bluetooth, some Xbox pads send the key for "back".
        self.add_buttons([BTN_START, BTN_SELECT, KEY_BACK], &[Start, Select, Select]);
        // The first Xbox pad has a white and a black button in place of bumpers.
        let bumpers =
            if device.has_keys([BTN_TL]) || device.has_keys([BTN_TR]) { [BTN_TL, BTN_TR] } else { [BTN_Z, BTN_C] };
        self.add_buttons(bumpers, &[LeftBumper, RightBumper]);
        self.add_trigger_keys(BTN_TL2, BTN_TR2);
        let has_pedals = device.has_axes([ABS_BRAKE, ABS_GAS]);
        let stick_is_z = device.has_axes([ABS_Z, ABS_RZ]) && (has_pedals || !device.has_axes([ABS_RX, ABS_RY]));
        self.add_pair(if stick_is_z { [ABS_Z, ABS_RZ] } else { [ABS_RX, ABS_RY] }, AxisRole::Stick, [RightX, RightY]);
        let triggers = if has_pedals {
            [ABS_BRAKE, ABS_GAS]
        } else if !stick_is_z && device.has_axes([ABS_Z, ABS_RZ]) {
            [ABS_Z, ABS_RZ]
        } else {
            [ABS_HAT2Y, ABS_HAT2X]
        };
        self.add_pair(triggers, AxisRole::Trigger, [LeftTrigger, RightTrigger]);
    }

    fn add_numbered(&mut self, device: &Description, first: u16) {
        let face = match (device.vendor, device.product) {
            (MICROSOFT | NINTENDO, _) => [South, East, West, North],
            // The chips of most cheap copies of old consoles' pads.
            (0x0810 | 0x081f, _) | (0x0079, 0x0006 | 0x0126) => [North, East, South, West],
            _ => [West, South, East, North],
        };
        self.add_buttons(first.., &face);
        self.add_buttons(first + 4.., &[LeftBumper, RightBumper]);
        // An Xbox pad with early firmware, whose triggers take no numbers.
        if (device.vendor, device.bus) == (MICROSOFT, BUS_BLUETOOTH) {
            self.add_buttons(first + 6.., &[Select, Start, LeftStick, RightStick]);
            self.add_pair([ABS_RX, ABS_RY], AxisRole::Stick, [RightX, RightY]);
            return self.add_pair([ABS_Z, ABS_RZ], AxisRole::Trigger, [LeftTrigger, RightTrigger]);
        }
        self.add_trigger_keys(first + 6, first + 7);
        self.add_buttons(first + 8.., &[Select, Start, LeftStick, RightStick]);
        let others: Vec<u16> = (ABS_Z..=ABS_RZ).filter(|code| device.has_axes([*code])).collect();
        if let [x, y] | [_, x, y] | [x, _, _, y] = others[..] {
            self.add_pair([x, y], AxisRole::Stick, [RightX, RightY]);
        }
        if device.vendor == SONY && others.len() == 4 {
            self.add_pair([ABS_RX, ABS_RY], AxisRole::Trigger, [LeftTrigger, RightTrigger]);
        }
    }

    fn add_buttons(&mut self, codes: impl IntoIterator<Item = u16>, buttons: &[PadButton]) {
        self.keys.extend(codes.into_iter().zip(buttons.iter().copied().map(KeyRole::Button)));
    }

    fn add_trigger_keys(&mut self, left: u16, right: u16) {
        self.keys.extend([(left, KeyRole::Trigger(LeftTrigger)), (right, KeyRole::Trigger(RightTrigger))]);
    }

    fn add_pair(&mut self, codes: [u16; 2], role: fn(PadAxis) -> AxisRole, axes: [PadAxis; 2]) {
        self.axes.extend(codes.into_iter().zip(axes.map(role)));
    }
}

/// The generic HID driver gives buttons the codes in a row, whatever those mean, from one of two starts.
fn first_numbered_button(device: &Description) -> Option<u16> {
    if !device.has_keys([BTN_SOUTH]) {
        return Some(BTN_JOYSTICK);
    }
    let in_a_row = device.has_keys([BTN_EAST, BTN_C, BTN_NORTH, BTN_WEST, BTN_Z, BTN_TL, BTN_TR]);
    // Pads that are made for Android have fifteen, with gaps so that the codes come out right.
    let for_android = device.has_keys([BTN_THUMBR]) && !matches!(device.vendor, SONY | NINTENDO);
    (in_a_row && !for_android).then_some(BTN_SOUTH)
}

impl Description {
    fn has_keys<const N: usize>(&self, codes: [u16; N]) -> bool {
        codes.iter().all(|code| self.keys.contains(code))
    }

    fn has_axes<const N: usize>(&self, codes: [u16; N]) -> bool {
        codes.iter().all(|code| self.axes.get(code).is_some_and(|axis| axis.least < axis.most))
    }
}
