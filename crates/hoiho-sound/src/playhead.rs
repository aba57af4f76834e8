//! A place in a sound, which gives its frames at any speed.
//!
//! Frames pass through a small window. The end of a repeating sound is followed there by its start, so the filter
//! runs over the seam as over any other place.

use std::sync::Arc;

use hoiho_core::assets::sound::{SoundData, SoundReader};

use crate::kernel::{Kernel, ONE, REACH, WINDOW, Window};
use crate::{BLOCK, Block};

const LAST_PLACE: u64 = (WINDOW - REACH) as u64 * ONE - 1;
/// Seeking in a compressed file takes a while, so a part shorter than this many seconds is not repeated alone.
const SHORTEST_REPEAT: f64 = 0.1;

pub struct Playhead {
    pub data: Arc<SoundData>,
    reader: Box<dyn SoundReader>,
    repeat_from: Option<u64>,
    /// The frame before which it goes back, or falls silent.
    end: u64,
    /// The frame that is read next.
    next: u64,
    /// Whether the reader and the window have yet to be brought to `next`.
    must_seek: bool,
    window: Box<Window>,
    /// In the window, in units of [`ONE`].
    place: u64,
    /// How many frames of silence have followed the end into the window.
    past_end: usize,
}

impl Playhead {
    pub fn new(data: Arc<SoundData>, repeat_from: Option<f32>) -> Self {
        Kernel::prepare();
        let rate = f64::from(data.rate);
        let frame_at = |seconds: f32| {
            let frame = (f64::from(seconds) * rate).round();
            if frame + SHORTEST_REPEAT * rate > data.frames as f64 { 0 } else { frame as u64 }
        };
        let (repeat_from, end) = match (repeat_from, &data.repeated) {
            (Some(0.0), Some(marked)) => (Some(marked.start), marked.end),
            _ => (repeat_from.filter(|_| data.frames > 0).map(frame_at), data.frames),
        };
        Self {
            reader: data.source.clone().reader(),
            repeat_from,
            end,
            next: 0,
            must_seek: true,
            window: Box::new([[0.0; WINDOW]; 2]),
            place: 0,
            past_end: 0,
            data,
        }
    }

    /// Goes to where it would be after playing for this long. The work is left until it is heard.
    pub fn go_to(&mut self, seconds: f64) {
        let (frame, length) = ((seconds * f64::from(self.data.rate)).round() as u64, self.end);
        self.next = match self.repeat_from {
            Some(from) if frame > from => from + (frame - from) % (length - from),
            _ => frame.min(length),
        };
        self.must_seek = true;
    }

    /// For a sound that does not repeat, at its own speed.
    pub fn seconds_left(&self) -> f32 {
        let in_window = if self.must_seek { 0 } else { WINDOW - (self.place / ONE) as usize };
        let frames = (self.end - self.next + in_window as u64).saturating_sub(self.past_end as u64);
        frames as f32 / self.data.rate as f32
    }

    pub fn has_ended(&self) -> bool {
        !self.must_seek && (self.place / ONE) as usize + self.past_end >= WINDOW + REACH
    }

    /// `speed` is in the sound's frames for each frame of `out`. A mono sound fills only the left.
    pub fn play(&mut self, speed: f64, out: &mut Block) {
        if std::mem::take(&mut self.must_seek) {
            self.reader.seek(self.next);
            self.window.iter_mut().for_each(|channel| channel[..REACH].fill(0.0));
            (self.place, self.past_end) = (REACH as u64 * ONE, 0);
            self.fill_from(REACH);
        }
        let step = ((speed * ONE as f64) as u64).clamp(1, REACH as u64 * ONE);
        let (kernel, channels) = (Kernel::for_step(step), 1 + usize::from(self.data.stereo));
        let mut done = 0;
        while done < BLOCK {
            if self.place > LAST_PLACE {
                let passed = (self.place / ONE) as usize - REACH;
                self.window[..channels].iter_mut().for_each(|channel| channel.copy_within(passed.., 0));
                self.place -= passed as u64 * ONE;
                self.fill_from(WINDOW - passed);
            }
            let count = ((LAST_PLACE - self.place) / step + 1).min((BLOCK - done) as u64) as usize;
            kernel.resample(&self.window, self.data.stereo, [self.place, step], out, done..done + count);
            (done, self.place) = (done + count, self.place + count as u64 * step);
        }
    }

    fn fill_from(&mut self, mut filled: usize) {
        let [left, right] = &mut *self.window;
        while filled < WINDOW {
            if self.next == self.end {
                let Some(frame) = self.repeat_from else {
                    left[filled..].fill(0.0);
                    right[filled..].fill(0.0);
                    return self.past_end += WINDOW - filled;
                };
                self.reader.seek(frame);
                self.next = frame;
            }
            let part = filled..filled + (self.end - self.next).min((WINDOW - filled) as u64) as usize;
            self.reader.read(&mut left[part.clone()], &mut right[part.clone()]);
            (filled, self.next) = (part.end, self.next + part.len() as u64);
        }
    }
}
