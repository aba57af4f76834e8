//! RON, which is written much as Rust's values are.

use hoiho_core::Error;
use hoiho_core::base::error_at;
use ron::extensions::Extensions;
use ron::{Deserializer, Options};
use serde::de::{DeserializeOwned, Error as _, value};
use serde_path_to_error::Path;

use crate::wording::{in_field, plain_words};

pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Error> {
    let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut reader = Deserializer::from_str_with_options(text, &options).map_err(|it| error(file, it, None))?;
    let value = serde_path_to_error::deserialize(&mut reader);
    let value = value.map_err(|it| error(file, reader.span_error(it.inner().clone()), Some(it.path())))?;
    reader.end().map(|()| value).map_err(|it| error(file, reader.span_error(it), None))
}

fn error(file: &str, error: ron::error::SpannedError, field: Option<&Path>) -> Error {
    use ron::Error::*;

    let as_serde_says = |error: value::Error| plain_words(&error.to_string());
    let cause = match error.code {
        Eof => "the file is cut off".to_owned(),
        Message(message) => plain_words(&message),
        MissingStructField { field, .. } => as_serde_says(value::Error::missing_field(field)),
        DuplicateStructField { field, .. } => as_serde_says(value::Error::duplicate_field(field)),
        NoSuchEnumVariant { expected, found, .. } => as_serde_says(value::Error::unknown_variant(&found, expected)),
        NoSuchStructField { expected, found, .. } => as_serde_says(value::Error::unknown_field(&found, expected)),
        ExpectedInteger => "this is not a whole number".to_owned(),
        ExpectedFloat => "this is not a number".to_owned(),
        ExpectedBoolean => "this is not true or false".to_owned(),
        ExpectedString => "this is not text in quotes".to_owned(),
        ExpectedArray => "this is not a list in square brackets".to_owned(),
        IntegerOutOfBounds => "the number is out of range".to_owned(),
        InvalidValueForType { expected, found } => plain_words(&format!("invalid value: {found}, expected {expected}")),
        ExceededRecursionLimit => "this is nested too deep".to_owned(),
        other => {
            let message = other.to_string();
            let (first, rest) = message.split_at_checked(1).unwrap_or(("", &message));
            format!("the RON is broken in column {}: {}{rest}", error.span.end.col, first.to_lowercase())
        }
    };
    error_at(file, error.span.end.line, in_field(field, cause))
}
