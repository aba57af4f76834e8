//! Reads gamepads on desktops.
#![allow(unused, missing_docs)] // SEAM

use hoiho_core::engine::{DeviceEvent, PadId};
use std::time::Duration;

pub struct Gamepads {}

impl Gamepads {
    pub fn open() -> Self {
        Self {}
    }
    /// Hands over what has happened. It never waits, and is called before every frame.
    pub fn poll(&mut self, event: impl FnMut(DeviceEvent)) {}
    pub fn rumble(&mut self, pad: PadId, strength: f32, duration: Duration) {}
}
