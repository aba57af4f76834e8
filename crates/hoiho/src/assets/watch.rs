//! Loads the assets again when a file is saved.
//!
//! It polls. A game has at most a few thousand files, and polling needs no crate, works on network drives, and cannot
//! miss the save of an editor that renames a new file into place.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use hoiho_core::Error;
use hoiho_core::assets::Assets;

use super::Library;

const LOOK_EVERY: Duration = Duration::from_millis(150);

/// Watches on a thread of its own, so that neither looking nor loading holds up a frame.
pub struct Watcher {
    news: Receiver<Result<Assets, Error>>,
    /// Dropping it ends the thread.
    _alive: Sender<()>,
}

impl Watcher {
    /// Starts to watch, unless nothing came from the disk.
    pub fn start(library: Library) -> Option<Self> {
        if library.stamps.is_empty() {
            return None;
        }
        let ((tell, news), (alive, owner)) = (mpsc::channel(), mpsc::channel());
        let mut lookout = Lookout { library, changed: false };
        let watch = move || {
            while owner.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                if let Some(loaded) = lookout.look() {
                    let _ = tell.send(loaded);
                }
            }
        };
        thread::Builder::new().name("hoiho assets".into()).spawn(watch).ok()?;
        Some(Self { news, _alive: alive })
    }

    /// The newest assets, or why they could not be loaded, if there has been a change.
    pub fn news(&self) -> Option<Result<Assets, Error>> {
        self.news.try_iter().last()
    }
}

struct Lookout {
    library: Library,
    changed: bool,
}

impl Lookout {
    /// Loads at the look after the one that saw a change, by when an editor has usually finished writing.
    fn look(&mut self) -> Option<Result<Assets, Error>> {
        if std::mem::take(&mut self.changed) {
            return Some(self.library.load().map(|(assets, _)| assets));
        }
        self.changed = self.library.stamps.refresh();
        None
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::assets::Folder;

    #[test]
    fn a_broken_file_is_reported_once_and_loaded_when_mended() {
        let folder = tempfile::tempdir().unwrap();
        let (picture, png) = (folder.path().join("ice.png"), hoiho_formats::encode_png(1, 1, [0]).unwrap());
        fs::write(&picture, &png).unwrap();
        let mut library = Library::new(Folder::Disk(folder.path().to_str().unwrap().to_owned().leak()), [].into());
        library.load().unwrap();
        let mut lookout = Lookout { library, changed: false };
        let mut looks = || (0..5).filter_map(|_| lookout.look()).map(|news| news.err()).collect::<Vec<_>>();
        assert_eq!(looks(), []);

        fs::write(&picture, "").unwrap();
        assert_eq!(looks(), [Some(Error::new("assets/ice.png: the file is empty"))]);
        fs::write(&picture, &png).unwrap();
        assert_eq!(looks(), [None]);
    }
}
