//! Writes the mix of a run to a WAV file: 48 kHz, 16 bits, stereo.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use hoiho_core::Error;
use hoiho_core::base::error_in;

use crate::Speaker;

const RATE: u32 = 48_000;
const FRAME_BYTES: u32 = 4;
/// The bytes of the header that the file's stated length counts.
const HEADER_BYTES: u32 = 36;
const MOST_FRAMES: u32 = (u32::MAX - HEADER_BYTES) / FRAME_BYTES;

/// Pulls a tick's length of sound after each tick, so the same run gives the same bytes.
pub struct WavWriter {
    path: PathBuf,
    file: BufWriter<File>,
    tick_rate: u64,
    ticks: u64,
    frames: u32,
    samples: Vec<f32>,
}

impl WavWriter {
    /// Makes the file, or empties it.
    pub fn create(path: &Path, tick_rate: u32) -> Result<Self, Error> {
        let file = BufWriter::new(File::create(path).map_err(|cause| failure(path, &cause))?);
        let (path, tick_rate) = (path.to_owned(), tick_rate.max(1).into());
        let mut writer = Self { path, file, tick_rate, ticks: 0, frames: 0, samples: Vec::new() };
        // Until the length is known it is the largest, so that a run that is killed leaves a file that plays.
        writer.file.write_all(&header(MOST_FRAMES)).map_err(|cause| failure(&writer.path, &cause))?;
        Ok(writer)
    }

    /// Mixes and writes one tick's length. Call it after each [`Speaker::tick`] but that of the start.
    pub fn tick(&mut self, speaker: &Speaker) -> Result<(), Error> {
        self.ticks += 1;
        let frames = self.ticks * u64::from(RATE) / self.tick_rate;
        if frames > MOST_FRAMES.into() {
            return Err(error_in(self.path.display(), "a WAV file is full after six hours; end the run sooner"));
        }
        self.samples.resize((frames as u32 - self.frames) as usize * 2, 0.0);
        self.frames = frames as u32;
        speaker.mix(&mut self.samples, RATE);
        let write = |sample: &f32| self.file.write_all(&((sample * 32768.0).round() as i16).to_le_bytes());
        self.samples.iter().try_for_each(write).map_err(|cause| failure(&self.path, &cause))
    }

    /// Writes the length into the header.
    pub fn finish(mut self) -> Result<(), Error> {
        let finished = self.file.flush().and_then(|()| match self.file.rewind() {
            Err(cause) if cause.kind() == io::ErrorKind::NotSeekable => Ok(()),
            rewound => rewound.and_then(|()| self.file.get_mut().write_all(&header(self.frames))),
        });
        finished.map_err(|cause| failure(&self.path, &cause))
    }
}

fn failure(path: &Path, cause: &io::Error) -> Error {
    error_in(path.display(), format_args!("cannot be written: {cause}"))
}

fn header(frames: u32) -> Vec<u8> {
    let (length, pcm, channels, bits) = (frames * FRAME_BYTES, 1u16, 2u16, 16u16);
    let parts: [&[u8]; 12] = [
        b"RIFF",
        &(HEADER_BYTES + length).to_le_bytes(),
        b"WAVEfmt ",
        &16u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(RATE * FRAME_BYTES).to_le_bytes(),
        &(FRAME_BYTES as u16).to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &length.to_le_bytes(),
    ];
    parts.concat()
}
