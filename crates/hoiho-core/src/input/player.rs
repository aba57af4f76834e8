//! A player's controls, whichever keys they are on.

use serde::{Deserialize, Serialize};

use super::Key;
use super::state::Buttons;
use crate::math::{Vec2, vec2};

/// A button that every player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// The left arrow for player 0, A for player 1.
    Left,
    /// The right arrow for player 0, D for player 1.
    Right,
    /// The up arrow for player 0, W for player 1.
    Up,
    /// The down arrow for player 0, S for player 1.
    Down,
    /// Space for player 0, F for player 1.
    Jump,
    /// Enter for player 0, E for player 1.
    Action,
}

/// The player and the button that a key stands for.
pub(super) fn binding(key: Key) -> Option<(u8, Button)> {
    Some(match key {
        Key::ArrowLeft => (0, Button::Left),
        Key::ArrowRight => (0, Button::Right),
        Key::ArrowUp => (0, Button::Up),
        Key::ArrowDown => (0, Button::Down),
        Key::Space => (0, Button::Jump),
        Key::Enter => (0, Button::Action),
        Key::KeyA => (1, Button::Left),
        Key::KeyD => (1, Button::Right),
        Key::KeyW => (1, Button::Up),
        Key::KeyS => (1, Button::Down),
        Key::KeyF => (1, Button::Jump),
        Key::KeyE => (1, Button::Action),
        _ => return None,
    })
}

/// One player's controls during one tick.
#[derive(Clone, Copy, Debug)]
pub struct Player(pub(super) Buttons);

impl Player {
    /// Whether a button is down at the end of this tick.
    pub fn held(self, button: Button) -> bool {
        self.0.held >> button as u8 & 1 == 1
    }

    /// True for the one tick in which a button went down, even if it came up again within that tick.
    pub fn pressed(self, button: Button) -> bool {
        self.0.pressed >> button as u8 & 1 == 1
    }

    /// True for the one tick in which a button came up.
    pub fn released(self, button: Button) -> bool {
        self.0.released >> button as u8 & 1 == 1
    }

    /// The direction held, never longer than 1, so that a diagonal is no faster. For moving seen from above.
    pub fn stick(self) -> Vec2 {
        vec2(self.horizontal(), self.vertical()).normalize_or_zero()
    }

    /// From -1 for left to 1 for right, whatever else is held. For running seen from the side.
    pub fn horizontal(self) -> f32 {
        self.axis(Button::Left, Button::Right)
    }

    /// From -1 for up to 1 for down, whatever else is held.
    pub fn vertical(self) -> f32 {
        self.axis(Button::Up, Button::Down)
    }

    /// A tap shorter than a tick still moves for that tick.
    fn axis(self, negative: Button, positive: Button) -> f32 {
        let pushed = |button| f32::from(self.held(button) || self.pressed(button));
        pushed(positive) - pushed(negative)
    }
}
