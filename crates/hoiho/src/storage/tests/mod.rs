//! Storage on real folders, and on a back end that can be made slow or faulty.

mod faults;
mod folders;
mod processes;
mod releases;

use std::path::Path;

use super::*;

const FILE: &str = "best-0-v1.save";

fn key() -> SaveKey {
    SaveKey::new("best", 0, 1).unwrap()
}

fn blob(text: &str) -> Blob {
    encode(text).unwrap().into()
}

fn saving(text: &str) -> Record {
    Record::Change(key(), Change { value: Some(blob(text)), unreadable: None })
}

fn erasing() -> Record {
    Record::Change(key(), Change { value: None, unreadable: None })
}

fn text_in(stored: &Stored) -> Option<String> {
    stored.saves.get(&key()).map(|value| decode(value).unwrap())
}

/// One whole run of a game that records these things: what it found at its start, and all that was reported.
fn run<const N: usize>(folder: &Path, records: [Record; N]) -> (Option<String>, String) {
    let (mut storage, stored) = Storage::in_folder(folder.into());
    for record in records {
        storage.store(record);
        storage.flush();
    }
    let within = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    (text_in(&stored), reported(&mut storage).replace(&within, ""))
}

fn reported(storage: &mut Storage) -> String {
    storage.failures().iter().map(|failure| format!("{failure}\n")).collect()
}

fn cleanly(text: &str) -> (Option<String>, String) {
    (Some(text.to_owned()), String::new())
}

/// Every file in a folder, by name.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = std::fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap())).collect()
}
