//! What a game keeps from one run to the next.
//!
//! All saves are read before the game starts and are part of the engine's state, so a replay carries them. Saving
//! changes that state at once, and leaves the writing to the driver.

mod file;
mod saves;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::codec::{decode, encode};
use crate::simulation::Effect;
use crate::{Error, State, Tick};
use file::MOST_SAVE_BYTES;
use saves::{Blob, Change, Record, SaveKey};

pub(crate) mod engine {
    pub use super::file::{MOST_SAVE_BYTES, MOST_SAVE_FILE_BYTES, Unsealed, seal, unseal};
    pub use super::saves::{Blob, Change, Record, SaveKey, Saves};
}

/// A named place for one value that outlasts the run: best scores, or the progress of a story.
///
/// ```
/// # use hoiho_core::{Save, Tick};
/// const BEST: Save<u32> = Save::named("best");
///
/// fn game_over(tick: &Tick, score: u32) {
///     if score > tick.load(BEST).unwrap_or(0) {
///         tick.save(BEST, &score);
///     }
/// }
/// ```
pub struct Save<T> {
    name: &'static str,
    slot: u32,
    version: u32,
    migrate: fn(OldSave) -> Option<T>,
}

impl<T> Save<T> {
    /// The save with this name, which is any text of 1 to 64 bytes.
    pub const fn named(name: &'static str) -> Self {
        Self { name, slot: 0, version: 1, migrate: |_| None }
    }

    /// Another save of the same kind, for a game with several. A save is in slot 0 unless this says otherwise.
    #[must_use]
    pub const fn slot(self, slot: u32) -> Self {
        Self { slot, ..self }
    }

    /// Says that the type has changed, and how to read what earlier releases stored. The first version is 1.
    ///
    /// Removing a field, or adding one with `#[serde(default)]`, needs no new version.
    ///
    /// ```
    /// # use hoiho_core::Save;
    /// // Version 1 held one score, and version 2 holds one for each level.
    /// const BEST: Save<Vec<u32>> = Save::named("best").version(2, |old| Some(vec![old.read()?]));
    /// ```
    #[must_use]
    pub const fn version(self, version: u32, migrate: fn(OldSave) -> Option<T>) -> Self {
        Self { version, migrate, ..self }
    }
}

impl<T> Clone for Save<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Save<T> {}

impl<T> fmt::Debug for Save<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, slot, version, .. } = self;
        write!(formatter, "Save::named({name:?}).slot({slot}).version({version})")
    }
}

/// A save of an earlier [version](Save::version), to be turned into today's type.
#[derive(Clone, Debug)]
pub struct OldSave {
    version: u32,
    value: Blob,
}

impl OldSave {
    /// The version that stored it.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Its value, if it has this type.
    pub fn read<T: State>(&self) -> Option<T> {
        decode(&self.value).ok()
    }
}

/// Whether a stored value of some version can be read.
type Check<'a> = &'a dyn Fn(u32, &Blob) -> bool;

impl<T: State> Save<T> {
    fn read(self, version: u32, value: &Blob) -> Result<T, Error> {
        if version == self.version {
            return decode(value);
        }
        (self.migrate)(OldSave { version, value: value.clone() })
            .ok_or_else(|| Error::new(format_args!("migrating it to version {} gave None", self.version)))
    }
}

impl Tick {
    /// The value that was last saved, in this run or an earlier one.
    ///
    /// It is `None` if there is none, or if it cannot be read as a `T`, which is reported. Each call decodes the value
    /// anew, so keep a large one in the game's state.
    pub fn load<T: State>(&self, save: Save<T>) -> Option<T> {
        let (key, value) = self.newest_known(&self.save_key(save.name, save.slot, save.version)?)?;
        save.read(key.version, &value).map_err(|cause| self.report(&key, "cannot be read, and is kept", &cause)).ok()
    }

    /// Stores a value of up to 8 MiB. [`load`](Self::load) gives it from now on, and no tick waits for the disk.
    ///
    /// Headless runs, replays and tests start with their own saves, and write none.
    pub fn save<T: State>(&self, save: Save<T>, value: &T) {
        if let Some(key) = self.save_key(save.name, save.slot, save.version) {
            self.save_encoded(key, encode(value), &|version, value| save.read(version, value).is_ok());
        }
    }

    /// Removes a save, with its earlier versions.
    pub fn erase<T: State>(&self, save: Save<T>) {
        if let Some(key) = self.save_key(save.name, save.slot, save.version) {
            self.erase_versions(&key, &|version, value| save.read(version, value).is_ok());
        }
    }

    fn save_key(&self, name: &str, slot: u32, version: u32) -> Option<SaveKey> {
        self.or_fail(SaveKey::new(name, slot, version))
    }

    /// The highest version that this release knows of.
    fn newest_known(&self, wanted: &SaveKey) -> Option<(SaveKey, Blob)> {
        let mut versions = self.engine().saves.versions(wanted);
        while let Some((newer, _)) = versions.pop_if(|(key, _)| key.version > wanted.version) {
            self.report(&newer, "is left alone", &"a newer release of the game made it");
        }
        versions.pop()
    }

    fn save_encoded(&self, key: SaveKey, encoded: Result<Vec<u8>, Error>, is_readable: Check<'_>) {
        match encoded {
            Ok(bytes) if bytes.len() <= MOST_SAVE_BYTES => self.change_save(key, Some(bytes.into()), is_readable),
            Ok(_) => self.report(&key, "was not stored", &format_args!("it is over {} MiB", MOST_SAVE_BYTES >> 20)),
            Err(cause) => self.report(&key, "was not stored", &cause),
        }
    }

    fn erase_versions(&self, newest: &SaveKey, is_readable: Check<'_>) {
        let versions = self.engine().saves.versions(newest);
        for (key, _) in versions.into_iter().filter(|(key, _)| key.version < newest.version) {
            self.change_save(key, None, is_readable);
        }
        // Even if this state has none: after a rewind, the disk may.
        self.change_save(newest.clone(), None, is_readable);
    }

    fn change_save(&self, key: SaveKey, value: Option<Blob>, is_readable: Check<'_>) {
        let found_at_start = self.engine().saves.change(&key, value.clone());
        let unreadable = found_at_start.filter(|old| !is_readable(key.version, old));
        self.ask(Effect::Store(Record::Change(key, Change { value, unreadable })));
    }

    fn report(&self, key: &SaveKey, outcome: &str, cause: &dyn fmt::Display) {
        self.ask(Effect::Store(Record::Trouble(Error::new(format_args!("{key} {outcome}: {cause}")))));
    }
}
