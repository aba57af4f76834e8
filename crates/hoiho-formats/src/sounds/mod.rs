//! Sound files. A short one is decoded as it is loaded; a long one is checked, and keeps its bytes to be streamed.

#[cfg(feature = "ogg")]
mod codebooks;
mod downmix;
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

use hoiho_core::Error;
use hoiho_core::assets::sound::SoundData;

use self::stream::{Encoded, Stream, Streamed};
use crate::Loader;
use crate::files::extension;

const RATES: RangeInclusive<u32> = 1000..=384_000;
const MOST_HOURS: u64 = 4;
/// Ten seconds at 48 kHz, which take 4 MB in stereo.
const MOST_FRAMES_DECODED: u64 = 480_000;

const EXTENSIONS: &[&str] = &[
    "wav",
    "wave",
    #[cfg(feature = "ogg")]
    "ogg",
    #[cfg(feature = "ogg")]
    "oga",
    #[cfg(feature = "mp3")]
    "mp3",
];

const FORMATS: &[&str] = &[
    "WAV",
    #[cfg(feature = "ogg")]
    "Ogg Vorbis",
    #[cfg(feature = "mp3")]
    "MP3",
];

impl Loader<'_> {
    /// The sound in a file, if it is named like one.
    pub fn sound(&self, path: &str) -> Result<Option<SoundData>, Error> {
        let is_sound = EXTENSIONS.contains(&extension(path).as_str());
        let load = || open(&self.read(path)?).and_then(prepare).map_err(|cause| self.error(path, cause));
        is_sound.then(load).transpose()
    }
}

/// The bytes decide the format, whatever the file is called.
fn open(bytes: &[u8]) -> Result<Arc<dyn Encoded>, String> {
    let unsupported =
        |format: &str| Err(format!("this is {format}, which cannot be read; save it as WAV or Ogg Vorbis"));
    match after_id3_tag(bytes) {
        bytes @ [b'R', b'I', b'F', b'F', ..] => Ok(Arc::new(wav::Wav::open(bytes)?)),
        #[cfg(feature = "ogg")]
        bytes @ [b'O', b'g', b'g', b'S', ..] => Ok(Arc::new(vorbis::Vorbis::open(bytes)?)),
        [b'f', b'L', b'a', b'C', ..] => unsupported("FLAC"),
        [b'F', b'O', b'R', b'M', ..] => unsupported("AIFF"),
        [b'R', b'I', b'F', b'X', ..] => unsupported("a big-endian WAV"),
        [b'R', b'F', b'6', b'4', ..] => unsupported("RF64"),
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => unsupported("MP4 or M4A"),
        #[cfg(feature = "mp3")]
        bytes if mp3::is_mp3(bytes) => Ok(Arc::new(mp3::Mp3::open(bytes)?)),
        _ => Err(format!("this is not a sound in one of the formats that can be read: {}", FORMATS.join(", "))),
    }
}

/// Music players put these tags in front of files of any format.
fn after_id3_tag(mut bytes: &[u8]) -> &[u8] {
    while let [b'I', b'D', b'3', _, _, flags, a, b, c, d, rest @ ..] = bytes {
        let length = [a, b, c, d].into_iter().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        let footer = if flags & 0x10 == 0 { 0 } else { 10 };
        bytes = rest.get(length + footer..).unwrap_or_default();
    }
    bytes
}

fn prepare(file: Arc<dyn Encoded>) -> Result<SoundData, String> {
    let stream::Facts { rate, frames, stereo } = file.facts();
    if !RATES.contains(&rate) {
        return Err(format!("the sample rate is {rate} Hz, and must be from {} to {}", RATES.start(), RATES.end()));
    }
    if frames > u64::from(rate) * 3600 * MOST_HOURS {
        return Err(format!("the sound is longer than the limit of {MOST_HOURS} hours"));
    }
    // Of a long file, the beginning shows that it can be decoded.
    let length = if frames <= MOST_FRAMES_DECODED { frames as usize } else { 4096 };
    let (mut left, mut right) = (vec![0.0; length], vec![0.0; length]);
    Stream::new(file.clone().decoder()?).try_read(&mut left, &mut right)?;
    if frames > MOST_FRAMES_DECODED {
        return Ok(SoundData { rate, frames, stereo, source: Arc::new(Streamed(file)) });
    }
    Ok(SoundData::decoded(rate, left, if stereo { right } else { Vec::new() }))
}
