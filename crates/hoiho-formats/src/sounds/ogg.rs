//! The pages of an Ogg file (RFC 3533), and where in them the packets of its sound lie.

use ogg::reading::{BasePacketReader, OggPage, PageParser};

use crate::Reel;
use crate::art::bytes::Bytes;
use crate::files::Track;

const BEGINS_A_STREAM: u8 = 2;
const ENDS_A_STREAM: u8 = 4;
const HEADER: usize = 27;

/// The packets lie end to end through the pages, and are placed by that count of bytes.
#[derive(Default)]
pub struct Packets {
    ends: Vec<u32>,
    /// For each page with content: where that ends, and where it ends in the file.
    pages: Vec<(u32, u64)>,
    /// One for each page on which a packet ends.
    pub marks: Vec<Mark>,
    /// The first two bytes of each packet, which tell how long it sounds.
    pub heads: Vec<[u8; 2]>,
}

/// When `packet` has been decoded, the stream has come to this frame.
#[derive(Clone, Copy)]
pub struct Mark {
    pub packet: usize,
    pub frame: u64,
}

/// The library keeps a page's header to itself, and would pass over a missing page in silence.
#[derive(Clone, Copy)]
struct Page {
    flags: u8,
    stream: u32,
    number: u32,
    /// The start of its content, the length of that, and where it ends in the file.
    opening: [u8; 8],
    length: u32,
    end: u64,
}

impl Page {
    fn read(track: &mut dyn Track, offset: u64) -> Result<(Self, OggPage), String> {
        let start = track.bytes_at(offset, HEADER + 255)?;
        let mut start = Bytes::new("the file", &start);
        let header = start.array()?;
        let Some((mut parser, segments)) = PageParser::new(header).ok().filter(|_| header.starts_with(b"OggS")) else {
            return Err(format!("the file is damaged at byte {offset}, where an Ogg page should begin"));
        };
        let (length, at) = (parser.parse_segments(start.take(segments)?.to_vec()), offset + (HEADER + segments) as u64);
        let (content, mut numbers) = (track.bytes_at(at, length)?, Bytes::new("the page", &header[14..]));
        Bytes::new("the file", &content).take(length)?;
        let opening = std::array::from_fn(|index| content.get(index).copied().unwrap_or(0));
        let parsed = parser.parse_packet_data(content);
        let parsed =
            parsed.map_err(|_| format!("the file is damaged: the page at byte {offset} has a wrong checksum"))?;
        let (stream, number, end) = (numbers.u32()?, numbers.u32()?, at + length as u64);
        Ok((Self { flags: header[5], stream, number, opening, length: length as u32, end }, parsed))
    }
}

#[cfg(feature = "flac")]
pub fn holds_flac(file: &[u8]) -> bool {
    file.starts_with(b"OggS") && file.get(HEADER + 1..).is_some_and(|packet| packet.starts_with(b"\x7fFLAC"))
}

/// The plain FLAC file that an Ogg file's packets make, but for nine bytes at the start.
#[cfg(feature = "flac")]
pub fn unwrap_flac(reel: &Reel, start: u64) -> Result<Reel, String> {
    let (packets, mut track) = (Packets::read(reel, start, b"\x7fFLAC")?, reel.track()?);
    let (mut plain, mut packet, mut index) = (Vec::new(), Vec::new(), 0);
    while packets.get(&mut *track, index, &mut packet)? {
        plain.extend(packet.iter().skip(if index == 0 { 9 } else { 0 }));
        index += 1;
    }
    Ok(Reel::Memory(plain.into()))
}

impl Packets {
    /// Of the stream whose first packet begins with `mark`.
    pub fn read(reel: &Reel, start: u64, mark: &[u8]) -> Result<Self, String> {
        let (mut track, mut reader, mut packets) = (reel.track()?, BasePacketReader::new(), Self::default());
        let (mut last_page, mut ended, mut is_opus, mut next) = (None::<Page>, false, false, start);
        // What follows the last page is a tag that some player added.
        while if ended { track.bytes_at(next, 4)? == b"OggS" } else { next < reel.length() } {
            let offset = next;
            let (page, parsed) = Page::read(&mut *track, offset)?;
            next = page.end;
            let begins = page.flags & BEGINS_A_STREAM != 0;
            is_opus |= begins && page.opening.starts_with(b"OpusHead");
            match &last_page {
                None if begins && page.opening.starts_with(mark) => {}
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
            packets.add_page(page, &mut reader);
            (ended, last_page) = (page.flags & ENDS_A_STREAM != 0, Some(page));
        }
        match last_page {
            None if is_opus => Err("this is Opus, which cannot be read; save it as Ogg Vorbis".to_owned()),
            None => Err("this Ogg file holds no Vorbis sound".to_owned()),
            Some(_) if !ended => Err("the file is cut off".to_owned()),
            Some(_) => Ok(packets),
        }
    }

    fn add_page(&mut self, page: Page, reader: &mut BasePacketReader) {
        if page.length > 0 {
            self.pages.push((self.pages.last().map_or(0, |(end, _)| *end) + page.length, page.end));
        }
        let mut frame = None;
        // Empty packets are allowed, and mean nothing.
        for packet in std::iter::from_fn(|| reader.read_packet()).filter(|packet| !packet.data.is_empty()) {
            self.ends.push(self.ends.last().unwrap_or(&0) + packet.data.len() as u32);
            self.heads.push([packet.data[0], packet.data.get(1).copied().unwrap_or(0)]);
            frame = Some(packet.absgp_page()).filter(|frame| *frame != u64::MAX);
        }
        self.marks.extend(frame.map(|frame| Mark { packet: self.ends.len() - 1, frame }));
    }

    /// Replaces `packet` with the one of this number, and says whether there is one.
    pub fn get(&self, track: &mut dyn Track, index: usize, packet: &mut Vec<u8>) -> Result<bool, String> {
        let Some(&end) = self.ends.get(index) else { return Ok(false) };
        let mut from = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        packet.clear();
        for &(page_end, in_file) in &self.pages[self.pages.partition_point(|(page_end, _)| *page_end <= from)..] {
            let to = end.min(page_end);
            track.read_at(in_file - u64::from(page_end - from), (to - from) as usize, packet)?;
            if to == end {
                break;
            }
            from = to;
        }
        Ok(true)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.ends[..]) + size_of_val(&self.pages[..]) + size_of_val(&self.marks[..])
    }
}
