//! A file of the game's own, and the values that have been read from it.

use std::any::{Any, TypeId};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::{AssetId, Assets, Memo};
use crate::base::Error;

/// The handle of a data file. It is `Data<T>`, which lives beside the readers of the formats.
pub trait DataHandle: Copy + 'static {
    /// What the file is read as.
    type Value: ?Sized + Send + Sync + 'static;

    #[doc(hidden)]
    fn id(self) -> AssetId;

    #[doc(hidden)]
    fn parse(file: &DataFile) -> Result<Arc<Self::Value>, Error>;
}

/// An `Arc` of a value.
type Parsed = Result<Box<dyn Any + Send + Sync>, Error>;
type Parse = fn(&DataFile) -> Parsed;

/// A data file. It is parsed once for each type that it is read as.
pub struct DataFile {
    /// Its path, as messages show it.
    pub shown: String,
    /// What is in it.
    pub bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
    values: Memo<(Parse, Parsed)>,
}

impl DataFile {
    /// A file that has not been parsed.
    pub fn new(shown: String, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self { shown, bytes: Box::new(bytes), values: Memo::default() }
    }

    /// Parses it as every type that an older version of it was read as.
    pub fn parse_like(&self, older: &Self) -> Result<(), Error> {
        let mut good = older.values.iter().filter(|(_, (_, value))| value.is_ok());
        good.try_for_each(|(key, (parse, _))| self.parsed(key, *parse).map(drop))
    }

    fn parsed(&self, key: u64, parse: Parse) -> Result<&(dyn Any + Send + Sync), Error> {
        self.values.get(key, || (parse, parse(self))).1.as_deref().map_err(Error::clone)
    }
}

/// Has [`Assets::value`] parse a file, with no word of the type.
pub(crate) type ParseAhead = fn(&Assets, AssetId) -> Result<(), Error>;

impl Assets {
    pub(crate) fn value<D: DataHandle>(&self, id: AssetId) -> Result<&Arc<D::Value>, Error> {
        let file = self.data.get(id)?;
        let value = file.parsed(key_of(TypeId::of::<D>()), |file| Ok(Box::new(D::parse(file)?)))?;
        Ok(value.downcast_ref().expect("each type has a key of its own"))
    }
}

fn key_of(type_id: TypeId) -> u64 {
    let mut hasher = DefaultHasher::new();
    type_id.hash(&mut hasher);
    hasher.finish()
}
