//! A game's package.

pub struct Project {}
pub struct Need {}
