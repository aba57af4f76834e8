//! Finding an asset by its handle. The answer is kept, so a name means one thing for as long as the assets last.

use std::fmt;
use std::sync::Arc;

use hoiho_draw::shader::Program;
use xxhash_rust::xxh3::xxh3_64;

use super::font::FontData;
use super::map::Level;
use super::sound::SoundData;
use super::{Artwork, AssetId, DataFile, Language, Lazy, Memo};
use crate::base::{Error, did_you_mean};

/// The kinds of asset. Each has names of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Kind {
    Image,
    Map,
    Font,
    Sound,
    Data,
    Shader,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["image", "map", "font", "sound", "data file", "shader"][*self as usize])
    }
}

impl Kind {
    /// The error for a name that is none of those known.
    pub fn missing(self, id: AssetId, known: &[impl AsRef<str>]) -> Error {
        let name = id.name();
        if name.is_empty() {
            return Error::new(format_args!("assets: a stored {self} (id {:016x}) is not there", id.hash));
        }
        let file = |path| str::rsplit(path, '/').next();
        let elsewhere = known.iter().map(AsRef::as_ref).filter(|known| file(known) == file(name)).min();
        let hint = elsewhere.map_or_else(|| did_you_mean(name, known), |path| did_you_mean(path, [path]));
        let hint = if hint.is_empty() { "; put its file in the assets folder" } else { &hint };
        Error::new(format_args!("assets: there is no {self} named \"{name}\"{hint}"))
    }
}

/// Where assets come from when they are first named.
#[allow(missing_docs)]
pub trait Source: Send + Sync {
    fn image(&self, id: AssetId) -> Result<Arc<Artwork>, Error>;
    fn map(&self, id: AssetId) -> Result<Level, Error>;
    /// A map that has the tiles of a tileset, or of a map.
    fn tileset(&self, id: AssetId) -> Result<Level, Error>;
    fn font(&self, id: AssetId) -> Result<Arc<FontData>, Error>;
    fn sound(&self, id: AssetId) -> Result<Arc<Lazy<SoundData>>, Error>;
    fn data(&self, id: AssetId) -> Result<Arc<DataFile>, Error>;
    fn shader(&self, id: AssetId) -> Result<Arc<Program>, Error>;

    /// The codes of the languages that have files, in order.
    fn language_codes(&self) -> Vec<String>;
    fn language(&self, code: &str) -> Arc<Language>;

    /// The name behind a handle.
    fn name_of(&self, id: AssetId) -> Option<String>;

    /// The assets in a folder, and in those below it.
    fn inside(&self, folder: &str) -> Result<Vec<(Kind, AssetId)>, Error>;

    /// What is wrong with files that were used all the same. Each is handed out once.
    fn warnings(&self) -> Vec<Error>;
}

type Find<T> = fn(&dyn Source, AssetId) -> Result<T, Error>;

/// The assets of one kind that have been asked for.
pub(crate) struct Catalog<T> {
    kind: Kind,
    source: Option<(Arc<dyn Source>, Find<T>)>,
    answers: Memo<(AssetId, Result<T, Error>)>,
}

impl<T: Clone> Catalog<T> {
    pub fn new(kind: Kind, source: Option<&Arc<dyn Source>>, find: Find<T>) -> Self {
        Self { kind, source: source.map(|source| (source.clone(), find)), answers: Memo::default() }
    }

    /// An asset answers to its path both with and without the extension.
    pub fn add(&self, path: &str, asset: &T) -> AssetId {
        let [_, id] = [without_extension(path), path].map(|name| {
            let id = AssetId::from(xxh3_64(name.as_bytes()));
            self.answers.get(id.hash, || (id, Ok(asset.clone()))).0
        });
        id
    }

    #[inline]
    pub fn get(&self, id: AssetId) -> Result<&T, &Error> {
        self.answers.get(id.hash, || (id, self.find(id))).1.as_ref()
    }

    #[cold]
    fn find(&self, id: AssetId) -> Result<T, Error> {
        let (source, find) = self.source.as_ref().ok_or_else(|| self.kind.missing(id, &[""; 0]))?;
        find(&**source, id)
    }

    /// Those that have been found.
    pub fn found(&self) -> impl Iterator<Item = (AssetId, &T)> {
        self.answers.iter().filter_map(|(_, (id, answer))| Some((*id, answer.as_ref().ok()?)))
    }

    /// Takes over what `older` had found and this cannot, and returns why it cannot.
    pub fn keep_lost(&self, older: &Self) -> Vec<Error> {
        let mut losses = Vec::new();
        for (id, old) in older.found() {
            let keep = |loss| {
                losses.push(loss);
                old.clone()
            };
            self.answers.get(id.hash, || (id, Ok(self.find(id).unwrap_or_else(keep))));
        }
        losses
    }
}

/// The short name of the asset at a path.
pub fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')).map_or(path, |(stem, _)| stem)
}
