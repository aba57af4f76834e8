//! FLAC. The library cannot seek, but each block says where in the sound it lies, so a place is found by halving.

use std::io::{Seek, SeekFrom};
use std::sync::Arc;

use claxon::frame::FrameReader;
use claxon::input::BufferedReader;
use claxon::metadata::{MetadataBlock, StreamInfo, read_metadata_block_with_header};

use super::downmix::Downmix;
use super::loop_tags;
use super::stream::{Block, Decoder, Encoded, Facts, Stream};
use crate::Reel;
use crate::files::Track;

/// From this near in bytes, it is as quick to decode up to the place.
const NEAR: u64 = 1 << 14;
/// In a damaged file, no more than this many things that look like a block are tried at one place.
const MOST_TRIES: usize = 16;
const COMMENTS: u8 = 4;
const CUT_OFF: &str = "the file is cut off";

#[derive(Clone)]
pub struct Flac {
    reel: Reel,
    /// Where the first block begins.
    start: u64,
    /// The time of that block, which is not 0 in a piece of a longer sound.
    origin: u64,
    info: StreamInfo,
    facts: Facts,
}

fn damaged(error: claxon::Error) -> String {
    match error {
        claxon::Error::IoError(_) => CUT_OFF.to_owned(),
        error => format!("the sound is damaged ({error})"),
    }
}

impl Flac {
    pub fn open(reel: Reel, start: u64, warn: &dyn Fn(&str)) -> Result<Arc<Self>, String> {
        let mut track = reel.track()?;
        track.seek(SeekFrom::Start(start + 4)).map_err(|error| error.to_string())?;
        let first = read_metadata_block_with_header(&mut BufferedReader::new(&mut track)).map_err(damaged)?;
        let MetadataBlock::StreamInfo(info) = first else { return Err("the sound's header is missing".to_owned()) };
        if info.bits_per_sample > 24 {
            return Err(format!("FLAC of {} bits cannot be read; save it with 16 or 24", info.bits_per_sample));
        }
        let (mut start, mut is_last, mut repeated) = (start + 4, false, None);
        while !is_last {
            let [kind, a, b, c] = track.bytes_at(start, 4)?[..] else { return Err(CUT_OFF.to_owned()) };
            let length = u32::from_be_bytes([0, a, b, c]);
            if kind & 0x7f == COMMENTS {
                repeated = loop_tags::repeated(&track.bytes_at(start + 4, length as usize)?, info.sample_rate);
            }
            (start, is_last) = (start + 4 + u64::from(length), kind >= 0x80);
        }
        let first = blocks_from(track, start).read_next_or_eof(Vec::new()).map_err(damaged)?;
        let facts =
            Facts { rate: info.sample_rate, frames: info.samples.unwrap_or(0), stereo: info.channels > 1, repeated };
        let file = Arc::new(Self { reel, start, origin: first.map_or(0, |block| block.time()), info, facts });
        if let Some(frames) = info.samples {
            let mut stream = Stream::new(file.clone().decoder()?);
            stream.go_to(frames - 1);
            if stream.try_read(&mut [0.0], &mut [0.0]).is_ok() {
                return Ok(file);
            }
        }
        // An encoder that wrote to a pipe could not say how long it is, and a cutter may have left the old length.
        let frames = file.count_frames()?;
        if let Some(stated) = info.samples {
            warn(&format!("the file states {stated} frames of sound, and has {frames}; those are played"));
        }
        Ok(Arc::new(Self { facts: Facts { frames, ..facts }, ..Self::clone(&file) }))
    }

    fn count_frames(self: &Arc<Self>) -> Result<u64, String> {
        let ends_in_tag = self.reel.track()?.bytes_at(self.reel.length().saturating_sub(128), 3)? == b"TAG";
        let (mut decoder, mut block, mut frames) = (self.clone().decoder()?, Block::default(), 0);
        while frames <= u64::from(self.facts.rate) * 3600 * super::MOST_HOURS {
            match decoder.decode(&mut block) {
                Ok(true) => frames += std::mem::take(&mut block)[0].len() as u64,
                Err(fault) if !ends_in_tag => return Err(fault),
                _ => break,
            }
        }
        Ok(frames)
    }

    /// The first block that begins between two places in the file: where that is, and its first frame.
    fn block_between(&self, track: &mut dyn Track, from: u64, to: u64) -> Option<(u64, u64)> {
        let bytes = track.bytes_at(from, (to - from).min(4 * NEAR) as usize).ok()?;
        let marks = (from..).zip(bytes.windows(2)).filter(|(_, pair)| matches!(pair, [0xff, 0xf8 | 0xf9]));
        marks.take(MOST_TRIES).find_map(|(at, _)| {
            track.seek(SeekFrom::Start(at)).ok()?;
            let block = FrameReader::new(BufferedReader::new(&mut *track)).read_next_or_eof(Vec::new()).ok()??;
            // The library has the time of the last block wrong if that is shorter than the others.
            (block.duration() >= self.info.min_block_size.into())
                .then_some((at, block.time().saturating_sub(self.origin)))
        })
    }
}

impl Encoded for Flac {
    fn facts(&self) -> Facts {
        self.facts
    }

    fn bytes(&self) -> usize {
        self.reel.bytes()
    }

    fn decoder(self: Arc<Self>) -> Result<Box<dyn Decoder>, String> {
        let (blocks, downmix) =
            (Some(blocks_from(self.reel.track()?, self.start)), Downmix::new(self.info.channels as usize, 0));
        Ok(Box::new(BlockDecoder { file: self, blocks, downmix, samples: Vec::new() }))
    }
}

type Blocks = FrameReader<BufferedReader<Box<dyn Track>>>;

fn blocks_from(mut track: Box<dyn Track>, at: u64) -> Blocks {
    // If this fails, so does the reading that follows.
    let _ = track.seek(SeekFrom::Start(at));
    FrameReader::new(BufferedReader::new(track))
}

struct BlockDecoder {
    file: Arc<Flac>,
    /// It is taken apart during a seek.
    blocks: Option<Blocks>,
    downmix: Downmix,
    samples: Vec<i32>,
}

impl Decoder for BlockDecoder {
    fn seek(&mut self, frame: u64) -> u64 {
        let Some(mut track) = self.blocks.take().map(|blocks| blocks.into_inner().into_inner()) else { return 0 };
        let (mut before, mut after) = ((self.file.start, 0), self.file.reel.length());
        while frame > 0 && after.saturating_sub(before.0) > NEAR {
            let middle = before.0.midpoint(after);
            match self.file.block_between(&mut *track, middle, after) {
                Some(block) if block.1 <= frame => before = block,
                _ => after = middle,
            }
        }
        self.blocks = Some(blocks_from(track, before.0));
        frame - before.1
    }

    fn decode(&mut self, block: &mut Block) -> Result<bool, String> {
        let next = self.blocks.as_mut().map_or(Ok(None), |it| it.read_next_or_eof(std::mem::take(&mut self.samples)));
        let (Some(next), info) = (next.map_err(damaged)?, &self.file.info) else { return Ok(false) };
        if next.channels() != info.channels {
            return Err("the channels change within the file; save it again".to_owned());
        }
        let unit = 1.0 / (1_u64 << (info.bits_per_sample - 1)) as f32;
        let samples = |channel: usize| next.channel(channel as u32).iter().map(|sample| *sample as f32 * unit);
        self.downmix.fill(block, next.duration() as usize, samples);
        self.samples = next.into_buffer();
        Ok(true)
    }
}
