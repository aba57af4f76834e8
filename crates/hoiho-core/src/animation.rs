//! Which frame of a sprite to show, as a function of world time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Tick;

/// A run of a sprite's frames. Draw it with [`SpriteOptions::animation`](crate::SpriteOptions::animation).
///
/// A constant is enough for something that loops for ever. To start from the first frame when something happens, keep
/// one in the state and call [`play`](Self::play). It needs no updating, and stands still while the world is paused.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animation {
    first: u32,
    count: u32,
    fps: f32,
    repeats: bool,
    /// In ticks of the world clock.
    started: u64,
}

impl Animation {
    /// These frames, over and over, at 10 a second.
    pub const fn frames(frames: Range<u32>) -> Self {
        let count = if frames.end > frames.start { frames.end - frames.start } else { 1 };
        Self { first: frames.start, count, fps: 10.0, repeats: true, started: 0 }
    }

    /// The same, at this many frames a second.
    pub const fn fps(self, frames_per_second: f32) -> Self {
        Self { fps: frames_per_second, ..self }
    }

    /// The same, but it stops on its last frame.
    pub const fn once(self) -> Self {
        Self { repeats: false, ..self }
    }

    /// Changes to another animation, from its start. If that one is already playing it goes on, so call this every tick.
    pub fn play(&mut self, tick: &Tick, animation: Self) {
        if *self != (Self { started: self.started, ..animation }) {
            *self = animation;
            self.restart(tick);
        }
    }

    /// Goes back to the first frame.
    pub fn restart(&mut self, tick: &Tick) {
        self.started = tick.world_ticks();
    }

    /// Whether every frame has had its time at least once.
    pub fn is_finished(&self, tick: &Tick) -> bool {
        self.frames_shown(tick.world_ticks() as f64, tick.rate()) >= self.count.into()
    }

    pub(crate) fn frame_at(&self, world_ticks: f64, tick_rate: u32) -> u32 {
        let (shown, count) = (self.frames_shown(world_ticks, tick_rate), u64::from(self.count.max(1)));
        self.first.wrapping_add(if self.repeats { shown % count } else { shown.min(count - 1) } as u32)
    }

    fn frames_shown(&self, world_ticks: f64, tick_rate: u32) -> u64 {
        ((world_ticks - self.started as f64) * f64::from(self.fps) / f64::from(tick_rate)) as u64
    }
}

/// Frame 0, standing still.
impl Default for Animation {
    fn default() -> Self {
        Self::frames(0..1)
    }
}
