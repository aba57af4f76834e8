//! Translations: `languages/de.ftl`, or any number of files in `languages/de/`.

mod check;
#[cfg(feature = "translations")]
mod fluent;

use std::collections::BTreeMap;

use hoiho_core::Error;
use hoiho_core::assets::{Language, Messages, without_extension};

use crate::files::extension;
use crate::{AssetFolder, Loader};

pub(crate) const FOLDER: &str = "languages/";

/// Where a message stands in a file, and its source.
pub(crate) struct Entry {
    pub place: String,
    pub source: String,
}

/// A language, and its messages by their keys.
pub(crate) type Read = (Language, BTreeMap<String, Entry>);

pub(crate) fn is_translation(path: &str) -> bool {
    extension(path) == "ftl"
}

impl AssetFolder {
    pub(crate) fn codes_of_languages(&self) -> Vec<String> {
        let listing = self.listing(FOLDER);
        let codes = listing.iter().filter(|_| self.has("", FOLDER)).filter_map(|name| match name.strip_suffix('/') {
            Some(code) => self.listing(&format!("{FOLDER}{name}")).iter().any(|it| is_translation(it)).then_some(code),
            None => is_translation(name).then(|| without_extension(name)),
        });
        let mut codes = Vec::from_iter(codes.map(str::to_owned));
        codes.sort_unstable();
        codes.dedup();
        codes
    }
}

impl Loader {
    /// Whatever is wrong is among the language's faults.
    pub(crate) fn language(&mut self, code: &str) -> Read {
        self.inputs.awaits_files = true;
        let (folder, beside) = (format!("{FOLDER}{code}/"), self.folder.listing(FOLDER));
        let beside = beside.iter().filter(|name| without_extension(name) == code).map(|name| format!("{FOLDER}{name}"));
        let inside = Vec::from_iter(self.folder.listing(&folder).iter().map(|name| format!("{folder}{name}")));
        let paths = Vec::from_iter(beside.chain(inside).filter(|path| is_translation(path)));
        self.read_language(code, &paths).unwrap_or_else(|fault| {
            (
                Language { code: code.to_owned(), is_rtl: false, messages: Box::new(Silence), faults: vec![fault] },
                BTreeMap::new(),
            )
        })
    }

    #[cfg(not(feature = "translations"))]
    fn read_language(&mut self, _: &str, paths: &[String]) -> Result<Read, Error> {
        Err(self.error(paths.first().map_or(FOLDER, String::as_str), crate::loader::needs_feature("translations")))
    }
}

/// The messages of a language that could not be read.
struct Silence;

impl Messages for Silence {
    fn write(&self, _: &str, _: &[(&str, String)]) -> Option<(String, Option<Error>)> {
        None
    }

    fn place_of(&self, _: &str) -> String {
        String::new()
    }
}
