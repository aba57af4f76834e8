//! The handles of sound files, which carry how they are to be played.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::assets::AssetId;
use crate::base::math::Vec2;

const MOST_LAYERS: usize = 4;

/// A sound effect or a loop: a WAV, FLAC, Ogg Vorbis or MP3 file in `assets`, and how to play it.
///
/// It is only a name and some numbers, so it can be a constant, or part of the state. Two are equal if they name the
/// same file. A sound that is not there is silent, and reported once.
///
/// ```
/// # use hoiho_core::{Sound, Tick};
/// const COIN: Sound = Sound::named("coin").voices(2);
///
/// fn collect(tick: &Tick, across: f32) {
///     tick.play(COIN.pitch(1.5).pan(across));
/// }
/// ```
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sound {
    pub(crate) id: AssetId,
    pub(crate) volume: f32,
    pub(crate) pitch: f32,
    pub(crate) pan: f32,
    pub(crate) voices: u8,
    #[serde(default, rename = "place+", skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<Vec2>,
    #[serde(default, rename = "range+", skip_serializing_if = "Option::is_none")]
    pub(crate) range: Option<f32>,
    #[serde(default, rename = "source+", skip_serializing_if = "Option::is_none")]
    pub(crate) source: Option<u32>,
}

impl Sound {
    /// The sound file of this name in `assets`. The extension may be left out.
    ///
    /// The name may include folders, written with `/`. Letter case matters everywhere.
    pub const fn named(name: &'static str) -> Self {
        Self {
            id: AssetId::named(name),
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
            voices: 4,
            place: None,
            range: None,
            source: None,
        }
    }

    /// Puts it at a place in the world, so that it is heard from the side and fades with its distance from the camera.
    pub const fn at(self, place: Vec2) -> Self {
        Self { place: Some(place), ..self }
    }

    /// How far from its [place](Self::at) it falls silent. At first that is the width of the view.
    pub const fn range(self, pixels: f32) -> Self {
        Self { range: Some(within(pixels, 0.0, f32::MAX, 0.0)), ..self }
    }

    /// Tells a loop from others of the same sound, such as the engines of two cars, by any number.
    pub const fn source(self, number: u32) -> Self {
        Self { source: Some(number), ..self }
    }

    /// Multiplies the volume, to at most 4 times the file's own. At 0 it is silent.
    pub const fn volume(self, factor: f32) -> Self {
        Self { volume: self.volume * factor, ..self }.tamed()
    }

    /// Multiplies the pitch, and the speed with it: 2 is an octave up. It goes three octaves either way.
    pub const fn pitch(self, factor: f32) -> Self {
        Self { pitch: self.pitch * factor, ..self }.tamed()
    }

    /// Places it from -1, on the left only, to 1, on the right only.
    pub const fn pan(self, place: f32) -> Self {
        Self { pan: place, ..self }.tamed()
    }

    /// How many of this effect may be heard at once, from 1 to 64. One more ends the oldest. The default is 4.
    pub const fn voices(self, most: u32) -> Self {
        Self { voices: within(most as f32, 1.0, 64.0, 1.0) as u8, ..self }
    }

    /// With every number in its range, even if it was read from a file.
    pub(crate) const fn tamed(self) -> Self {
        Self {
            volume: tamed_volume(self.volume),
            pitch: within(self.pitch, 0.125, 8.0, 1.0),
            pan: within(self.pan, -1.0, 1.0, 0.0),
            ..self.voices(self.voices as u32)
        }
    }
}

/// A piece of music: a WAV, FLAC, Ogg Vorbis or MP3 file in `assets`, and how to play it. It repeats without a gap.
///
/// It can be a constant, or part of the state. Two are equal if they name the same file. Music that is not there is
/// silent, and reported once.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Music {
    pub(crate) id: AssetId,
    pub(crate) volume: f32,
    pub(crate) fade: Option<f32>,
    pub(crate) repeat_from: Option<f32>,
    /// Each with its volume. The empty places come last.
    #[serde(default, rename = "layers+", skip_serializing_if = "has_no_layers")]
    pub(crate) layers: Layers,
}

type Layers = [Option<(AssetId, f32)>; MOST_LAYERS];

fn has_no_layers(layers: &Layers) -> bool {
    layers[0].is_none()
}

impl Music {
    /// The sound file of this name in `assets`. The extension may be left out.
    ///
    /// The name may include folders, written with `/`. Letter case matters everywhere.
    pub const fn named(name: &'static str) -> Self {
        Self { id: AssetId::named(name), volume: 1.0, fade: None, repeat_from: Some(0.0), layers: [None; MOST_LAYERS] }
    }

    /// Adds a part of the same length that plays in step with it, at this volume: drums that swell with the danger.
    ///
    /// There can be four. A fifth takes the place of the last.
    pub const fn layer(mut self, part: Self, volume: f32) -> Self {
        let mut index = 0;
        while index < MOST_LAYERS - 1 && matches!(self.layers[index], Some((id, _)) if id.hash != part.id.hash) {
            index += 1;
        }
        self.layers[index] = Some((part.id, tamed_volume(part.volume * volume)));
        self
    }

    /// Multiplies the volume, to at most 4 times the file's own. At 0 it is silent.
    pub const fn volume(self, factor: f32) -> Self {
        Self { volume: self.volume * factor, ..self }.tamed()
    }

    /// How long it takes to come in while the music before it goes, and to go when it is stopped: up to 60 seconds.
    ///
    /// The default is one second, except that music starts at once out of silence.
    pub const fn fade_seconds(self, seconds: f32) -> Self {
        Self { fade: Some(within(seconds, 0.0, 60.0, 0.0)), ..self }
    }

    /// Repeats from this many seconds into the file, so that an introduction is heard only once.
    ///
    /// Any number but 0 takes the place of the file's own loop points.
    pub const fn repeat_from(self, seconds: f32) -> Self {
        Self { repeat_from: Some(within(seconds, 0.0, f32::MAX, 0.0)), ..self }
    }

    /// Plays to the end, and is then silent.
    pub const fn once(self) -> Self {
        Self { repeat_from: None, ..self }
    }

    /// With every number in its range, even if it was read from a file.
    pub(crate) const fn tamed(mut self) -> Self {
        if let Some(seconds) = self.fade {
            self = self.fade_seconds(seconds);
        }
        if let Some(seconds) = self.repeat_from {
            self = self.repeat_from(seconds);
        }
        Self { volume: tamed_volume(self.volume), ..self }
    }
}

const fn tamed_volume(volume: f32) -> f32 {
    within(volume, 0.0, 4.0, 0.0)
}

const fn within(value: f32, least: f32, most: f32, for_nan: f32) -> f32 {
    if value.is_nan() { for_nan } else { value.clamp(least, most) }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl PartialEq for Music {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Sound {}

impl Eq for Music {}

impl fmt::Debug for Sound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Sound({})", self.id)
    }
}

impl fmt::Debug for Music {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Music({})", self.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_is_compared_and_shown_by_its_name() {
        let jump = Sound::named("jump");
        assert_eq!(jump.volume(0.5).pitch(2.0).pan(1.0).voices(1), jump);
        assert_ne!(Sound::named("land"), jump);
        assert_eq!(format!("{:?} {:?}", jump.pan(1.0), Music::named("a").once()), r#"Sound("jump") Music("a")"#);
    }

    #[test]
    fn volume_and_pitch_build_on_those_of_the_constant() {
        let sound = Sound::named("jump").volume(0.5).pitch(2.0).volume(0.5).pitch(1.5);
        assert_eq!((sound.volume, sound.pitch), (0.25, 3.0));
    }
}
