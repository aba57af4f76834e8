//! What the loop promises, checked through its public interface.

mod catch_up;
mod clocks;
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
