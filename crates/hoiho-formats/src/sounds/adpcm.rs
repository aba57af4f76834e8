//! The two kinds of ADPCM that WAV files hold. A block begins with each channel's state, and has four bits a sample.

use audio_codec_algorithms::{AdpcmImaState, decode_adpcm_ima};

use crate::art::bytes::Bytes;

/// In 256ths, by how much each code changes the size of the steps.
const ADAPTATION: [i64; 16] = [230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230];
/// In 256ths, the weights of the two samples before, unless the file has its own.
const USUAL_WEIGHTS: [[i16; 2]; 7] = [[256, 0], [512, -256], [0, 0], [192, 64], [240, 0], [460, -208], [392, -232]];

pub enum Adpcm {
    Ima,
    Microsoft(Vec<[i16; 2]>),
}

impl Adpcm {
    /// From what follows the usual fields of the `fmt` chunk.
    pub fn microsoft(mut extra: Bytes<'_>) -> Self {
        let mut own = || {
            extra.take(4)?;
            (0..extra.u16()?).map(|_| Ok([extra.i16()?, extra.i16()?])).collect::<Result<Vec<_>, String>>()
        };
        Self::Microsoft(own().ok().filter(|weights| !weights.is_empty()).unwrap_or(USUAL_WEIGHTS.into()))
    }

    /// How many frames a block of this many bytes holds.
    pub fn frames_in(&self, bytes: usize, channels: usize) -> usize {
        match self {
            Self::Ima => bytes.checked_sub(4 * channels).map_or(0, |codes| 1 + codes / (4 * channels) * 8),
            Self::Microsoft(_) => bytes.checked_sub(7 * channels).map_or(0, |codes| 2 + codes * 2 / channels),
        }
    }

    /// One channel of a block that holds at least one frame.
    pub fn decode(&self, block: &[u8], channels: usize, channel: usize) -> Vec<i16> {
        let number = |at: usize| i16::from_le_bytes([block[at], block[at + 1]]);
        let Self::Microsoft(weights) = self else {
            let mut state =
                AdpcmImaState { predictor: number(4 * channel), step_index: block[4 * channel + 2].min(88) };
            let first = state.predictor;
            let bytes = block.chunks_exact(4 * channels).skip(1).flat_map(|group| &group[4 * channel..][..4]);
            let codes = bytes.flat_map(|byte| [byte & 15, byte >> 4]);
            return [first].into_iter().chain(codes.map(|code| decode_adpcm_ima(code, &mut state))).collect();
        };
        let [near, far] = weights[usize::from(block[channel]).min(weights.len() - 1)].map(i64::from);
        let [step, last, before] = [1, 3, 5].map(|field| number(field * channels + 2 * channel));
        let (mut samples, mut step) = (vec![before, last], i64::from(step));
        for code in block[7 * channels..].iter().flat_map(|byte| [byte >> 4, byte & 15]).skip(channel).step_by(channels)
        {
            let [before, last] = [2, 1].map(|back| i64::from(samples[samples.len() - back]));
            let sample = ((last * near + before * far) >> 8) + i64::from((code << 4).cast_signed() >> 4) * step;
            samples.push(sample.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
            step = ((ADAPTATION[usize::from(code)] * step) >> 8).clamp(16, 1 << 24);
        }
        samples
    }
}
