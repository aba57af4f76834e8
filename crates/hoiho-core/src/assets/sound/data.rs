//! A loaded sound file, as the mixer reads it.

use std::ops::Range;
use std::sync::Arc;

use crate::assets::Weighed;

/// The samples of a file, which are either decoded already or decoded as they are read.
pub trait SoundSource: Send + Sync {
    /// A reader at the first frame. Making one may take a while, so it is not done on a device's thread.
    fn reader(self: Arc<Self>) -> Box<dyn SoundReader>;

    /// Roughly how much memory it keeps.
    fn bytes(&self) -> usize;
}

/// One place in a [`SoundSource`].
pub trait SoundReader: Send {
    /// Goes to exactly this frame.
    fn seek(&mut self, frame: u64);

    /// Fills both slices, which are equally long, with finite samples. A mono source may leave `right` alone.
    ///
    /// The caller does not read past the last frame. What cannot be decoded is silence.
    fn read(&mut self, left: &mut [f32], right: &mut [f32]);
}

/// What a [`Sound`](crate::Sound) or [`Music`](crate::Music) names.
pub struct SoundData {
    /// Frames a second.
    pub rate: u32,
    /// The length, without the delay and padding that an encoder adds.
    pub frames: u64,
    /// Whether it has a right channel of its own.
    pub stereo: bool,
    /// The frames that repeat, if the file marks any. They are inside it, and there is at least one.
    pub repeated: Option<Range<u64>>,
    /// The samples.
    pub source: Arc<dyn SoundSource>,
}

impl Weighed for SoundData {
    fn bytes(&self) -> usize {
        self.source.bytes()
    }
}

impl SoundData {
    /// A sound that is decoded already. `right` is as long as `left`, or empty for mono.
    pub fn decoded(rate: u32, left: Vec<f32>, right: Vec<f32>) -> Self {
        let (frames, stereo) = (left.len() as u64, right.len() == left.len());
        Self { rate, frames, stereo, repeated: None, source: Arc::new(Decoded([left, right])) }
    }
}

struct Decoded([Vec<f32>; 2]);

impl SoundSource for Decoded {
    fn reader(self: Arc<Self>) -> Box<dyn SoundReader> {
        Box::new(DecodedReader { source: self, place: 0 })
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(|channel| size_of_val(&channel[..])).sum()
    }
}

struct DecodedReader {
    source: Arc<Decoded>,
    place: usize,
}

impl SoundReader for DecodedReader {
    fn seek(&mut self, frame: u64) {
        self.place = frame as usize;
    }

    fn read(&mut self, left: &mut [f32], right: &mut [f32]) {
        let wanted = self.place..self.place + left.len();
        self.place = wanted.end;
        for (channel, out) in self.source.0.iter().zip([left, right]) {
            if let Some(samples) = channel.get(wanted.clone()) {
                out.copy_from_slice(samples);
            }
        }
    }
}
