//! What a tick can ask about input.

use super::Player;
use crate::base::math::{Rect, Vec2};
use crate::input::{Button, Key, Mouse, MouseButton, PLAYERS, Touch};
use crate::sim::Tick;

impl Tick {
    /// The controls of a player, from 0 to 3. [`Button`](crate::Button) lists what they are bound to at first.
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
        let mut machines = self.machines();
        let [(machine, first), (others_machine, second)] = [player, other].map(|it| machines.place_of(it));
        if player.max(other) < PLAYERS && machine == others_machine {
            machines.get_mut(machine).swap_pads(first, second);
        }
    }

    /// The mouse. Like the keys, text and fingers below, it is that of the machine at which player 0 sits.
    pub fn mouse(&self) -> Mouse {
        self.player(0).mouse()
    }

    /// Whether a key is down at the end of this tick.
    pub fn held(&self, key: Key) -> bool {
        self.player(0).keyboard().held(key)
    }

    /// True for the one tick in which a key went down, even if it came up again within that tick.
    pub fn pressed(&self, key: Key) -> bool {
        self.player(0).keyboard().pressed(key)
    }

    /// True for the one tick in which a key came up.
    pub fn released(&self, key: Key) -> bool {
        self.player(0).keyboard().released(key)
    }

    /// The letters that were typed in this tick, as the layout and Shift make them: `name.extend(tick.typed())`.
    ///
    /// Letters are gathered only while a game asks for them in every tick, and a phone then shows its keyboard.
    /// Backspace and Enter are keys, not letters. Within a tick, the letters came before them.
    pub fn typed(&self) -> impl Iterator<Item = char> + use<> {
        self.player(0).typed()
    }

    /// The fingers on the screen, up to ten, but for those that work the on-screen controls.
    pub fn touches(&self) -> impl Iterator<Item = Touch> + use<> {
        self.player(0).touches()
    }

    /// Each place at which a finger landed or the left mouse button went down in this tick. Once a [`Ui`](crate::Ui)
    /// has been updated, those that landed on its widgets are left out.
    pub fn taps(&self) -> impl Iterator<Item = Vec2> + use<> {
        let mouse = self.mouse();
        let click = mouse.pressed(MouseButton::Left).then_some(mouse.position());
        let (landed, used) = (self.touches().filter(|touch| touch.pressed()), self.used_taps.borrow().clone());
        landed.map(Touch::start).chain(click).filter(move |tap| !used.contains(tap))
    }

    /// Allows or removes the on-screen stick and buttons. Allowed, as they are at first, they appear once a finger has
    /// touched, and stand aside for an open [`Menu`](crate::Menu).
    pub fn show_touch_controls(&self, shown: bool) {
        self.machines().each().for_each(|input| input.touch_controls_hidden = !shown);
    }

    /// The part of the logical screen that no notch or system bar covers. Online, it is that of whoever pressed
    /// something last, so place a score by [`Canvas::safe_area`](crate::Canvas::safe_area).
    pub fn safe_area(&self) -> Rect {
        self.input().safe_area(self.stage().config.size())
    }

    /// How many logical pixels wide a thing must be for a finger to tap it with ease. It is 0 except on a phone or a tablet.
    ///
    /// Menus and screens grow to that by themselves. Online, it goes by whoever pressed something last.
    pub fn finger_size(&self) -> f32 {
        self.input().devices.finger_size.into()
    }

    /// Whether it is time to open the pause menu: a player has pressed [`Button::Pause`], the window has lost the
    /// focus or been hidden, or a pad that was in use has gone. Online, only the button counts.
    pub fn wants_pause(&self) -> bool {
        self.is_interrupted() || self.any_player().pressed(Button::Pause)
    }

    /// As [`wants_pause`](Self::wants_pause), but without the button, for a game in which Esc first cancels something.
    pub fn is_interrupted(&self) -> bool {
        !self.is_online() && self.input().is_interrupted()
    }

    /// Makes the on-screen controls stand aside for this tick.
    pub(crate) fn claim_screen(&self) {
        self.machines().each().for_each(|input| input.claims.screen = true);
    }

    /// Keeps a press that a menu has used from also reaching the game.
    pub(crate) fn swallow_presses(&self) {
        self.machines().in_hand.swallow_presses();
    }

    /// Keeps a tap on a widget from also reaching what lies behind it.
    pub(crate) fn swallow_tap(&self, place: Vec2) {
        self.used_taps.borrow_mut().push(place);
    }
}
