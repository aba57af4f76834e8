//! The game's translations.

use std::sync::{Arc, OnceLock};

use super::Assets;
use crate::base::{Error, error_in};

/// One language's messages.
pub trait Messages: Send + Sync {
    /// The message for a key, if there is one, with its arguments filled in as far as that worked.
    fn write(&self, key: &str, arguments: &[(&str, String)]) -> Option<(String, Option<Error>)>;

    /// The file and the line of a key.
    fn place_of(&self, key: &str) -> String;
}

/// A language that the game has been translated to.
#[allow(missing_docs)]
pub struct Language {
    /// Such as `pt-BR`.
    pub code: String,
    pub is_rtl: bool,
    pub messages: Box<dyn Messages>,
    /// What is wrong with its files. The other messages work all the same.
    pub faults: Vec<Error>,
}

impl Language {
    /// The key of what a language calls itself.
    pub const NAME: &str = "language-name";
    /// The key of the fonts that have its letters, with commas between them.
    pub const FONTS: &str = "language-font";

    /// The error for one of those that is not there.
    pub fn missing_font(&self, name: &str) -> Error {
        error_in(self.messages.place_of(Self::FONTS), format_args!("there is no font named \"{name}\""))
    }

    /// The names of the fonts that it asks for.
    pub fn fonts(&self) -> Vec<String> {
        let (names, _) = self.messages.write(Self::FONTS, &[]).unwrap_or_default();
        names.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }
}

/// Each code, and its language once that has been asked for.
pub(super) type Languages = Vec<(String, OnceLock<Option<Arc<Language>>>)>;

impl Assets {
    fn languages(&self) -> &Languages {
        let codes = || self.source.iter().flat_map(|source| source.language_codes());
        self.languages.get_or_init(|| codes().map(|code| (code, OnceLock::new())).collect())
    }

    /// Of all the game's languages, in order.
    pub fn language_codes(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.languages().iter().map(|(code, _)| code.as_str())
    }

    pub(crate) fn language(&self, code: &str) -> Option<&Language> {
        let (_, language) = self.languages().iter().find(|(own, _)| own == code)?;
        language.get_or_init(|| Some(self.source.as_ref()?.language(code))).as_deref()
    }

    /// The game's language that best suits a code such as `pt_BR.UTF-8`, unless it has none of that tongue.
    pub fn nearest_language(&self, wanted: &str) -> Option<&str> {
        let parts_of = |code: &str| {
            let code = code.split(['.', '@']).next().unwrap_or_default().to_ascii_lowercase();
            let mut parts = Vec::from_iter(code.split(['-', '_']).map(str::to_owned));
            // Systems name Chinese by its country, and translators by its script.
            if parts[0] == "zh" && parts.iter().all(|part| part.len() < 4) {
                let is_traditional = parts.iter().any(|part| ["tw", "hk", "mo"].contains(&part.as_str()));
                parts.insert(1, if is_traditional { "hant" } else { "hans" }.to_owned());
            }
            parts
        };
        let wanted = parts_of(wanted);
        let alike = self.language_codes().map(|code| (code, parts_of(code))).filter(|(_, parts)| parts[0] == wanted[0]);
        let shared = |parts: &[String]| parts.iter().filter(|part| wanted.contains(part)).count();
        alike.min_by_key(|(_, parts)| (usize::MAX - shared(parts), parts.len())).map(|(code, _)| code)
    }
}
