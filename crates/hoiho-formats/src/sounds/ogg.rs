//! The pages of an Ogg file (RFC 3533), taken apart into the packets of its Vorbis stream.

use ogg::reading::{BasePacketReader, OggPage, PageParser};

use crate::art::bytes::Bytes;

const BEGINS_A_STREAM: u8 = 2;
const ENDS_A_STREAM: u8 = 4;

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

/// The library keeps a page's header to itself, and would pass over a missing page in silence.
#[derive(Clone, Copy)]
struct Page<'a> {
    flags: u8,
    stream: u32,
    number: u32,
    content: &'a [u8],
}

impl<'a> Page<'a> {
    fn read(file: &mut Bytes<'a>, offset: usize) -> Result<(Self, OggPage), String> {
        let header = file.array()?;
        let Some((mut parser, segments)) = PageParser::new(header).ok().filter(|_| header.starts_with(b"OggS")) else {
            return Err(format!("the file is damaged at byte {offset}, where an Ogg page should begin"));
        };
        let length = parser.parse_segments(file.take(segments)?.to_vec());
        let (content, mut numbers) = (file.take(length)?, Bytes::new("the page", &header[14..]));
        let parsed = parser.parse_packet_data(content.to_vec());
        let parsed =
            parsed.map_err(|_| format!("the file is damaged: the page at byte {offset} has a wrong checksum"))?;
        Ok((Self { flags: header[5], stream: numbers.u32()?, number: numbers.u32()?, content }, parsed))
    }
}

impl Packets {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let (mut file, mut reader) = (Bytes::new("the file", bytes), BasePacketReader::new());
        let mut packets = Self { bytes: Vec::with_capacity(bytes.len()), ..Self::default() };
        let (mut last_page, mut ended, mut is_opus) = (None::<Page>, false, false);
        // What follows the last page is a tag that some player added.
        while if ended { file.rest().starts_with(b"OggS") } else { !file.rest().is_empty() } {
            let offset = bytes.len() - file.rest().len();
            let (page, parsed) = Page::read(&mut file, offset)?;
            let begins = page.flags & BEGINS_A_STREAM != 0;
            is_opus |= begins && page.content.starts_with(b"OpusHead");
            match &last_page {
                None if begins && page.content.starts_with(b"\x01vorbis") => {}
                Some(_) if begins && ended => {
                    return Err("the file holds several sounds, one after another; save it again as one".to_owned());
                }
                Some(last) if last.stream == page.stream && !ended => {
                    if page.number != last.number.wrapping_add(1) {
                        return Err(format!("the file is damaged: a page is missing before byte {offset}"));
                    }
                }
                _ => continue,
            }
            reader
                .push_page(parsed)
                .map_err(|_| format!("the file is damaged: the page at byte {offset} has wrong flags"))?;
            packets.add_page(&mut reader);
            (ended, last_page) = (page.flags & ENDS_A_STREAM != 0, Some(page));
        }
        match last_page {
            None if is_opus => Err("this is Opus, which cannot be read; save it as Ogg Vorbis".to_owned()),
            None => Err("this Ogg file holds no Vorbis sound".to_owned()),
            Some(_) if !ended => Err("the file is cut off".to_owned()),
            Some(_) => Ok(packets),
        }
    }

    fn add_page(&mut self, reader: &mut BasePacketReader) {
        let mut frame = None;
        // Empty packets are allowed, and mean nothing.
        for packet in std::iter::from_fn(|| reader.read_packet()).filter(|packet| !packet.data.is_empty()) {
            self.bytes.extend_from_slice(&packet.data);
            self.ends.push(self.bytes.len() as u32);
            frame = Some(packet.absgp_page()).filter(|frame| *frame != u64::MAX);
        }
        self.marks.extend(frame.map(|frame| Mark { packet: self.ends.len() - 1, frame }));
    }

    pub fn get(&self, index: usize) -> Option<&[u8]> {
        let end = *self.ends.get(index)? as usize;
        Some(&self.bytes[index.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..end])
    }
}
