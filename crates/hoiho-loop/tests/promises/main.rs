//! What the loop promises, checked through its public interface and without any real waiting.

mod catch_up;
mod controls;
mod pacing;
mod properties;
mod rates;
mod scheduling;
mod shedding;
mod steadiness;
mod support;
mod surface;
mod tick_thread;
