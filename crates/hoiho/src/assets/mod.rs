//! Where a game's files come from: its asset folder, and the maps named on its command line.

mod fingerprint;
#[cfg(any(test, desktop))]
mod watch;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fingerprint::Hashed;
use hoiho_core::Error;
use hoiho_core::assets::{Assets, Fingerprint};
use hoiho_core::sim::FlagValue;
use hoiho_formats::{DiskFiles, Files, Loader, MemoryFiles, Stamps};
#[cfg(desktop)]
pub use watch::Watcher;

/// A game's asset folder.
#[derive(Clone, Copy)]
pub enum Folder {
    /// In development: at this full path, so that nothing depends on the working directory.
    Disk(&'static str),
    /// In a release: each file's path in the folder, and its bytes.
    Embedded(&'static [(&'static str, &'static [u8])]),
}

/// Can load all of a run's assets, as often as they change.
pub struct Library {
    folder: Folder,
    /// By the name of their flag.
    maps: BTreeMap<String, PathBuf>,
    /// All on the disk that the last load looked at.
    stamps: Stamps,
}

impl Library {
    pub fn new(folder: Folder, maps: BTreeMap<String, PathBuf>) -> Self {
        Self { folder, maps, stamps: Stamps::default() }
    }

    /// Whether the last load read this file.
    pub fn has_read(&self, file: &Path) -> bool {
        self.stamps.has(file)
    }

    /// The assets, and the values of the flags that name maps.
    pub fn load(&mut self) -> Result<(Assets, BTreeMap<String, FlagValue>), Error> {
        self.stamps = Stamps::default();
        let mut assets = match self.folder {
            Folder::Disk(root) => {
                let files = DiskFiles::inside(Path::new(root), self.stamps.clone());
                let paths = files.all_paths();
                self.load_folder(files, paths.iter().map(String::as_str))?
            }
            Folder::Embedded(embedded) => {
                let files = embedded.iter().map(|&(path, bytes)| (path.to_owned(), Cow::Borrowed(bytes))).collect();
                self.load_folder(MemoryFiles { prefix: "assets/", files }, embedded.iter().map(|(path, _)| *path))?
            }
        };
        let mut values = BTreeMap::new();
        for (flag, path) in &self.maps {
            let (files, name) = DiskFiles::around(path);
            let files = Hashed::new(files.noting(self.stamps.clone()));
            // Named after the flag, so that the state, and its hash, do not depend on where the file lies.
            let map = Loader::new(&files).add_map(&mut assets, &name, &format!("--{flag}"))?;
            // The name of the map itself does not count, so that it can be given from another place.
            let Fingerprint { contents, names } = files.fingerprint(&name);
            let sum = &mut assets.fingerprint;
            (sum.contents, sum.names) = (sum.contents.wrapping_add(contents), sum.names.wrapping_add(names));
            values.insert(flag.clone(), FlagValue::Map(map));
        }
        Ok((assets, values))
    }

    fn load_folder<'a>(&mut self, files: impl Files, paths: impl Iterator<Item = &'a str>) -> Result<Assets, Error> {
        let files = Hashed::new(files);
        let mut assets = Loader::new(&files).assets(paths)?;
        assets.fingerprint = files.fingerprint("");
        Ok(assets)
    }
}
