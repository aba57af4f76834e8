//! A back end that stalls and fails on demand.

use std::io::{self, ErrorKind};
use std::sync::mpsc::{Receiver, Sender};

use super::*;

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    /// How many more calls succeed; `None` for all.
    calls_left: Option<usize>,
    /// The next write says that it has begun, and waits to be let go.
    pub stall: Option<(Sender<()>, Receiver<()>)>,
    pub saves_written: usize,
}

#[derive(Clone, Default)]
pub struct Memory(pub Arc<Mutex<Disk>>);

impl Memory {
    pub fn holding(text: &str) -> Self {
        let memory = Self::default();
        lock(&memory.0).files.insert(FILE.into(), sealed(text));
        memory
    }

    fn call(&self) -> io::Result<MutexGuard<'_, Disk>> {
        let mut disk = lock(&self.0);
        if let Some(left) = &mut disk.calls_left {
            *left = left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        }
        Ok(disk)
    }

    pub fn fail_after(&self, calls: Option<usize>) {
        lock(&self.0).calls_left = calls;
    }

    pub fn text(&self) -> Option<String> {
        text_in(&self.next_start())
    }

    /// What a game would find there.
    pub fn next_start(&self) -> Stored {
        let copy = Disk { files: lock(&self.0).files.clone(), ..Disk::default() };
        Storage::open(Self(Arc::new(copy.into()))).1
    }
}

impl Backend for Memory {
    fn names(&mut self) -> io::Result<Vec<String>> {
        Ok(self.call()?.files.keys().cloned().collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.call()?.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.call()?;
        if let Some((begun, release)) = disk.stall.take() {
            begun.send(()).unwrap();
            release.recv().unwrap();
        }
        disk.saves_written += usize::from(name == FILE);
        disk.files.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.call()?.files.remove(name);
        Ok(())
    }
}
