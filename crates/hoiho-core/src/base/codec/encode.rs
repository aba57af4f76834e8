//! Writes any serde value as CBOR. The bytes depend on the value alone, not on the platform.

use std::ops::Range;

use serde::{Serialize, ser};

use super::token::*;
use super::{Failure, Mark, Marked, deeper};
use crate::base::Error;

/// The bytes of a value. It fails if the value's own `Serialize` does, or if it nests too deeply to be read back.
pub fn encode<T: Serialize + ?Sized>(value: &T) -> Result<Vec<u8>, Error> {
    let mut encoder = Encoder { bytes: Vec::new(), depth: 0, marks: None };
    value.serialize(&mut encoder).map_err(Error::new)?;
    Ok(encoder.bytes)
}

/// The same bytes, with the places of the values that are [marked](Mark).
pub(crate) fn encode_marked<T: Serialize + ?Sized>(value: &T) -> Result<Marked, Error> {
    let mut encoder = Encoder { bytes: Vec::new(), depth: 0, marks: Some(Vec::new()) };
    value.serialize(&mut encoder).map_err(Error::new)?;
    Ok(Marked { bytes: encoder.bytes, marks: encoder.marks.unwrap_or_default() })
}

/// Makes one struct of two encoded ones that have a field each.
pub(crate) fn join_fields(mut first: Vec<u8>, second: &[u8]) -> Vec<u8> {
    debug_assert_eq!([first[0], second[0]], [MAP | 1; 2]);
    first[0] = MAP | 2;
    first.extend_from_slice(&second[1..]);
    first
}

struct Encoder {
    bytes: Vec<u8>,
    depth: usize,
    marks: Option<Vec<(Mark, Range<usize>)>>,
}

/// A list or a map that is being written.
struct Compound<'a> {
    encoder: &'a mut Encoder,
    outer_depth: usize,
    promised: Option<usize>,
    written: usize,
}

type Done = Result<(), Failure>;

impl Encoder {
    fn byte(&mut self, byte: u8) -> Done {
        self.bytes.push(byte);
        Ok(())
    }

    fn marked<const N: usize>(&mut self, first: u8, rest: [u8; N]) {
        self.bytes.push(first);
        self.bytes.extend_from_slice(&rest);
    }

    // Neither this nor `run` is worth a copy for each field.
    #[inline(never)]
    fn head(&mut self, kind: u8, number: u64) {
        match number {
            0..24 => self.bytes.push(kind | number as u8),
            24..=0xff => self.marked(kind | 24, [number as u8]),
            0x100..=0xffff => self.marked(kind | 25, (number as u16).to_be_bytes()),
            0x1_0000..=0xffff_ffff => self.marked(kind | 26, (number as u32).to_be_bytes()),
            _ => self.marked(kind | 27, number.to_be_bytes()),
        }
    }

    #[inline(never)]
    fn run(&mut self, kind: u8, bytes: &[u8]) {
        self.head(kind, bytes.len() as u64);
        self.bytes.extend_from_slice(bytes);
    }

    fn big(&mut self, kind: u8, tag: u8, number: u128) {
        if let Ok(small) = u64::try_from(number) {
            return self.head(kind, small);
        }
        self.bytes.push(tag);
        self.run(BYTES, &number.to_be_bytes()[number.leading_zeros() as usize / 8..]);
    }

    fn inside<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        self.depth = deeper(self.depth)?;
        value.serialize(&mut *self)?;
        self.depth -= 1;
        Ok(())
    }

    fn mark_some(&mut self, start: usize) {
        if matches!(self.bytes[start..], [NONE | UNIT]) || self.bytes[start..].starts_with(&SOME) {
            self.bytes.extend_from_slice(&SOME);
            self.bytes[start..].rotate_right(SOME.len());
        }
    }

    /// Notes the value from `start` on, if its wrapper is a mark. It takes the place of any marks inside it.
    #[inline(never)]
    fn note_mark(&mut self, wrapper: &str, start: usize) {
        if let Some((marks, mark)) = self.marks.as_mut().and_then(|marks| Some((marks, Mark::named(wrapper)?))) {
            while marks.pop_if(|(_, inner)| inner.start >= start).is_some() {}
            marks.push((mark, start..self.bytes.len()));
        }
    }

    /// A variant that holds data is a map from its name to the data.
    fn variant(&mut self, name: &str) {
        self.head(MAP, 1);
        self.run(TEXT, name.as_bytes());
    }

    fn open(&mut self, variant: Option<&str>, kind: u8, promised: Option<usize>) -> Result<Compound<'_>, Failure> {
        let outer_depth = self.depth;
        if let Some(name) = variant {
            self.variant(name);
            self.depth = deeper(self.depth)?;
        }
        self.depth = deeper(self.depth)?;
        match promised {
            Some(length) => self.head(kind, length as u64),
            None => self.bytes.push(kind | OPEN),
        }
        Ok(Compound { encoder: self, outer_depth, promised, written: 0 })
    }
}

impl Compound<'_> {
    fn close(self) -> Done {
        self.encoder.depth = self.outer_depth;
        match self.promised {
            None => self.encoder.byte(END),
            Some(promised) if promised == self.written => Ok(()),
            Some(promised) => Err(Failure::new(format_args!("a list or map of {promised} had {}", self.written))),
        }
    }
}

macro_rules! widened {
    ($($method:ident $narrow:ty => $wide:ident,)*) => {
        $(fn $method(self, value: $narrow) -> Done { self.$wide(value.into()) })*
    };
}

impl<'a> ser::Serializer for &'a mut Encoder {
    type Ok = ();
    type Error = Failure;
    type SerializeSeq = Compound<'a>;
    type SerializeTuple = Compound<'a>;
    type SerializeTupleStruct = Compound<'a>;
    type SerializeTupleVariant = Compound<'a>;
    type SerializeMap = Compound<'a>;
    type SerializeStruct = Compound<'a>;
    type SerializeStructVariant = Compound<'a>;

    widened! {
        serialize_i8 i8 => serialize_i64, serialize_i16 i16 => serialize_i64, serialize_i32 i32 => serialize_i64,
        serialize_u8 u8 => serialize_u64, serialize_u16 u16 => serialize_u64, serialize_u32 u32 => serialize_u64,
    }

    fn serialize_u64(self, value: u64) -> Done {
        self.head(UNSIGNED, value);
        Ok(())
    }
    fn serialize_i64(self, value: i64) -> Done {
        let (kind, number) = if value < 0 { (NEGATIVE, !value) } else { (UNSIGNED, value) };
        self.head(kind, number as u64);
        Ok(())
    }
    fn serialize_u128(self, value: u128) -> Done {
        self.big(UNSIGNED, BIG_UNSIGNED, value);
        Ok(())
    }
    fn serialize_i128(self, value: i128) -> Done {
        if value >= 0 {
            return self.serialize_u128(value as u128);
        }
        self.big(NEGATIVE, BIG_NEGATIVE, !value as u128);
        Ok(())
    }
    fn serialize_f32(self, value: f32) -> Done {
        self.marked(F32, value.to_be_bytes());
        Ok(())
    }
    fn serialize_f64(self, value: f64) -> Done {
        self.marked(F64, value.to_be_bytes());
        Ok(())
    }
    fn serialize_bool(self, value: bool) -> Done {
        self.byte(if value { TRUE } else { FALSE })
    }
    fn serialize_char(self, value: char) -> Done {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }
    fn serialize_str(self, value: &str) -> Done {
        self.run(TEXT, value.as_bytes());
        Ok(())
    }
    fn serialize_bytes(self, value: &[u8]) -> Done {
        self.run(BYTES, value);
        Ok(())
    }
    fn serialize_none(self) -> Done {
        self.byte(NONE)
    }
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        let start = self.bytes.len();
        self.inside(value)?;
        self.mark_some(start);
        Ok(())
    }
    fn serialize_unit(self) -> Done {
        self.byte(UNIT)
    }
    fn serialize_unit_struct(self, _: &str) -> Done {
        self.byte(UNIT)
    }
    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Done {
        self.serialize_str(variant)
    }
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Done {
        let start = self.bytes.len();
        self.inside(value)?;
        self.note_mark(name, start);
        Ok(())
    }
    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, variant: &str, value: &T) -> Done {
        self.variant(variant);
        self.inside(value)
    }
    fn serialize_seq(self, length: Option<usize>) -> Result<Compound<'a>, Failure> {
        self.open(None, LIST, length)
    }
    fn serialize_tuple(self, length: usize) -> Result<Compound<'a>, Failure> {
        self.open(None, LIST, Some(length))
    }
    fn serialize_tuple_struct(self, _: &str, length: usize) -> Result<Compound<'a>, Failure> {
        self.open(None, LIST, Some(length))
    }
    fn serialize_tuple_variant(self, _: &str, _: u32, variant: &str, length: usize) -> Result<Compound<'a>, Failure> {
        self.open(Some(variant), LIST, Some(length))
    }
    fn serialize_map(self, length: Option<usize>) -> Result<Compound<'a>, Failure> {
        self.open(None, MAP, length)
    }
    fn serialize_struct(self, _: &str, length: usize) -> Result<Compound<'a>, Failure> {
        self.open(None, MAP, Some(length))
    }
    fn serialize_struct_variant(self, _: &str, _: u32, variant: &str, length: usize) -> Result<Compound<'a>, Failure> {
        self.open(Some(variant), MAP, Some(length))
    }

    // `is_human_readable` stays true. Serde reads untagged and flattened values through a buffer that always claims
    // to be so, and a type with two forms, such as an IP address, would be written in one and read in the other.
}

macro_rules! compounds {
    ($($name:ident $method:ident($($key:ident)?),)*) => {$(
        impl ser::$name for Compound<'_> {
            type Ok = ();
            type Error = Failure;
            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &str,)? value: &T) -> Done {
                self.written += 1;
                $(self.encoder.run(TEXT, $key.as_bytes());)?
                value.serialize(&mut *self.encoder)
            }
            fn end(self) -> Done { self.close() }
        }
    )*};
}

compounds! {
    SerializeSeq serialize_element(),
    SerializeTuple serialize_element(),
    SerializeTupleStruct serialize_field(),
    SerializeTupleVariant serialize_field(),
    SerializeStruct serialize_field(key),
    SerializeStructVariant serialize_field(key),
}

impl ser::SerializeMap for Compound<'_> {
    type Ok = ();
    type Error = Failure;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        self.written += 1;
        key.serialize(&mut *self.encoder)
    }
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut *self.encoder)
    }
    fn end(self) -> Done {
        self.close()
    }
}
