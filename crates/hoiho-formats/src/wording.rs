//! Reading text into a type, with errors in words that someone who edits the file understands.

use std::fmt::Display;

use hoiho_core::Error;
use hoiho_core::base::{did_you_mean, error_at};
use serde::de::DeserializeOwned;
use serde_path_to_error::Path;

pub fn from_json<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Error> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader);
    let value = value.map_err(|error| json_error(file, text, error.inner(), Some(error.path())))?;
    reader.end().map(|()| value).map_err(|error| json_error(file, text, &error, None))
}

pub fn json_error(file: &str, text: &str, error: &serde_json::Error, field: Option<&Path>) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    // The parser takes half a number for a wrong one.
    let ends_in_number = cause == "invalid number" && !text.trim_end().ends_with(['}', ']']);
    let cause = match cause {
        _ if text.trim().is_empty() => "the file is empty".to_owned(),
        _ if error.is_eof() || ends_in_number => "the file is cut off".to_owned(),
        "recursion limit exceeded" => "this is nested more than 128 deep, which is the limit".to_owned(),
        _ if error.is_syntax() => format!("the JSON is broken in column {}: {cause}", error.column()),
        _ => in_field(field, plain_words(cause)),
    };
    error_at(file, error.line(), cause)
}

/// Such as `in enemies[2].speed: ...`.
pub fn in_field(field: Option<&Path>, cause: impl Display) -> String {
    match field.filter(|field| field.iter().len() > 0) {
        Some(field) => format!("in {}: {cause}", excerpt_of(120, &field.to_string())),
        None => cause.to_string(),
    }
}

/// One of serde's messages, without its names for Rust's types.
pub fn plain_words(message: &str) -> String {
    let quoted = |text: &str| excerpt_of(200, &text.replace('`', "\"")).into_owned();
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let after = |start: &str| found.strip_prefix(start);
    if let Some(name) = after("missing field ") {
        format!("{} is missing", quoted(name))
    } else if let Some(name) = after("duplicate field ") {
        format!("{} is there twice", quoted(name))
    } else if let Some(name) = after("unknown variant ").or(after("unknown field ")) {
        let hint = did_you_mean(name.trim_matches('`'), expected.split('`').skip(1).step_by(2));
        format!("{} is not {}{hint}", quoted(name), quoted(expected))
    } else if let Some(count) = after("invalid length ") {
        let wanted = expected.split(' ').find(|word| word.parse::<usize>().is_ok());
        format!("the list has {count} items, and must have {}", wanted.unwrap_or("another number"))
    } else if let Some(value) = after("invalid type: ").or(after("invalid value: ")) {
        format!("{} is not {}", value_in_words(value), type_in_words(expected))
    } else if message.starts_with("data did not match any variant") {
        "this has none of the forms that it may have".to_owned()
    } else {
        excerpt_of(200, message).into_owned()
    }
}

fn value_in_words(value: &str) -> String {
    match value {
        "sequence" => "a list".to_owned(),
        "map" => "a group of fields".to_owned(),
        "unit value" | "null" => "null".to_owned(),
        "unit variant" => "a name alone".to_owned(),
        _ => match value.strip_prefix("string ") {
            Some(text) => format!("the text {}", excerpt_of(40, text)),
            None => value.split('`').nth(1).unwrap_or(value).to_owned(),
        },
    }
}

fn type_in_words(expected: &str) -> &str {
    match expected {
        "u8" => "a whole number from 0 to 255",
        "i8" => "a whole number from -128 to 127",
        "u16" => "a whole number from 0 to 65535",
        "i16" => "a whole number from -32768 to 32767",
        "u32" => "a whole number from 0 to 4294967295",
        "i32" => "a whole number from -2147483648 to 2147483647",
        "u64" | "u128" | "usize" => "a whole number of 0 or more",
        "i64" | "i128" | "isize" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a string" => "text",
        "a character" => "one letter",
        "variant identifier" => "one of the choices",
        "a map" => "a group of fields",
        _ if expected.starts_with("enum ") => "one of the choices",
        _ if expected.starts_with("struct ") => "a group of fields",
        _ if ["sequence", "array", "tuple"].iter().any(|word| expected.contains(word)) => "a list",
        _ => expected,
    }
}

/// As much of a value as a message has room for.
pub fn excerpt_of(letters: usize, text: &str) -> std::borrow::Cow<'_, str> {
    text.char_indices().nth(letters).map_or(text.into(), |(end, _)| format!("{}...", &text[..end]).into())
}
