//! Mixes and plays sound.
//!
//! There is one mixer, behind a [`Speaker`]. Ticks tell it what should be heard, and whatever plays it pulls samples:
//! a desktop's `Device`, a browser, Android, or a [`WavWriter`]. The mixer starts no thread and reads no clock.
//!
//! This crate serves Hoiho's others, and may change in any release.

#![forbid(unsafe_code)]

#[cfg(all(feature = "device", not(any(target_os = "android", target_family = "wasm"))))]
mod device;
mod kernel;
mod limiter;
mod mixer;
mod playhead;
mod room;
mod speaker;
mod voice;
mod voices;
mod wav;

#[cfg(all(feature = "device", not(any(target_os = "android", target_family = "wasm"))))]
pub use device::Device;
pub use speaker::Speaker;
pub use wav::WavWriter;

/// Everything is mixed this many frames at a time, so the result does not depend on how much is pulled at once.
const BLOCK: usize = 64;

/// Left and right.
type Block = [[f32; BLOCK]; 2];

const SILENCE: Block = [[0.0; BLOCK]; 2];

/// A straight line through a block, which reaches `to` at its last frame.
fn ramp(from: f32, to: f32) -> [f32; BLOCK] {
    let slope = (to - from) / BLOCK as f32;
    std::array::from_fn(|index| from + slope * (index as i32 + 1) as f32)
}
