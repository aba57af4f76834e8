//! What a tick, and a frame, can ask about input.

use std::fmt::Display;

use super::event::Switches;
use super::state::Buttons;
use super::touch::point_at;
use super::{Button, InputDevice, Key, Label, Mouse, MouseButton, PLAYERS, Player, Switch, Touch};
use crate::math::{Rect, Vec2};
use crate::{Canvas, Tick};

impl Tick {
    /// The controls of a player, from 0 to 3. [`Button`] lists what they are bound to at first.
    ///
    /// The first pad goes to player 0, the next to player 1, and so on. A player with no controls presses nothing.
    pub fn player(&self, index: usize) -> Player<'_> {
        Player { tick: self, index: Some(index) }
    }

    /// The controls of all players together, for a game with one player.
    pub fn any_player(&self) -> Player<'_> {
        Player { tick: self, index: None }
    }

    /// Makes two players exchange their pads. If only one has a pad, it goes to the other.
    pub fn swap_pads(&self, player: usize, other: usize) {
        if player.max(other) < PLAYERS {
            self.engine().input.swap_pads(player, other);
        }
    }

    /// The mouse.
    pub fn mouse(&self) -> Mouse {
        let input = &self.engine().input;
        let bits = |set: Switches| {
            MouseButton::ALL.iter().map(|&button| u32::from(set.contains(Switch::mouse(button))) << button as u8).sum()
        };
        let [held, pressed, released] = [input.devices.held, input.edges.pressed, input.edges.released].map(bits);
        let position = point_at(input.devices.pointer);
        Mouse { position, wheel: input.edges.wheel, buttons: Buttons { held, pressed, released } }
    }

    /// Whether a key is down at the end of this tick.
    pub fn held(&self, key: Key) -> bool {
        self.engine().input.devices.held.contains(Switch::key(key))
    }

    /// True for the one tick in which a key went down, even if it came up again within that tick.
    pub fn pressed(&self, key: Key) -> bool {
        self.engine().input.edges.pressed.contains(Switch::key(key))
    }

    /// True for the one tick in which a key came up.
    pub fn released(&self, key: Key) -> bool {
        self.engine().input.edges.released.contains(Switch::key(key))
    }

    /// The letters that were typed in this tick, as the layout and Shift make them: `name.extend(tick.typed())`.
    ///
    /// Letters are gathered only while a game asks for them in every tick, and a phone then shows its keyboard.
    /// Backspace and Enter are keys, not letters. Within a tick, the letters came before them.
    pub fn typed(&self) -> impl Iterator<Item = char> + use<> {
        let input = &mut self.engine().input;
        input.claims.text = true;
        input.edges.typed.into_iter().flatten()
    }

    /// The fingers on the screen, up to ten, but for those that work the on-screen controls.
    pub fn touches(&self) -> impl Iterator<Item = Touch> + use<> {
        self.engine().input.touches()
    }

    /// Each place at which a finger landed or the left mouse button went down in this tick.
    pub fn taps(&self) -> impl Iterator<Item = Vec2> + use<> {
        let mouse = self.mouse();
        let click = mouse.pressed(MouseButton::Left).then_some(mouse.position());
        self.touches().filter(|touch| touch.pressed()).map(Touch::start).chain(click)
    }

    /// Allows or removes the on-screen stick and buttons. Allowed, as they are at first, they appear once a finger has
    /// touched, and stand aside for an open [`Menu`](crate::Menu).
    pub fn show_touch_controls(&self, shown: bool) {
        self.engine().input.touch_controls_hidden = !shown;
    }

    /// The part of the logical screen that no notch or system bar covers.
    pub fn safe_area(&self) -> Rect {
        self.engine().input.safe_area(self.stage().config.size())
    }
}

impl Canvas {
    /// As [`Player::label`]: what to tell a player to press for a button.
    pub fn label(&self, player: usize, button: Button) -> impl Display + Copy + use<> {
        let declared = &self.stage.config.controls;
        self.engine.label(player, declared.index_of(button).unwrap_or(u8::MAX), declared)
    }

    /// What the player's keyboard prints on a key: `Z` for [`Key::KeyW`] on a French one.
    pub fn key_label(&self, key: Key) -> impl Display + Copy + use<> {
        Label::of(key.into(), &self.engine.settings.key_labels)
    }

    /// As [`Player::device`]: what a player used last.
    pub fn device(&self, player: usize) -> InputDevice {
        self.engine.input.in_use.get(player).copied().unwrap_or_default()
    }

    /// As [`Tick::safe_area`]: where a score can stand without being covered.
    pub fn safe_area(&self) -> Rect {
        self.engine.input.safe_area(self.stage.config.size())
    }
}
