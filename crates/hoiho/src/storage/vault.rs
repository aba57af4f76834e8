//! The rules that keep a stored value from being lost, on any back end.
//!
//! A value lies under its name, and the good one before it under `NAME.old`. Whatever cannot be used is copied to
//! `NAME.HASH.kept` before anything takes its place.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io;

use hoiho_core::Error;
use hoiho_core::engine::{Blob, Change, SaveKey, Unsealed, error_in, hash_of, seal, tree_of, unseal};

use super::{Backend, SETTINGS};

const OLD: &str = ".old";

pub struct Vault {
    backend: Box<dyn Backend + Send>,
    /// Names that could not be looked at when the game started. It has not seen what they hold, so may not change them.
    unseen: BTreeSet<String>,
    no_save_was_seen: bool,
}

impl Vault {
    pub fn new(backend: Box<dyn Backend + Send>) -> Self {
        Self { backend, unseen: BTreeSet::new(), no_save_was_seen: false }
    }

    pub fn error(&self, name: &str, cause: impl Display) -> Error {
        error_in(self.backend.place(name), cause)
    }

    pub fn save_keys(&mut self, failures: &mut Vec<Error>) -> BTreeSet<SaveKey> {
        let names = self.backend.names().unwrap_or_else(|cause| {
            failures.push(self.error("", format_args!("cannot look for saves: {cause}")));
            self.no_save_was_seen = true;
            Vec::new()
        });
        tree_of(names.iter().filter_map(|name| SaveKey::from_file_name(name.strip_suffix(OLD).unwrap_or(name))))
    }

    /// The last good value. Nothing is written.
    pub fn load(&mut self, name: &str, failures: &mut Vec<Error>) -> Option<Blob> {
        for file in [name, &format!("{name}{OLD}")] {
            let bytes = self.backend.read(file).unwrap_or_else(|cause| {
                failures.push(self.error(file, format_args!("cannot be read, and is left alone: {cause}")));
                self.unseen.insert(name.to_owned());
                None
            });
            match bytes.as_deref().map(unseal) {
                None => {}
                Some(Unsealed::Good(value)) => {
                    if file != name {
                        failures.push(self.error(file, "this last good copy is used"));
                    }
                    return Some(value.into());
                }
                Some(Unsealed::Damaged(cause)) => {
                    failures.push(self.error(file, format_args!("is damaged, and is kept: {cause}")));
                }
                Some(Unsealed::Newer(format)) => {
                    failures.push(self.error(file, newer(format)));
                    return None;
                }
            }
        }
        None
    }

    /// Writes or erases. `notes` gets the names under which things were kept.
    pub fn change(&mut self, name: &str, change: &Change, notes: &mut Vec<Error>) -> Result<(), Error> {
        let verb = if change.value.is_some() { "saved" } else { "erased" };
        self.try_change(name, change, notes).map_err(|cause| self.error(name, format_args!("was not {verb}: {cause}")))
    }

    fn try_change(&mut self, name: &str, change: &Change, notes: &mut Vec<Error>) -> io::Result<()> {
        if self.unseen.contains(name) || self.no_save_was_seen && name != SETTINGS {
            return Err(io::Error::other("what is there could not be read at the start"));
        }
        // The files are looked at again each time, because another copy of the game may have changed them.
        let old_name = format!("{name}{OLD}");
        let current = self.secure(name, name, notes)?;
        self.secure(name, &old_name, notes)?;
        if let Some(value) = &change.unreadable {
            self.keep(name, &seal(value), notes)?;
        }
        match (change.value.as_deref().map(seal), current) {
            (Some(new), Some(current)) if new == current => Ok(()),
            (Some(new), Some(_)) => self.backend.replace(name, &new, &old_name),
            (Some(new), None) => self.backend.write(name, &new),
            // In this order, a cut cannot bring back the value before.
            (None, _) => self.backend.remove(&old_name).and_then(|()| self.backend.remove(name)),
        }
    }

    /// Makes sure that a file may be replaced, and returns it if it is good.
    fn secure(&mut self, name: &str, file: &str, notes: &mut Vec<Error>) -> io::Result<Option<Vec<u8>>> {
        let Some(bytes) = self.backend.read(file)? else { return Ok(None) };
        match unseal(&bytes) {
            Unsealed::Good(_) => Ok(Some(bytes)),
            Unsealed::Newer(format) => Err(io::Error::other(newer(format))),
            Unsealed::Damaged(_) => self.keep(name, &bytes, notes).map(|()| None),
        }
    }

    /// The copy is named by its content, so keeping it twice makes one file, and never replaces another.
    fn keep(&mut self, name: &str, bytes: &[u8], notes: &mut Vec<Error>) -> io::Result<()> {
        let kept = format!("{name}.{:016x}.kept", hash_of(&Blob::from(bytes)).map_err(io::Error::other)?);
        if self.backend.read(&kept)?.as_deref() != Some(bytes) {
            self.backend.write(&kept, bytes)?;
            notes.push(self.error(&kept, "what could not be read is kept here"));
        }
        Ok(())
    }
}

fn newer(format: u32) -> String {
    format!("a newer release of the game wrote it, in format {format}, so it is left alone")
}
