//! A game that does in each tick what a test tells it, at 50 ticks a second, and a speaker that plays it at 48 kHz.

#![allow(dead_code, reason = "the benchmark uses only a part")]

use std::f64::consts::TAU;
use std::sync::Arc;

use hoiho_core::assets::Assets;
use hoiho_core::assets::sound::SoundData;
use hoiho_core::game::Simulation;
use hoiho_core::sim::{ConfigValues, Settings, Stage, StartValues, Volumes};
use hoiho_core::{Canvas, Config, Game, Tick};
use hoiho_sound::Speaker;
use serde::{Deserialize, Serialize};

pub const RATE: u32 = 48_000;
/// The frames in a tick.
pub const TICK: usize = 960;
/// The frames that the limiter holds back.
pub const DELAY: usize = 64;

type Update = Arc<dyn Fn(&Tick) + Send + Sync>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Puppet {
    #[serde(skip)]
    update: Option<Update>,
}

impl hoiho_core::game::Attributed for Puppet {}

impl Game for Puppet {
    fn update(&mut self, tick: &Tick) {
        self.update.iter().for_each(|update| update(tick));
    }

    fn draw(&self, _: &mut Canvas) {}
}

pub fn sound(rate: u32, seconds: f64, sample: impl Fn(f64) -> f64) -> SoundData {
    let frames = 0..(seconds * f64::from(rate)).round() as u32;
    SoundData::decoded(rate, frames.map(|frame| sample(f64::from(frame) / f64::from(rate)) as f32).collect(), vec![])
}

pub fn tone(rate: u32, hertz: f64, seconds: f64) -> SoundData {
    sound(rate, seconds, |time| 0.5 * (TAU * hertz * time).sin())
}

/// Every sample is 0.1, so the mix shows the gain.
pub fn flat(seconds: f64) -> SoundData {
    sound(RATE, seconds, |_| 0.1)
}

/// Eight seconds in which each sample is a tenth of its time, so the mix shows the place.
pub fn clock() -> SoundData {
    sound(RATE, 8.0, |time| time / 10.0)
}

pub fn stage(sounds: impl IntoIterator<Item = (&'static str, SoundData)>) -> Arc<Stage> {
    let mut assets = Assets::default();
    sounds.into_iter().for_each(|(name, sound)| assets.add_sound(name, sound));
    Arc::new(Stage { config: ConfigValues::checked(Config::new("").tick_rate(50)).unwrap(), assets })
}

pub struct Rig {
    pub simulation: Simulation,
    pub speaker: Speaker,
    /// All that has been pulled.
    pub left: Vec<f32>,
    pub right: Vec<f32>,
}

impl Rig {
    pub fn new(sounds: impl IntoIterator<Item = (&'static str, SoundData)>) -> Self {
        Self::start(sounds, Volumes::default(), |_| {})
    }

    pub fn of_files(files: impl hoiho_formats::Files) -> Self {
        let mut rig = Self::new([]);
        let (config, assets) = (rig.simulation.stage.config.clone(), hoiho_formats::AssetFolder::alone(files).assets());
        rig.simulation.stage = Arc::new(Stage { config, assets });
        rig
    }

    pub fn start(
        sounds: impl IntoIterator<Item = (&'static str, SoundData)>,
        volumes: Volumes,
        start: impl Fn(&Tick),
    ) -> Self {
        let settings = Arc::new(Settings { volumes, ..Settings::default() });
        let (values, mut effects) = (StartValues { settings, ..StartValues::default() }, Vec::new());
        let start = |tick: &hoiho_core::Start| {
            start(tick);
            Puppet::default()
        };
        let simulation = Simulation::start(stage(sounds), values, start, &mut effects).unwrap();
        let speaker = Speaker::default();
        speaker.tick(&simulation, &effects);
        Self { simulation, speaker, left: Vec::new(), right: Vec::new() }
    }

    /// Runs ticks while nothing pulls.
    pub fn unheard(&mut self, ticks: usize, update: impl Fn(&Tick) + Send + Sync + 'static) -> &mut Self {
        self.simulation.snapshot.game_mut::<Puppet>().update = Some(Arc::new(update));
        (0..ticks).for_each(|_| self.step());
        self
    }

    /// Runs ticks, and pulls the sound of each.
    pub fn run(&mut self, ticks: usize, update: impl Fn(&Tick) + Send + Sync + 'static) -> &mut Self {
        self.unheard(0, update);
        for _ in 0..ticks {
            self.step();
            self.pull(TICK, RATE);
        }
        self
    }

    pub fn tick(&mut self, update: impl Fn(&Tick) + Send + Sync + 'static) -> &mut Self {
        self.run(1, update)
    }

    pub fn wait(&mut self, ticks: usize) -> &mut Self {
        self.run(ticks, |_| {})
    }

    pub fn step(&mut self) {
        let mut effects = Vec::new();
        self.simulation.step(&[], &mut effects).unwrap();
        self.speaker.tick(&self.simulation, &effects);
    }

    pub fn pull(&mut self, frames: usize, rate: u32) -> &mut Self {
        let mut samples = vec![[f32::NAN; 2]; frames];
        self.speaker.mix(samples.as_flattened_mut(), rate);
        self.left.extend(samples.iter().map(|frame| frame[0]));
        self.right.extend(samples.iter().map(|frame| frame[1]));
        self
    }

    /// The last sample on the left in tenths, to two places: the gain of a [`flat`], or the place of a [`clock`].
    pub fn level(&self) -> f32 {
        (self.left.last().unwrap() * 1000.0).round() / 100.0
    }

    /// For how many seconds a [`flat`] has been heard in all.
    pub fn seconds_heard(&self) -> f64 {
        (self.left.iter().map(|&sample| f64::from(sample)).sum::<f64>() * 1000.0 / f64::from(RATE)).round() / 100.0
    }

    /// Fails if the left channel jumps after this frame.
    #[track_caller]
    pub fn assert_no_click_after(&self, frame: usize) {
        let jumps = self.left[frame..].windows(2).map(|pair| (pair[1] - pair[0]).abs());
        let largest = jumps.fold(0.0, f32::max);
        assert!(largest < 0.002, "a jump of {largest}");
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}
