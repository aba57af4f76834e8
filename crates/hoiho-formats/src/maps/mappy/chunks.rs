//! The container: chunks in any order, and numbers in either byte order.

/// Each chunk's id and payload.
pub struct Chunks<'a>(Vec<(&'a [u8], &'a [u8])>);

/// Far more than the two dozen kinds that there are.
const MAX_CHUNKS: usize = 1024;

impl<'a> Chunks<'a> {
    pub fn read(file: &'a [u8]) -> Result<Self, String> {
        let is_marked = |at: usize, mark: &[u8]| file.iter().skip(at).zip(mark).all(|(byte, wanted)| byte == wanted);
        if !is_marked(0, b"FORM") || !is_marked(8, b"FMAP") {
            return Err("this is not a Mappy map, which begins with FORM and FMAP".into());
        }
        let cut_off = || format!("the file is cut off after {} bytes", file.len());
        let mut rest = split_chunk(file).and_then(|(_, form, _)| form.get(4..)).ok_or_else(cut_off)?;
        let mut chunks = Vec::new();
        while rest.len() >= 8 {
            let past_end = || format!("the {} chunk runs past the end of the file", rest[..4].escape_ascii());
            let (id, payload, after) = split_chunk(rest).ok_or_else(past_end)?;
            if chunks.len() == MAX_CHUNKS {
                return Err(format!("the file has more than {MAX_CHUNKS} chunks, which is the limit"));
            }
            chunks.push((id, payload));
            rest = after;
        }
        Ok(Self(chunks))
    }

    pub fn get(&self, id: &str) -> Option<&'a [u8]> {
        self.0.iter().find(|(own, _)| *own == id.as_bytes()).map(|(_, payload)| *payload)
    }

    pub fn required(&self, id: &str) -> Result<&'a [u8], String> {
        self.get(id).ok_or_else(|| format!("the file has no {id} chunk"))
    }
}

/// The id, the payload and what follows.
fn split_chunk(bytes: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    let (id, rest) = bytes.split_at_checked(4)?;
    let (size, rest) = rest.split_first_chunk()?;
    let (payload, rest) = rest.split_at_checked(u32::from_be_bytes(*size) as usize)?;
    Some((id, payload, rest))
}

/// Bytes, with the order in which they make numbers.
#[derive(Clone, Copy)]
pub struct Numbers<'a> {
    pub bytes: &'a [u8],
    pub little_endian: bool,
}

impl Numbers<'_> {
    pub fn i16s(self) -> impl Iterator<Item = i16> {
        let pairs = self.bytes.as_chunks().0.iter();
        pairs.map(move |pair| if self.little_endian { i16::from_le_bytes(*pair) } else { i16::from_be_bytes(*pair) })
    }

    pub fn i16(self, at: usize) -> Option<i16> {
        Numbers { bytes: self.bytes.get(at..)?, ..self }.i16s().next()
    }

    pub fn i32s<const N: usize>(self, at: usize) -> Option<[i32; N]> {
        let words: &[[u8; 4]; N] = self.bytes.get(at..)?.as_chunks().0.first_chunk()?;
        Some(words.map(if self.little_endian { i32::from_le_bytes } else { i32::from_be_bytes }))
    }
}
