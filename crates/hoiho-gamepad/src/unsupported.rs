//! Other systems have no back end here, so no pad is ever found.

use hoiho_core::input::{DeviceEvent, PadId};

use crate::Shake;

pub struct Pads;

impl Pads {
    pub fn open() -> Self {
        Self
    }

    pub fn poll(&mut self, _: &mut dyn FnMut(DeviceEvent)) {}

    pub fn rumble(&mut self, _: PadId, _: Option<Shake>) {}
}
