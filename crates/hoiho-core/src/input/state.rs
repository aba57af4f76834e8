//! The input that a snapshot holds.

use serde::{Deserialize, Serialize};

use super::{Button, Key, Mouse, MouseButton, Player};
use crate::math::vec2;

const PLAYERS: usize = 4;
const FIRST_MOUSE_BUTTON: u8 = 176;
const FIRST_PLAYER_BUTTON: u8 = 192;
const BUTTONS_PER_PLAYER: u8 = 16;
const _: () = assert!(Key::ALL.len() <= FIRST_MOUSE_BUTTON as usize);

/// Anything that is either down or up: a key, a mouse button, or a player's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Switch(u8);

impl Switch {
    pub(crate) fn key(key: Key) -> Self {
        Self(key as u8)
    }

    pub(crate) fn mouse(button: MouseButton) -> Self {
        Self(FIRST_MOUSE_BUTTON + button as u8)
    }

    pub(crate) fn button(player: u8, button: Button) -> Self {
        Self(FIRST_PLAYER_BUTTON + player * BUTTONS_PER_PLAYER + button as u8)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }
}

/// A set of switches.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Switches([u64; 4]);

impl Switches {
    pub fn contains(&self, Switch(index): Switch) -> bool {
        self.sixteen_from(index) & 1 == 1
    }

    pub fn set(&mut self, Switch(index): Switch, member: bool) {
        let (word, bit) = (&mut self.0[usize::from(index / 64)], 1 << (index % 64));
        *word = if member { *word | bit } else { *word & !bit };
    }

    fn sixteen_from(&self, index: u8) -> u16 {
        (self.0[usize::from(index / 64)] >> (index % 64)) as u16
    }
}

/// What up to sixteen buttons did in one tick, a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Buttons {
    pub held: u16,
    pub pressed: u16,
    pub released: u16,
}

/// One change that a tick sees, in the form in which it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum InputEvent {
    Switch {
        switch: Switch,
        down: bool,
    },
    /// The mouse is over this logical pixel.
    Pointer([i16; 2]),
    Wheel(i16),
    /// The loop switched a detail.
    Detail {
        index: u8,
        on: bool,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct InputState {
    pub held: Switches,
    pub pressed: Switches,
    pub released: Switches,
    pub pointer: [i16; 2],
    pub wheel: i16,
}

impl InputState {
    pub fn begin_tick(&mut self) {
        *self = Self { held: self.held, pointer: self.pointer, ..Self::default() };
    }

    pub fn set(&mut self, switch: Switch, down: bool) {
        self.held.set(switch, down);
        if down { &mut self.pressed } else { &mut self.released }.set(switch, true);
    }

    pub fn player(&self, index: usize) -> Player {
        if index >= PLAYERS {
            return Player(Buttons::default());
        }
        Player(self.buttons_from(FIRST_PLAYER_BUTTON + index as u8 * BUTTONS_PER_PLAYER))
    }

    pub fn any_player(&self) -> Player {
        Player((0..PLAYERS).map(|index| self.player(index).0).fold(Buttons::default(), |all, one| Buttons {
            held: all.held | one.held,
            pressed: all.pressed | one.pressed,
            released: all.released | one.released,
        }))
    }

    pub fn mouse(&self) -> Mouse {
        let position = vec2(self.pointer[0].into(), self.pointer[1].into());
        Mouse { position, wheel: self.wheel, buttons: self.buttons_from(FIRST_MOUSE_BUTTON) }
    }

    fn buttons_from(&self, first: u8) -> Buttons {
        let [held, pressed, released] = [self.held, self.pressed, self.released].map(|set| set.sixteen_from(first));
        Buttons { held, pressed, released }
    }
}

impl crate::simulation::EngineState {
    pub fn apply(&mut self, event: InputEvent) {
        match event {
            InputEvent::Detail { index, on } => self.set_detail(index.into(), on),
            InputEvent::Switch { switch, down } => self.input.set(switch, down),
            InputEvent::Pointer(position) => self.input.pointer = position,
            InputEvent::Wheel(notches) => self.input.wheel = self.input.wheel.saturating_add(notches),
        }
    }
}

impl<G> crate::engine::Snapshot<G> {
    /// Whether the game waits for typed text, so that a phone should show its keyboard.
    pub fn wants_text(&self) -> bool {
        false
    }
}

/// The actions that a game has named, a field of its `Settings`.
#[derive(Clone, Debug, Default)]
pub struct Controls {}

impl Controls {
    /// Refuses actions that could not work.
    pub(crate) fn check(&self) -> Result<(), crate::Error> {
        Ok(())
    }
}

impl crate::Canvas {
    /// Called after the game's `draw`.
    pub(crate) fn draw_touch_controls(&mut self) {}
}
