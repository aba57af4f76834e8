//! CBOR's small parts, and a reader that takes them one at a time.
//!
//! Nothing here is generic, so a game's binary holds it once however many types it stores.

use std::fmt;

use super::{Failure, deeper};

// The top three bits of an item's first byte.
pub const UNSIGNED: u8 = 0x00;
pub const NEGATIVE: u8 = 0x20;
pub const BYTES: u8 = 0x40;
pub const TEXT: u8 = 0x60;
pub const LIST: u8 = 0x80;
pub const MAP: u8 = 0xa0;

/// In place of a length: the items go on until `END`.
pub const OPEN: u8 = 0x1f;
pub const BIG_UNSIGNED: u8 = 0xc2;
pub const BIG_NEGATIVE: u8 = 0xc3;
pub const FALSE: u8 = 0xf4;
pub const TRUE: u8 = 0xf5;
pub const NONE: u8 = 0xf6;
pub const UNIT: u8 = 0xf7;
pub const F32: u8 = 0xfa;
pub const F64: u8 = 0xfb;
pub const END: u8 = 0xff;
/// Our own tag, number 59496. It marks a `Some` whose content would otherwise read as `None`.
pub const SOME: [u8; 3] = [0xd9, 0xe8, 0x68];

/// How many items or pairs are still to come; `None` if they go on until `END`.
pub type Remaining = Option<usize>;

/// A plain value, or the start of one that holds others.
#[derive(Clone, Copy)]
pub enum Token<'a> {
    Unsigned(u64),
    Negative(i64),
    BigUnsigned(u128),
    BigNegative(i128),
    F32(f32),
    F64(f64),
    Bool(bool),
    Text(&'a str),
    Bytes(&'a [u8]),
    Unit,
    None,
    Some,
    List(Remaining),
    Map(Remaining),
}

#[derive(Clone)]
pub struct Reader<'a> {
    rest: &'a [u8],
    length: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, length: bytes.len() }
    }

    pub fn offset(&self) -> usize {
        self.length - self.rest.len()
    }

    /// Passes over these bytes if they come next.
    pub fn eat(&mut self, bytes: &[u8]) -> bool {
        self.rest.strip_prefix(bytes).map(|rest| self.rest = rest).is_some()
    }

    /// Counts off one item or pair. False at the end of the list or map, however often it is asked.
    pub fn has_more(&mut self, remaining: &mut Remaining) -> bool {
        match remaining {
            Some(0) => return false,
            Some(count) => *count -= 1,
            None if self.eat(&[END]) => {
                *remaining = Some(0);
                return false;
            }
            None => {}
        }
        true
    }

    pub fn token(&mut self) -> Result<Token<'a>, Failure> {
        let [first] = self.array()?;
        Ok(match (first & !OPEN, first) {
            (UNSIGNED, _) => Token::Unsigned(self.number(first)?),
            (NEGATIVE, _) => {
                let number = self.number(first)?;
                i64::try_from(number).map_or(Token::BigNegative(!i128::from(number)), |fits| Token::Negative(!fits))
            }
            (BYTES, _) => Token::Bytes(self.run(first)?),
            (TEXT, _) => Token::Text(str::from_utf8(self.run(first)?).map_err(|_| broken("text is not UTF-8"))?),
            (LIST, _) => Token::List(self.remaining(first)?),
            (MAP, _) => Token::Map(self.remaining(first)?),
            (_, BIG_UNSIGNED) => Token::BigUnsigned(self.big()?),
            (_, BIG_NEGATIVE) => Token::BigNegative(!i128::try_from(self.big()?).map_err(|_| too_large())?),
            (_, FALSE | TRUE) => Token::Bool(first == TRUE),
            (_, NONE) => Token::None,
            (_, UNIT) => Token::Unit,
            (_, F32) => Token::F32(f32::from_be_bytes(self.array()?)),
            (_, F64) => Token::F64(f64::from_be_bytes(self.array()?)),
            _ if first == SOME[0] && self.eat(&SOME[1..]) => Token::Some,
            _ => return Err(unknown(first)),
        })
    }

    /// Passes over a whole value that lies `depth` levels in.
    pub fn skip(&mut self, depth: usize) -> Result<(), Failure> {
        let (mut remaining, each) = match self.token()? {
            Token::Some => (Some(1), 1),
            Token::List(remaining) => (remaining, 1),
            Token::Map(remaining) => (remaining, 2),
            _ => return Ok(()),
        };
        let depth = deeper(depth)?;
        while self.has_more(&mut remaining) {
            for _ in 0..each {
                self.skip(depth)?;
            }
        }
        Ok(())
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Failure> {
        let (taken, rest) = self.rest.split_first_chunk().ok_or_else(cut_short)?;
        self.rest = rest;
        Ok(*taken)
    }

    fn number(&mut self, first: u8) -> Result<u64, Failure> {
        Ok(match first & OPEN {
            small @ 0..24 => small.into(),
            24 => u8::from_be_bytes(self.array()?).into(),
            25 => u16::from_be_bytes(self.array()?).into(),
            26 => u32::from_be_bytes(self.array()?).into(),
            27 => u64::from_be_bytes(self.array()?),
            _ => return Err(unknown(first)),
        })
    }

    /// Every item takes a byte at least, so a longer claim is refused before anything is allocated for it.
    fn length(&mut self, first: u8) -> Result<usize, Failure> {
        let claimed = self.number(first)?;
        usize::try_from(claimed).ok().filter(|length| *length <= self.rest.len()).ok_or_else(cut_short)
    }

    fn remaining(&mut self, first: u8) -> Result<Remaining, Failure> {
        if first & OPEN == OPEN { Ok(None) } else { self.length(first).map(Some) }
    }

    fn run(&mut self, first: u8) -> Result<&'a [u8], Failure> {
        let length = self.length(first)?;
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        Ok(taken)
    }

    fn big(&mut self) -> Result<u128, Failure> {
        let [first] = self.array()?;
        if first & !OPEN != BYTES {
            return Err(unknown(first));
        }
        match self.run(first)? {
            digits if digits.len() > size_of::<u128>() => Err(too_large()),
            digits => Ok(digits.iter().fold(0, |number, digit| number << 8 | u128::from(*digit))),
        }
    }
}

pub fn broken(cause: &str) -> Failure {
    Failure::new(format_args!("{cause}"))
}

fn cut_short() -> Failure {
    broken("the data ends too soon")
}

fn too_large() -> Failure {
    broken("a number does not fit in 128 bits")
}

fn unknown(first: u8) -> Failure {
    Failure::new(format_args!("no value starts with the byte {first:#04x}"))
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_LETTERS: usize = 60;
        match *self {
            Self::Unsigned(number) => write!(out, "{number}"),
            Self::Negative(number) => write!(out, "{number}"),
            Self::BigUnsigned(number) => write!(out, "{number}"),
            Self::BigNegative(number) => write!(out, "{number}"),
            Self::F32(number) if number.is_nan() => write!(out, "NaN ({:#x})", number.to_bits()),
            Self::F64(number) if number.is_nan() => write!(out, "NaN ({:#x})", number.to_bits()),
            Self::F32(number) => write!(out, "{number:?}"),
            Self::F64(number) => write!(out, "{number:?}"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Text(text) if text.chars().nth(MOST_LETTERS).is_some() => write!(out, "\"{text:.MOST_LETTERS$}...\""),
            Self::Text(text) => write!(out, "\"{text}\""),
            Self::Bytes(bytes) => write!(out, "{} bytes", bytes.len()),
            Self::Unit => out.write_str("()"),
            Self::None => out.write_str("None"),
            Self::Some => out.write_str("Some"),
            Self::List(Some(length)) => write!(out, "a list of {length}"),
            Self::List(None) => out.write_str("a list"),
            Self::Map(Some(length)) => write!(out, "a map of {length}"),
            Self::Map(None) => out.write_str("a map"),
        }
    }
}
