//! A back end that stalls and fails on demand.

use std::io::{self, ErrorKind};
use std::sync::mpsc::{Receiver, Sender, channel};

use hoiho_core::engine::seal;

use super::*;

#[derive(Default)]
struct Disk {
    files: BTreeMap<String, Vec<u8>>,
    /// How many more calls succeed; `None` for all.
    calls_left: Option<usize>,
    /// The next write says that it has begun, and waits to be let go.
    stall: Option<(Sender<()>, Receiver<()>)>,
    saves_written: usize,
}

#[derive(Clone, Default)]
struct Memory(Arc<Mutex<Disk>>);

impl Memory {
    fn holding(text: &str) -> Self {
        let memory = Self::default();
        lock(&memory.0).files.insert(FILE.into(), seal(&blob(text)));
        memory
    }

    fn call(&self) -> io::Result<MutexGuard<'_, Disk>> {
        let mut disk = lock(&self.0);
        if let Some(left) = &mut disk.calls_left {
            *left = left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        }
        Ok(disk)
    }

    fn fail_after(&self, calls: Option<usize>) {
        lock(&self.0).calls_left = calls;
    }

    fn text(&self) -> Option<String> {
        let copy = Disk { files: lock(&self.0).files.clone(), ..Disk::default() };
        text_in(&Storage::open(Self(Arc::new(copy.into()))).1)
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

#[test]
fn saves_go_on_while_the_disk_stalls_and_only_the_last_is_then_written() {
    let (memory, (begun, has_begun), (release, released)) = (Memory::default(), channel(), channel());
    let mut storage = Storage::with_thread(memory.clone()).0;
    lock(&memory.0).stall = Some((begun, released));
    storage.store(saving("first"));
    has_begun.recv().unwrap();
    (0..1000).for_each(|number| storage.store(saving(&number.to_string())));
    assert_eq!(reported(&mut storage), "");
    release.send(()).unwrap();
    storage.flush();
    assert_eq!(memory.text().unwrap(), "999");
    assert_eq!(lock(&memory.0).saves_written, 2);
}

#[test]
fn a_failure_at_any_step_is_reported_once_loses_nothing_and_is_tried_again() {
    let over_unreadable = Record::Change(key(), Change { value: Some(blob("new")), unreadable: Some(blob("old")) });
    for calls in 0.. {
        let memory = Memory::holding("old");
        let mut storage = Storage::open(memory.clone()).0;
        memory.fail_after(Some(calls));
        storage.store(over_unreadable.clone());
        if memory.text().unwrap() == "new" {
            return assert!(calls > 3);
        }
        storage.store(saving("newer"));
        assert_eq!(reported(&mut storage).matches("best-0-v1.save: was not saved: no storage space").count(), 1);
        assert_eq!(memory.text().unwrap(), "old");
        memory.fail_after(None);
        drop(storage);
        assert_eq!(memory.text().unwrap(), "newer");
        assert!(
            lock(&memory.0).files.iter().any(|(name, file)| name.ends_with(".kept") && *file == seal(&blob("old")))
        );
    }
}

#[test]
fn a_save_that_could_not_be_read_at_the_start_is_not_written_over() {
    for calls in [0, 1] {
        let memory = Memory::holding("old");
        memory.fail_after(Some(calls));
        let (mut storage, stored) = Storage::open(memory.clone());
        memory.fail_after(None);
        storage.store(saving("from scratch"));
        assert_eq!((text_in(&stored), memory.text().unwrap().as_str()), (None, "old"));
        assert!(reported(&mut storage).ends_with("was not saved: what is there could not be read at the start\n"));
    }
}

#[test]
fn storage_that_keeps_nothing_still_passes_on_what_a_tick_reports() {
    let mut storage = Storage::default();
    for record in [saving("one"), Record::Trouble(Error::new("odd")), Record::Trouble(Error::new("odd"))] {
        storage.store(record);
    }
    assert_eq!([reported(&mut storage), reported(&mut storage)], ["odd\n", ""]);
}
