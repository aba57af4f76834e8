//! A low-pass filter and an echo, which glide to what the game asks for.

use std::f32::consts::TAU;

use hoiho_core::Acoustics;

use crate::{BLOCK, Block, ramp};

/// A second at 96 kHz, and more.
const LINE: usize = 1 << 17;
/// The seconds that a change from one end of its range to the other takes.
const GLIDE: f32 = 0.15;
/// In hertz: where the filter begins with no muffle, and with all of it.
const CUTOFFS: [f32; 2] = [20_000.0, 200.0];
/// Anything less is taken as silence, since a processor is slow with the very small numbers that it would become.
const FAINT: f32 = 1e-9;

#[derive(Default)]
pub struct Room {
    wanted: Acoustics,
    muffle: f32,
    echo: f32,
    /// In frames.
    delay: usize,
    /// The two stages of the filter, for each side.
    stages: [[f32; 2]; 2],
    line: Vec<[f32; 2]>,
    /// How many frames have gone into the line since it was last silent.
    written: usize,
}

impl Room {
    /// This may allocate, so it is not for a device's thread.
    pub fn set(&mut self, acoustics: Acoustics) {
        self.wanted = acoustics;
        if acoustics.parts().2 > 0.0 {
            self.line.resize(LINE, [0.0; 2]);
        }
    }

    /// Lets the echoes so far go unheard.
    pub fn hush(&mut self) {
        self.written = 0;
    }

    pub fn is_plain(&self) -> bool {
        let (muffle, _, echo, _) = self.wanted.parts();
        [muffle, echo, self.muffle, self.echo] == [0.0; 4]
    }

    /// What is changed at all is still changed while the room glides back to plain.
    pub fn takes_music(&self, took_it: bool) -> bool {
        if self.wanted == Acoustics::PLAIN { took_it } else { self.wanted.parts().3 }
    }

    pub fn pass(&mut self, block: &mut Block, rate: f32) {
        let ((muffle, delay, echo, _), most) = (self.wanted.parts(), BLOCK as f32 / rate / GLIDE);
        let toward = |from: f32, to: f32| to.clamp(from - most, from + most);
        self.muffle = toward(self.muffle, muffle);
        let cutoff = CUTOFFS[0] * libm::powf(CUTOFFS[1] / CUTOFFS[0], self.muffle);
        let share = if self.muffle == 0.0 { 1.0 } else { 1.0 - libm::expf(-TAU * cutoff / rate) };
        for (samples, [first, second]) in block.iter_mut().zip(&mut self.stages) {
            for sample in samples {
                *first = unless_faint(*first + share * (*sample - *first));
                *second = unless_faint(*second + share * (*first - *second));
                *sample = *second;
            }
        }

        // A new delay would click, so the old echo dies away first.
        let delay = ((delay * rate) as usize).clamp(1, LINE - 1);
        if self.echo == 0.0 {
            (self.delay, self.written) = (delay, 0);
        }
        let before = self.echo;
        self.echo = toward(before, if self.delay == delay { echo } else { 0.0 });
        for (index, strength) in ramp(before, self.echo).into_iter().enumerate().take(self.line.len()) {
            let old = self.written.checked_sub(self.delay).map_or([0.0; 2], |at| self.line[at % LINE]);
            let frame = [0, 1].map(|side| unless_faint(block[side][index] + old[side] * strength));
            ([block[0][index], block[1][index]], self.line[self.written % LINE]) = (frame, frame);
            self.written = if self.written == 2 * LINE - 1 { LINE } else { self.written + 1 };
        }
    }
}

fn unless_faint(sample: f32) -> f32 {
    if sample.abs() < FAINT { 0.0 } else { sample }
}
