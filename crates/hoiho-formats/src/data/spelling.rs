//! Finds misspelt fields. Serde skips a name that a struct lacks, so the field that was meant would get its default.

use std::fmt::{self, Formatter};

use hoiho_core::base::did_you_mean;
use serde::de::value::StrDeserializer;
use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor,
};

/// How the error begins, for a reader that knows a better place for it.
pub const MISSPELT: &str = "there is no field ";

type Fields = &'static [&'static str];

/// A value, or any of serde's means of reading one, with every struct inside it checked.
pub struct Spelt<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Spelt<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        T::deserialize(Spelt(reader)).map(Spelt)
    }
}

/// The visitor of a struct.
struct Struct<V>(V, Fields);

impl<'de, V: Visitor<'de>> Visitor<'de> for Struct<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        self.0.expecting(formatter)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(Spelt(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Entries(entries, Names { fields: self.1, absent: self.1.to_vec(), unknown: Vec::new() }))
    }
}

struct Names {
    fields: Fields,
    absent: Vec<&'static str>,
    unknown: Vec<String>,
}

impl Names {
    fn note(&mut self, name: &str) {
        self.absent.retain(|field| *field != name);
        if !self.fields.contains(&name) {
            self.unknown.push(name.to_owned());
        }
    }

    /// Other unknown names are let be: files hold notes, and what other programs need.
    fn misspelling(&self) -> Option<String> {
        let mut hints = self.unknown.iter().map(|name| (name, did_you_mean(name, &self.absent)));
        hints.find(|(_, hint)| !hint.is_empty()).map(|(name, hint)| format!("{MISSPELT}\"{name}\"{hint}"))
    }
}

struct Entries<A>(A, Names);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Entries<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        match self.0.next_key_seed(Key(seed, &mut self.1))? {
            None => self.1.misspelling().map_or(Ok(None), |cause| Err(Error::custom(cause))),
            key => Ok(key),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(Spelt(seed))
    }
}

struct Key<'a, S>(S, &'a mut Names);

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Key<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<S::Value, D::Error> {
        reader.deserialize_identifier(self)
    }
}

impl<'de, S: DeserializeSeed<'de>> Visitor<'de> for Key<'_, S> {
    type Value = S::Value;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("the name of a field")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<S::Value, E> {
        self.1.note(name);
        self.0.deserialize(StrDeserializer::new(name))
    }
}

// The rest only hands the check on to what lies deeper.

macro_rules! hand_on {
    ($($method:ident($($name:ident: $kind:ty),*))*) => {
        $(fn $method<V: Visitor<'de>>(self, $($name: $kind,)* visitor: V) -> Result<V::Value, Self::Error> {
            self.0.$method($($name,)* Spelt(visitor))
        })*
    };
}

macro_rules! leaves {
    ($($method:ident)*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
            self.0.$method(visitor)
        })*
    };
}

macro_rules! values {
    ($($method:ident($kind:ty))*) => {
        $(fn $method<E: Error>(self, value: $kind) -> Result<Self::Value, E> {
            self.0.$method(value)
        })*
    };
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Spelt<D> {
    type Error = D::Error;

    leaves! {
        deserialize_any deserialize_bool deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128 deserialize_f32 deserialize_f64
        deserialize_char deserialize_str deserialize_string deserialize_bytes deserialize_byte_buf deserialize_unit
        deserialize_identifier deserialize_ignored_any
    }

    hand_on! {
        deserialize_option() deserialize_seq() deserialize_map() deserialize_tuple(length: usize)
        deserialize_unit_struct(name: &'static str) deserialize_newtype_struct(name: &'static str)
        deserialize_tuple_struct(name: &'static str, length: usize) deserialize_enum(name: &'static str, variants: Fields)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Fields,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_struct(name, fields, Struct(visitor, fields))
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Spelt<V> {
    type Value = V::Value;

    // A format may answer with one of these, whatever it was asked for.
    values! { visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str) visit_bytes(&[u8]) }

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        self.0.expecting(formatter)
    }

    fn visit_none<E: Error>(self) -> Result<V::Value, E> {
        self.0.visit_none()
    }

    fn visit_unit<E: Error>(self) -> Result<V::Value, E> {
        self.0.visit_unit()
    }

    fn visit_some<D: Deserializer<'de>>(self, reader: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Spelt(reader))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, reader: D) -> Result<V::Value, D::Error> {
        self.0.visit_newtype_struct(Spelt(reader))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(Spelt(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Spelt(entries))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, choice: A) -> Result<V::Value, A::Error> {
        self.0.visit_enum(Spelt(choice))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Spelt<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Spelt(reader))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Spelt<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        self.0.next_element_seed(Spelt(seed))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Spelt<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        self.0.next_key_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(Spelt(seed))
    }
}

impl<'de, A: EnumAccess<'de>> EnumAccess<'de> for Spelt<A> {
    type Error = A::Error;
    type Variant = Spelt<A::Variant>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self::Variant), A::Error> {
        self.0.variant_seed(seed).map(|(name, variant)| (name, Spelt(variant)))
    }
}

impl<'de, A: VariantAccess<'de>> VariantAccess<'de> for Spelt<A> {
    type Error = A::Error;

    hand_on! { tuple_variant(length: usize) }

    fn unit_variant(self) -> Result<(), A::Error> {
        self.0.unit_variant()
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, A::Error> {
        self.0.newtype_variant_seed(Spelt(seed))
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Fields, visitor: V) -> Result<V::Value, A::Error> {
        self.0.struct_variant(fields, Struct(visitor, fields))
    }
}
