//! A text file being read, and errors that name its lines.

use std::fmt::Display;

use hoiho_core::base::error_at;
use hoiho_core::{Color, Error};

use crate::text::line_at;

pub struct Source<'a> {
    pub path: &'a str,
    /// The path as messages show it.
    pub shown: String,
    pub text: &'a str,
}

impl Source<'_> {
    /// An error on the line that holds this byte.
    pub fn error(&self, at: usize, cause: impl Display) -> Error {
        error_at(&self.shown, line_at(self.text, at), cause)
    }

    /// Where a piece that was borrowed from the text begins.
    pub fn offset_of(&self, piece: &str) -> Option<usize> {
        piece.as_ptr().addr().checked_sub(self.text.as_ptr().addr()).filter(|at| *at <= self.text.len())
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
