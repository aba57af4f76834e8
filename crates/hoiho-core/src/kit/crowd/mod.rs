//! Many things at once: keeping them, keeping them apart, and finding which touch.

mod arena;
mod hitbox;
mod mob;
mod overlaps;
mod separate;

pub use arena::{Arena, Id};
pub use hitbox::Hitbox;
pub use mob::Mob;
pub use overlaps::{Overlaps, ShotHit};
