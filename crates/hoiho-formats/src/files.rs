//! Finding the files that other files refer to, with the same answer on every system.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::base::{did_you_mean, error_in};
use hoiho_draw::Texture;

/// No file that Hoiho reads may be larger. A 4096x4096 map of several layers, saved as CSV, fits.
pub const MAX_FILE_BYTES: u64 = 512 << 20;

/// A tree of files. Paths are written with `/`, and start at its root.
pub trait Files {
    /// The bytes of a file, or why not. It refuses one of more than [`MAX_FILE_BYTES`] without reading it.
    fn read(&self, path: &str) -> Result<Cow<'_, [u8]>, String>;

    /// The names in a folder (`""` is the root), in their true letter case. Nothing, if it is not there.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Whether paths may leave the root. Those of an asset folder may not: a release holds only what is inside.
    fn reaches_outside(&self) -> bool {
        false
    }

    /// A path as a message should show it.
    fn show(&self, path: &str) -> String;
}

/// Files held in memory: those embedded in a release, or a test's.
#[derive(Default)]
pub struct MemoryFiles {
    /// Put before each path in messages.
    pub prefix: &'static str,
    /// The bytes, by path.
    pub files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        self.files.get(path).map(|bytes| Cow::Borrowed(&**bytes)).ok_or_else(|| "there is no such file".to_owned())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let inside = self.files.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let mut names: Vec<String> = inside.filter_map(|rest| rest.split('/').next()).map(str::to_owned).collect();
        names.dedup();
        names
    }

    fn show(&self, path: &str) -> String {
        format!("{}{path}", self.prefix)
    }
}

/// Reads files of every kind from one tree. A picture that several files use is decoded once.
pub struct Loader<'a> {
    pub(crate) files: &'a dyn Files,
    pub(crate) images: BTreeMap<String, Arc<Texture>>,
    listings: RefCell<BTreeMap<String, Rc<BTreeSet<String>>>>,
}

impl<'a> Loader<'a> {
    /// A loader that has read nothing yet.
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, images: BTreeMap::new(), listings: RefCell::default() }
    }

    pub(crate) fn error(&self, path: &str, cause: impl std::fmt::Display) -> Error {
        error_in(self.files.show(path), cause)
    }

    pub(crate) fn read(&self, path: &str) -> Result<Cow<'a, [u8]>, Error> {
        match self.files.read(path) {
            Ok(bytes) if bytes.is_empty() => Err(self.error(path, "the file is empty")),
            read => read.map_err(|cause| self.error(path, cause)),
        }
    }

    /// The names in a folder. It is listed once, though a tileset may name a thousand pictures in it.
    pub(crate) fn listing(&self, folder: &str) -> Rc<BTreeSet<String>> {
        let list = || Rc::new(self.files.list(folder).into_iter().collect());
        self.listings.borrow_mut().entry(folder.to_owned()).or_insert_with(list).clone()
    }

    /// The path that a reference in the file `from` stands for, or the rest of a sentence that says why there is none.
    ///
    /// Names are held against the folder's listing, so a wrong letter case fails on Windows as it would on the web.
    pub fn resolve(&self, from: &str, reference: &str) -> Result<String, String> {
        let forward = reference.replace('\\', "/");
        let absolute = forward.starts_with('/') || forward.get(1..3) == Some(":/");
        let outside = || format!("\"{reference}\", which is outside the assets folder; move it inside");
        if absolute {
            return if self.files.reaches_outside() { Ok(forward) } else { Err(outside()) };
        }
        let mut path: Vec<&str> = from.split('/').collect();
        path.pop();
        for name in forward.split('/').filter(|name| !matches!(*name, "" | ".")) {
            if name != ".." {
                let listing = self.listing(&path.join("/"));
                if !listing.contains(name) {
                    return Err(format!("\"{reference}\", which is not there{}", did_you_mean(name, &*listing)));
                }
            } else if path.pop_if(|last| *last != "..").is_some() {
                continue;
            } else if !self.files.reaches_outside() {
                return Err(outside());
            }
            path.push(name);
        }
        Ok(path.join("/"))
    }
}

/// The extension of a path, in lower case.
pub(crate) fn extension(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_ascii_lowercase())
}
