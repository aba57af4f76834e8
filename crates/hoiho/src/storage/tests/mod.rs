//! Storage on real folders, and on a back end that can be made slow or faulty.

mod copies;
mod faults;
mod folders;
pub mod memory;
mod processes;
mod releases;

use std::path::Path;

use hoiho_core::base::codec::decode;
use hoiho_core::sim::save::{Format, Keep};

use super::*;

const FILE: &str = "best-0-v1.save";

fn key() -> SaveKey {
    SaveKey::new("best", 0, 1).unwrap()
}

fn blob(text: &str) -> Blob {
    encode(text).unwrap().into()
}

fn sealed(text: &str) -> Vec<u8> {
    hoiho_core::sim::save::seal(&blob(text), Format::First)
}

fn saving(text: &str) -> Option<Blob> {
    Some(blob(text))
}

fn erasing() -> Option<Blob> {
    None
}

/// A running game, each of whose saves builds on the one before.
struct Saver {
    storage: Storage,
    found: Option<String>,
    last: Option<Blob>,
}

impl Saver {
    fn new((storage, stored): (Storage, Stored)) -> Self {
        Self { storage, found: text_in(&stored), last: stored.saves.get(&key()).cloned() }
    }

    fn store(&mut self, value: Option<Blob>) {
        let basis = std::mem::replace(&mut self.last, value.clone());
        self.storage.store(key(), Change { value, basis, ..Change::default() });
    }
}

fn text_in(stored: &Stored) -> Option<String> {
    stored.saves.get(&key()).map(|value| decode(value).unwrap())
}

/// One whole run of a game that saves these values: what it found at its start, and all that was reported.
fn run<const N: usize>(folder: &Path, values: [Option<Blob>; N]) -> (Option<String>, String) {
    let mut game = Saver::new(Storage::in_folder(folder.into()));
    for value in values {
        game.store(value);
        game.storage.flush();
    }
    let within = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    (game.found, reported(&mut game.storage).replace(&within, ""))
}

fn kept(folder: &Path) -> Vec<Vec<u8>> {
    let mut kept: Vec<_> = contents(folder).into_iter().filter(|it| it.0.ends_with(".kept")).map(|it| it.1).collect();
    kept.sort();
    kept
}

fn reported(storage: &mut Storage) -> String {
    storage.failures().iter().map(|failure| format!("{failure}\n")).collect()
}

fn cleanly(text: &str) -> (Option<String>, String) {
    (Some(text.to_owned()), String::new())
}

/// Every file in a folder, by name.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    // Windows cannot lock a folder, so there it has one more file.
    let entries = std::fs::read_dir(folder).unwrap().map(Result::unwrap).filter(|entry| entry.file_name() != "lock");
    entries.map(|entry| (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap())).collect()
}
