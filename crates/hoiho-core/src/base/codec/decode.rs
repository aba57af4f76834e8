//! Reads CBOR as any serde value.
//!
//! Each method is compiled once for every type that calls it, so each handles only the tokens that its types can take.

use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Visitor};

use super::path::locate;
use super::token::{NONE, Reader, Remaining, SOME, Token, broken};
use super::{Failure, deeper};
use crate::base::{Error, error_in};

/// The value that [`encode`](super::encode) made these bytes from. An error names the field at fault.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    attempt(bytes).map_err(|fault| fault.explain(bytes))
}

/// Why a value could not be decoded.
pub(crate) struct Fault {
    /// The offset of the value at fault.
    pub(super) item: usize,
    pub(super) failure: Failure,
}

impl Fault {
    pub fn explain(self, bytes: &[u8]) -> Error {
        match locate(bytes, self.item).path {
            path if path.is_empty() => Error::new(self.failure),
            path => error_in(path, self.failure),
        }
    }
}

pub(crate) fn attempt<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let mut decoder = Decoder { reader: Reader::new(bytes), depth: 0, item: 0 };
    let value = T::deserialize(&mut decoder).map_err(|failure| Fault { item: decoder.item, failure })?;
    if decoder.reader.offset() < bytes.len() {
        return Err(Fault { item: 0, failure: broken("there is more data after the end") });
    }
    Ok(value)
}

struct Decoder<'de> {
    reader: Reader<'de>,
    depth: usize,
    /// Where the innermost unfinished value starts. Its path is worked out only if there is an error.
    item: usize,
}

/// The items of a list or the pairs of a map.
struct Items<'a, 'de> {
    decoder: &'a mut Decoder<'de>,
    remaining: Remaining,
}

struct Variant<'a, 'de> {
    decoder: &'a mut Decoder<'de>,
    name: &'de str,
    has_data: bool,
}

#[cold]
fn mismatch(found: Token<'_>, expected: &dyn Expected) -> Failure {
    Failure::new(format_args!("expected {expected}, found {found}"))
}

impl<'de> Decoder<'de> {
    fn part<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Failure>) -> Result<T, Failure> {
        let outer = std::mem::replace(&mut self.item, self.reader.offset());
        let value = read(self)?;
        self.item = outer;
        Ok(value)
    }

    fn inside<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Failure>) -> Result<T, Failure> {
        self.depth = deeper(self.depth)?;
        let value = read(self)?;
        self.depth -= 1;
        Ok(value)
    }

    fn items<T>(
        &mut self,
        remaining: Remaining,
        read: impl FnOnce(&mut Items<'_, 'de>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.depth = deeper(self.depth)?;
        let mut items = Items { decoder: self, remaining };
        let value = read(&mut items)?;
        items.close()?;
        Ok(value)
    }

    fn scalar<V: Visitor<'de>>(token: Token<'de>, visitor: V) -> Result<V::Value, Failure> {
        match token {
            Token::Unsigned(number) => visitor.visit_u64(number),
            Token::Negative(number) => visitor.visit_i64(number),
            Token::BigUnsigned(number) => visitor.visit_u128(number),
            Token::BigNegative(number) => visitor.visit_i128(number),
            Token::F32(number) => visitor.visit_f32(number),
            Token::F64(number) => visitor.visit_f64(number),
            Token::Bool(value) => visitor.visit_bool(value),
            other => Err(mismatch(other, &visitor)),
        }
    }

    fn variant(&mut self, expected: &dyn Expected) -> Result<Variant<'_, 'de>, Failure> {
        let first = self.reader.token()?;
        let has_data = matches!(first, Token::Map(Some(1)));
        match if has_data { self.reader.token()? } else { first } {
            Token::Text(name) => Ok(Variant { decoder: self, name, has_data }),
            other => Err(mismatch(other, expected)),
        }
    }
}

impl Items<'_, '_> {
    fn close(mut self) -> Result<(), Failure> {
        self.decoder.depth -= 1;
        if self.decoder.reader.has_more(&mut self.remaining) { Err(broken("there are too many items")) } else { Ok(()) }
    }
}

macro_rules! scalars {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
            Decoder::scalar(self.reader.token()?, visitor)
        }
    )*};
}

macro_rules! same_as {
    ($($method:ident($($unused:ty),*) => $other:ident,)*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Failure> {
            self.$other(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Decoder<'de> {
    type Error = Failure;

    scalars! {
        deserialize_bool deserialize_f32 deserialize_f64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
    }

    same_as! {
        deserialize_char() => deserialize_str,
        deserialize_string() => deserialize_str,
        deserialize_bytes() => deserialize_any,
        deserialize_byte_buf() => deserialize_any,
        deserialize_unit_struct(&str) => deserialize_unit,
        deserialize_tuple(usize) => deserialize_seq,
        deserialize_tuple_struct(&str, usize) => deserialize_seq,
        deserialize_struct(&str, &[&str]) => deserialize_map,
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match self.reader.token()? {
            Token::Text(text) => visitor.visit_borrowed_str(text),
            Token::Bytes(bytes) => visitor.visit_borrowed_bytes(bytes),
            Token::Unit => visitor.visit_unit(),
            Token::None => visitor.visit_none(),
            Token::Some => self.inside(|decoder| visitor.visit_some(decoder)),
            Token::List(remaining) => self.items(remaining, |items| visitor.visit_seq(items)),
            Token::Map(remaining) => self.items(remaining, |items| visitor.visit_map(items)),
            other => Decoder::scalar(other, visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match self.reader.token()? {
            Token::Text(text) => visitor.visit_borrowed_str(text),
            other => Err(mismatch(other, &visitor)),
        }
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match self.reader.token()? {
            Token::Text(text) => visitor.visit_borrowed_str(text),
            // The keys of a flattened map come this way too.
            Token::Unsigned(number) => visitor.visit_u64(number),
            Token::Negative(number) => visitor.visit_i64(number),
            Token::Bool(value) => visitor.visit_bool(value),
            other => Err(mismatch(other, &visitor)),
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match self.reader.token()? {
            Token::Unit => visitor.visit_unit(),
            other => Err(mismatch(other, &visitor)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        if self.reader.eat(&[NONE]) {
            return visitor.visit_none();
        }
        self.reader.eat(&SOME);
        self.inside(|decoder| visitor.visit_some(decoder))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Failure> {
        self.inside(|decoder| visitor.visit_newtype_struct(decoder))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match self.reader.token()? {
            Token::List(remaining) => self.items(remaining, |items| visitor.visit_seq(items)),
            other => Err(mismatch(other, &visitor)),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match self.reader.token()? {
            Token::Map(remaining) => self.items(remaining, |items| visitor.visit_map(items)),
            other => Err(mismatch(other, &visitor)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Failure> {
        let variant = self.variant(&visitor)?;
        visitor.visit_enum(variant)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        self.reader.skip(self.depth)?;
        visitor.visit_unit()
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_, 'de> {
    type Error = Failure;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Failure> {
        if !self.decoder.reader.has_more(&mut self.remaining) {
            return Ok(None);
        }
        self.decoder.part(|decoder| seed.deserialize(decoder)).map(Some)
    }

    fn size_hint(&self) -> Option<usize> {
        self.remaining
    }
}

impl<'de> de::MapAccess<'de> for Items<'_, 'de> {
    type Error = Failure;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Failure> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Failure> {
        self.decoder.part(|decoder| seed.deserialize(decoder))
    }

    fn size_hint(&self) -> Option<usize> {
        self.remaining
    }
}

impl<'de> Variant<'_, 'de> {
    fn data<T>(self, read: impl FnOnce(&mut Decoder<'de>) -> Result<T, Failure>) -> Result<T, Failure> {
        if !self.has_data {
            return Err(Failure::new(format_args!("the variant {} lacks its data", self.name)));
        }
        self.decoder.inside(|decoder| decoder.part(read))
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_, 'de> {
    type Error = Failure;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Failure> {
        Ok((seed.deserialize(de::value::BorrowedStrDeserializer::<Failure>::new(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, 'de> {
    type Error = Failure;

    /// Data that the variant has lost is passed over, as a lost field is.
    fn unit_variant(self) -> Result<(), Failure> {
        if self.has_data { self.data(|decoder| decoder.reader.skip(decoder.depth)) } else { Ok(()) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Failure> {
        self.data(|decoder| seed.deserialize(decoder))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Failure> {
        self.data(|decoder| de::Deserializer::deserialize_seq(decoder, visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Failure> {
        self.data(|decoder| de::Deserializer::deserialize_map(decoder, visitor))
    }
}
