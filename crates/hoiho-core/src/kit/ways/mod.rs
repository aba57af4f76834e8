//! Finding the way through a map, and what can be seen in it.
//!
//! Searches count in whole numbers and break ties by a cell's index, so they give the same answer everywhere.

mod floor;
mod flow;
mod path;
mod sight;
mod survey;

pub(crate) use floor::{FILLED, Floor, is_clear};
pub use flow::Flow;
pub use path::PathSearch;
