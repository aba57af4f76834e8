//! The pages of an Ogg file (RFC 3533), taken apart into the packets of its Vorbis stream.

use crate::art::bytes::Bytes;

const CONTINUES_A_PACKET: u8 = 1;
const BEGINS_A_STREAM: u8 = 2;
const ENDS_A_STREAM: u8 = 4;
const CHECKSUM: std::ops::Range<usize> = 22..26;

#[derive(Default)]
pub struct Packets {
    bytes: Vec<u8>,
    ends: Vec<u32>,
    /// One for each page on which a packet ends.
    pub marks: Vec<Mark>,
}

/// When `packet` has been decoded, the stream has come to this frame.
#[derive(Clone, Copy)]
pub struct Mark {
    pub packet: usize,
    pub frame: u64,
}

struct Page<'a> {
    flags: u8,
    frame: u64,
    stream: u32,
    number: u32,
    segments: &'a [u8],
    content: &'a [u8],
}

impl<'a> Page<'a> {
    fn read(file: &mut Bytes<'a>, offset: usize) -> Result<Self, String> {
        let from_start = file.rest();
        if file.take(5)? != b"OggS\0" {
            return Err(format!("the file is damaged at byte {offset}, where an Ogg page should begin"));
        }
        let (flags, frame) = (file.u8()?, u64::from_le_bytes(file.array()?));
        let (stream, number, stated, count) = (file.u32()?, file.u32()?, file.u32()?, file.u8()?);
        let segments = file.take(count.into())?;
        let content = file.take(segments.iter().map(|&length| usize::from(length)).sum())?;

        if checksum(&from_start[..from_start.len() - file.rest().len()]) != stated {
            return Err(format!("the file is damaged: the page at byte {offset} has a wrong checksum"));
        }
        Ok(Self { flags, frame, stream, number, segments, content })
    }
}

/// A CRC-32, taken as if the page's own were zero.
fn checksum(page: &[u8]) -> u32 {
    const TABLE: [u32; 256] = {
        let (mut table, mut index) = ([0; 256], 1);
        while index < 256 {
            let half = table[index / 2];
            table[index] = (half << 1) ^ (((half >> 31) ^ (index as u32 & 1)) * 0x04c1_1db7);
            index += 1;
        }
        table
    };
    let bytes = page[..CHECKSUM.start].iter().chain(&[0; 4]).chain(&page[CHECKSUM.end..]);
    bytes.fold(0, |sum, &byte| (sum << 8) ^ TABLE[usize::from((sum >> 24) as u8 ^ byte)])
}

impl Packets {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let mut file = Bytes::new("the file", bytes);
        let mut packets = Self { bytes: Vec::with_capacity(bytes.len()), ..Self::default() };
        let (mut last_page, mut ended, mut is_opus) = (None::<Page>, false, false);
        // What follows the last page is a tag that some player added.
        while if ended { file.rest().starts_with(b"OggS") } else { !file.rest().is_empty() } {
            let offset = bytes.len() - file.rest().len();
            let page = Page::read(&mut file, offset)?;
            let begins = page.flags & BEGINS_A_STREAM != 0;
            is_opus |= begins && page.content.starts_with(b"OpusHead");
            match &last_page {
                None if begins && page.content.starts_with(b"\x01vorbis") => {}
                Some(_) if begins && ended => {
                    return Err("the file holds several sounds, one after another; save it again as one".to_owned());
                }
                Some(last) if last.stream == page.stream && !ended => {
                    let continues = page.flags & CONTINUES_A_PACKET != 0;
                    if page.number != last.number.wrapping_add(1) || continues && !packets.is_within_a_packet() {
                        return Err(format!("the file is damaged: a page is missing before byte {offset}"));
                    }
                }
                _ => continue,
            }
            packets.add(&page);
            (ended, last_page) = (page.flags & ENDS_A_STREAM != 0, Some(page));
        }
        match last_page {
            None if is_opus => Err("this is Opus, which cannot be read; save it as Ogg Vorbis".to_owned()),
            None => Err("this Ogg file holds no Vorbis sound".to_owned()),
            Some(_) if !ended => Err("the file is cut off".to_owned()),
            Some(_) => Ok(packets),
        }
    }

    fn is_within_a_packet(&self) -> bool {
        self.ends.last().map_or(0, |&end| end as usize) < self.bytes.len()
    }

    fn add(&mut self, page: &Page) {
        let (mut end, before) = (self.bytes.len() as u32, self.ends.len());
        self.bytes.extend_from_slice(page.content);
        for &length in page.segments {
            end += u32::from(length);
            // Empty packets are allowed, and mean nothing.
            if length < u8::MAX && self.ends.last() != Some(&end) {
                self.ends.push(end);
            }
        }
        if self.ends.len() > before && page.frame != u64::MAX {
            self.marks.push(Mark { packet: self.ends.len() - 1, frame: page.frame });
        }
    }

    pub fn get(&self, index: usize) -> Option<&[u8]> {
        let end = *self.ends.get(index)? as usize;
        Some(&self.bytes[index.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..end])
    }
}
