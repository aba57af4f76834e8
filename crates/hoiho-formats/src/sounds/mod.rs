//! Sound files. A short one is decoded as it is loaded; a long one is checked, and read as it is played.

mod adpcm;
#[cfg(feature = "ogg")]
mod codebooks;
mod downmix;
#[cfg(feature = "flac")]
mod flac;
#[cfg(any(feature = "flac", feature = "ogg"))]
mod loop_tags;
#[cfg(feature = "mp3")]
mod mp3;
#[cfg(feature = "ogg")]
mod ogg;
mod stream;
#[cfg(feature = "ogg")]
mod vorbis;
mod wav;

use std::ops::RangeInclusive;
use std::sync::Arc;

use hoiho_core::assets::sound::SoundData;
use hoiho_core::assets::{Lazy, Recipe};
use hoiho_core::base::error_in;

use self::stream::{Encoded, Facts, Stream, Streamed};
use crate::{Loader, Reel};

const RATES: RangeInclusive<u32> = 1000..=384_000;
const MOST_HOURS: u64 = 4;
/// Ten seconds at 48 kHz, which take 4 MB in stereo.
const MOST_FRAMES_DECODED: u64 = 480_000;
/// Seeking in a file takes a while, so it is done no more than this often in a second.
const MOST_REPEATS: u64 = 10;

impl Loader {
    /// The sound in a file, which is not read until it is wanted.
    pub fn sound(&mut self, path: &str) -> Arc<Lazy<SoundData>> {
        self.inputs.files.insert(path.to_owned());
        let (files, warnings, path) = (self.folder.files().clone(), self.folder.warnings().clone(), path.to_owned());
        let (source, name) = (files.clone(), path.clone());
        let load = move || {
            let warn = |cause: &str| warnings.add(error_in(files.show(&path), cause));
            let sound = files.open(&path).and_then(|reel| open(reel, &warn)).and_then(|file| prepare(file, &warn));
            sound.map_err(|cause| error_in(files.show(&path), cause))
        };
        Recipe::new(self.folder.budget(), load).awaiting(move || source.has_arrived(&name)).later()
    }
}

/// The bytes decide the format, whatever the file is called.
fn open(reel: Reel, warn: &dyn Fn(&str)) -> Result<Arc<dyn Encoded>, String> {
    let unsupported =
        |format: &str| Err(format!("this is {format}, which cannot be read; save it as WAV or Ogg Vorbis"));
    let (start, opening) = after_id3_tags(&reel)?;
    match &opening[..] {
        _ if reel.length() == 0 => Err("the file is empty".to_owned()),
        [b'R', b'I', b'F', b'F', ..] => Ok(Arc::new(wav::Wav::open(reel, start, warn)?)),
        #[cfg(all(feature = "flac", feature = "ogg"))]
        bytes if ogg::holds_flac(bytes) => Ok(flac::Flac::open(ogg::unwrap_flac(&reel, start)?, 0, warn)?),
        #[cfg(feature = "ogg")]
        [b'O', b'g', b'g', b'S', ..] => Ok(Arc::new(vorbis::Vorbis::open(reel, start)?)),
        #[cfg(not(feature = "ogg"))]
        [b'O', b'g', b'g', b'S', ..] => Err(crate::loader::needs_feature("ogg")),
        #[cfg(feature = "flac")]
        [b'f', b'L', b'a', b'C', ..] => Ok(flac::Flac::open(reel, start, warn)?),
        #[cfg(not(feature = "flac"))]
        [b'f', b'L', b'a', b'C', ..] => Err(crate::loader::needs_feature("flac")),
        [b'F', b'O', b'R', b'M', ..] => unsupported("AIFF"),
        [b'R', b'I', b'F', b'X', ..] => unsupported("a big-endian WAV"),
        [b'R', b'F', b'6', b'4', ..] => unsupported("RF64"),
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => unsupported("MP4 or M4A"),
        #[cfg(feature = "mp3")]
        bytes if mp3::is_mp3(bytes) => Ok(Arc::new(mp3::Mp3::open(reel, start)?)),
        #[cfg(not(feature = "mp3"))]
        [0xff, 0xe0..=0xff, ..] => Err(crate::loader::needs_feature("mp3")),
        _ => Err("this is not a sound in one of the formats that can be read: WAV, FLAC, Ogg Vorbis, MP3".to_owned()),
    }
}

/// Where the sound begins, and enough from there on to tell its format. Music players put tags in front of any.
fn after_id3_tags(reel: &Reel) -> Result<(u64, Vec<u8>), String> {
    let (mut track, mut start) = (reel.track()?, 0);
    while let [b'I', b'D', b'3', _, _, flags, a, b, c, d] = track.bytes_at(start, 10)?[..] {
        let length = [a, b, c, d].into_iter().fold(0, |length, byte| length << 7 | u64::from(byte & 0x7f));
        start += length + if flags & 0x10 == 0 { 10 } else { 20 };
    }
    Ok((start, track.bytes_at(start, 1 << 17)?))
}

fn prepare(file: Arc<dyn Encoded>, warn: &dyn Fn(&str)) -> Result<SoundData, String> {
    let Facts { rate, frames, stereo, repeated } = file.facts();
    if !RATES.contains(&rate) {
        return Err(format!("the sample rate is {rate} Hz, and must be from {} to {}", RATES.start(), RATES.end()));
    }
    if frames > u64::from(rate) * 3600 * MOST_HOURS {
        return Err(format!("the sound is longer than the limit of {MOST_HOURS} hours"));
    }
    let is_long = frames > MOST_FRAMES_DECODED;
    let repeated = repeated.map(|[start, end]| start..end.min(frames)).filter(|part| {
        let is_usable = part.end.saturating_sub(part.start) >= if is_long { u64::from(rate) / MOST_REPEATS } else { 1 };
        if !is_usable {
            warn("the loop points mark next to nothing of the sound, so all of it repeats");
        }
        is_usable
    });
    // Of a long file, the beginning shows that it can be decoded.
    let length = if is_long { 4096 } else { frames as usize };
    let (mut left, mut right) = (vec![0.0; length], vec![0.0; length]);
    Stream::new(file.clone().decoder()?).try_read(&mut left, &mut right)?;
    if is_long {
        return Ok(SoundData { rate, frames, stereo, repeated, source: Arc::new(Streamed(file)) });
    }
    Ok(SoundData { repeated, ..SoundData::decoded(rate, left, if stereo { right } else { Vec::new() }) })
}
