//! WAV files of whole numbers or floats.

use std::sync::Arc;

use super::downmix::{Downmix, MOST_CHANNELS};
use super::stream::{Block, Decoder, Encoded, Facts};
use crate::art::bytes::Bytes;

const BLOCK_FRAMES: usize = 1024;
const PCM: u16 = 1;
const FLOAT: u16 = 3;
const EXTENSIBLE: u16 = 0xfffe;
/// A program that writes to a pipe cannot go back to fill in the length, and leaves one of about 2 or 4 GiB.
const LEAST_UNKNOWN_LENGTH: usize = 0x7f00_0000;

pub struct Wav {
    format: Format,
    samples: Vec<u8>,
}

struct Format {
    rate: u32,
    channels: usize,
    /// The bytes in a sample.
    width: usize,
    value: fn(&[u8]) -> f32,
    downmix: Downmix,
}

impl Wav {
    pub fn open(bytes: &[u8]) -> Result<Self, String> {
        let mut file = Bytes::new("the file", bytes);
        // The length of the whole is too often wrong to be of use.
        if &file.take(12)?[8..] != b"WAVE" {
            return Err("this is a RIFF file, but not a WAV".to_owned());
        }
        let (mut format, mut samples) = (None, None);
        while !file.rest().is_empty() && (format.is_none() || samples.is_none()) {
            let (name, length) = (file.array::<4>()?, file.u32()? as usize);
            let is_unknown = &name == b"data" && length >= LEAST_UNKNOWN_LENGTH;
            let content = file.take(if is_unknown { file.rest().len() } else { length })?;
            match &name {
                b"fmt " => format = Some(Format::read(content)?),
                b"data" => samples = Some(content),
                _ => {}
            }
            file.take((length % 2).min(file.rest().len()))?;
        }
        let format = format.ok_or("the file has no \"fmt\" chunk")?;
        Ok(Self { format, samples: samples.ok_or("the file has no \"data\" chunk")?.to_vec() })
    }

    fn frame_bytes(&self) -> usize {
        self.format.channels * self.format.width
    }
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
        }
        if !(1..=MOST_CHANNELS).contains(&channels) {
            return Err(format!("the sound has {channels} channels, and must have from 1 to {MOST_CHANNELS}"));
        }
        // Samples of 24 bits are sometimes stored in four bytes, and the size of a frame is sometimes left too small.
        let width = usize::from(bits.div_ceil(8)).max(frame_bytes / channels);
        let value: fn(&[u8]) -> f32 = match (coding, width) {
            (PCM, 1) => |bytes| (f32::from(bytes[0]) - 128.0) / 128.0,
            (PCM, 2) => |bytes| f32::from(i16::from_le_bytes(first(bytes))) / 32768.0,
            (PCM, 3) => |bytes| i32::from_le_bytes([0, bytes[0], bytes[1], bytes[2]]) as f32 / 2_147_483_648.0,
            (PCM, 4) => |bytes| i32::from_le_bytes(first(bytes)) as f32 / 2_147_483_648.0,
            (FLOAT, 4) => |bytes| f32::from_le_bytes(first(bytes)),
            (FLOAT, 8) => |bytes| f64::from_le_bytes(first(bytes)) as f32,
            (PCM | FLOAT, _) => return Err(format!("samples of {} bits cannot be read; save it with 16", width * 8)),
            _ => {
                let name = match coding {
                    2 | 0x11 => "ADPCM".to_owned(),
                    6 => "A-law".to_owned(),
                    7 => "mu-law".to_owned(),
                    0x55 => "MP3".to_owned(),
                    _ => format!("format {coding:#x}"),
                };
                return Err(format!("this WAV is compressed ({name}), which cannot be read; save it as 16-bit PCM"));
            }
        };
        Ok(Self { rate, channels, width, value, downmix: Downmix::new(channels, speakers) })
    }
}

fn first<const N: usize>(bytes: &[u8]) -> [u8; N] {
    std::array::from_fn(|index| bytes[index])
}

impl Encoded for Wav {
    fn facts(&self) -> Facts {
        let frames = (self.samples.len() / self.frame_bytes()) as u64;
        Facts { rate: self.format.rate, frames, stereo: self.format.channels > 1 }
    }

    fn decoder(self: Arc<Self>) -> Result<Box<dyn Decoder>, String> {
        Ok(Box::new(WavDecoder { file: self, frame: 0 }))
    }
}

struct WavDecoder {
    file: Arc<Wav>,
    frame: usize,
}

impl Decoder for WavDecoder {
    fn seek(&mut self, frame: u64) -> u64 {
        self.frame = frame.min(self.file.facts().frames) as usize;
        0
    }

    fn decode(&mut self, block: &mut Block) -> Result<bool, String> {
        let (format, frame_bytes) = (&self.file.format, self.file.frame_bytes());
        let rest = self.file.samples[self.frame * frame_bytes..].chunks_exact(frame_bytes);
        let frames = rest.len().min(BLOCK_FRAMES);
        let samples = |channel: usize| rest.clone().map(move |frame| (format.value)(&frame[channel * format.width..]));
        format.downmix.fill(block, frames, samples);
        self.frame += frames;
        Ok(frames > 0)
    }
}
