//! MP3. The encoder's delay and padding are cut off if the first frame states them, as LAME and FFmpeg do.

use std::io::Cursor;
use std::sync::Arc;

use nanomp3::{Channels, Frame, Reader, VbrTag};

use super::downmix::Downmix;
use super::stream::{Block, Decoder, Encoded, Facts};

pub struct Mp3 {
    bytes: Arc<[u8]>,
    facts: Facts,
}

pub fn is_mp3(bytes: &[u8]) -> bool {
    nanomp3::detect(bytes)
}

impl Mp3 {
    pub fn open(bytes: &[u8]) -> Result<Self, String> {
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
        let mut bytes = bytes[first.offset..end].to_vec();
        // The tag lies at the same place whether or not its frame has a checksum, but is found only without one.
        let mut unprotected = first.data.to_vec();
        unprotected[1] |= 1;
        if VbrTag::parse(&unprotected).is_some() {
            bytes[1] |= 1;
        }
        // Encoders differ in whether they count the frame that holds the count.
        if let Some(stated) = VbrTag::parse(&bytes[..first.data.len()]).and_then(|tag| tag.frames)
            && stated > found + 1
        {
            return Err(format!("the file is cut off or damaged: it has {found} of its {stated} frames"));
        }
        let bytes: Arc<[u8]> = bytes.into();
        let frames = reader(&bytes)?.total_samples().unwrap_or(0);
        Ok(Self { bytes, facts: Facts { rate: first.sample_rate, frames, stereo: first.channels == Channels::Stereo } })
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

type BytesReader = Reader<Cursor<Arc<[u8]>>, f32>;

fn reader(bytes: &Arc<[u8]>) -> Result<BytesReader, String> {
    Reader::new(Cursor::new(bytes.clone())).map_err(damaged)
}

fn damaged(cause: nanomp3::Error) -> String {
    format!("the sound is damaged ({cause})")
}

impl Encoded for Mp3 {
    fn facts(&self) -> Facts {
        self.facts
    }

    fn decoder(self: Arc<Self>) -> Result<Box<dyn Decoder>, String> {
        let (mut reader, channels) = (reader(&self.bytes)?, 1 + usize::from(self.facts.stereo));
        // The first seek makes an index of the whole file, which should not happen on a device's thread.
        reader.seek(1).map_err(damaged)?;
        Ok(Box::new(FrameDecoder { reader, channels, downmix: Downmix::new(channels, 0) }))
    }
}

struct FrameDecoder {
    reader: BytesReader,
    channels: usize,
    downmix: Downmix,
}

impl Decoder for FrameDecoder {
    fn seek(&mut self, frame: u64) -> u64 {
        // Only reading the file can fail, and that is in memory.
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
