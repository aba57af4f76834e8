//! Mixes and plays sound.
#![allow(unused, missing_docs)] // SEAM

use hoiho_core::Error;
use hoiho_core::engine::{Effect, Simulation};

/// A handle to the mixer.
#[derive(Clone, Default)]
pub struct Speaker {}

impl Speaker {
    /// Called after `start` and after every tick, on the ticks' thread. The simulation has the assets, the sound state and the volumes.
    pub fn tick<G>(&self, simulation: &Simulation<G>, effects: &[Effect]) {}
    /// The game has jumped to this state.
    pub fn jumped<G>(&self, simulation: &Simulation<G>) {}
    pub fn set_paused(&self, paused: bool) {}
    /// Fills interleaved stereo.
    pub fn mix(&self, samples: &mut [f32], rate: u32) {}
    /// Missing sounds and the like, each once.
    pub fn warnings(&self) -> Vec<Error> {
        Vec::new()
    }
}

pub struct WavWriter {}

impl WavWriter {
    pub fn create(path: &std::path::Path, tick_rate: u32) -> Result<Self, Error> {
        Ok(Self {})
    }
    /// Mixes and writes one tick's length. Called after each `Speaker::tick` but that of the start.
    pub fn tick(&mut self, speaker: &Speaker) -> Result<(), Error> {
        Ok(())
    }
    pub fn finish(self) -> Result<(), Error> {
        Ok(())
    }
}

/// Plays a speaker on the system's default device until it is dropped.
#[cfg(feature = "device")]
pub struct Device {}

#[cfg(feature = "device")]
impl Device {
    pub fn open(title: &str, speaker: Speaker, warn: impl Fn(Error) + Send + Sync + 'static) -> Self {
        Self {}
    }
}
