//! What a game can work out again from the rest of its state.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A field of the state that is neither saved, hashed nor copied. What it holds needs no `#[state]`.
///
/// It may be found empty in any tick, as after a rewind, and the game must go the same way then. The sync test tries that.
/// If `T` has a default, it can be used as a `T`, which begins as that.
pub struct Cache<T>(OnceLock<T>);

impl<T> Cache<T> {
    /// What it holds, which is made first if it is empty.
    pub fn get_or_make(&self, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(make)
    }

    /// Empties it. Call this when what it was made from changes.
    pub fn forget(&mut self) {
        self.0.take();
    }
}

impl<T: Default> Deref for Cache<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.get_or_make(T::default)
    }
}

impl<T: Default> DerefMut for Cache<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.get_or_make(T::default);
        self.0.get_mut().expect("it has just been filled")
    }
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Clone for Cache<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> PartialEq for Cache<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> fmt::Debug for Cache<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Cache")
    }
}

impl<T> Serialize for Cache<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_none()
    }
}

// As an option, it may be missing from a save that is older than the field.
impl<'de, T> Deserialize<'de> for Cache<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Option::<IgnoredAny>::deserialize(deserializer).map(|_| Self::default())
    }
}
