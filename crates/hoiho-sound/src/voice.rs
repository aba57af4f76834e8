//! One sound that is playing. Its loudness never jumps, for that would click.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};
use std::sync::Arc;

use hoiho_core::assets::sound::SoundData;
use hoiho_core::sim::Cue;

use crate::playhead::Playhead;
use crate::{BLOCK, Block, ramp};

/// The seconds in which a voice is paused, resumed or cut.
const GATE: f32 = 0.008;
/// The time constant, in seconds, with which it follows a new volume or pan.
const GLIDE: f32 = 0.012;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Effect,
    Loop,
    Music,
}

pub struct Voice {
    pub role: Role,
    pub playhead: Playhead,
    cue: Cue,
    /// Whether it is silent and keeps its place.
    pub waits: bool,
    /// For an effect: whether it began while the world ran, and so waits under a pause.
    pub follows_world: bool,
    /// For a loop or music: whether it was made after a jump, and is moved along with the ticks until it is heard.
    pub follows_ticks: bool,
    /// Seconds of game time.
    pub age: f64,
    /// Seconds into the file of what is mixed next, counting on through the repeats.
    pub place: f64,
    /// Whether nothing of it has been mixed.
    fresh: bool,
    cut: bool,
    /// From 0 to 1, as is `fade`.
    gate: f32,
    fade: f32,
    /// The change of `fade` in a second.
    fade_speed: f32,
    /// Left and right: as asked for, on the way there, and as last mixed with the gate and the fade.
    wanted: [f32; 2],
    level: [f32; 2],
    gain: [f32; 2],
}

impl Voice {
    pub fn new(role: Role, cue: Cue, data: Arc<SoundData>) -> Self {
        let mut voice = Self {
            role,
            playhead: Playhead::new(data, cue.repeat_from),
            cue,
            waits: cue.waits,
            follows_world: false,
            follows_ticks: false,
            age: 0.0,
            place: 0.0,
            fresh: true,
            cut: false,
            gate: 1.0,
            fade: 1.0,
            fade_speed: 0.0,
            wanted: sides(&cue),
            level: [0.0; 2],
            gain: [0.0; 2],
        };
        voice.go_to(cue.place);
        voice
    }

    pub fn cue(&self) -> &Cue {
        &self.cue
    }

    pub fn follow(&mut self, cue: Cue) {
        (self.cue, self.waits, self.wanted) = (cue, cue.waits, sides(&cue));
    }

    /// Only for a voice that is not being heard.
    pub fn go_to(&mut self, seconds: f64) {
        self.playhead.go_to(seconds);
        self.place = seconds;
        // The start of a file is left as sharp as it was made, but a loop's start is the middle of a wave.
        self.gate = if seconds == 0.0 && self.role != Role::Loop { 1.0 } else { 0.0 };
        self.fresh = true;
    }

    /// Comes in over these seconds from the start of its cue.
    pub fn fade_in(&mut self, seconds: f32) {
        if seconds > 0.0 {
            (self.fade, self.fade_speed) = ((self.cue.place as f32 / seconds).min(1.0), 1.0 / seconds.max(GATE));
        }
    }

    /// Goes within these seconds, or sooner if it was going already.
    pub fn fade_out(&mut self, seconds: f32) {
        self.fade_speed = self.fade_speed.min(-1.0 / seconds.max(GATE));
    }

    pub fn cut(&mut self) {
        self.cut = true;
    }

    pub fn is_fresh(&self) -> bool {
        self.fresh
    }

    pub fn is_leaving(&self) -> bool {
        self.cut || self.fade_speed < 0.0
    }

    /// Music that has played once stays, so that it is not started again.
    pub fn is_over(&self) -> bool {
        if self.is_leaving() {
            self.fresh || self.gate == 0.0 || self.fade == 0.0 || self.playhead.has_ended()
        } else {
            self.role == Role::Effect && self.playhead.has_ended()
        }
    }

    pub fn seconds_left(&self) -> f32 {
        self.playhead.seconds_left() / self.cue.pitch
    }

    /// Adds a block to the mix. `scratch` is only room to work in.
    pub fn mix(&mut self, mix: &mut Block, scratch: &mut Block, bus: Bus) {
        let open = !(self.waits || self.cut || bus.paused);
        if self.is_over() || self.playhead.has_ended() || !open && (self.fresh || self.gate == 0.0) {
            return;
        }
        let wanted = self.wanted.map(|side| side * bus.volume);
        if std::mem::take(&mut self.fresh) {
            (self.level, self.follows_ticks) = (wanted, false);
            self.gain = self.gain_now();
        }
        self.gate = (self.gate + bus.seconds / if open { GATE } else { -GATE }).clamp(0.0, 1.0);
        self.fade = (self.fade + bus.seconds * self.fade_speed).clamp(0.0, 1.0);
        for (level, wanted) in self.level.iter_mut().zip(wanted) {
            let way = wanted - *level;
            *level = if way.abs() < 1e-4 { wanted } else { *level + way * (bus.seconds / GLIDE).min(1.0) };
        }

        let data = &self.playhead.data;
        let (speed, right) = (f64::from(self.cue.pitch) * f64::from(data.rate) / bus.rate, usize::from(data.stereo));
        self.playhead.play(speed, scratch);
        self.place += BLOCK as f64 * f64::from(self.cue.pitch) / bus.rate;
        let gain = self.gain_now();
        for (side, samples) in [&scratch[0], &scratch[right]].into_iter().enumerate() {
            let pairs = mix[side].iter_mut().zip(samples);
            if gain[side] == self.gain[side] {
                pairs.for_each(|(mixed, sample)| *mixed += sample * gain[side]);
            } else {
                let gains = ramp(self.gain[side], gain[side]);
                pairs.zip(&gains).for_each(|((mixed, sample), gain)| *mixed += sample * gain);
            }
        }
        self.gain = gain;
    }

    fn gain_now(&self) -> [f32; 2] {
        // On this curve, two pieces that cross-fade are together as loud as one.
        let fade = if self.fade == 1.0 { 1.0 } else { libm::sinf(self.fade * FRAC_PI_2) };
        self.level.map(|level| level * self.gate * fade)
    }
}

/// What the voices of one kind share while a block is mixed.
#[derive(Clone, Copy)]
pub struct Bus {
    pub volume: f32,
    pub paused: bool,
    pub rate: f64,
    /// The length of the block.
    pub seconds: f32,
}

/// The near side stays at full volume, and the far side falls on a quarter of a circle.
fn sides(cue: &Cue) -> [f32; 2] {
    let far = if cue.pan == 0.0 { 1.0 } else { SQRT_2 * libm::sinf((1.0 - cue.pan.abs()) * FRAC_PI_4) };
    if cue.pan < 0.0 { [1.0, far] } else { [far, 1.0] }.map(|side| side * cue.volume)
}
