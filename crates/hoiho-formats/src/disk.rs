//! Files on the disk.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use crate::{Files, MAX_FILE_BYTES};

/// Deeper than any real folder, so that a link to a parent ends.
const DEEPEST: usize = 32;

/// When a file or folder was changed and how long it is, or nothing if it is not there.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Whether writing to one would change the other, by whatever links. Neither need be there.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // A browser has no current folder, so there the names are compared as they are.
    let whole = |file: &Path| std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    // Opening a pipe would wait for ever.
    whole(one) == whole(other)
        || one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// How files and folders stood just before they were read. Clones share one list.
#[derive(Clone, Default)]
pub struct Stamps(Arc<Mutex<BTreeMap<PathBuf, Stamp>>>);

impl Stamps {
    fn note(&self, path: &Path) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(path.to_owned()).or_insert_with(|| stamp(path));
    }

    /// Whether this file was read.
    pub fn has(&self, file: &Path) -> bool {
        let stamps = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.is_file() && stamps.keys().any(|read| is_same_file(read, file))
    }

    /// Whether nothing was read.
    pub fn is_empty(&self) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
    }

    /// Whether anything has changed since it was read, or since this was last asked.
    pub fn refresh(&self) -> bool {
        let mut stamps = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        stamps.iter_mut().fold(false, |changed, (path, old)| changed | (std::mem::replace(old, stamp(path)) != *old))
    }
}

/// A folder on the disk, as a tree of files.
pub struct DiskFiles {
    root: PathBuf,
    is_asset_folder: bool,
    stamps: Stamps,
}

impl DiskFiles {
    /// The tree that starts in a file's folder and may reach anywhere, and that file's path in it.
    pub fn around(file: &Path) -> (Self, String) {
        let (root, name) = match (file.parent(), file.file_name()) {
            (Some(folder), Some(name)) => (folder, name),
            _ => (Path::new(""), file.as_os_str()),
        };
        let files = Self { root: root.to_owned(), is_asset_folder: false, stamps: Stamps::default() };
        (files, name.to_string_lossy().into_owned())
    }

    /// A game's asset folder, which nothing in it may reach out of.
    pub fn inside(asset_folder: &Path, stamps: Stamps) -> Self {
        Self { root: asset_folder.to_owned(), is_asset_folder: true, stamps }
    }

    /// The same, with what is read noted in `stamps`.
    #[must_use]
    pub fn noting(self, stamps: Stamps) -> Self {
        Self { stamps, ..self }
    }

    /// Whether this file is among those that have been read.
    pub fn has_read(&self, file: &Path) -> bool {
        self.stamps.has(file)
    }

    /// The bytes of a file or a pipe, or why not.
    pub fn read_whole(path: &Path) -> Result<Vec<u8>, String> {
        let cause = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => "there is no such file".to_owned(),
            _ if path.is_dir() => "this is a folder, not a file".to_owned(),
            _ => error.to_string(),
        };
        let too_large = || format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        let file = File::open(path).map_err(cause)?;
        let length = file.metadata().map_err(cause)?.len();
        if length > MAX_FILE_BYTES {
            return Err(too_large());
        }
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(cause)?;
        if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
    }

    /// The path of every file that a release would embed, sorted.
    pub fn all_paths(&self) -> Vec<String> {
        let (mut files, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(prefix) = folders.pop() {
            for path in self.list(&prefix).iter().map(|name| format!("{prefix}{name}")) {
                if !self.root.join(&path).is_dir() {
                    files.push(path);
                } else if prefix.matches('/').count() < DEEPEST {
                    folders.push(path + "/");
                }
            }
        }
        files.sort();
        files
    }
}

impl Files for DiskFiles {
    fn read(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        let path = self.root.join(path);
        self.stamps.note(&path);
        // A map could name a device or a pipe, which would never end.
        if fs::metadata(&path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
            return Err("this is not an ordinary file".to_owned());
        }
        Self::read_whole(&path).map(Cow::Owned)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let folder = Path::new(".").join(&self.root).join(folder);
        self.stamps.note(&folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        names.filter(|name| !(self.is_asset_folder && name.starts_with('.'))).collect()
    }

    fn reaches_outside(&self) -> bool {
        !self.is_asset_folder
    }

    fn show(&self, path: &str) -> String {
        if self.is_asset_folder { format!("assets/{path}") } else { self.root.join(path).display().to_string() }
    }
}
