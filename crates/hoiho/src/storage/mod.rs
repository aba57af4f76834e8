//! Saves and settings, outside the game.

use std::path::PathBuf;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::engine::{Preferences, Record, Saves};

/// Where bytes are kept.
pub trait Backend {}

/// What was found at the start.
#[derive(Default)]
pub struct Stored {
    pub saves: Saves,
    pub preferences: Arc<Preferences>,
}

/// The default keeps nothing: for headless runs, scripts, replays and tests. It is `Send`, as ticks may have a thread.
#[derive(Default)]
pub struct Storage {}

impl Storage {
    /// In the desktop's usual folders.
    pub fn for_desktop(id: &str) -> (Self, Stored) {
        Default::default()
    }
    pub fn in_folder(folder: PathBuf) -> (Self, Stored) {
        Default::default()
    }
    /// With no thread: each write is made at once.
    pub fn open(backend: impl Backend + Send + 'static) -> (Self, Stored) {
        Default::default()
    }
    pub fn store(&mut self, record: Record) {}
    pub fn store_preferences(&mut self, preferences: &Preferences) {}
    /// What went wrong in opening or writing since the last call.
    pub fn failures(&mut self) -> Vec<Error> {
        Vec::new()
    }
    /// Waits until all is written. Dropping does so too.
    pub fn flush(&mut self) {}
}

/// The desktop's usual folder for this game's data, where the engine also puts the replay of a panic.
pub fn data_folder(id: &str) -> Option<PathBuf> {
    None
}
