//! A save's name, its header, and the encoding within.

#![no_main]

use std::collections::BTreeMap;

use hoiho_core::base::SaveKey;
use hoiho_core::base::codec::{decode, encode, first_difference};
use hoiho_core::sim::Settings;
use hoiho_core::sim::save::{Format, Saves, Unsealed, seal, unseal};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

/// Every shape that serde has, under names short enough to be found by chance.
#[derive(Serialize, Deserialize)]
enum Value {
    A,
    B(Option<Option<Box<Value>>>),
    C(u128, i128, f32, f64, char, bool, ()),
    D { e: Vec<Value>, f: Option<String> },
    G(BTreeMap<(i8, u64), Value>),
    H(Buffered),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Buffered {
    Number(i64),
    Flat {
        i: Option<()>,
        #[serde(flatten)]
        rest: BTreeMap<u8, Option<Option<u8>>>,
    },
}

/// Whatever is read is written as bytes that read as the same again.
fn settles<T: Serialize + DeserializeOwned>(bytes: &[u8]) {
    if let Ok(written) = decode::<T>(bytes).and_then(|value| encode(&value)) {
        let again = encode(&decode::<T>(&written).unwrap()).unwrap();
        assert_eq!(first_difference(&written, &again), None);
        assert_eq!(first_difference(bytes, &written).is_none(), bytes == written);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(name) = str::from_utf8(bytes) {
        assert!(SaveKey::from_file_name(name).is_none_or(|key| key.file_name() == name));
    }
    unseal(bytes);
    assert_eq!(unseal(&seal(bytes, Format::Second)), Unsealed::Good(bytes));
    let _ = decode::<IgnoredAny>(bytes);
    let (first, second) = bytes.split_at(bytes.len() / 2);
    first_difference(first, second);
    settles::<Value>(bytes);
    settles::<Saves>(bytes);
    settles::<Settings>(bytes);
});
