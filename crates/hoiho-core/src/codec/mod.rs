//! The self-describing encoding of saves, settings and snapshots.

use crate::Error;

pub fn encode<T: serde::Serialize>(_value: &T) -> Result<Vec<u8>, Error> {
    Ok(Vec::new())
}
pub fn decode<T: serde::de::DeserializeOwned>(_bytes: &[u8]) -> Result<T, Error> {
    Err(Error::new("no codec"))
}
pub fn first_difference(_a: &[u8], _b: &[u8]) -> Option<String> {
    None
}
