//! One asset being loaded: the files that it reads, and how it finds those that other files refer to.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::assets::without_extension;
use hoiho_core::base::{did_you_mean, error_in};

use crate::files::{HIDDEN, extension, split};
use crate::{AssetFolder, Contents, Files, is_asset};

/// More would bury the other files' warnings.
const MOST_WARNINGS: usize = 20;

/// Reads one asset, of any kind, with all that it refers to.
pub struct Loader {
    pub(crate) folder: Arc<AssetFolder>,
    pub(crate) inputs: Inputs,
    warnings: usize,
}

/// What an asset was made from, and so when it must be made again.
#[derive(Clone, Default)]
pub(crate) struct Inputs {
    pub files: BTreeSet<String>,
    /// Whether it looked for a file that may yet come.
    pub awaits_files: bool,
}

impl Loader {
    /// A loader for a tree from which nothing has been read.
    pub fn new(files: &(impl Files + Clone)) -> Self {
        Self::of(AssetFolder::alone(files.clone()))
    }

    /// A loader that shares what others of the folder have read.
    pub fn of(folder: Arc<AssetFolder>) -> Self {
        Self { folder, inputs: Inputs::default(), warnings: 0 }
    }

    pub(crate) fn show(&self, path: &str) -> String {
        self.folder.files().show(path)
    }

    pub(crate) fn error(&self, path: &str, cause: impl Display) -> Error {
        error_in(self.show(path), cause)
    }

    /// Reports a fault that the file's editor would put up with. It is worded only if it will be shown.
    pub(crate) fn warn(&mut self, warning: impl FnOnce() -> Error) {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            self.folder.warn(warning());
        }
    }

    pub(crate) fn warn_of(&mut self, path: &str, cause: impl Display) {
        let shown = self.show(path);
        self.warn(|| error_in(shown, cause));
    }

    /// A file that must hold something.
    pub fn read(&mut self, path: &str) -> Result<Contents, Error> {
        Some(self.read_any(path)?).filter(|it| !it.is_empty()).ok_or_else(|| self.error(path, "the file is empty"))
    }

    pub(crate) fn read_any(&mut self, path: &str) -> Result<Contents, Error> {
        self.inputs.files.insert(path.to_owned());
        self.folder.read(path).map_err(|cause| self.error(path, cause))
    }

    /// The path that a reference in the file `from` stands for, or the rest of a sentence that says why there is none.
    ///
    /// Names are held against the folder's listing, so a wrong letter case fails on Windows as it would on the web.
    pub(crate) fn resolve(&mut self, from: &str, reference: &str) -> Result<String, String> {
        let forward = reference.replace('\\', "/");
        self.follow(from, &forward).map_err(|miss| {
            self.inputs.awaits_files = true;
            let moved = self.moved_file(from, split(&forward).1).map(|path| did_you_mean(&path, [&path]));
            match miss {
                Miss::Outside => {
                    let advice = moved.as_deref().unwrap_or("; move it inside");
                    format!("\"{reference}\", which is outside the assets folder{advice}")
                }
                Miss::NotIn(_, name) if name.starts_with('.') && !self.folder.files().reaches_outside() => {
                    format!("\"{reference}\", but {HIDDEN}")
                }
                Miss::NotIn(folder, name) => {
                    let listing = self.folder.listing(&folder);
                    let mut folders = listing.iter().filter_map(|other| other.strip_suffix('/'));
                    let in_other_case = folders.find(|other| other.eq_ignore_ascii_case(name));
                    let mended =
                        in_other_case.map(|other| forward.replacen(&format!("{name}/"), &format!("{other}/"), 1));
                    let moved = mended.map(|path| did_you_mean(&path, [&path])).or(moved);
                    // A font's own name is near that of its lost picture, and no help.
                    let is_alike = |other: &&String| !is_asset(name) || extension(other) == extension(name);
                    let near =
                        || did_you_mean(name, listing.iter().filter(is_alike).map(|it| it.trim_end_matches('/')));
                    format!("\"{reference}\", which is not there{}", moved.unwrap_or_else(near))
                }
            }
        })
    }

    /// As [`resolve`](Self::resolve), but a picture that is not where the file says is looked for beside it too:
    /// exporters write whole paths of the artist's machine.
    pub(crate) fn resolve_beside(&mut self, from: &str, reference: &str) -> Result<String, String> {
        let name = reference.rsplit(['/', '\\']).next().unwrap_or_default();
        let found = [&*reference.replace('\\', "/"), name].into_iter().find_map(|it| self.follow(from, it).ok());
        found.map_or_else(|| self.resolve(from, reference), Ok)
    }

    fn follow<'a>(&self, from: &str, reference: &'a str) -> Result<String, Miss<'a>> {
        let files = self.folder.files();
        if reference.starts_with('/') || reference.get(1..3) == Some(":/") {
            let (folder, name) = split(reference);
            return match files.reaches_outside() {
                true if self.folder.has(folder, name) => Ok(reference.to_owned()),
                true => Err(Miss::NotIn(folder.to_owned(), name)),
                false => Err(Miss::Outside),
            };
        }
        let mut path: Vec<&str> = from.split('/').collect();
        path.pop();
        for name in reference.split('/').filter(|name| !matches!(*name, "" | ".")) {
            if name != ".." {
                let folder: String = path.iter().flat_map(|name| [name, "/"]).collect();
                if !self.folder.has(&folder, name) && !self.folder.has(&folder, &format!("{name}/")) {
                    return Err(Miss::NotIn(folder, name));
                }
            } else if path.pop_if(|last| *last != "..").is_some() {
                continue;
            } else if !files.reaches_outside() {
                return Err(Miss::Outside);
            }
            path.push(name);
        }
        Ok(path.join("/"))
    }

    /// The way from `from` to a file of this name that lies beside it, or elsewhere in the asset folder.
    fn moved_file(&self, from: &str, name: &str) -> Option<String> {
        let folder = split(from).0;
        let beside = self.folder.listing(folder);
        if let Some(name) = beside.iter().find(|other| other.eq_ignore_ascii_case(name)) {
            return Some(name.clone());
        }
        let Some(path) = self.folder.path_named(name) else {
            // Someone has saved a picture in another format.
            let is_picture = |name: &str| crate::folder::is_plain_picture(name);
            let is_twin = |other: &&String| without_extension(other) == without_extension(name) && is_picture(other);
            return beside.iter().find(is_twin).filter(|_| is_picture(name)).cloned();
        };
        let shared = folder.split_inclusive('/').zip(path.split_inclusive('/')).take_while(|(a, b)| a == b);
        let shared: usize = shared.map(|(name, _)| name.len()).sum();
        Some("../".repeat(folder[shared..].matches('/').count()) + &path[shared..])
    }
}

enum Miss<'a> {
    Outside,
    /// A folder, and the name that it lacks.
    NotIn(String, &'a str),
}

/// Why a format cannot be read in this build.
pub fn needs_feature(feature: &str) -> String {
    format!(
        "reading this needs Hoiho's \"{feature}\" feature, which is off; run `cargo add hoiho --features {feature}`"
    )
}
