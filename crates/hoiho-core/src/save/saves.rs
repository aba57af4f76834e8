//! A game's saves as encoded values, and the changes by which they reach storage.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::file::Format;
use crate::Error;

/// Escaped, at three letters a byte, a name still fits in a file's name.
const MOST_NAME_BYTES: usize = 64;

/// Which save. Each version is stored apart, so that no release of a game writes over another's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SaveKey {
    name: String,
    slot: u32,
    pub(super) version: u32,
}

impl SaveKey {
    /// It fails if the name is empty or too long.
    pub fn new(name: &str, slot: u32, version: u32) -> Result<Self, Error> {
        if !(1..=MOST_NAME_BYTES).contains(&name.len()) {
            return Err(Error::new(format_args!("Save::named takes 1 to {MOST_NAME_BYTES} bytes, not \"{name}\"")));
        }
        Ok(Self { name: name.to_owned(), slot, version })
    }

    /// A name such as `best-0-v1.save`, which is safe on every system, and which no other key has in any letter case.
    pub fn file_name(&self) -> String {
        let mut escaped = String::new();
        for byte in self.name.bytes() {
            match byte {
                b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => escaped.push(byte.into()),
                _ => escaped += &format!("%{byte:02x}"),
            }
        }
        format!("{escaped}-{}-v{}.save", self.slot, self.version)
    }

    /// The key that has this [`file_name`](Self::file_name), if any has.
    pub fn from_file_name(file_name: &str) -> Option<Self> {
        let (rest, version) = file_name.strip_suffix(".save")?.rsplit_once("-v")?;
        let (escaped, slot) = rest.rsplit_once('-')?;
        let mut parts = escaped.split('%');
        let mut name = parts.next()?.as_bytes().to_vec();
        for part in parts {
            let (digits, plain) = part.split_at_checked(2)?;
            name.push(u8::from_str_radix(digits, 16).ok()?);
            name.extend(plain.bytes());
        }
        let key = Self::new(str::from_utf8(&name).ok()?, slot.parse().ok()?, version.parse().ok()?).ok()?;
        (key.file_name() == file_name).then_some(key)
    }
}

impl fmt::Display for SaveKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the save \"{}\" (slot {}, version {})", self.name, self.slot, self.version)
    }
}

/// All of a game's saves, as the run sees them. A clone allocates nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Saves(Arc<BTreeMap<SaveKey, Entry>>);

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Entry {
    pub value: Blob,
    pub from_this_run: bool,
    /// Set if the value changed behind the game's back: what the game last saw there, which may be nothing.
    #[serde(default)]
    pub last_seen: Option<Option<Blob>>,
    /// Whether this run's value carries fields of another release's.
    #[serde(default)]
    pub has_unknown_fields: bool,
}

impl Entry {
    fn found(value: Blob) -> Self {
        Self { value, from_this_run: false, last_seen: None, has_unknown_fields: false }
    }

    /// What a new value from the game is built on.
    pub fn basis(&self) -> Option<Blob> {
        self.last_seen.clone().unwrap_or_else(|| Some(self.value.clone()))
    }
}

// A `Demo` has saves inside a game's state, where a checkpoint covers them. So only the first two fields are hashed.
impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_whole = serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("Entry", if is_whole { 4 } else { 2 })?;
        fields.serialize_field("value", &self.value)?;
        fields.serialize_field("from_this_run", &self.from_this_run)?;
        if is_whole {
            fields.serialize_field("last_seen", &self.last_seen)?;
            fields.serialize_field("has_unknown_fields", &self.has_unknown_fields)?;
        }
        fields.end()
    }
}

impl Saves {
    /// Sets a value that storage has, or with `None` removes it.
    pub fn set(&mut self, key: SaveKey, value: Option<Blob>) {
        self.replace(key, value.map(Entry::found));
    }

    /// The encoded value under a key.
    pub fn get(&self, key: &SaveKey) -> Option<&Blob> {
        self.entry(key).map(|entry| &entry.value)
    }

    /// Each save that is otherwise in `stored`, with what is there.
    pub fn differences<'a>(&'a self, stored: &'a Self) -> impl Iterator<Item = (SaveKey, Option<Blob>)> {
        let keys = self.0.keys().filter(|key| stored.get(key).is_none()).chain(stored.0.keys());
        keys.filter(|key| self.get(key) != stored.get(key)).map(|key| (key.clone(), stored.get(key).cloned()))
    }

    /// Takes a value that has changed behind the game's back. Until the game loads it, its saves build on the old one.
    pub(crate) fn learn(&mut self, key: SaveKey, value: Option<Blob>) {
        let last_seen = Some(self.entry(&key).and_then(Entry::basis));
        self.replace(key, value.map(|value| Entry { last_seen, ..Entry::found(value) }));
    }

    /// Goes on in another run, which found these.
    pub(crate) fn resume(&mut self, stored: &Self) {
        Arc::make_mut(&mut self.0).values_mut().for_each(|entry| entry.from_this_run = false);
        self.clone().differences(stored).for_each(|(key, value)| self.learn(key, value));
    }

    /// Notes that the game has loaded this slot.
    pub(super) fn show(&mut self, slot: &SaveKey) {
        for (key, entry) in self.versions(slot) {
            if entry.basis().as_ref() != Some(&entry.value) {
                self.replace(key, Some(Entry { last_seen: Some(Some(entry.value.clone())), ..entry }));
            }
        }
    }

    pub(super) fn entry(&self, key: &SaveKey) -> Option<&Entry> {
        self.0.get(key)
    }

    /// Every version in this key's slot, oldest first.
    pub(super) fn versions(&self, of: &SaveKey) -> Vec<(SaveKey, Entry)> {
        let [first, last] = [0, u32::MAX].map(|version| SaveKey { version, ..of.clone() });
        self.0.range(first..=last).map(|(key, entry)| (key.clone(), entry.clone())).collect()
    }

    pub(super) fn replace(&mut self, key: SaveKey, entry: Option<Entry>) {
        let entries = Arc::make_mut(&mut self.0);
        _ = match entry {
            Some(entry) => entries.insert(key, entry),
            None => entries.remove(&key),
        };
    }
}

/// What a tick wants to become of one stored value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    /// The new value, or `None` to erase.
    pub value: Option<Blob>,
    /// The format that the new value needs.
    pub format: Format,
    /// The value that the game takes to be there. Any other is progress that it has not seen, and must stay.
    pub basis: Option<Blob>,
    /// Whether the value that is replaced must be put somewhere safe first.
    pub keep: Keep,
}

/// Why to keep a copy of a value that is replaced. A later reason outweighs an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    /// The new value follows from it.
    #[default]
    No,
    /// It came from elsewhere during the run, or has fields that the new one lacks.
    InCase,
    /// The game could not read it.
    Unreadable,
}

/// An encoded value. Clones share the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob(Arc<[u8]>);

impl<T: Into<Arc<[u8]>>> From<T> for Blob {
    fn from(bytes: T) -> Self {
        Self(bytes.into())
    }
}

impl Deref for Blob {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

// By hand, because serde would take the bytes one at a time, as a list of numbers.
impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self)
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(BlobVisitor)
    }
}

struct BlobVisitor;

impl de::Visitor<'_> for BlobVisitor {
    type Value = Blob;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("bytes")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Blob, E> {
        Ok(bytes.into())
    }
}
