//! The little that storage needs from a platform.

use std::fs::File;
use std::io;

/// Bytes by name, for one game. Names are made of `a` to `z`, digits, `-`, `_`, `%` and `.`.
pub trait Backend {
    /// The names of all that is stored, in any order.
    fn names(&mut self) -> io::Result<Vec<String>>;

    /// What is stored under a name, if anything is.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Stores bytes for good. If it fails or is cut off, what was there before is still there.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes what is stored under a name, if anything is.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Like [`write`](Self::write), but what was there is afterwards under `old_name`. At every moment it is under one
    /// of the two names.
    fn replace(&mut self, name: &str, bytes: &[u8], old_name: &str) -> io::Result<()> {
        if let Some(old) = self.read(name)? {
            self.write(old_name, &old)?;
        }
        self.write(name, bytes)
    }

    /// Says that these are likely to be written next. They need be stored for good only once
    /// [`end_batch`](Self::end_batch) has returned, and until then a power cut may leave the values before.
    fn begin_batch(&mut self, _values: Vec<(String, Vec<u8>)>) {}

    fn end_batch(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Keeps other copies of the game away from a name, for as long as what it returns is held.
    fn take_turn(&mut self, _name: &str, _will_write: bool) -> Option<File> {
        None
    }

    /// Where a person would look for a name, for messages.
    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}
