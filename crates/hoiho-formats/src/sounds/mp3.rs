//! MP3. The encoder's delay and padding are cut off if the first frame states them, as LAME and FFmpeg do.

use std::io::Cursor;
use std::sync::Arc;

use nanomp3::{Channels, Reader, VbrTag};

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
        let (mut found, mut end) = (0, first.offset + first.data.len());
        for frame in frames {
            if (frame.sample_rate, frame.channels, frame.layer) != (first.sample_rate, first.channels, first.layer) {
                return Err("the sample rate or the channels change within the file; save it again".to_owned());
            }
            (found, end) = (found + 1, frame.offset + frame.data.len());
        }
        // Encoders differ in whether they count the frame that holds the count.
        if let Some(stated) = VbrTag::parse(first.data).and_then(|tag| tag.frames)
            && stated > found + 1
        {
            return Err(format!("the file is cut off or damaged: it has {found} of its {stated} frames"));
        }
        let bytes: Arc<[u8]> = bytes[first.offset..end].into();
        let frames = reader(&bytes)?.total_samples().unwrap_or(0);
        Ok(Self { bytes, facts: Facts { rate: first.sample_rate, frames, stereo: first.channels == Channels::Stereo } })
    }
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
