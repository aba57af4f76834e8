//! Files on the disk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use hoiho_core::assets::lock;

use super::{Contents, Files, MAX_FILE_BYTES, Reel};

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
    #[cfg(unix)]
    let identity = |file: &Path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(file).ok().map(|metadata| (metadata.dev(), metadata.ino()))
    };
    #[cfg(not(unix))]
    let identity = |file: &Path| same_file::Handle::from_path(file).ok();
    // Opening a pipe would wait for ever.
    whole(one) == whole(other)
        || one.is_file() && other.is_file() && identity(one).zip(identity(other)).is_some_and(|(a, b)| a == b)
}

/// A folder on the disk, as a tree of files. Clones know what each other have read.
#[derive(Clone)]
pub struct DiskFiles {
    root: PathBuf,
    is_asset_folder: bool,
    /// How files and folders stood just before they were read.
    stamps: Arc<Mutex<BTreeMap<String, Stamp>>>,
}

impl DiskFiles {
    /// The tree that starts in a file's folder and may reach anywhere, and that file's path in it.
    pub fn around(file: &Path) -> (Self, String) {
        let (root, name) = match (file.parent(), file.file_name()) {
            (Some(folder), Some(name)) => (folder, name),
            _ => (Path::new(""), file.as_os_str()),
        };
        (Self { is_asset_folder: false, ..Self::inside(root) }, name.to_string_lossy().into_owned())
    }

    /// A game's asset folder, which nothing in it may reach out of.
    pub fn inside(asset_folder: &Path) -> Self {
        Self { root: asset_folder.to_owned(), is_asset_folder: true, stamps: Arc::default() }
    }

    /// Whether this file is among those that have been read.
    pub fn has_read(&self, file: &Path) -> bool {
        file.is_file() && lock(&self.stamps).keys().any(|read| is_same_file(&self.place_of(read), file))
    }

    /// The bytes of a file or a pipe, or why not.
    pub fn read_whole(path: &Path) -> Result<Vec<u8>, String> {
        let (file, length) = open(path)?;
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| cause(path, &error))?;
        within_limit(bytes.len() as u64).map(|_| bytes)
    }

    fn place_of(&self, path: &str) -> PathBuf {
        Path::new(".").join(&self.root).join(path)
    }

    /// Where a file or folder is that is about to be read.
    fn noted(&self, path: &str) -> PathBuf {
        let place = self.place_of(path);
        lock(&self.stamps).entry(path.to_owned()).or_insert_with(|| stamp(&place));
        place
    }

    fn ordinary_file(&self, path: &str) -> Result<PathBuf, String> {
        let place = self.noted(path);
        match fs::metadata(&place) {
            // A map could name a device or a pipe, which would never end.
            Ok(found) if !found.is_file() && !found.is_dir() => Err("this is not an ordinary file".to_owned()),
            Err(_) if place.is_symlink() => Err("this is a link that leads to no file".to_owned()),
            _ => Ok(place),
        }
    }

    /// Whether a link in a folder leads to one that holds it, or any folder on the way to it.
    fn leads_back(&self, folder: &str, link: &Path) -> bool {
        let on_the_way = folder.match_indices('/').map(|(slash, _)| &folder[..slash]).chain([""]);
        let mut real = on_the_way.filter_map(|folder| self.place_of(folder).canonicalize().ok());
        link.canonicalize().is_ok_and(|target| real.any(|folder| folder.starts_with(&target)))
    }
}

fn cause(path: &Path, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ if path.is_dir() => "this is a folder, not a file".to_owned(),
        _ => error.to_string(),
    }
}

fn within_limit(length: u64) -> Result<u64, String> {
    let too_large = || format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
    (length <= MAX_FILE_BYTES).then_some(length).ok_or_else(too_large)
}

fn open(path: &Path) -> Result<(File, u64), String> {
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
    let (length, file) = opened.map_err(|error| cause(path, &error))?;
    Ok((file, within_limit(length)?))
}

impl Files for DiskFiles {
    fn read(&self, path: &str) -> Result<Contents, String> {
        Self::read_whole(&self.ordinary_file(path)?).map(Contents::from)
    }

    fn open(&self, path: &str) -> Result<Reel, String> {
        let path = self.ordinary_file(path)?;
        Ok(Reel::Disk { length: open(&path)?.1, path })
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.noted(folder)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| {
            let name = entry.file_name().into_string().unwrap_or_else(|name| name.to_string_lossy().into_owned());
            let kind = entry.file_type().ok().filter(|_| !(self.is_asset_folder && name.starts_with('.')))?;
            let is_linked_folder = kind.is_symlink() && entry.path().is_dir();
            if is_linked_folder && self.is_asset_folder && self.leads_back(folder, &entry.path()) {
                return None;
            }
            Some(if kind.is_dir() || is_linked_folder { name + "/" } else { name })
        });
        names.collect()
    }

    fn changes(&self) -> Vec<String> {
        // The lock is not held while the disk is asked, for a frame may want to read a file.
        let paths: Vec<String> = lock(&self.stamps).keys().cloned().collect();
        let has_changed = |path: &String| {
            let now = stamp(&self.place_of(path));
            lock(&self.stamps).insert(path.clone(), now) != Some(now)
        };
        paths.into_iter().filter(has_changed).collect()
    }

    fn can_change(&self) -> bool {
        true
    }

    fn reaches_outside(&self) -> bool {
        !self.is_asset_folder
    }

    fn show(&self, path: &str) -> String {
        if self.is_asset_folder { format!("assets/{path}") } else { self.root.join(path).display().to_string() }
    }
}
