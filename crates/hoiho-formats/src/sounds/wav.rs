//! WAV files of whole numbers, floats, ADPCM, A-law or mu-law.

use std::ops::Range;
use std::sync::Arc;

use audio_codec_algorithms::{decode_alaw, decode_ulaw};

use super::adpcm::Adpcm;
use super::downmix::{Downmix, MOST_CHANNELS};
use super::stream::{Block, Decoder, Encoded, Facts};
use crate::Reel;
use crate::art::bytes::Bytes;
use crate::files::Track;

const BLOCK_FRAMES: usize = 4096;
const PCM: u16 = 1;
const MICROSOFT_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
const EXTENSIBLE: u16 = 0xfffe;
/// A program that writes to a pipe cannot go back to fill in the length, and leaves one of about 2 or 4 GiB.
const LEAST_UNKNOWN_LENGTH: u64 = 0x7f00_0000;
/// Fewer bytes than this after the samples are more likely rubbish than sound.
const LEAST_FORGOTTEN: usize = 1024;
/// No chunk but the samples is read further than this.
const LONGEST_CHUNK: u64 = 4096;

pub struct Wav {
    reel: Reel,
    format: Format,
    /// The bytes of the samples.
    data: Range<u64>,
    facts: Facts,
}

struct Format {
    rate: u32,
    channels: usize,
    coding: Coding,
    /// The bytes that are decoded together.
    block_bytes: usize,
    downmix: Downmix,
}

enum Coding {
    /// Each sample has this many bytes.
    Plain(usize, fn(&[u8]) -> f32),
    Adpcm(Adpcm),
}

impl Wav {
    pub fn open(reel: Reel, start: u64, warn: &dyn Fn(&str)) -> Result<Self, String> {
        let (mut track, end) = (reel.track()?, reel.length());
        // The length of the whole is too often wrong to be of use.
        if &Bytes::new("the file", &track.bytes_at(start, 12)?).take(12)?[8..] != b"WAVE" {
            return Err("this is a RIFF file, but not a WAV".to_owned());
        }
        let (mut format, mut data, mut stated_frames, mut repeated, mut at) = (None, None, None, None, start + 12);
        while let Some((name, mut length)) = chunk_at(&mut *track, at)? {
            at += 8;
            let mut content = || track.bytes_at(at, length.min(LONGEST_CHUNK) as usize);
            match &name {
                b"fmt " if format.is_none() => format = Some(Format::read(&content()?)?),
                b"fact" => stated_frames = Bytes::new("", &content()?).u32().ok(),
                b"smpl" => repeated = first_loop(&content()?).ok().flatten(),
                b"data" if data.is_none() => {
                    if length > end - at || has_more_sound(&mut *track, at, length, end)? {
                        if length < LEAST_UNKNOWN_LENGTH {
                            warn(&format!(
                                "the file states {length} bytes of sound, and has {}; those are played",
                                end - at
                            ));
                        }
                        length = end - at;
                    }
                    data = Some(at..at + length);
                }
                _ => {}
            }
            at += length;
            // Some programs leave out the byte that should follow a chunk of odd length.
            at += u64::from(length % 2 == 1 && !is_chunk(&mut *track, at, end)?);
        }
        let lacking = |name| {
            if at == end { format!("the file has no \"{name}\" chunk") } else { "the file is cut off".to_owned() }
        };
        let (format, data) = (format.ok_or_else(|| lacking("fmt"))?, data.ok_or_else(|| lacking("data"))?);
        let (bytes, block) = (data.end - data.start, format.block_bytes as u64);
        let frames = bytes / block * format.frames_in(block) + format.frames_in(bytes % block);
        // The last block of ADPCM is filled up with silence, which would be a gap in a loop.
        let is_padding = |stated: &u64| frames.checked_sub(*stated).is_some_and(|rest| rest < format.frames_in(block));
        let stated =
            stated_frames.map(u64::from).filter(|it| matches!(format.coding, Coding::Adpcm(_)) && is_padding(it));
        let facts =
            Facts { rate: format.rate, frames: stated.unwrap_or(frames), stereo: format.channels > 1, repeated };
        Ok(Self { reel, format, data, facts })
    }
}

/// The name and the length of the chunk that begins here, unless the file ends.
fn chunk_at(track: &mut dyn Track, at: u64) -> Result<Option<([u8; 4], u64)>, String> {
    let header = track.bytes_at(at, 8)?;
    let mut header = Bytes::new("", &header);
    Ok(header.array().ok().zip(header.u32().ok().map(u64::from)))
}

fn is_chunk(track: &mut dyn Track, at: u64, end: u64) -> Result<bool, String> {
    let is_name = |name: [u8; 4]| name[0].is_ascii_graphic() && name.iter().all(|it| matches!(it, b' '..=b'~'));
    Ok(chunk_at(track, at)?.is_some_and(|(name, length)| is_name(name) && length < end))
}

/// Whether samples go on past their stated length, as when a recorder has stopped before it could fill that in.
fn has_more_sound(track: &mut dyn Track, start: u64, length: u64, end: u64) -> Result<bool, String> {
    let at = start + length;
    let next = track.bytes_at(at, LONGEST_CHUNK as usize)?;
    // Padding and tags are no sound.
    let Some(first) = next.iter().position(|byte| *byte != 0) else { return Ok(length == 0 && at < end) };
    let is_tag = ["TAG", "ID3", "APETAGEX"].iter().any(|tag| next[first..].starts_with(tag.as_bytes()));
    let is_little = length > 0 && next.len() < LEAST_FORGOTTEN;
    Ok(!(is_tag || is_little || is_chunk(track, at, end)? || is_chunk(track, at + first.max(1) as u64, end)?))
}

/// From a sampler's chunk, whose loops include their last frame.
fn first_loop(chunk: &[u8]) -> Result<Option<[u64; 2]>, String> {
    let mut chunk = Bytes::new("", chunk);
    let (_instrument, count, _sampler_bytes, _id_and_kind) =
        (chunk.take(28)?, chunk.u32()?, chunk.u32()?, chunk.take(8)?);
    let (first, last) = (u64::from(chunk.u32()?), u64::from(chunk.u32()?));
    // Some editors write a loop of nothing where there is none.
    Ok((count > 0 && last > 0).then_some([first, last + 1]))
}

impl Format {
    fn read(chunk: &[u8]) -> Result<Self, String> {
        let mut chunk = Bytes::new("the \"fmt\" chunk", chunk);
        let (mut coding, channels, rate) = (chunk.u16()?, usize::from(chunk.u16()?), chunk.u32()?);
        let (_bytes_a_second, frame_bytes, bits) = (chunk.u32()?, usize::from(chunk.u16()?), chunk.u16()?);
        let mut speakers = 0;
        if coding == EXTENSIBLE {
            chunk.take(4)?;
            (speakers, coding) = (chunk.u32()?, chunk.u16()?);
            // What is left of the name of the coding would be taken for weights.
            chunk = Bytes::new("", &[]);
        }
        if !(1..=MOST_CHANNELS).contains(&channels) {
            return Err(format!("the sound has {channels} channels, and must have from 1 to {MOST_CHANNELS}"));
        }
        // Samples of 24 bits are sometimes stored in four bytes, and the size of a frame is sometimes left too small.
        let width = usize::from(bits.div_ceil(8)).max(frame_bytes / channels);
        let plain = |value: fn(&[u8]) -> f32| (Coding::Plain(width, value), BLOCK_FRAMES * channels * width);
        let (coding, block_bytes) = match (coding, width) {
            (PCM, 1) => plain(|bytes| (f32::from(bytes[0]) - 128.0) / 128.0),
            (PCM, 2) => plain(|bytes| level(i16::from_le_bytes(first(bytes)))),
            (PCM, 3) => plain(|bytes| i32::from_le_bytes([0, bytes[0], bytes[1], bytes[2]]) as f32 / 2_147_483_648.0),
            (PCM, 4) => plain(|bytes| i32::from_le_bytes(first(bytes)) as f32 / 2_147_483_648.0),
            (FLOAT, 4) => plain(|bytes| f32::from_le_bytes(first(bytes))),
            (FLOAT, 8) => plain(|bytes| f64::from_le_bytes(first(bytes)) as f32),
            (A_LAW, 1) => plain(|bytes| level(decode_alaw(bytes[0]))),
            (MU_LAW, 1) => plain(|bytes| level(decode_ulaw(bytes[0]))),
            (IMA_ADPCM, _) if bits == 4 => (Coding::Adpcm(Adpcm::Ima), frame_bytes),
            (MICROSOFT_ADPCM, _) if bits == 4 => (Coding::Adpcm(Adpcm::microsoft(chunk)), frame_bytes),
            (PCM | FLOAT, _) => return Err(format!("samples of {} bits cannot be read; save it with 16", width * 8)),
            _ => {
                let name = if coding == 0x55 { "MP3".to_owned() } else { format!("format {coding:#x}, {bits} bits") };
                return Err(format!("this WAV is compressed ({name}), which cannot be read; save it as 16-bit PCM"));
            }
        };
        let format = Self { rate, channels, coding, block_bytes, downmix: Downmix::new(channels, speakers) };
        if format.frames_in(block_bytes as u64) == 0 {
            return Err(format!("blocks of {block_bytes} bytes are too short to hold any sound"));
        }
        Ok(format)
    }

    /// How many frames there are in a block, or in what is there of one.
    fn frames_in(&self, bytes: u64) -> u64 {
        match &self.coding {
            Coding::Plain(width, _) => bytes / (self.channels * width) as u64,
            Coding::Adpcm(adpcm) => adpcm.frames_in(bytes as usize, self.channels) as u64,
        }
    }
}

fn level(sample: i16) -> f32 {
    f32::from(sample) / 32768.0
}

fn first<const N: usize>(bytes: &[u8]) -> [u8; N] {
    std::array::from_fn(|index| bytes[index])
}

impl Encoded for Wav {
    fn facts(&self) -> Facts {
        self.facts
    }

    fn bytes(&self) -> usize {
        self.reel.bytes()
    }

    fn decoder(self: Arc<Self>) -> Result<Box<dyn Decoder>, String> {
        Ok(Box::new(WavDecoder { track: self.reel.track()?, at: self.data.start, file: self, bytes: Vec::new() }))
    }
}

struct WavDecoder {
    file: Arc<Wav>,
    track: Box<dyn Track>,
    /// Where the next block begins.
    at: u64,
    bytes: Vec<u8>,
}

impl Decoder for WavDecoder {
    fn seek(&mut self, frame: u64) -> u64 {
        let Wav { format, data, facts, .. } = &*self.file;
        let (frame, block) = (frame.min(facts.frames), format.block_bytes as u64);
        self.at = data.start + frame / format.frames_in(block) * block;
        frame % format.frames_in(block)
    }

    fn decode(&mut self, block: &mut Block) -> Result<bool, String> {
        let Wav { format: format @ Format { channels, downmix, .. }, data, .. } = &*self.file;
        self.bytes.clear();
        let count = data.end.saturating_sub(self.at).min(format.block_bytes as u64);
        self.track.read_at(self.at, count as usize, &mut self.bytes)?;
        self.at += count;
        let (bytes, frames) = (&self.bytes[..], format.frames_in(self.bytes.len() as u64) as usize);
        match &format.coding {
            _ if frames == 0 => return Ok(false),
            Coding::Plain(width, value) => downmix.fill(block, frames, |channel| {
                bytes.chunks_exact(channels * width).map(move |frame| value(&frame[channel * width..]))
            }),
            Coding::Adpcm(adpcm) => {
                downmix.fill(block, frames, |channel| adpcm.decode(bytes, *channels, channel).into_iter().map(level));
            }
        }
        Ok(true)
    }
}
