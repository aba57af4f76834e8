//! Reads a value whose type has been edited since, for a game that is rebuilt while it runs.
//!
//! It decodes, mends the bytes where that fails, and tries again. So it needs no second decoder for each of a game's types.

use std::collections::BTreeMap;

use super::decode::Fault;
use super::path::locate;
use super::token::{END, FALSE, LIST, MAP, OPEN, Reader, TEXT, Token};
use super::{Failure, deeper, encode};
use crate::base::Error;

/// Each try decodes all of the value, so this many bytes in all take some seconds.
const MOST_WORK: usize = 1 << 30;
/// Zero, false, no text, no items, a struct whose fields are still to be mended, and vectors.
const BLANKS: [&[u8]; 7] = [&[0], &[FALSE], &[TEXT], &[LIST], &[MAP], &[LIST | 2, 0, 0], &[LIST | 4, 0, 0, 0, 0]];

/// Mends `old` until it has no fault. A field that is new, or has another type, is taken from `fresh`, or else is zero
/// or empty.
pub(crate) fn carry_over(
    old: &[u8],
    fresh: &[u8],
    fault_in: &dyn Fn(&[u8]) -> Option<Fault>,
) -> Result<Vec<u8>, Error> {
    let mut models = BTreeMap::new();
    collect(fresh, &mut Reader::new(fresh), String::new(), 0, &mut models).map_err(Error::new)?;
    let (mut bytes, mut fault, mut work) = (old.to_vec(), fault_in(old), 0);
    while let Some(Fault { item, failure }) = fault.take() {
        let (field, path) = (missing_field(&failure), general(&locate(&bytes, item).path));
        let path = field.map_or(path.clone(), |field| child(&path, field));
        let mut mended = models.get(&path).copied().into_iter().chain(BLANKS).filter_map(|value| {
            let (bytes, place) = splice(&bytes, item, field, value)?;
            work += bytes.len();
            let fault = fault_in(&bytes);
            let is_refused = |fault: &Fault| fault.item == place && missing_field(&fault.failure).is_none();
            (work < MOST_WORK && !fault.as_ref().is_some_and(is_refused)).then_some((bytes, fault))
        });
        match mended.next() {
            Some(better) => (bytes, fault) = better,
            None => return Err(Fault { item, failure }.explain(&bytes)),
        }
    }
    Ok(bytes)
}

fn missing_field(failure: &Failure) -> Option<&str> {
    failure.0.strip_prefix("missing field `")?.strip_suffix('`')
}

/// A path with its indices left out, so that one item of a list is the model for all.
fn general(path: &str) -> String {
    let mut parts = path.split('[');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |path, part| path + "[]" + part.split_once(']').map_or("", |(_, rest)| rest))
}

fn child(path: &str, field: &str) -> String {
    if path.is_empty() { field.to_owned() } else { format!("{path}.{field}") }
}

/// Notes the first value under each general path.
fn collect<'a>(
    bytes: &'a [u8],
    reader: &mut Reader<'a>,
    path: String,
    depth: usize,
    models: &mut BTreeMap<String, &'a [u8]>,
) -> Result<(), Failure> {
    let start = reader.offset();
    match reader.token()? {
        Token::Some => reader.skip(depth)?,
        token @ (Token::List(mut remaining) | Token::Map(mut remaining)) => {
            while reader.has_more(&mut remaining) {
                let mut inner = format!("{path}[]");
                if let Token::Map(_) = token {
                    if let Token::Text(field) = reader.clone().token()? {
                        inner = child(&path, field);
                    }
                    reader.skip(depth)?;
                }
                collect(bytes, reader, inner, deeper(depth)?, models)?;
            }
        }
        _ => {}
    }
    models.entry(path).or_insert(&bytes[start..reader.offset()]);
    Ok(())
}

/// Puts a value in place of the one at `item`, or adds it to that one as a field. Returns where it lies, too.
fn splice(bytes: &[u8], item: usize, field: Option<&str>, value: &[u8]) -> Option<(Vec<u8>, usize)> {
    let (mut whole, mut head) = (Reader::new(&bytes[item..]), Reader::new(&bytes[item..]));
    whole.skip(0).ok()?;
    let (before, after) = (&bytes[..item], &bytes[item + whole.offset()..]);
    let Some(field) = field else { return Some(([before, value, after].concat(), item)) };
    let Token::Map(length) = head.token().ok()? else { return None };
    let fields = &bytes[item + head.offset()..item + whole.offset() - usize::from(length.is_none())];
    let front = [before, &[MAP | OPEN], fields, &encode(field).ok()?].concat();
    Some(([&front, value, &[END], after].concat(), front.len()))
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::base::codec::{attempt, decode};

    fn carry_over<T: serde::de::DeserializeOwned>(old: &[u8], fresh: &[u8]) -> Result<T, Error> {
        decode(&super::carry_over(old, fresh, &|bytes| attempt::<T>(bytes).err())?)
    }
    use crate::base::math::{Vec2, vec2};
    use crate::draw::Smooth;

    #[derive(Serialize)]
    struct Old {
        score: u32,
        dropped: bool,
        speed: f32,
        shots: Vec<OldThing>,
        rocks: Vec<OldThing>,
    }

    #[derive(Serialize)]
    struct OldThing {
        x: f32,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct New {
        lives: u8,
        score: u32,
        speed: Vec2,
        shots: Vec<Thing>,
        rocks: Vec<Thing>,
    }

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Thing {
        x: f32,
        name: String,
        place: Smooth<Vec2>,
    }

    fn old() -> Vec<u8> {
        let things = || vec![OldThing { x: 1.0 }, OldThing { x: 2.0 }];
        encode(&Old { score: 70, dropped: true, speed: 1.5, shots: things(), rocks: things() }).unwrap()
    }

    #[test]
    fn what_is_new_comes_from_the_fresh_value_or_is_blank_and_the_rest_stays() {
        let thing = |x, name: &str| Thing { x, name: name.to_owned(), ..Thing::default() };
        let fresh = New { lives: 3, score: 0, speed: vec2(4.0, 5.0), shots: vec![], rocks: vec![thing(9.0, "rock")] };
        let carried: New = carry_over(&old(), &encode(&fresh).unwrap()).unwrap();
        let (shots, rocks) = (vec![thing(1.0, ""), thing(2.0, "")], vec![thing(1.0, "rock"), thing(2.0, "rock")]);
        assert_eq!(carried, New { score: 70, shots, rocks, ..fresh });
    }

    #[test]
    fn a_field_that_nothing_can_fill_is_named() {
        #[derive(Debug, Deserialize)]
        #[allow(dead_code)]
        struct Picky {
            limit: std::num::NonZeroU8,
        }
        let error = carry_over::<Picky>(&old(), &encode(&()).unwrap()).unwrap_err();
        assert_eq!(error.to_string(), "missing field `limit`");
    }
}
