//! Input written down in a text file, with a tick and one deed on each line.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Key, MouseButton, PLAYERS, PadAxis, PadButton, PadId, TouchPhase};
use crate::base::math::{Vec2, vec2};
use crate::base::{Error, SharedSort, did_you_mean, error_at};
use crate::input::{DeviceEvent, InputQueue};

/// Each deed, with what follows it.
const DEEDS: [(&str, &str); 8] = [
    ("down", "KEY"),
    ("up", "KEY"),
    ("mouse", "X Y"),
    ("wheel", "NOTCHES"),
    ("touch", "FINGER X Y"),
    ("lift", "FINGER"),
    ("tilt", "AXIS AMOUNT"),
    ("type", "TEXT"),
];
const MOUSE_BUTTONS: [&str; 3] = ["MouseLeft", "MouseRight", "MouseMiddle"];
const AXES: [(&str, PadAxis); 6] = [
    ("PadLeftX", PadAxis::LeftX),
    ("PadLeftY", PadAxis::LeftY),
    ("PadRightX", PadAxis::RightX),
    ("PadRightY", PadAxis::RightY),
    ("PadLeftTrigger", PadAxis::LeftTrigger),
    ("PadRightTrigger", PadAxis::RightTrigger),
];

/// What the devices do in numbered ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// By tick, and within a tick as written.
    changes: Vec<(u64, DeviceEvent)>,
}

impl Script {
    /// Reads a script. `#` starts a comment, letter case does not matter, and lines may be in any order.
    pub fn parse(file: &str, text: &str) -> Result<Self, Error> {
        let mut changes = Vec::new();
        for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            let code = line.split('#').next().unwrap_or_default();
            if !code.trim().is_empty() {
                changes.extend(parse_line(code).map_err(|cause| error_at(file, index + 1, cause))?);
            }
        }
        changes.order_by_key(|&(tick, ..)| tick);
        // Only now is it known whether a finger lands or moves, and where it is lifted.
        let mut places = BTreeMap::new();
        for (_, event) in &mut changes {
            match event {
                DeviceEvent::Touch(finger, TouchPhase::Ended, place) => {
                    *place = places.remove(finger).unwrap_or_default()
                }
                DeviceEvent::Touch(finger, phase, place) => {
                    *phase = places.insert(*finger, *place).map_or(TouchPhase::Began, |_| TouchPhase::Moved);
                }
                _ => {}
            }
        }
        Ok(Self { changes })
    }

    /// How many ticks it takes to play the whole script.
    pub fn length(&self) -> u64 {
        self.changes.last().map_or(0, |(tick, ..)| tick.saturating_add(1))
    }

    /// Puts the changes for one tick into a queue, due at once.
    pub fn feed(&self, tick: u64, queue: &mut InputQueue) {
        self.changes_in(tick).for_each(|event| queue.push(Duration::ZERO, event));
    }

    /// Whether the script puts a key down in a tick.
    pub fn presses(&self, tick: u64, key: Key) -> bool {
        self.changes_in(tick).any(|change| change == DeviceEvent::Key(key, true))
    }

    fn changes_in(&self, tick: u64) -> impl Iterator<Item = DeviceEvent> {
        let first = self.changes.partition_point(|&(due, ..)| due < tick);
        self.changes[first..].iter().take_while(move |&&(due, ..)| due == tick).map(|(_, event)| *event)
    }
}

fn parse_line(line: &str) -> Result<impl Iterator<Item = (u64, DeviceEvent)> + use<>, String> {
    let words = Vec::from_iter(line.split_whitespace());
    let [tick, deed, ref rest @ ..] = words[..] else {
        return Err(format!("expected a tick and a deed, as in \"5 down Space\", found \"{:.60}\"", line.trim()));
    };
    let tick = tick.parse().map_err(|_| format!("the tick must be a whole number from 0, not \"{tick:.40}\""))?;
    let unknown = || format!("expected one of {}, found \"{deed:.40}\"", DEEDS.map(|(name, _)| name).join(", "));
    let (deed, form) = DEEDS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(deed)).ok_or_else(unknown)?;
    let number = |word: &str| {
        word.parse().ok().filter(|it: &f32| it.is_finite()).ok_or_else(|| format!("\"{word:.40}\" is no number"))
    };
    let finger =
        |word: &str| word.parse().map_err(|_| format!("a finger is a whole number from 0, not \"{word:.40}\""));
    let events = match (deed, rest) {
        ("down" | "up", [name]) => switch(name, deed == "down")?,
        ("mouse", [x, y]) => vec![DeviceEvent::Pointer(vec2(number(x)?, number(y)?))],
        ("wheel", [notches]) => vec![DeviceEvent::Wheel(number(notches)?)],
        ("touch", [id, x, y]) => vec![DeviceEvent::Touch(finger(id)?, TouchPhase::Moved, vec2(number(x)?, number(y)?))],
        ("lift", [id]) => vec![DeviceEvent::Touch(finger(id)?, TouchPhase::Ended, Vec2::ZERO)],
        ("tilt", [name, amount]) => {
            let ((pad, name), amount) = (pad_of(name), number(amount)?);
            let unknown =
                || format!("there is no axis \"{name:.40}\"; they are {}", AXES.map(|(name, _)| name).join(", "));
            let (_, axis) = AXES.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(&name)).ok_or_else(unknown)?;
            on_pad(pad, DeviceEvent::PadAxis(PadId(pad), axis, amount))
        }
        ("type", [_, ..]) => rest.join(" ").chars().map(DeviceEvent::Text).collect(),
        _ => return Err(format!("expected \"TICK {deed} {form}\", found \"{:.60}\"", line.trim())),
    };
    Ok(events.into_iter().map(move |event| (tick, event)))
}

fn switch(name: &str, down: bool) -> Result<Vec<DeviceEvent>, String> {
    let (pad, plain) = pad_of(name);
    if let Some(button) = PadButton::ALL.iter().find(|button| button.name().eq_ignore_ascii_case(&plain)) {
        return Ok(on_pad(pad, DeviceEvent::PadButton(PadId(pad), *button, down)));
    }
    Ok(vec![match MOUSE_BUTTONS.iter().position(|button| button.eq_ignore_ascii_case(name)) {
        Some(index) => DeviceEvent::MouseButton(MouseButton::ALL[index], down),
        None => DeviceEvent::Key(Key::from_name(name).ok_or_else(|| unknown_key(name))?, down),
    }])
}

/// `Pad1South` is the `PadSouth` of player 1's pad, and with no digit it is player 0's.
fn pad_of(name: &str) -> (u64, String) {
    let digit = name.get(3..4).and_then(|digit| digit.parse().ok()).filter(|pad| *pad < PLAYERS as u64);
    digit.map_or((0, name.to_owned()), |pad| (pad, [&name[..3], &name[4..]].concat()))
}

/// Pads go to the players in the order in which they are plugged in.
fn on_pad(pad: u64, event: DeviceEvent) -> Vec<DeviceEvent> {
    (0..=pad).map(|pad| DeviceEvent::Pad(PadId(pad), true)).chain([event]).collect()
}

fn unknown_key(name: &str) -> String {
    let with_prefix = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| Key::from_name(&format!("{prefix}{name}")));
    let mut hint = did_you_mean(
        with_prefix.map_or(name, |key| key.name()),
        Key::ALL.iter().map(|key| key.name()).chain(PadButton::ALL.iter().map(|it| it.name())).chain(MOUSE_BUTTONS),
    );
    if hint.is_empty() {
        hint =
            "; keys have W3C codes, such as ArrowRight, KeyA, Space and F2, and there are MouseLeft and PadSouth too"
                .to_owned();
    }
    format!("there is no key \"{name:.40}\"{hint}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_order_comments_and_line_ends_make_no_difference() {
        let clean = Script::parse("a", "0 down KeyA\n7 up KeyA\n").unwrap();
        assert_eq!(Script::parse("a", "# walk\r\n\r\n 7\tUP keya # stop\r0 Down KEYA").unwrap(), clean);
        assert_eq!(clean.length(), 8);
    }

    #[test]
    fn a_finger_lands_moves_and_is_lifted_where_it_was_and_a_pad_is_plugged_in_first() {
        let script = Script::parse("a", "3 lift 7\n2 touch 7 5 6\n1 touch 7 1 2\n4 down pad1south").unwrap();
        let touches = [(TouchPhase::Began, 1.0), (TouchPhase::Moved, 5.0), (TouchPhase::Ended, 5.0)];
        let touches = touches.map(|(phase, x)| DeviceEvent::Touch(7, phase, vec2(x, x + 1.0)));
        let pads = [
            DeviceEvent::Pad(PadId(0), true),
            DeviceEvent::Pad(PadId(1), true),
            DeviceEvent::PadButton(PadId(1), PadButton::South, true),
        ];
        assert_eq!(Vec::from_iter(script.changes.into_iter().map(|(_, event)| event)), [touches, pads].concat());
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (line, cause) in [
            ("5 down Right", "there is no key \"Right\"; did you mean \"ArrowRight\"?"),
            ("5 down Spcae", "there is no key \"Spcae\"; did you mean \"Space\"?"),
            ("-1 down Space", "the tick must be a whole number from 0, not \"-1\""),
            ("5 press Space", "expected one of down, up, mouse, wheel, touch, lift, tilt, type, found \"press\""),
            ("5 down", "expected \"TICK down KEY\", found \"5 down\""),
            ("5 mouse 3 far", "\"far\" is no number"),
            ("5 up PadSuoth", "there is no key \"PadSuoth\"; did you mean \"PadSouth\"?"),
        ] {
            let error = Script::parse("keys.txt", &format!("# first\r\n{line}")).unwrap_err();
            assert_eq!(error.to_string(), format!("keys.txt:2: {cause}"));
        }
    }
}
