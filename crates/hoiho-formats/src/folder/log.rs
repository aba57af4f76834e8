//! The files that a run has read, by which a replay knows whether they have changed.

use std::collections::BTreeMap;
use std::sync::Mutex;

use hoiho_core::assets::lock;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

/// Paths with hashes, in the order in which they were read.
#[derive(Default)]
pub struct ReadLog(Mutex<Lines>);

#[derive(Default)]
struct Lines {
    in_order: Vec<(String, u64)>,
    latest: BTreeMap<String, u64>,
}

impl ReadLog {
    /// Text is the same with or without a BOM and carriage returns, which git and editors add.
    pub fn hash_of(bytes: &[u8]) -> u64 {
        let Ok(text) = str::from_utf8(bytes) else { return xxh3_64(bytes) };
        let mut hasher = Xxh3Default::new();
        text.trim_start_matches('\u{feff}').split('\r').for_each(|part| hasher.update(part.as_bytes()));
        hasher.digest()
    }

    pub(super) fn note(&self, path: &str, bytes: &[u8]) {
        self.add(path.to_owned(), Self::hash_of(bytes));
    }

    /// Adds a line, unless it is the latest for its path.
    pub fn add(&self, path: String, hash: u64) {
        let Lines { in_order, latest } = &mut *lock(&self.0);
        in_order.extend((latest.insert(path.clone(), hash) != Some(hash)).then_some((path, hash)));
    }

    /// The hash that each file had when it was last read.
    pub fn latest(&self) -> BTreeMap<String, u64> {
        lock(&self.0).latest.clone()
    }

    /// All but this many of the first.
    pub fn after(&self, count: usize) -> Vec<(String, u64)> {
        lock(&self.0).in_order.get(count..).unwrap_or_default().to_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_change_changes_the_hash() {
        assert_eq!(ReadLog::hash_of("\u{feff}<map>\r\n</map>".as_bytes()), ReadLog::hash_of(b"<map>\n</map>"));
        assert_ne!(ReadLog::hash_of(b"<map>\n</map>"), ReadLog::hash_of(b"<map></map>"));
        assert_ne!(ReadLog::hash_of(b"\x89PNG\r"), ReadLog::hash_of(b"\x89PNG"));
    }
}
