//! MP3. The encoder's delay and padding are cut off if the first frame states them, as LAME and FFmpeg do.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::Arc;

use nanomp3::{Channels, Frame, Reader, VbrTag};

use super::downmix::Downmix;
use super::stream::{Block, Decoder, Encoded, Facts};
use crate::Reel;
use crate::files::Track;

pub struct Mp3 {
    reel: Reel,
    /// Where its frames lie, without the tags round them.
    frames: Range<u64>,
    /// What the reader is given as the second byte of the first.
    second_byte: u8,
    facts: Facts,
}

pub fn is_mp3(bytes: &[u8]) -> bool {
    nanomp3::detect(bytes)
}

impl Mp3 {
    pub fn open(reel: Reel, start: u64) -> Result<Self, String> {
        // The library's search for frames needs them all at hand. They are not kept.
        let whole = reel.whole()?;
        let bytes = whole.get(start as usize..).unwrap_or_default();
        let mut frames = nanomp3::frames(bytes);
        let first = frames.next().ok_or("the file holds no MP3 frames")?;
        if first.layer != 3 {
            return Err(format!("this is MP{}, which cannot be read; save it as MP3 or Ogg Vorbis", first.layer));
        }
        if first.bitrate_kbps == 0 {
            return Err("this MP3 has a free bit rate, which cannot be read; save it with a usual one".to_owned());
        }
        let (mut found, mut end) = (0, first.offset + first.data.len());
        for frame in frames {
            if (frame.sample_rate, frame.channels, frame.layer) != (first.sample_rate, first.channels, first.layer) {
                return Err("the sample rate or the channels change within the file; save it again".to_owned());
            }
            (found, end) = (found + 1, frame.offset + frame.data.len());
        }
        // The search trusts a frame only if ten more follow it, so it misses those just before an unknown tag.
        let unseen = |end: usize| frame_length(&bytes[end..], &first).filter(|length| end + length <= bytes.len());
        while let Some(length) = unseen(end) {
            (found, end) = (found + 1, end + length);
        }
        // The tag lies at the same place whether or not its frame has a checksum, but is found only without one.
        let mut unprotected = first.data.to_vec();
        unprotected[1] |= 1;
        let tag = VbrTag::parse(&unprotected);
        // Encoders differ in whether they count the frame that holds the count.
        if let Some(stated) = tag.as_ref().and_then(|tag| tag.frames)
            && stated > found + 1
        {
            return Err(format!("the file is cut off or damaged: it has {found} of its {stated} frames"));
        }
        let (frames, second_byte) =
            (start + first.offset as u64..start + end as u64, first.data[1] | u8::from(tag.is_some()));
        let facts =
            Facts { rate: first.sample_rate, frames: 0, stereo: first.channels == Channels::Stereo, repeated: None };
        let mut file = Self { reel, frames, second_byte, facts };
        file.facts.frames = file.reader()?.total_samples().unwrap_or(0);
        Ok(file)
    }

    fn reader(&self) -> Result<Reader<Frames, f32>, String> {
        let (track, frames, second_byte) = (self.reel.track()?, self.frames.clone(), self.second_byte);
        Reader::new(Frames { track, frames, second_byte, place: 0 }).map_err(damaged)
    }
}

/// The length of the frame at the start of these bytes, if there is one of the same kind as `first`.
fn frame_length(bytes: &[u8], first: &Frame) -> Option<usize> {
    const KILOBITS: [[u16; 14]; 2] = [
        [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
        [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
    ];
    let (header, first_header) = (bytes.first_chunk::<3>()?, first.data.first_chunk::<3>()?);
    let kind = |header: &[u8; 3]| (header[0], header[1] & 0xfe, header[2] & 0x0c);
    let (is_mpeg_1, is_padded) = (header[1] & 8 != 0, header[2] & 2 != 0);
    let kilobits = *KILOBITS[usize::from(is_mpeg_1)].get(usize::from(header[2] >> 4).checked_sub(1)?)?;
    let length = first.samples * usize::from(kilobits) * 125 / first.sample_rate as usize;
    (kind(header) == kind(first_header)).then_some(length + usize::from(is_padded))
}

/// The frames alone, as if they were a file.
struct Frames {
    track: Box<dyn Track>,
    frames: Range<u64>,
    second_byte: u8,
    place: u64,
}

impl Read for Frames {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let at = self.track.seek(SeekFrom::Start(self.frames.start.saturating_add(self.place)))?;
        let count = Read::take(&mut self.track, self.frames.end.saturating_sub(at)).read(buffer)?;
        if let Some(second) = 1_u64.checked_sub(self.place).and_then(|index| buffer[..count].get_mut(index as usize)) {
            *second = self.second_byte;
        }
        self.place += count as u64;
        Ok(count)
    }
}

impl Seek for Frames {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.place = match to {
            SeekFrom::Start(place) => place,
            SeekFrom::Current(step) => self.place.saturating_add_signed(step),
            SeekFrom::End(step) => (self.frames.end - self.frames.start).saturating_add_signed(step),
        };
        Ok(self.place)
    }
}

fn damaged(cause: nanomp3::Error) -> String {
    format!("the sound is damaged ({cause})")
}

impl Encoded for Mp3 {
    fn facts(&self) -> Facts {
        self.facts
    }

    fn bytes(&self) -> usize {
        self.reel.bytes()
    }

    fn decoder(self: Arc<Self>) -> Result<Box<dyn Decoder>, String> {
        let (mut reader, channels) = (self.reader()?, 1 + usize::from(self.facts.stereo));
        // The first seek makes an index of the whole file, which should not happen on a device's thread.
        reader.seek(1).map_err(damaged)?;
        Ok(Box::new(FrameDecoder { reader, channels, downmix: Downmix::new(channels, 0) }))
    }
}

struct FrameDecoder {
    reader: Reader<Frames, f32>,
    channels: usize,
    downmix: Downmix,
}

impl Decoder for FrameDecoder {
    fn seek(&mut self, frame: u64) -> u64 {
        // If this fails, so does the reading that follows.
        let _ = self.reader.seek(frame);
        0
    }

    fn decode(&mut self, block: &mut Block) -> Result<bool, String> {
        let samples = self.reader.read_frame().map_err(damaged)?.unwrap_or_default();
        let frames = samples.chunks_exact(self.channels);
        self.downmix.fill(block, frames.len(), |channel| frames.clone().map(move |frame| frame[channel]));
        // A file that was cut out of another starts with frames that cannot be decoded, and so comes up short.
        if samples.is_empty() {
            block.iter_mut().for_each(|channel| channel.resize(1152, 0.0));
        }
        Ok(true)
    }
}
