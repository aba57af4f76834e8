#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod clock;
mod display;
mod limits;
mod pacer;
mod scheduler;
mod shedder;
mod surface;
mod system_clock;
mod tick_thread;

pub use clock::{Clock, FakeClock};
pub use display::SimulatedDisplay;
pub use limits::{RateError, check_frame_rate, check_tick_rate};
pub use pacer::Pacer;
pub use scheduler::{Frame, Scheduler};
pub use shedder::{Advice, Cost, Load, Mode, Shedder};
pub use surface::SurfaceSlot;
pub use system_clock::SystemClock;
pub use tick_thread::TickThread;
