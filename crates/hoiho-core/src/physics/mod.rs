//! Moving boxes through a map.

mod body;
mod sweep;

pub use body::Body;
