//! Looks at a shader before naga does, and refuses what would cost naga too much stack or memory.

use std::collections::HashMap;

use crate::Fault;

const MOST_BYTES: usize = 64 << 10;
const MOST_SIGNS_IN_A_STATEMENT: usize = 2500;
/// naga copies a constant array wherever it is named, and arrays of such arrays double at each level.
const MOST_COPIED_ELEMENTS: usize = 200_000;

/// Names, numbers and single signs, each with its line. Comments are left out.
pub fn tokens(source: &str) -> Vec<(usize, &str)> {
    let (mut found, mut rest, mut line, mut open_comments) = (Vec::new(), source, 1, 0);
    while let Some(first) = rest.chars().next() {
        let up_to = |is_end: &dyn Fn(char) -> bool| rest.find(is_end).unwrap_or(rest.len());
        let is_in_word = |it: char| it.is_alphanumeric() || it == '_' || it == '.' && first.is_ascii_digit();
        let (length, is_code) = if rest.starts_with("/*") || open_comments > 0 && rest.starts_with("*/") {
            open_comments += if first == '/' { 1 } else { -1 };
            (2, false)
        } else if open_comments == 0 && rest.starts_with("//") {
            (up_to(&|it| matches!(it, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')), false)
        } else {
            (up_to(&|it| !is_in_word(it)).max(first.len_utf8()), open_comments == 0 && !first.is_whitespace())
        };
        found.extend(is_code.then_some((line, &rest[..length])));
        (rest, line) = (&rest[length..], line + usize::from(first == '\n'));
    }
    found
}

pub fn check_size(source: &str) -> Result<(), Fault> {
    if source.len() > MOST_BYTES {
        return Err((1, format!("the shader is longer than the limit of {} KiB", MOST_BYTES >> 10)));
    }
    let (tokens, mut constants) = (tokens(source), Constants::default());
    for statement in tokens.split(|(_, token)| *token == ";") {
        let mut signs = statement.iter().filter(|(_, token)| token.starts_with(|it| "+-*/%&|^<>.[!~".contains(it)));
        if let Some((line, _)) = signs.nth(MOST_SIGNS_IN_A_STATEMENT) {
            let cause = format!("this statement has more operators than the limit of {MOST_SIGNS_IN_A_STATEMENT}");
            return Err((*line, cause));
        }
        let start = statement.iter().position(|(_, token)| *token == "const");
        if let Some([_, (_, name), value @ ..]) = start.map(|start| &statement[start..]) {
            constants.values.entry(name).or_default().extend(value.iter().map(|(_, token)| *token));
        }
    }
    let mut copied = 0usize;
    for (line, token) in &tokens {
        copied = copied.saturating_add(constants.elements(token));
        if copied > MOST_COPIED_ELEMENTS {
            let cause = "counted wherever they are named, the constant arrays have more elements than the limit";
            return Err((*line, format!("{cause} of {MOST_COPIED_ELEMENTS}")));
        }
    }
    Ok(())
}

/// By their names. Several of one name count as one.
#[derive(Default)]
struct Constants<'a> {
    values: HashMap<&'a str, Vec<&'a str>>,
    counted: HashMap<&'a str, usize>,
}

impl<'a> Constants<'a> {
    /// At least as many as a constant has, if it is an array.
    fn elements(&mut self, name: &'a str) -> usize {
        if let Some(value) = self.values.remove(name) {
            let parts = value.iter().map(|token| self.elements(token).max(usize::from(*token == ",")));
            let count = match value.contains(&"array") {
                true => parts.fold(1, usize::saturating_add),
                false => parts.max().unwrap_or(0),
            };
            self.counted.insert(name, count);
        }
        self.counted.get(name).copied().unwrap_or(0)
    }
}
