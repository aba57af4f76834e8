//! Gamepads.

use serde::{Deserialize, Serialize};

/// A button of a gamepad, named by its place. `South` is A on an Xbox pad. The triggers are axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}

/// Tells connected pads apart. As far as a platform can, it is the same when a pad comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub u64);

/// A shaking of a player's pads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub player: u8,
    /// From 0 to 1.
    pub strength: f32,
    pub duration: std::time::Duration,
}
