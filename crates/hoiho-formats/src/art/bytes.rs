//! Reading little-endian records that may end too soon.

/// The bytes not yet read. Every read fails with "... is cut off" if there are too few.
#[derive(Clone, Copy)]
pub(crate) struct Bytes<'a> {
    rest: &'a [u8],
    /// What these bytes are, as the subject of a sentence.
    what: &'static str,
}

macro_rules! numbers {
    ($($number:ident)*) => {
        $(pub fn $number(&mut self) -> Result<$number, String> {
            self.array().map($number::from_le_bytes)
        })*
    };
}

#[allow(dead_code, reason = "each format needs only some of these, and formats can be switched off")]
impl<'a> Bytes<'a> {
    pub fn new(what: &'static str, bytes: &'a [u8]) -> Self {
        Self { rest: bytes, what }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], String> {
        self.rest.split_off(..count).ok_or_else(|| format!("{} is cut off", self.what))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], String> {
        self.take(N).map(|bytes| std::array::from_fn(|index| bytes[index]))
    }

    numbers!(u8 u16 i16 u32 i32);
}
