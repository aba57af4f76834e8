//! Trees of files, on the disk or in memory.

mod disk;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Read, Seek, SeekFrom};
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

pub use disk::{DiskFiles, is_same_file};

/// No file that Hoiho reads may be larger. A 4096x4096 map of several layers, saved as CSV, fits.
pub const MAX_FILE_BYTES: u64 = 512 << 20;

/// Why a file that is there cannot be had.
pub(crate) const HIDDEN: &str = "a name that begins with a dot is left out of the assets; rename it";

/// A tree of files. Paths are written with `/`, and start at its root.
pub trait Files: Send + Sync + 'static {
    /// The bytes of a file, or why not. It refuses one of more than [`MAX_FILE_BYTES`] without reading it.
    fn read(&self, path: &str) -> Result<Contents, String>;

    /// The same file, to be read a little at a time.
    fn open(&self, path: &str) -> Result<Reel, String> {
        self.read(path).map(Reel::Memory)
    }

    /// False for a file that must be downloaded before it is read. Asking begins that.
    fn has_arrived(&self, _path: &str) -> bool {
        true
    }

    /// A shader as it was compiled for a release.
    fn compiled(&self, _path: &str) -> Option<crate::Compiled> {
        None
    }

    /// The names in a folder, in their true letter case. A folder's path and name end in `/`, and the root is `""`.
    fn list(&self, folder: &str) -> Vec<String>;

    /// The files and folders that have changed since they were read, or since this was last asked.
    fn changes(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether [`changes`](Self::changes) can ever name any.
    fn can_change(&self) -> bool {
        false
    }

    /// Whether paths may leave the root. Those of an asset folder may not: a release holds only what is inside.
    fn reaches_outside(&self) -> bool {
        false
    }

    /// A path as a message should show it.
    fn show(&self, path: &str) -> String;
}

/// The bytes of a file. Clones share them.
#[derive(Clone)]
pub enum Contents {
    /// Inside the program.
    Embedded(&'static [u8]),
    /// Read into memory.
    Read(Arc<Vec<u8>>),
}

impl From<Vec<u8>> for Contents {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Read(Arc::new(bytes))
    }
}

impl Deref for Contents {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Embedded(bytes) => bytes,
            Self::Read(bytes) => bytes,
        }
    }
}

impl AsRef<[u8]> for Contents {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

/// A file that is read as it is played, and not held in memory for that.
#[derive(Clone)]
#[allow(missing_docs)]
pub enum Reel {
    Memory(Contents),
    Disk { path: PathBuf, length: u64 },
}

impl Reel {
    pub(crate) fn length(&self) -> u64 {
        match self {
            Self::Memory(bytes) => bytes.len() as u64,
            Self::Disk { length, .. } => *length,
        }
    }

    /// The memory that it keeps.
    pub(crate) fn bytes(&self) -> usize {
        if let Self::Memory(Contents::Read(bytes)) = self { bytes.len() } else { 0 }
    }

    #[cfg(feature = "mp3")]
    pub(crate) fn whole(&self) -> Result<Contents, String> {
        match self {
            Self::Memory(bytes) => Ok(bytes.clone()),
            Self::Disk { path, .. } => DiskFiles::read_whole(path).map(Contents::from),
        }
    }

    /// A place in it, at the start.
    pub(crate) fn track(&self) -> Result<Box<dyn Track>, String> {
        Ok(match self {
            Self::Memory(bytes) => Box::new(Cursor::new(bytes.clone())),
            Self::Disk { path, .. } => Box::new(File::open(path).map_err(|error| error.to_string())?),
        })
    }
}

pub(crate) trait Track: Read + Seek + Send {
    /// Adds up to this many bytes from a place to a buffer. There are fewer at the end of the file.
    fn read_at(&mut self, at: u64, count: usize, buffer: &mut Vec<u8>) -> Result<(), String> {
        self.seek(SeekFrom::Start(at)).map_err(|error| error.to_string())?;
        buffer.reserve(count.min(1 << 16));
        Read::take(self, count as u64).read_to_end(buffer).map(drop).map_err(|error| error.to_string())
    }

    fn bytes_at(&mut self, at: u64, count: usize) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        self.read_at(at, count, &mut bytes).map(|()| bytes)
    }
}

impl<T: Read + Seek + Send> Track for T {}

/// Files held in memory, as a test's are.
#[derive(Clone, Default)]
pub struct MemoryFiles {
    /// Put before each path in messages.
    pub prefix: &'static str,
    /// The bytes, by path.
    pub files: BTreeMap<String, Contents>,
}

impl MemoryFiles {
    /// What [`Files::list`] gives for a folder, from the paths in order, starting with the first in that folder.
    pub fn names_in<'a>(folder: &str, paths: impl Iterator<Item = &'a str>) -> Vec<String> {
        let inside = paths.map_while(|path| path.strip_prefix(folder));
        let mut names: Vec<&str> = inside.filter_map(|rest| rest.split_inclusive('/').next()).collect();
        names.dedup();
        names.into_iter().map(str::to_owned).collect()
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> Result<Contents, String> {
        self.files.get(path).cloned().ok_or_else(|| "there is no such file".to_owned())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        Self::names_in(folder, self.files.range(folder.to_owned()..).map(|(path, _)| path.as_str()))
    }

    fn show(&self, path: &str) -> String {
        format!("{}{path}", self.prefix)
    }
}

/// The extension of a path, in lower case.
pub(crate) fn extension(path: &str) -> String {
    split(path).1.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_ascii_lowercase())
}

/// A path's folder, with its `/` unless it is the root, and its name.
pub(crate) fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
