//! An encoded value as a tree that can be looked into and changed, with no knowledge of its type.

use serde::{Deserialize, Serialize};

use super::token::{Reader, Token};
use super::{Blob, Fault, attempt};

/// One value inside some bytes.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    bytes: &'a [u8],
    /// Where they begin in the whole.
    start: usize,
}

/// What a value is, without what it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Leaf<'a> {
    Whole(i128),
    Single(f32),
    Double(f64),
    Bool(bool),
    Text(&'a str),
    Bytes(usize),
    Nothing,
    List,
    Map,
}

/// From a value to one inside it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Step {
    /// In a list, or in a map whose keys are no texts.
    Index(usize),
    /// A field, a variant, or a key that is a text.
    Name(String),
}

/// Puts another value in one place of a game's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Edit {
    pub path: Vec<Step>,
    pub value: Blob,
}

impl<'a> Branch<'a> {
    /// The whole of what `encode` gave.
    pub fn root(bytes: &'a [u8]) -> Self {
        Self { bytes, start: 0 }
    }

    /// What it is. An option that has a value is that value.
    pub fn leaf(self) -> Leaf<'a> {
        match Reader::new(self.bytes).token() {
            Ok(Token::Unsigned(number)) => Leaf::Whole(number.into()),
            Ok(Token::Negative(number)) => Leaf::Whole(number.into()),
            Ok(Token::BigUnsigned(number)) => number.try_into().map_or(Leaf::Bytes(16), Leaf::Whole),
            Ok(Token::BigNegative(number)) => Leaf::Whole(number),
            Ok(Token::F32(number)) => Leaf::Single(number),
            Ok(Token::F64(number)) => Leaf::Double(number),
            Ok(Token::Bool(value)) => Leaf::Bool(value),
            Ok(Token::Text(text)) => Leaf::Text(text),
            Ok(Token::Bytes(bytes)) => Leaf::Bytes(bytes.len()),
            Ok(Token::List(_)) => Leaf::List,
            Ok(Token::Map(_)) => Leaf::Map,
            Ok(Token::Unit | Token::None | Token::Some) | Err(_) => Leaf::Nothing,
        }
    }

    /// The values inside it, each with its key if this is a map.
    pub fn children(self) -> impl Iterator<Item = (Option<Self>, Self)> + Clone {
        let mut reader = Reader::new(self.bytes);
        let (mut remaining, has_keys) = match reader.token() {
            Ok(Token::List(remaining)) => (remaining, false),
            Ok(Token::Map(remaining)) => (remaining, true),
            _ => (Some(0), false),
        };
        std::iter::from_fn(move || {
            reader.has_more(&mut remaining).then_some(())?;
            let mut next = || {
                let start = reader.offset();
                reader
                    .skip(0)
                    .ok()
                    .map(|()| Self { bytes: &self.bytes[start..reader.offset()], start: self.start + start })
            };
            Some((if has_keys { Some(next()?) } else { None }, next()?))
        })
    }

    /// The value of a field.
    pub fn field(self, name: &str) -> Option<Self> {
        self.children().find(|(key, _)| key.is_some_and(|key| key.leaf() == Leaf::Text(name))).map(|(_, value)| value)
    }

    /// The value at the end of a path.
    pub fn at(self, path: &[Step]) -> Option<Self> {
        path.iter().try_fold(self, |branch, step| match step {
            Step::Index(index) => branch.children().nth(*index).map(|(_, value)| value),
            Step::Name(name) => branch.field(name),
        })
    }

    pub(crate) fn decode<T: serde::de::DeserializeOwned>(self) -> Result<T, Fault> {
        attempt(self.bytes)
    }
}

impl Edit {
    /// The bytes of a value after the edit, unless it has no such place.
    pub(crate) fn applied_to(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let old = Branch::root(bytes).at(&self.path)?;
        Some([&bytes[..old.start], &self.value, &bytes[old.start + old.bytes.len()..]].concat())
    }
}
