//! A text file being read, and errors that name its lines.

use std::fmt::Display;

use hoiho_core::base::error_at;
use hoiho_core::{Color, Error};

pub struct Source<'a> {
    pub path: &'a str,
    /// The path as messages show it.
    pub shown: String,
    pub text: &'a str,
}

impl Source<'_> {
    /// An error on the line that holds this byte.
    pub fn error(&self, at: usize, cause: impl Display) -> Error {
        error_at(&self.shown, self.line_of(at), cause)
    }

    /// An error that arose in reading the text as JSON.
    pub fn json_error(&self, error: &serde_json::Error) -> Error {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        // The parser takes half a number for a wrong one.
        let ends_in_number = cause == "invalid number" && !self.text.trim_end().ends_with(['}', ']']);
        let cause = match cause {
            _ if error.is_eof() || ends_in_number => "the file is cut off".to_owned(),
            "recursion limit exceeded" => super::limits::too_deep(),
            _ if error.is_syntax() => format!("the JSON is broken in column {}: {cause}", error.column()),
            _ => cause.to_owned(),
        };
        error_at(&self.shown, error.line(), cause)
    }

    /// Where a piece that was borrowed from the text begins.
    pub fn offset_of(&self, piece: &str) -> Option<usize> {
        piece.as_ptr().addr().checked_sub(self.text.as_ptr().addr()).filter(|at| *at <= self.text.len())
    }

    fn line_of(&self, at: usize) -> usize {
        self.text.bytes().take(at).filter(|byte| *byte == b'\n').count() + 1
    }
}

/// `#rrggbb` or `#aarrggbb`, with or without the `#`.
pub fn color(text: &str) -> Option<Color> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let [a, r, g, b] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some(Color::rgb(r, g, b)),
        8 => Some(Color::rgba(r, g, b, a)),
        _ => None,
    }
}
