//! The parts of a gamepad.

use std::time::Duration;

use serde::{Deserialize, Serialize};

macro_rules! pad_buttons {
    ($($(#[$doc:meta])* $name:ident = $label:literal,)*) => {
        /// A button of a gamepad, named by its place, since makers print different letters there.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum PadButton {
            $($(#[$doc])* $name,)*
        }

        impl PadButton {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$name => concat!("Pad", stringify!($name)),)*
                }
            }

            /// As on an Xbox pad, whose letters most players know.
            pub(crate) const fn label(self) -> &'static str {
                match self {
                    $(Self::$name => $label,)*
                }
            }
        }
    };
}

// The order is part of replays: add new buttons at the end.
pad_buttons! {
    /// The lowest of the four on the right: A on an Xbox pad.
    South = "Pad A",
    /// The right one of the four: B on an Xbox pad.
    East = "Pad B",
    /// The left one of the four: X on an Xbox pad.
    West = "Pad X",
    /// The highest of the four: Y on an Xbox pad.
    North = "Pad Y",
    /// The left shoulder button.
    LeftBumper = "Pad LB",
    /// The right shoulder button.
    RightBumper = "Pad RB",
    /// The small button left of the middle.
    Select = "Select",
    /// The small button right of the middle.
    Start = "Start",
    /// The left stick, pressed in.
    LeftStick = "Pad LS",
    /// The right stick, pressed in.
    RightStick = "Pad RS",
    /// Up on the D-pad.
    Up = "Pad ↑",
    /// Down on the D-pad.
    Down = "Pad ↓",
    /// Left on the D-pad.
    Left = "Pad ←",
    /// Right on the D-pad.
    Right = "Pad →",
    /// The left trigger. It is down from about a third of its way, and [`amount`](crate::Player::amount) says how far.
    LeftTrigger = "Pad LT",
    /// The right trigger, likewise.
    RightTrigger = "Pad RT",
}

/// A part of a gamepad that moves by degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PadAxis {
    /// The left stick, from -1 for left to 1 for right.
    LeftX,
    /// The left stick, from -1 for up to 1 for down.
    LeftY,
    /// The right stick, from -1 for left to 1 for right.
    RightX,
    /// The right stick, from -1 for up to 1 for down.
    RightY,
    /// From 0 to 1.
    LeftTrigger,
    /// From 0 to 1.
    RightTrigger,
}

/// Tells connected pads apart. As far as a platform can, it is the same when a pad comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub u64);

/// A shaking of a player's pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// From 0.
    pub player: u8,
    /// From 0 to 1.
    pub strength: f32,
    /// At most ten seconds.
    pub duration: Duration,
}
