//! What a tick can ask about its input.

use super::{Key, Mouse, Player, Switch};
use crate::Tick;

impl Tick {
    /// The controls of a player, counted from 0: the arrow keys for player 0, WASD for player 1.
    ///
    /// [`Button`](crate::Button) lists the keys. A player who has no controls never presses anything.
    pub fn player(&self, index: usize) -> Player {
        self.engine().input.player(index)
    }

    /// The controls of all players together, for a menu or for a game with one player.
    pub fn any_player(&self) -> Player {
        self.engine().input.any_player()
    }

    /// The mouse.
    pub fn mouse(&self) -> Mouse {
        self.engine().input.mouse()
    }

    /// Whether a key is down at the end of this tick.
    pub fn held(&self, key: Key) -> bool {
        self.engine().input.held.contains(Switch::key(key))
    }

    /// True for the one tick in which a key went down, even if it came up again within that tick.
    pub fn pressed(&self, key: Key) -> bool {
        self.engine().input.pressed.contains(Switch::key(key))
    }

    /// True for the one tick in which a key came up.
    pub fn released(&self, key: Key) -> bool {
        self.engine().input.released.contains(Switch::key(key))
    }
}
