//! Reading any run of frames from a decoder that works in whole blocks.

use std::sync::Arc;

use hoiho_core::assets::sound::{SoundReader, SoundSource};

/// Float files may go past full scale, but a sample this far past it is damage.
const LOUDEST: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Facts {
    pub rate: u32,
    pub frames: u64,
    pub stereo: bool,
    /// The first frame of the loop that the file marks, and the one after its last.
    pub repeated: Option<[u64; 2]>,
}

/// A file whose structure has been checked.
pub trait Encoded: Send + Sync {
    fn facts(&self) -> Facts;

    /// Roughly how much memory it keeps.
    fn bytes(&self) -> usize;

    fn decoder(self: Arc<Self>) -> Result<Box<dyn Decoder>, String>;
}

/// Left and right, equally long.
pub type Block = [Vec<f32>; 2];

pub trait Decoder: Send {
    /// Goes to this frame or to one before it, and returns by how many frames it fell short.
    fn seek(&mut self, frame: u64) -> u64;

    /// Fills an empty block with the next frames, which may be none. False at the end of the file.
    fn decode(&mut self, block: &mut Block) -> Result<bool, String>;
}

pub struct Stream {
    decoder: Box<dyn Decoder>,
    block: Block,
    /// The place from the start of the block. After a seek it may lie several blocks on.
    place: u64,
}

impl Stream {
    pub fn new(mut decoder: Box<dyn Decoder>) -> Self {
        Self { place: decoder.seek(0), decoder, block: Block::default() }
    }

    pub fn go_to(&mut self, frame: u64) {
        self.block.iter_mut().for_each(Vec::clear);
        self.place = self.decoder.seek(frame);
    }

    /// Leaves the rest of the slices alone if it fails.
    pub fn try_read(&mut self, left: &mut [f32], right: &mut [f32]) -> Result<(), String> {
        let mut filled = 0;
        while filled < left.len() {
            let in_block = self.block[0].len() as u64;
            if self.place >= in_block {
                self.place -= in_block;
                self.block.iter_mut().for_each(Vec::clear);
                if !self.decoder.decode(&mut self.block)? {
                    return Err("the sound ends before its stated length".to_owned());
                }
                continue;
            }
            let count = (left.len() - filled).min((in_block - self.place) as usize);
            for (channel, out) in self.block.iter().zip([&mut *left, &mut *right]) {
                for (sample, out) in channel[self.place as usize..].iter().zip(&mut out[filled..filled + count]) {
                    *out = if sample.is_finite() { sample.clamp(-LOUDEST, LOUDEST) } else { 0.0 };
                }
            }
            (filled, self.place) = (filled + count, self.place + count as u64);
        }
        Ok(())
    }
}

/// A file that is decoded as it is played.
pub struct Streamed(pub Arc<dyn Encoded>);

impl SoundSource for Streamed {
    fn reader(self: Arc<Self>) -> Box<dyn SoundReader> {
        Box::new(Reader(self.0.clone().decoder().ok().map(Stream::new)))
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

struct Reader(Option<Stream>);

impl SoundReader for Reader {
    fn seek(&mut self, frame: u64) {
        self.0.iter_mut().for_each(|stream| stream.go_to(frame));
    }

    fn read(&mut self, left: &mut [f32], right: &mut [f32]) {
        left.fill(0.0);
        right.fill(0.0);
        if let Some(stream) = &mut self.0 {
            // Damage that loading could not see is a short silence.
            let _ = stream.try_read(left, right);
        }
    }
}
