//! A game's own files: tables of enemies, dialogue, or anything else.

mod cell;
#[cfg(feature = "csv")]
mod csv;
#[cfg(feature = "ron")]
mod ron;
mod spelling;

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::assets::{AssetId, DataFile, DataHandle};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use self::spelling::Spelt;
use crate::files::extension;
use crate::text::exact_text;
use crate::wording::from_json;

/// A file in the game's `assets` folder, read as a `T` by [`Tick::data`](hoiho_core::Tick::data).
///
/// A JSON, TOML, RON or CSV file can be read as any `#[state]` type that has its shape. Any file at all can be read as
/// `Data<str>`, which gives its text, or as `Data<[u8]>`, which gives its bytes.
///
/// It is only a name, so it can be a constant, or part of the state.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Data<T: ?Sized> {
    id: AssetId,
    #[serde(skip)]
    value: PhantomData<fn() -> Box<T>>,
}

impl<T: FromFile + ?Sized> Data<T> {
    /// The file of this name in `assets`. The extension may be left out.
    ///
    /// The name may include folders, written with `/`. Letter case matters everywhere.
    pub const fn named(name: &'static str) -> Self {
        Self { id: AssetId::named(name), value: PhantomData }
    }
}

impl<T: ?Sized> Clone for Data<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for Data<T> {}

impl<T: ?Sized> PartialEq for Data<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<T: ?Sized> Eq for Data<T> {}

impl<T: ?Sized> fmt::Debug for Data<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Data({})", self.id)
    }
}

impl<T: FromFile + ?Sized> DataHandle for Data<T> {
    type Value = T;

    fn id(self) -> AssetId {
        self.id
    }

    fn parse(file: &DataFile) -> Result<Arc<T>, Error> {
        T::from_file(&file.shown, (*file.bytes).as_ref())
    }
}

/// What a [`Data`] file can be read as: any `#[state]` type or collection of them, `str` or `[u8]`.
#[diagnostic::on_unimplemented(note = "write `#[state]` above the type")]
pub trait FromFile: Send + Sync + 'static {
    #[doc(hidden)]
    fn from_file(file: &str, bytes: &[u8]) -> Result<Arc<Self>, Error>;
}

impl FromFile for [u8] {
    fn from_file(_: &str, bytes: &[u8]) -> Result<Arc<Self>, Error> {
        Ok(bytes.into())
    }
}

impl FromFile for str {
    fn from_file(file: &str, bytes: &[u8]) -> Result<Arc<Self>, Error> {
        text_of(file, bytes).map(Arc::from)
    }
}

impl<T: DeserializeOwned + Send + Sync + 'static> FromFile for T {
    fn from_file(file: &str, bytes: &[u8]) -> Result<Arc<Self>, Error> {
        let value = match is_structured(file) {
            true => parse(file, bytes).map(|Spelt(value)| value),
            false => cell::from_plain_file(file, bytes),
        };
        value.map(Arc::new)
    }
}

/// Lines end the same way on every system, whatever git has done to them.
fn text_of(file: &str, bytes: &[u8]) -> Result<String, Error> {
    Ok(exact_text(file, bytes)?.replace("\r\n", "\n").replace('\r', "\n"))
}

fn parse<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Error> {
    let text = text_of(file, bytes)?;
    match extension(file).as_str() {
        "json" => from_json(file, &text),
        #[cfg(feature = "toml")]
        "toml" => from_toml(file, &text),
        #[cfg(feature = "ron")]
        "ron" => ron::parse(file, &text),
        #[cfg(feature = "csv")]
        "csv" | "tsv" => csv::parse(file, &text),
        other => Err(hoiho_core::base::error_in(file, crate::loader::needs_feature(&other.replace("tsv", "csv")))),
    }
}

#[cfg(feature = "toml")]
fn from_toml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Error> {
    use crate::wording::{in_field, plain_words};

    let at = |error: &toml::de::Error, cause: String| {
        hoiho_core::base::error_at(file, crate::text::line_at(text, error.span().map_or(0, |span| span.start)), cause)
    };
    let reader = toml::Deserializer::parse(text);
    let reader = reader.map_err(|error| at(&error, format!("the TOML is broken: {}", error.message())))?;
    let value = serde_path_to_error::deserialize(reader);
    value.map_err(|error| at(error.inner(), in_field(Some(error.path()), plain_words(error.inner().message()))))
}

pub(crate) fn is_structured(path: &str) -> bool {
    ["json", "toml", "ron", "csv", "tsv"].contains(&extension(path).as_str())
}

/// Finds the faults that a file would have as any type.
pub(crate) fn check_syntax(file: &str, bytes: &[u8]) -> Result<(), Error> {
    if is_structured(file) { parse::<IgnoredAny>(file, bytes).map(drop) } else { Ok(()) }
}
