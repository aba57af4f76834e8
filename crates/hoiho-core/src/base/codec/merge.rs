//! Joins encoded values field by field, with no need for their type.

use std::collections::{BTreeMap, VecDeque};

use super::MOST_DEPTH;
use super::token::{END, LIST, MAP, OPEN, Reader, Token};

/// The encoded keys and values of a map, in their order.
struct Fields<'a> {
    pairs: Vec<(&'a [u8], &'a [u8])>,
    by_key: BTreeMap<&'a [u8], &'a [u8]>,
}

/// The values directly inside a list or a map, whichever `kind` says.
fn inside(bytes: &[u8], kind: u8) -> Option<Vec<&[u8]>> {
    let mut reader = Reader::new(bytes);
    let (mut remaining, each) = match (reader.token().ok()?, kind) {
        (Token::List(remaining), LIST) => (remaining, 1),
        (Token::Map(remaining), MAP) => (remaining, 2),
        _ => return None,
    };
    let mut values = Vec::new();
    while reader.has_more(&mut remaining) {
        for _ in 0..each {
            let start = reader.offset();
            reader.skip(0).ok()?;
            values.push(&bytes[start..reader.offset()]);
        }
    }
    Some(values)
}

impl<'a> Fields<'a> {
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let pairs: Vec<_> = inside(bytes, MAP)?.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
        let mut by_key = BTreeMap::new();
        by_key.extend(pairs.iter().copied());
        Some(Self { pairs, by_key })
    }

    fn get(&self, key: &[u8]) -> Option<&'a [u8]> {
        self.by_key.get(key).copied()
    }

    fn not_in<'f>(&'f self, other: &'f Self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        self.pairs.iter().copied().filter(|(key, _)| other.get(key).is_none())
    }
}

/// A list or a map of this many items or pairs, which are encoded already.
fn joined(kind: u8, count: usize, content: &[u8]) -> Vec<u8> {
    // A variant with data is read only as a map whose length is given.
    if count < 24 { [&[kind | count as u8], content].concat() } else { [&[kind | OPEN], content, &[END]].concat() }
}

/// `theirs`, with each field that differs between `before` and `ours` as it is in `ours`.
pub fn merge_changes(before: &[u8], ours: &[u8], theirs: &[u8]) -> Vec<u8> {
    changes_at(before, ours, theirs, 0)
}

fn changes_at(before: &[u8], ours: &[u8], theirs: &[u8], depth: usize) -> Vec<u8> {
    if before == ours || before == theirs {
        return if before == ours { theirs } else { ours }.to_vec();
    }
    let ([Some(before), Some(mine), Some(theirs)], ..MOST_DEPTH) = ([before, ours, theirs].map(Fields::of), depth)
    else {
        return ours.to_vec();
    };
    let (mut count, mut content) = (0, Vec::new());
    for (key, _) in mine.pairs.iter().copied().chain(theirs.not_in(&mine)) {
        let value = match [&before, &mine, &theirs].map(|fields| fields.get(key)) {
            [before, Some(ours), Some(theirs)] => Some(changes_at(before.unwrap_or(&[MAP]), ours, theirs, depth + 1)),
            [before, ours, theirs] => if before == ours { theirs } else { ours }.map(<[u8]>::to_vec),
        };
        count += usize::from(value.is_some());
        content.extend(value.into_iter().flat_map(|value| [key, &value].concat()));
    }
    joined(MAP, count, &content)
}

/// A new value, with the fields of the stored one that its type does not have.
pub(crate) struct Completed {
    pub bytes: Vec<u8>,
    /// How many such fields were carried over, and whether any could not be.
    pub carried: usize,
    pub loses_some: bool,
}

/// `known` is `stored` after it has been decoded and encoded again, which drops what the type does not have.
pub(crate) fn carry_unknown_fields(stored: &[u8], known: &[u8], new: &[u8]) -> Completed {
    let (unknown, mut carried) = (count_unknown(stored, known), 0);
    let bytes = if unknown == 0 { new.to_vec() } else { carry(stored, known, new, &mut carried) };
    Completed { bytes, carried, loses_some: carried < unknown }
}

// `known` came from the encoder, so these two go no deeper than that does.
fn count_unknown(stored: &[u8], known: &[u8]) -> usize {
    if stored == known {
        return 0;
    }
    match ([stored, known].map(Fields::of), [stored, known].map(|bytes| inside(bytes, LIST))) {
        ([Some(stored), Some(known)], _) => {
            let count = |&(key, value): &(&[u8], &[u8])| known.get(key).map_or(1, |known| count_unknown(value, known));
            stored.pairs.iter().map(count).sum()
        }
        // A variant that has gained data.
        ([Some(_), None], _) => 1,
        (_, [Some(stored), Some(known)]) => stored.iter().zip(known).map(|(a, b)| count_unknown(a, b)).sum(),
        _ => 0,
    }
}

fn carry(stored: &[u8], known: &[u8], new: &[u8], carried: &mut usize) -> Vec<u8> {
    if stored == known {
        return new.to_vec();
    }
    let (all, mut content) = ([stored, known, new], Vec::new());
    if let [Some(stored), Some(known), Some(new)] = all.map(Fields::of) {
        for &(key, value) in &new.pairs {
            content.extend(key);
            match stored.get(key).zip(known.get(key)) {
                Some((stored, known)) => content.extend(carry(stored, known, value, carried)),
                None => content.extend(value),
            }
        }
        // Beside a field that the stored value lacks, an unknown one may be the same under another name. A type that
        // knows both names would then refuse the whole value.
        let may_be_renamed = known.not_in(&stored).chain(new.not_in(&stored)).next().is_some();
        let unknown: Vec<_> =
            stored.not_in(&known).filter(|(key, _)| !may_be_renamed && new.get(key).is_none()).collect();
        content.extend(unknown.iter().flat_map(|(key, value)| [*key, value].concat()));
        *carried += unknown.len();
        return joined(MAP, new.pairs.len() + unknown.len(), &content);
    }
    let [Some(stored), Some(known), Some(items)] = all.map(|bytes| inside(bytes, LIST)) else { return new.to_vec() };
    // Items come, go and move, so only one that is unchanged is known to be the same.
    let mut unchanged = BTreeMap::<&[u8], VecDeque<&[u8]>>::new();
    known.into_iter().zip(stored).for_each(|(known, stored)| unchanged.entry(known).or_default().push_back(stored));
    for &item in &items {
        match unchanged.get_mut(item).and_then(VecDeque::pop_front) {
            Some(stored) => content.extend(carry(stored, item, item, carried)),
            None => content.extend(item),
        }
    }
    joined(LIST, items.len(), &content)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::super::{decode, encode};
    use super::*;

    fn merged(values: [Value; 3]) -> Value {
        let [before, ours, theirs] = values.map(|value| encode(&value).unwrap());
        decode(&merge_changes(&before, &ours, &theirs)).unwrap()
    }

    fn completed(values: [Value; 3]) -> (Value, bool) {
        let [stored, known, new] = values.map(|value| encode(&value).unwrap());
        let Completed { bytes, loses_some, .. } = carry_unknown_fields(&stored, &known, &new);
        (decode(&bytes).unwrap(), loses_some)
    }

    #[test]
    fn both_sides_keep_their_changes_and_ours_win_where_they_meet() {
        let before = json!({"a": 1, "b": 1, "c": 1, "gone": 1, "left": 1, "keys": {}});
        let ours = json!({"a": 2, "b": 1, "c": 2, "left": 1, "keys": {"pad": {"x": 1}}});
        let theirs = json!({"a": 1, "b": 3, "c": 3, "gone": 1, "new": 3, "keys": {"pad": {"y": 3}}});
        let both = json!({"a": 2, "b": 3, "c": 2, "new": 3, "keys": {"pad": {"x": 1, "y": 3}}});
        assert_eq!(merged([before, ours, theirs]), both);
    }

    #[test]
    fn unknown_fields_stay_at_any_depth_and_move_with_their_items() {
        let stored =
            json!({"gems": 7, "hero": {"hp": 1, "hat": 2}, "bag": [{"id": 1, "glow": 5}, {"id": 2, "glow": 6}]});
        let known = json!({"hero": {"hp": 1}, "bag": [{"id": 1}, {"id": 2}]});
        let new = json!({"hero": {"hp": 9}, "bag": [{"id": 3}, {"id": 2}, {"id": 1}]});
        let bag = json!([{"id": 3}, {"id": 2, "glow": 6}, {"id": 1, "glow": 5}]);
        assert_eq!(
            completed([stored, known, new]),
            (json!({"gems": 7, "hero": {"hp": 9, "hat": 2}, "bag": bag}), false)
        );
    }

    #[test]
    fn a_field_whose_owner_is_in_doubt_is_not_guessed_at() {
        let replaced = [json!([{"id": 1, "glow": 5}]), json!([{"id": 1}]), json!([{"id": 2}])];
        assert_eq!(completed(replaced), (json!([{"id": 2}]), true));
        let renamed = [json!({"coins": 5}), json!({"gold": 0}), json!({"gold": 1})];
        assert_eq!(completed(renamed), (json!({"gold": 1}), true));
        assert_eq!(completed([json!({"Fly": 5}), json!("Fly"), json!("Fly")]), (json!("Fly"), true));
    }
}
