//! What the encoding promises: exact round trips, types that may change, and quick, clear refusals.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::net::IpAddr;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::*;

fn bytes<T: Serialize>(value: T) -> Vec<u8> {
    encode(&value).unwrap()
}

fn hex<T: Serialize>(value: T) -> String {
    bytes(value).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(decode::<T>(&bytes(&value)).unwrap(), value);
    decode::<IgnoredAny>(&bytes(&value)).unwrap();
}

fn refusal<T: DeserializeOwned + Debug>(bytes: &[u8]) -> String {
    decode::<T>(bytes).unwrap_err().to_string()
}

macro_rules! types {
    ($($item:item)*) => { $(#[derive(Serialize, Deserialize, PartialEq, Debug, Clone)] $item)* };
}

types! {
    struct Nothing;
    struct Wrapped(Option<u8>);
    struct Chain(Option<Box<Chain>>);
    enum Shape { Plain, One(Option<()>), Two(i8, char), Named { size: f32 }, Empty {}, Nested(Box<Shape>) }
    #[serde(untagged)]
    enum Untagged { Number(i64), Shape(Shape), Fields { maybe: Option<Option<()>>, address: IpAddr }, Nothing }
    #[serde(tag = "kind")]
    enum Internal { Plain, Named { shape: Shape } }
    #[serde(tag = "kind", content = "data")]
    enum Adjacent { Plain, Two(u8, u8) }
    struct Flat { id: u8, #[serde(flatten)] fish: Fish }
    struct FlatMap { id: u8, #[serde(flatten)] rest: BTreeMap<i32, Option<Option<u8>>> }
    struct Fish { size: f32, shape: Shape }
    struct Pond { fish: Vec<Fish>, cells: BTreeMap<(i32, i32), u8>, names: BTreeMap<u8, String> }
}

fn pond() -> Pond {
    Pond {
        fish: vec![
            Fish { size: 1.0, shape: Shape::Two(1, 'é') },
            Fish { size: 1.5, shape: Shape::Named { size: 2.0 } },
        ],
        cells: [((-1, 2), 3)].into(),
        names: [(7, "Pin".to_owned())].into(),
    }
}

#[test]
fn the_bytes_are_those_of_the_examples_in_rfc_8949() {
    assert_eq!([hex(23), hex(24), hex(1000), hex(1_000_000usize)], ["17", "1818", "1903e8", "1a000f4240"]);
    assert_eq!([hex(-1), hex(-1000), hex(u64::MAX)], ["20", "3903e7", "1bffffffffffffffff"]);
    assert_eq!(hex(1u128 << 64), "c249010000000000000000");
    assert_eq!([hex(-1i128 << 64), hex((-1i128 << 64) - 1)], ["3bffffffffffffffff", "c349010000000000000000"]);
    assert_eq!([hex(100_000f32), hex(1.1)], ["fa47c35000", "fb3ff199999999999a"]);
    assert_eq!([hex("ü"), hex((1, [2, 3])), hex(None::<u8>)], ["62c3bc", "8201820203", "f6"]);
    assert_eq!(hex(BTreeMap::from([(1, 2), (3, 4)])), "a201020304");
}

#[test]
fn whole_numbers_survive_at_every_width() {
    for bit in 0..127 {
        for near in [-1, 0, 1] {
            let number = (1i128 << bit) + near;
            survives((number, -number, number as u128, number as i64, number as u64, number as i8));
        }
    }
    survives((u128::MAX, i128::MIN, i128::MAX));
}

#[test]
fn floats_keep_every_bit() {
    for bits in [0x8000_0000, 0x7f80_0001, 0xffc0_1234, 0x7f80_0000, 1] {
        assert_eq!(decode::<f32>(&bytes(f32::from_bits(bits))).unwrap().to_bits(), bits);
    }
    for bits in [1 << 63, 0x7ff0_0000_0000_0001, u64::MAX, 1] {
        assert_eq!(decode::<f64>(&bytes(f64::from_bits(bits))).unwrap().to_bits(), bits);
    }
}

#[test]
fn options_inside_options_stay_apart() {
    survives(vec![None, Some(None), Some(Some(None)), Some(Some(Some(0)))]);
    survives(vec![None, Some(None), Some(Some(()))]);
    survives((Some(Nothing), Some(Wrapped(None)), None::<Wrapped>, Some(Vec::<()>::new())));
}

#[test]
fn every_shape_of_enum_struct_and_map_survives() {
    let shapes =
        [Shape::Plain, Shape::One(Some(())), Shape::Two(-1, '🐧'), Shape::Named { size: 0.1 }, Shape::Empty {}];
    for shape in shapes {
        survives(Shape::Nested(Box::new(shape.clone())));
        survives(Untagged::Shape(shape.clone()));
        survives([Internal::Plain, Internal::Named { shape: shape.clone() }]);
        survives(Flat { id: 1, fish: Fish { size: 0.1, shape } });
    }
    for maybe in [None, Some(None), Some(Some(()))] {
        survives(Untagged::Fields { maybe, address: [192, 0, 2, 1].into() });
    }
    survives([Untagged::Number(i64::MIN), Untagged::Nothing]);
    survives([Adjacent::Plain, Adjacent::Two(1, 2)]);
    survives(FlatMap { id: 1, rest: [(-1, None), (1, Some(None))].into() });
    survives((pond(), c"bytes".to_owned(), Ok::<u8, ()>(1), 1..5, glam::vec2(1.0, 2.0)));
}

#[test]
fn a_type_may_gain_lose_reorder_and_widen_its_fields() {
    types! {
        struct Old { lost: Pond, score: u8, name: String, speed: f32 }
        struct New { #[serde(default)] gained: u8, name: Option<String>, speed: f64, score: i64 }
    }
    let old = bytes(Old { lost: pond(), score: 200, name: "Pin".to_owned(), speed: 0.5 });
    assert_eq!(decode::<New>(&old).unwrap(), New { gained: 0, name: Some("Pin".to_owned()), speed: 0.5, score: 200 });
}

#[test]
fn an_error_names_the_field() {
    types! {
        struct Holder<T> { fish: Vec<T> }
        struct Heavy { weight: u8 }
        struct Sized { size: String }
        struct Shaped<T> { shape: T }
        enum Fewer { Two(i8, char) }
    }
    let pond = bytes(pond());
    assert_eq!(refusal::<Holder<Heavy>>(&pond), "fish[0]: missing field `weight`");
    assert_eq!(refusal::<Holder<Sized>>(&pond), "fish[0].size: expected a string, found 1.0");
    assert_eq!(refusal::<Holder<Shaped<Fewer>>>(&pond), "fish[1].shape: unknown variant `Named`, expected `Two`");
    assert_eq!(refusal::<Vec<u8>>(&bytes([1, 300])), "[1]: invalid value: integer `300`, expected u8");
    assert_eq!(refusal::<(u8, u8)>(&bytes([1, 2, 3])), "there are too many items");
    assert_eq!(refusal::<u8>(&[1, 2]), "there is more data after the end");
}

#[test]
fn whatever_can_be_written_can_be_read_however_deep() {
    let (mut chain, mut shape) = (Chain(None), Shape::Two(1, 'a'));
    while encode(&chain).is_ok() {
        survives(chain.clone());
        chain = Chain(Some(Box::new(chain)));
    }
    while encode(&shape).is_ok() {
        survives(shape.clone());
        shape = Shape::Nested(Box::new(shape));
    }
    assert_eq!(encode(&chain).unwrap_err().to_string(), "values are nested more than 256 deep");
}

#[test]
fn deep_nesting_and_huge_lengths_are_refused() {
    for level in [&[0x81][..], &[0x9f], &[0xa1, 0x60], &token::SOME] {
        let deep = level.repeat(100_000);
        assert!(refusal::<IgnoredAny>(&deep).ends_with("nested more than 256 deep"));
        assert!(refusal::<serde_json::Value>(&deep).ends_with("nested more than 256 deep"));
    }
    // This type can go on for ever without taking a byte.
    assert!(refusal::<Chain>(&[0]).ends_with("nested more than 256 deep"));
    for first in [0x5b, 0x7b, 0x9b, 0xbb] {
        assert_eq!(refusal::<Vec<()>>(&[first, 255, 255, 255, 255, 255, 255, 255, 255]), "the data ends too soon");
    }
}

#[test]
fn data_that_is_cut_or_changed_anywhere_never_panics() {
    let good = bytes((pond(), Flat { id: 1, fish: pond().fish.remove(0) }, u128::MAX));
    for at in 0..good.len() {
        assert!(decode::<(Pond, Flat, u128)>(&good[..at]).is_err());
        assert!(first_difference(&good[..at], &good).is_some());
        for byte in 0..=255 {
            let mut changed = good.clone();
            changed[at] = byte;
            let _ = decode::<(Pond, Flat, u128)>(&changed);
            assert_eq!(first_difference(&good, &changed).is_none(), byte == good[at]);
        }
    }
}

#[test]
fn a_list_that_lies_about_its_length_is_not_written() {
    struct Liar;
    impl Serialize for Liar {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serde::ser::SerializeSeq::end(serializer.serialize_seq(Some(2))?)
        }
    }
    assert_eq!(encode(&Liar).unwrap_err().to_string(), "a list or map of 2 had 0");
}

#[test]
fn the_first_difference_has_a_path_and_both_values() {
    let after = |change: fn(&mut Pond)| {
        let mut changed = pond();
        change(&mut changed);
        first_difference(&bytes(pond()), &bytes(changed)).unwrap_or_default()
    };
    assert_eq!(after(|_| ()), "");
    assert_eq!(after(|pond| pond.fish[1].size = 2.5), "fish[1].size: 1.5 and 2.5");
    assert_eq!(after(|pond| pond.fish[0].shape = Shape::Two(2, 'é')), "fish[0].shape.Two[0]: 1 and 2");
    assert_eq!(after(|pond| pond.fish[0].shape = Shape::Plain), "fish[0].shape: Two(..) and \"Plain\"");
    assert_eq!(after(|pond| pond.fish[0].shape = Shape::Empty {}), "fish[0].shape: \"Two\" and \"Empty\"");
    assert_eq!(after(|pond| pond.fish.clear()), "fish: a list of 2 and a list of 0");
    assert_eq!(after(|pond| pond.cells = [((-1, 2), 4)].into()), "cells[key 0]: 3 and 4");
    assert_eq!(after(|pond| pond.names = [(7, "Pan".to_owned())].into()), "names[7]: \"Pin\" and \"Pan\"");
}
