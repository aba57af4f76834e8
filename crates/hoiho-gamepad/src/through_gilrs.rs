//! Windows and macOS, where gilrs knows the pads and needs no system package.

use std::collections::BTreeMap;

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder};
use hoiho_core::input::{DeviceEvent, PadId};
use hoiho_core::{PadAxis, PadButton};

use crate::Shake;

pub struct Pads {
    gilrs: Option<Gilrs>,
    /// The pads that have been announced. A rumble stops when its effect is dropped.
    announced: BTreeMap<PadId, Option<Effect>>,
}

impl Pads {
    pub fn open() -> Self {
        // The default filters have a dead zone of their own. The d-pad's filter needs the state that it made itself.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok();
        Self { gilrs, announced: BTreeMap::new() }
    }

    pub fn poll(&mut self, event: &mut dyn FnMut(DeviceEvent)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        // Pads that were there from the start have no event of their own.
        gilrs.gamepads().for_each(|(id, _)| announce(&mut self.announced, pad_id(id), event));
        while let Some(happened) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&happened);
            let pad = pad_id(happened.id);
            match happened.event {
                EventType::Connected => announce(&mut self.announced, pad, event),
                EventType::Disconnected if self.announced.remove(&pad).is_some() => event(DeviceEvent::Pad(pad, false)),
                other => translate(pad, other).into_iter().for_each(&mut *event),
            }
        }
        gilrs.inc();
    }

    pub fn rumble(&mut self, pad: PadId, shake: Option<Shake>) {
        if let (Some(gilrs), Some(playing)) = (&mut self.gilrs, self.announced.get_mut(&pad)) {
            *playing = shake.and_then(|shake| play(gilrs, pad, shake));
        }
    }
}

/// A pad that comes back gets its old number from gilrs, where the system lets it be recognised.
fn pad_id(id: GamepadId) -> PadId {
    PadId(usize::from(id) as u64)
}

fn announce(announced: &mut BTreeMap<PadId, Option<Effect>>, pad: PadId, event: &mut dyn FnMut(DeviceEvent)) {
    announced.entry(pad).or_insert_with(|| {
        event(DeviceEvent::Pad(pad, true));
        None
    });
}

fn play(gilrs: &mut Gilrs, pad: PadId, Shake { magnitude, milliseconds }: Shake) -> Option<Effect> {
    let id = gilrs.gamepads().map(|(id, _)| id).find(|id| pad_id(*id) == pad)?;
    let play_for = Ticks::from_ms(milliseconds.into());
    let mut builder = EffectBuilder::new();
    for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
        builder.add_effect(BaseEffect {
            kind,
            scheduling: Replay { play_for, ..Replay::default() },
            ..BaseEffect::default()
        });
    }
    let effect = builder.gamepads(&[id]).repeat(Repeat::For(play_for)).finish(gilrs).ok()?;
    effect.play().ok().map(|()| effect)
}

fn translate(pad: PadId, event: EventType) -> Option<DeviceEvent> {
    let axis = |axis, value| Some(DeviceEvent::PadAxis(pad, axis, value));
    match event {
        EventType::ButtonPressed(button, _) => Some(DeviceEvent::PadButton(pad, pad_button(button)?, true)),
        EventType::ButtonReleased(button, _) => Some(DeviceEvent::PadButton(pad, pad_button(button)?, false)),
        EventType::ButtonChanged(Button::LeftTrigger2, value, _) => axis(PadAxis::LeftTrigger, value),
        EventType::ButtonChanged(Button::RightTrigger2, value, _) => axis(PadAxis::RightTrigger, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => axis(PadAxis::LeftX, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => axis(PadAxis::RightX, value),
        // In gilrs, up is positive.
        EventType::AxisChanged(Axis::LeftStickY, value, _) => axis(PadAxis::LeftY, -value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => axis(PadAxis::RightY, -value),
        _ => None,
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
