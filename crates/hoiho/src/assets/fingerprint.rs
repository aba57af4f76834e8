//! A hash of the files that a game loads, by which a replay knows whether they have changed.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;

use hoiho_core::assets::Fingerprint;
use hoiho_formats::Files;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64, xxh3_64_with_seed};

/// A tree of files that notes the hash of each that is read.
pub struct Hashed<F> {
    files: F,
    read: RefCell<BTreeMap<String, u64>>,
}

impl<F> Hashed<F> {
    pub fn new(files: F) -> Self {
        Self { files, read: RefCell::default() }
    }

    /// The name of the file `nameless` is left out.
    pub fn fingerprint(&self, nameless: &str) -> Fingerprint {
        self.read.borrow().iter().fold(Fingerprint::default(), |sum, (path, hash)| Fingerprint {
            contents: sum.contents.wrapping_add(*hash),
            names: sum
                .names
                .wrapping_add(xxh3_64_with_seed(if path == nameless { b"" } else { path.as_bytes() }, *hash)),
        })
    }
}

/// Text is the same with or without a BOM and carriage returns, which git and editors add.
fn hash_of_file(bytes: &[u8]) -> u64 {
    let Ok(text) = str::from_utf8(bytes) else { return xxh3_64(bytes) };
    let mut hasher = Xxh3Default::new();
    text.trim_start_matches('\u{feff}').split('\r').for_each(|part| hasher.update(part.as_bytes()));
    hasher.digest()
}

impl<F: Files> Files for Hashed<F> {
    fn read(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        let bytes = self.files.read(path)?;
        self.read.borrow_mut().insert(path.to_owned(), hash_of_file(&bytes));
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.files.list(folder)
    }

    fn reaches_outside(&self) -> bool {
        self.files.reaches_outside()
    }

    fn show(&self, path: &str) -> String {
        self.files.show(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_change_changes_the_hash() {
        assert_eq!(hash_of_file("\u{feff}<map>\r\n</map>".as_bytes()), hash_of_file(b"<map>\n</map>"));
        assert_ne!(hash_of_file(b"<map>\n</map>"), hash_of_file(b"<map></map>"));
        assert_ne!(hash_of_file(b"\x89PNG\r"), hash_of_file(b"\x89PNG"));
    }
}
