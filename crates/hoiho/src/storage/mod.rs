//! Saves and settings, outside the game: read once at the start, and written behind the ticks.

mod backend;
mod files;
#[cfg_attr(not(desktop), allow(dead_code))]
mod places;
#[cfg(test)]
mod tests;
mod vault;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use hoiho_core::Error;
use hoiho_core::engine::{Blob, Change, Preferences, Record, SaveKey, Saves, decode, encode, error_in};

pub use backend::Backend;
use files::Files;
use vault::Vault;

/// The name of the file that holds [`Preferences`].
const SETTINGS: &str = "settings.save";

/// What was found at the start.
#[derive(Default)]
pub struct Stored {
    pub saves: Saves,
    pub preferences: Arc<Preferences>,
}

/// The default keeps nothing: for headless runs, scripts, replays and tests. It is `Send`, as ticks may have a thread.
#[derive(Default)]
pub struct Storage {
    shared: Arc<Shared>,
    /// Without one, each write is made at once.
    writer: Option<(SyncSender<()>, JoinHandle<()>)>,
    /// Stored settings that could not be decoded, until they are handed over for keeping.
    unreadable_settings: Option<Blob>,
}

#[derive(Default)]
struct Shared {
    /// Locked for as long as a write takes.
    vault: Mutex<Option<Vault>>,
    /// Locked only for moments, because ticks use it.
    desk: Mutex<Desk>,
}

#[derive(Default)]
struct Desk {
    /// In the order of their keys, so that the old versions of a save are erased before the newest.
    waiting: BTreeMap<Item, Change>,
    /// Each is there once, however often it happens.
    failures: Vec<Error>,
    handed_out: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Save(SaveKey),
    Settings,
}

impl Storage {
    /// In the desktop's usual folders.
    #[cfg_attr(not(desktop), allow(dead_code))]
    pub fn for_desktop(id: &str) -> (Self, Stored) {
        match places::folders(id) {
            Ok(folders) => Self::with_thread(Files::new(folders.data, folders.settings)),
            Err(cause) => {
                let storage = Self::default();
                lock(&storage.shared.desk).report(error_in("nothing will be saved", cause));
                (storage, Stored::default())
            }
        }
    }

    /// With saves and settings in one folder, which is made when it is first needed.
    #[cfg_attr(not(target_os = "android"), allow(dead_code))]
    pub fn in_folder(folder: PathBuf) -> (Self, Stored) {
        Self::with_thread(Files::new(folder.clone(), folder))
    }

    /// With no thread: each write is made at once.
    pub fn open(backend: impl Backend + Send + 'static) -> (Self, Stored) {
        let mut storage = Self::default();
        let (mut vault, mut stored, mut failures) = (Vault::new(Box::new(backend)), Stored::default(), Vec::new());
        for key in vault.save_keys(&mut failures) {
            if let Some(value) = vault.load(&key.file_name(), &mut failures) {
                stored.saves.insert(key, value);
            }
        }
        if let Some(value) = vault.load(SETTINGS, &mut failures) {
            match decode(&value) {
                Ok(preferences) => stored.preferences = Arc::new(preferences),
                Err(cause) => {
                    failures.push(vault.error(SETTINGS, format_args!("cannot be read, and is kept: {cause}")));
                    storage.unreadable_settings = Some(value);
                }
            }
        }
        *lock(&storage.shared.vault) = Some(vault);
        lock(&storage.shared.desk).failures = failures;
        (storage, stored)
    }

    fn with_thread(backend: impl Backend + Send + 'static) -> (Self, Stored) {
        let (mut storage, stored) = Self::open(backend);
        let (wake, woken) = sync_channel(1);
        let shared = storage.shared.clone();
        let write = move || woken.iter().for_each(|()| shared.write_waiting());
        storage.writer = std::thread::Builder::new().name("saves".into()).spawn(write).ok().map(|it| (wake, it));
        (storage, stored)
    }

    /// Carries out what a tick recorded.
    pub fn store(&mut self, record: Record) {
        match record {
            Record::Change(key, change) => self.ask(Item::Save(key), change),
            Record::Trouble(error) => lock(&self.shared.desk).report(error),
        }
    }

    pub fn store_preferences(&mut self, preferences: &Preferences) {
        match encode(preferences) {
            Ok(bytes) => {
                let unreadable = self.unreadable_settings.take();
                self.ask(Item::Settings, Change { value: Some(bytes.into()), unreadable });
            }
            Err(cause) => lock(&self.shared.desk).report(error_in("the settings were not stored", cause)),
        }
    }

    fn ask(&mut self, item: Item, change: Change) {
        let mut desk = lock(&self.shared.desk);
        let earlier = desk.waiting.remove(&item);
        desk.waiting.insert(item, merge(earlier, change));
        drop(desk);
        match &self.writer {
            // If the channel is full, the writer has yet to look at what waits.
            Some((wake, _)) => _ = wake.try_send(()),
            None => self.flush(),
        }
    }

    /// What went wrong in opening or writing since the last call. The same failure is given once in a run.
    pub fn failures(&mut self) -> Vec<Error> {
        let desk = &mut *lock(&self.shared.desk);
        let first_new = std::mem::replace(&mut desk.handed_out, desk.failures.len());
        desk.failures[first_new..].to_vec()
    }

    /// Waits until all is written, and tries again what has failed. Dropping does so too.
    pub fn flush(&mut self) {
        self.shared.write_waiting();
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.writer.take() {
            drop(wake);
            let _ = thread.join();
        }
        self.flush();
    }
}

impl Shared {
    fn write_waiting(&self) {
        let mut vault = lock(&self.vault);
        let waiting = std::mem::take(&mut lock(&self.desk).waiting);
        let Some(vault) = &mut *vault else { return };
        for (item, change) in waiting {
            let name = match &item {
                Item::Save(key) => key.file_name(),
                Item::Settings => SETTINGS.to_owned(),
            };
            let mut notes = Vec::new();
            let outcome = vault.change(&name, &change, &mut notes);
            let mut desk = lock(&self.desk);
            notes.into_iter().for_each(|note| desk.report(note));
            if let Err(error) = outcome {
                desk.report(error);
                let again = match desk.waiting.remove(&item) {
                    Some(later) => merge(Some(change), later),
                    None => change,
                };
                desk.waiting.insert(item, again);
            }
        }
    }
}

impl Desk {
    fn report(&mut self, failure: Error) {
        if !self.failures.contains(&failure) {
            self.failures.push(failure);
        }
    }
}

/// One change that does the work of two.
fn merge(earlier: Option<Change>, later: Change) -> Change {
    Change { value: later.value, unreadable: earlier.and_then(|it| it.unreadable).or(later.unreadable) }
}

/// A panic elsewhere is no reason to stop saving.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
