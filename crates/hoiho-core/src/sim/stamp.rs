//! The moments that the engine's types keep. Each is [marked](Mark), so that a save can move it to another run's clock.

use serde::{Deserialize, Serialize, Serializer};

use crate::base::codec::Mark;
use crate::sim::Tick;

/// When something began, on the world clock. From a save, that may be before the run did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub(crate) struct WorldTick(pub i64);

impl WorldTick {
    pub const ZERO: Self = Self(0);

    pub fn now(tick: &Tick) -> Self {
        Self(tick.world_ticks() as i64)
    }

    /// The whole ticks from it to another moment, or 0 if that is no later.
    pub fn age(self, now: u64) -> u64 {
        (now as i64).saturating_sub(self.0).max(0) as u64
    }

    /// The same for a moment between two ticks.
    #[inline]
    pub fn age_shown(self, now: f64) -> f64 {
        (now - self.0 as f64).max(0.0)
    }
}

impl Serialize for WorldTick {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Mark::WorldTick.put(&self.0, serializer)
    }
}

/// How many ticks had begun when something last changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub(crate) struct LastChange(pub u64);

impl LastChange {
    #[inline]
    pub fn now(tick: &Tick) -> Self {
        Self(tick.begun())
    }
}

impl Serialize for LastChange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Mark::LastChange.put(&self.0, serializer)
    }
}
