//! FLAC. The library cannot seek, but each block says where in the sound it lies, so a place is found by halving.

use std::io::{Seek, SeekFrom};
use std::sync::Arc;

use claxon::frame::FrameReader;
use claxon::input::BufferedReader;
use claxon::metadata::StreamInfo;
use claxon::{FlacReader, FlacReaderOptions};

use super::downmix::Downmix;
use super::loop_tags;
use super::stream::{Block, Decoder, Encoded, Facts, Stream};
use crate::Reel;
use crate::files::Track;

/// From this near in bytes, it is as quick to decode up to the place.
const NEAR: u64 = 1 << 14;
/// In a damaged file, no more than this many things that look like a block are tried at one place.
const MOST_TRIES: usize = 16;

#[derive(Clone)]
pub struct Flac {
    reel: Reel,
    /// Where the first block begins.
    start: u64,
    info: StreamInfo,
    facts: Facts,
}

fn damaged(error: claxon::Error) -> String {
    match error {
        claxon::Error::IoError(_) => "the file is cut off".to_owned(),
        error => format!("the sound is damaged ({error})"),
    }
}

impl Flac {
    pub fn open(reel: Reel, start: u64) -> Result<Arc<Self>, String> {
        let mut track = reel.track()?;
        track.seek(SeekFrom::Start(start)).map_err(|error| error.to_string())?;
        let options = FlacReaderOptions { metadata_only: false, read_vorbis_comment: true };
        let headers = FlacReader::new_ext(&mut track, options).map_err(damaged)?;
        let info = headers.streaminfo();
        let repeated = loop_tags::repeated(headers.tags(), info.sample_rate);
        let facts =
            Facts { rate: info.sample_rate, frames: info.samples.unwrap_or(0), stereo: info.channels > 1, repeated };
        let (mut start, mut is_last) = (start + 4, false);
        while !is_last {
            let [kind, a, b, c] = track.bytes_at(start, 4)?[..] else { return Err("the file is cut off".to_owned()) };
            (start, is_last) = (start + 4 + u64::from(u32::from_be_bytes([0, a, b, c])), kind >= 0x80);
        }
        let file = Arc::new(Self { reel, start, info, facts });
        let mut decoder = file.clone().decoder()?;
        let Some(frames) = info.samples else {
            // An encoder that wrote to a pipe could not say how long it is.
            let (mut frames, mut block, most) = (0, Block::default(), u64::from(facts.rate) * 3600 * super::MOST_HOURS);
            while frames <= most && decoder.decode(&mut block)? {
                frames += std::mem::take(&mut block)[0].len() as u64;
            }
            return Ok(Arc::new(Self { facts: Facts { frames, ..facts }, ..Self::clone(&file) }));
        };
        let mut stream = Stream::new(decoder);
        stream.go_to(frames - 1);
        stream.try_read(&mut [0.0], &mut [0.0]).map(|()| file)
    }

    /// The first block that begins between two places in the file: where that is, and its first frame.
    fn block_between(&self, track: &mut dyn Track, from: u64, to: u64) -> Option<(u64, u64)> {
        let bytes = track.bytes_at(from, (to - from).min(4 * NEAR) as usize).ok()?;
        let marks = (from..).zip(bytes.windows(2)).filter(|(_, pair)| matches!(pair, [0xff, 0xf8 | 0xf9]));
        marks.take(MOST_TRIES).find_map(|(at, _)| {
            track.seek(SeekFrom::Start(at)).ok()?;
            let block = FrameReader::new(BufferedReader::new(&mut *track)).read_next_or_eof(Vec::new()).ok()??;
            // The library has the time of the last block wrong if that is shorter than the others.
            (block.duration() >= self.info.min_block_size.into()).then_some((at, block.time()))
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
