//! Adds up the voices, a block at a time, for whoever pulls samples.

use hoiho_core::sim::Volumes;

use crate::limiter::Limiter;
use crate::room::Room;
use crate::voice::{Bus, Role};
use crate::voices::Voices;
use crate::{BLOCK, Block, SILENCE};

/// The seconds of ticks without a pull that mean that nobody listens. The loop runs at most half of that in one go.
const PATIENCE: f64 = 0.5;

pub struct Mixer {
    pub voices: Voices,
    pub volumes: Volumes,
    pub paused: bool,
    pub room: Room,
    music_is_in_room: bool,
    /// The seconds of ticks since the last pull, or `None` while nobody listens.
    since_pull: Option<f64>,
    limiter: Limiter,
    ready: Block,
    /// How many frames of `ready` have been pulled.
    taken: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        let (voices, volumes, limiter, room, music_is_in_room) = Default::default();
        Self {
            voices,
            volumes,
            room,
            music_is_in_room,
            paused: false,
            since_pull: None,
            limiter,
            ready: SILENCE,
            taken: BLOCK,
        }
    }
}

impl Mixer {
    pub fn is_heard(&self) -> bool {
        self.since_pull.is_some()
    }

    /// With no clock to ask, ticks that pass without a pull are how the mixer learns that its device is gone.
    pub fn count_tick(&mut self, seconds: f64) {
        match &mut self.since_pull {
            Some(since) if *since <= PATIENCE => *since += seconds,
            Some(_) => (self.since_pull, self.limiter, self.taken) = (None, Limiter::default(), BLOCK),
            None => {}
        }
        self.voices.grow_older(seconds, self.is_heard());
    }

    pub fn pull(&mut self, frames: &mut [[f32; 2]], rate: u32) {
        if !self.paused {
            self.since_pull = Some(0.0);
        }
        for frame in frames {
            if self.taken == BLOCK {
                self.mix_block(rate.max(1000));
            }
            *frame = [self.ready[0][self.taken], self.ready[1][self.taken]];
            self.taken += 1;
        }
    }

    fn mix_block(&mut self, rate: u32) {
        let Volumes { master, music, effects } = self.volumes;
        let (seconds, mut scratch) = (BLOCK as f32 / rate as f32, SILENCE);
        let bus = |slider| Bus { volume: gain(master) * gain(slider), paused: self.paused, rate: rate.into(), seconds };
        let (music, effects) = (bus(music), bus(effects));
        (self.ready, self.taken) = (SILENCE, 0);
        let is_plain = self.room.is_plain();
        self.music_is_in_room = !is_plain && self.room.takes_music(self.music_is_in_room);
        let mut in_room = SILENCE;
        for voice in &mut self.voices.0 {
            let is_music = voice.role == Role::Music;
            let mix = if is_plain || is_music && !self.music_is_in_room { &mut self.ready } else { &mut in_room };
            voice.mix(mix, &mut scratch, if is_music { music } else { effects });
        }
        if !is_plain {
            self.room.pass(&mut in_room, rate as f32);
            self.ready.as_flattened_mut().iter_mut().zip(in_room.as_flattened()).for_each(|(all, more)| *all += more);
        }
        self.limiter.pass(&mut self.ready, seconds);
    }
}

/// Squared, a slider sounds even along its length.
fn gain(slider: u8) -> f32 {
    let part = f32::from(slider.min(100)) / 100.0;
    part * part
}
