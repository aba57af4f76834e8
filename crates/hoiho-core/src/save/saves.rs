//! A game's saves as encoded values, and the records by which they reach storage.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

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

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    value: Blob,
    from_this_run: bool,
}

impl Saves {
    /// Adds a value that an earlier run stored.
    pub fn insert(&mut self, key: SaveKey, value: Blob) {
        Arc::make_mut(&mut self.0).insert(key, Entry { value, from_this_run: false });
    }

    /// The encoded value under a key.
    pub fn get(&self, key: &SaveKey) -> Option<&Blob> {
        self.0.get(key).map(|entry| &entry.value)
    }

    /// Every version in this key's slot, oldest first.
    pub(super) fn versions(&self, of: &SaveKey) -> Vec<(SaveKey, Blob)> {
        let in_slot = self.0.iter().filter(|(key, _)| key.slot == of.slot && key.name == of.name);
        in_slot.map(|(key, entry)| (key.clone(), entry.value.clone())).collect()
    }

    /// Sets or removes a value. It returns the one before, if an earlier run stored that.
    pub(super) fn change(&mut self, key: &SaveKey, value: Option<Blob>) -> Option<Blob> {
        let entries = Arc::make_mut(&mut self.0);
        let before = match value {
            Some(value) => entries.insert(key.clone(), Entry { value, from_this_run: true }),
            None => entries.remove(key),
        };
        before.filter(|entry| !entry.from_this_run).map(|entry| entry.value)
    }
}

/// What a tick tells storage.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    /// A save is to be written or erased.
    Change(SaveKey, Change),
    /// Something is to be reported. The same may come again with every tick.
    Trouble(Error),
}

/// What is to become of one stored value.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The new value, or `None` to erase.
    pub value: Option<Blob>,
    /// The value that it replaces, if the game could not read that. It must be put somewhere safe first.
    pub unreadable: Option<Blob>,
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
