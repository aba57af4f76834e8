//! Curves that make a change start or end gently.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::base::{Interpolate, math};

/// The pace of a change from 0 to 1. Each gives the same numbers on every platform, so the rules can use it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ease {
    /// At one speed.
    #[default]
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Goes a tenth too far, and comes back.
    Overshoot,
    /// Falls, and bounces twice.
    Bounce,
    /// Swings round the end, less and less.
    Elastic,
}

impl Ease {
    /// How far the change has come when this share of its time has passed: exactly 0 up to 0, and exactly 1 from 1.
    pub fn at(self, time: f32) -> f32 {
        let left = 1.0 - time;
        match self {
            _ if time >= 1.0 => 1.0,
            _ if time <= 0.0 || time.is_nan() => 0.0,
            Self::Linear => time,
            Self::In => time * time * time,
            Self::Out => 1.0 - left * left * left,
            Self::InOut => time * time * (3.0 - 2.0 * time),
            Self::Overshoot => 1.0 - left * left * (2.7 * left - 1.7),
            Self::Bounce => {
                // Arcs under one gravity, each a quarter as high as the last. The time is in units of the first fall.
                let time = time * 2.5;
                let (top, half) = if time < 1.0 {
                    (0.0, 1.0)
                } else if time < 2.0 {
                    (1.5, 0.5)
                } else {
                    (2.25, 0.25)
                };
                1.0 - half * half + (time - top) * (time - top)
            }
            Self::Elastic => 1.0 - left * left * left * left * math::cos(3.0 * TAU * time),
        }
    }

    /// The number, point, angle or colour on the way from one to another, when this share of the time has passed.
    pub fn between<T: Interpolate>(self, from: T, to: T, time: f32) -> T {
        from.interpolate(to, self.at(time))
    }
}
