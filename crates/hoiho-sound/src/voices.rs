//! Which voices there are: it moves them towards what each tick wants.

use std::sync::Arc;

use hoiho_core::base::SharedSort;
use hoiho_core::sim::{Cue, Soundscape};

use crate::voice::{Role, Voice};

pub const MOST_EFFECTS: usize = 64;
/// An effect with fewer seconds left is not broken in two by a pause of the world.
const RINGS_OUT: f32 = 0.5;
/// The seconds of game time after which an effect that nobody has heard is no longer worth hearing.
const STALE: f64 = 0.1;
/// Music that began no more than these seconds before anybody listened is heard from its first note.
const GRACE: f64 = 0.25;
/// The seconds in which a loop dies away.
const LOOP_RELEASE: f32 = 0.04;
/// The same for a layer that the music no longer has.
const LAYER_RELEASE: f32 = 0.3;

/// Oldest first.
#[derive(Default)]
pub struct Voices(pub Vec<Voice>);

impl Voices {
    /// Lets a tick's time pass. `heard` says whether anybody pulls samples.
    pub fn grow_older(&mut self, seconds: f64, heard: bool) {
        self.0.iter_mut().for_each(|voice| voice.age += seconds);
        if !heard {
            let is_stale = |voice: &Voice| voice.role == Role::Effect && !voice.waits && voice.age > STALE;
            self.0.retain(|voice| !is_stale(voice) && !voice.is_leaving());
        }
    }

    /// Adjusts and ends the voices that there are, and adds to `lacking` the loops and music that have none.
    pub fn follow(&mut self, scape: Soundscape, heard: bool, lacking: &mut Vec<(Role, Cue)>) {
        let loops = scape.loops().map(|cue| (Role::Loop, cue));
        let lasting = scape.music().map(|cue| (Role::Music, cue)).chain(loops);
        let plays = |voice: &Voice, role, cue: &Cue| {
            let name = |cue: &Cue| (cue.file(), cue.began, cue.source);
            (voice.role, name(voice.cue())) == (role, name(cue)) && !voice.is_leaving()
        };

        let mut music_changed = false;
        for voice in &mut self.0 {
            if voice.role == Role::Effect {
                follow_world(voice, scape);
            } else if let Some((_, cue)) = lasting.clone().find(|(role, cue)| plays(voice, *role, cue)) {
                follow_cue(voice, cue, scape, heard);
            } else if voice.role == Role::Loop {
                voice.fade_out(LOOP_RELEASE);
            } else if voice.cue().source.is_some() && scape.music().any(|cue| cue.began == voice.cue().began) {
                voice.fade_out(LAYER_RELEASE);
            } else {
                music_changed |= !voice.is_leaving();
            }
        }
        if music_changed {
            self.0.iter_mut().filter(|voice| voice.role == Role::Music).for_each(|voice| voice.fade_out(scape.fade()));
        }
        lacking.extend(lasting.filter(|(role, cue)| !self.0.iter().any(|voice| plays(voice, *role, cue))));
        // Voices are freed here, and not on a device's thread.
        self.0.retain(|voice| !voice.is_over());
    }

    /// Adds loops and music. A device drifts from the ticks, so a part that comes late joins where the others really are.
    pub fn add_lasting(&mut self, voices: Vec<Voice>) {
        for mut new in voices {
            let is_partner = |it: &&Voice| {
                let is_part = it.role == Role::Music && it.cue().began == new.cue().began && !it.is_leaving();
                is_part && new.role == Role::Music && it.cue().file() != new.cue().file()
            };
            if let Some(partner) = self.0.iter().find(is_partner) {
                new.go_to(partner.place);
                new.follows_ticks = partner.follows_ticks;
            }
            self.0.push(new);
        }
    }

    /// Adds an effect, of which at most `limit` may be heard, and cuts another if there is no room.
    pub fn add_effect(&mut self, new: Voice, limit: usize) {
        let is_effect = |voice: &&mut Voice| voice.role == Role::Effect && !voice.is_leaving();
        // What is quiet or nearly over is missed least.
        let worth = |voice: &Voice| voice.cue().volume * voice.seconds_left();
        let alike = self.0.iter_mut().filter(is_effect).filter(|voice| voice.cue().file() == new.cue().file());
        let mut alike = Vec::from_iter(alike.rev());
        if new.cue().is_placed {
            alike.order_by(|a, b| worth(b).total_cmp(&worth(a)));
            if alike.get(limit - 1).is_some_and(|last| worth(last) > worth(&new)) {
                return;
            }
        }
        alike.into_iter().skip(limit - 1).for_each(Voice::cut);

        if self.0.iter_mut().filter(is_effect).count() >= MOST_EFFECTS {
            let least = self.0.iter_mut().filter(is_effect).min_by(|a, b| worth(a).total_cmp(&worth(b)));
            least.into_iter().for_each(Voice::cut);
        }
        self.0.push(new);
    }
}

fn follow_world(effect: &mut Voice, scape: Soundscape) {
    if scape.stops_effects() {
        effect.cut();
    }
    effect.waits =
        scape.is_world_paused() && effect.follows_world && (effect.waits || effect.seconds_left() > RINGS_OUT);
}

fn follow_cue(voice: &mut Voice, cue: Cue, scape: Soundscape, heard: bool) {
    // A file that was loaded again gets a new voice.
    if !matches!(scape.data(&cue), Ok(Some(data)) if Arc::ptr_eq(&data, &voice.playhead.data)) {
        return voice.cut();
    }
    voice.follow(cue);
    if voice.follows_ticks || !heard && (cue.place > GRACE || !voice.is_fresh()) {
        voice.go_to(cue.place);
        if voice.role == Role::Music {
            voice.fade_in(scape.fade());
        }
    }
}
