//! Finds the values inside an encoded one that mean something only in the run that made them.
//!
//! To serde a mark is a wrapper with a name, which adds nothing to the bytes or to a hash.

use std::ops::Range;

use serde::{Serialize, Serializer};

use crate::base::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A moment, counted in ticks.
    Tick,
    /// A moment on the world clock.
    WorldTick,
    /// The tick of a change, which matters only while that tick is the latest.
    LastChange,
    /// A second game, whose moments are on its own clocks.
    OtherGame,
    /// The map that the edits after it belong to.
    Map,
    /// A tile, with its name.
    NamedTile,
    /// An edit to a map that knows its tile only by its number.
    UnnamedEdit,
}

const NAMES: [(Mark, &str); 7] = [
    (Mark::Tick, "hoiho::Tick"),
    (Mark::WorldTick, "hoiho::WorldTick"),
    (Mark::LastChange, "hoiho::LastChange"),
    (Mark::OtherGame, "hoiho::OtherGame"),
    (Mark::Map, "hoiho::Map"),
    (Mark::NamedTile, "hoiho::NamedTile"),
    (Mark::UnnamedEdit, "hoiho::UnnamedEdit"),
];

impl Mark {
    pub(super) fn named(wrapper: &str) -> Option<Self> {
        NAMES.iter().find(|(_, name)| *name == wrapper).map(|(mark, _)| *mark)
    }

    /// Serialises a value under this mark.
    #[inline]
    pub fn put<S: Serializer>(self, value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(NAMES[self as usize].1, value)
    }
}

/// An encoded value, and its marked parts in their order.
pub(crate) struct Marked {
    pub bytes: Vec<u8>,
    pub(super) marks: Vec<(Mark, Range<usize>)>,
}

impl Marked {
    pub fn parts(&self) -> impl Iterator<Item = (Mark, &[u8])> {
        self.marks.iter().map(|(mark, place)| (*mark, &self.bytes[place.clone()]))
    }

    /// The bytes, with each marked part for which `replace` has other bytes replaced by those.
    pub fn rewrite(
        &self,
        mut replace: impl FnMut(Mark, &[u8]) -> Result<Option<Vec<u8>>, Error>,
    ) -> Result<Vec<u8>, Error> {
        let (mut bytes, mut done) = (Vec::with_capacity(self.bytes.len()), 0);
        for (mark, place) in &self.marks {
            if let Some(other) = replace(*mark, &self.bytes[place.clone()])? {
                bytes.extend_from_slice(&self.bytes[done..place.start]);
                bytes.extend(other);
                done = place.end;
            }
        }
        bytes.extend_from_slice(&self.bytes[done..]);
        Ok(bytes)
    }
}
