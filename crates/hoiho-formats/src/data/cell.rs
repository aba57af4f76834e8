//! A value that is only written as text: a cell of a table, or a line of a plain file.

use std::cell::Cell as Shared;
use std::str::FromStr;

use hoiho_core::Error;
use hoiho_core::base::{error_at, error_in};
use serde::de::value::{self, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Unexpected, Visitor};
use serde::forward_to_deserialize_any;

use crate::wording::plain_words;

pub type Fault = value::Error;

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// The mark that parts off a number's fraction, as far as the rest of the file tells.
    pub decimal_mark: Option<char>,
}

impl Cell<'_> {
    fn number<T: FromStr>(self, expected: &dyn serde::de::Expected, is_whole: bool) -> Result<T, Fault> {
        let text = self.text.trim();
        // A spreadsheet writes a typographic minus in some languages.
        let plain = text.replace('\u{2212}', "-").replace(',', ".");
        let mark = text.chars().find(|letter| matches!(letter, '.' | ','));
        let is_decimal = mark == self.decimal_mark || mark == Some('.') && self.decimal_mark.is_none();
        if could_be_thousands(text) && !is_decimal || has_grouped_digits(text) {
            let advice = "save the numbers without separators for thousands";
            return Err(Fault::custom(format_args!("\"{text}\" could mean several numbers; {advice}")));
        }
        let digits = match plain.split_once('.') {
            Some((whole, zeros)) if is_whole && !could_be_thousands(text) && zeros.bytes().all(|it| it == b'0') => {
                whole
            }
            _ => &plain,
        };
        // Words such as "nan" and "infinity" are no numbers here.
        let number = digits.parse().ok().filter(|_| digits.contains(|letter: char| letter.is_ascii_digit()));
        number.ok_or_else(|| self.unfit(expected))
    }

    fn unfit(self, expected: &dyn serde::de::Expected) -> Fault {
        let found = if self.text.is_empty() { "an empty cell".to_owned() } else { format!("\"{:.40}\"", self.text) };
        Fault::invalid_value(Unexpected::Other(&found), expected)
    }
}

/// Whether it is written like 1,250 or 1.250.
pub fn could_be_thousands(text: &str) -> bool {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.trim_start_matches('-').split_once([',', '.']).is_some_and(|(head, tail)| {
        (1..=3).contains(&head.len()) && !head.starts_with('0') && tail.len() == 3 && is_digits(head) && is_digits(tail)
    })
}

/// Whether it is written like 1.250,5 or 1 250.
fn has_grouped_digits(text: &str) -> bool {
    let is_space = |letter: char| letter.is_whitespace() || matches!(letter, '\'' | '\u{2019}');
    let is_number = text.chars().all(|it| it.is_ascii_digit() || is_space(it) || matches!(it, '.' | ',' | '-'));
    is_number && (text.contains(is_space) || text.matches(['.', ',']).count() > 1)
}

macro_rules! numbers {
    ($($method:ident $visit:ident $is_whole:literal,)*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            let number = self.number(&visitor, $is_whole)?;
            visitor.$visit(number)
        })*
    };
}

impl<'de> Deserializer<'de> for Cell<'_> {
    type Error = Fault;

    numbers! {
        deserialize_u8 visit_u8 true, deserialize_u16 visit_u16 true, deserialize_u32 visit_u32 true,
        deserialize_u64 visit_u64 true, deserialize_u128 visit_u128 true, deserialize_i8 visit_i8 true,
        deserialize_i16 visit_i16 true, deserialize_i32 visit_i32 true, deserialize_i64 visit_i64 true,
        deserialize_i128 visit_i128 true, deserialize_f32 visit_f32 false, deserialize_f64 visit_f64 false,
    }

    forward_to_deserialize_any! {
        char str string bytes byte_buf unit unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.text.trim().to_lowercase().as_str() {
            "true" | "yes" | "1" => visitor.visit_bool(true),
            "false" | "no" | "0" | "" => visitor.visit_bool(false),
            _ => Err(self.unfit(&visitor)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.text.is_empty() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: &[&str], visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_enum(spelt_as_in(names, self.text).into_deserializer())
    }
}

impl IntoDeserializer<'_, Fault> for Cell<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The name that a person means by `Max speed`, such as `max_speed`. Without one, the text itself.
pub fn spelt_as_in<'a>(names: &[&'a str], text: &'a str) -> &'a str {
    let letters = |name: &'a str| name.chars().filter(|it| !matches!(it, ' ' | '_' | '-')).flat_map(char::to_lowercase);
    let alike = || names.iter().find(|name| letters(name).eq(letters(text)));
    if names.contains(&text) { text } else { alike().map_or(text, |name| name) }
}

/// A file of no format: as a `String` its text, as a `Vec<u8>` its bytes, and as any other list its lines.
pub fn from_plain_file<T: DeserializeOwned + 'static>(file: &str, bytes: &[u8]) -> Result<T, Error> {
    if std::any::TypeId::of::<T>() == std::any::TypeId::of::<Vec<u8>>() {
        let bytes = SeqDeserializer::<_, Fault>::new(bytes.iter().copied());
        return T::deserialize(bytes).map_err(|fault| error_in(file, fault));
    }
    let (text, line) = (super::text_of(file, bytes)?, Shared::new(0));
    T::deserialize(Lines { text: &text, line: &line }).map_err(|fault| match line.get() {
        0 => error_in(file, "a type like this is read from a .json, .toml, .ron or .csv file"),
        line => error_at(file, line, plain_words(&fault.to_string())),
    })
}

struct Lines<'a> {
    text: &'a str,
    /// The one being read.
    line: &'a Shared<usize>,
}

impl<'de> Deserializer<'de> for Lines<'_> {
    type Error = Fault;

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option unit unit_struct
        tuple tuple_struct map struct enum identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let lines = self.text.trim_end_matches('\n').lines().inspect(|_| self.line.update(|line| line + 1));
        SeqDeserializer::new(lines.map(|text| Cell { text, decimal_mark: None })).deserialize_any(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }
}
