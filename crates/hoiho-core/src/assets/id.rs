//! What a handle holds.

use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::const_xxh3::xxh3_64;

/// What a handle holds. Only the hash is state; the name is there for the message if nothing has that hash.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct AssetId {
    /// Of the name.
    pub hash: u64,
    name: Name,
}

/// Hides the reference from serde's derive, which would otherwise want to borrow it from the input.
#[derive(Clone, Copy, Debug)]
struct Name(&'static str);

impl AssetId {
    /// The id of this name.
    pub const fn named(name: &'static str) -> Self {
        Self { hash: xxh3_64(name.as_bytes()), name: Name(name) }
    }

    /// Empty in a handle that was stored.
    pub fn name(self) -> &'static str {
        self.name.0
    }
}

impl PartialEq for AssetId {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl fmt::Display for AssetId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Name("") => write!(formatter, "id {:016x}", self.hash),
            Name(name) => write!(formatter, "{name:?}"),
        }
    }
}

impl From<u64> for AssetId {
    fn from(hash: u64) -> Self {
        Self { hash, name: Name("") }
    }
}

impl From<AssetId> for u64 {
    fn from(id: AssetId) -> Self {
        id.hash
    }
}
