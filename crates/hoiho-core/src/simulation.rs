//! The one `step` that every driver calls.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::assets::Assets;
use crate::config::Settings;
use crate::engine::{InputEvent, Preferences, Record, Rumble, Saves, SoundEffect, SoundState};
use crate::hash::hash_and_size;
use crate::input::InputState;
use crate::tick::StartValues;
use crate::{Error, Game, Random, Start, Tick};

/// What stays the same for a whole run.
#[allow(missing_docs)]
pub struct Stage {
    pub settings: Settings,
    pub assets: Assets,
}

/// What a tick asks of the world outside. A driver carries it out, or drops it.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Effect {
    Quit,
    /// Undo this tick, and this many before it.
    Rewind(u32),
    ForgetPast,
    Sound(SoundEffect),
    Rumble(Rumble),
    Store(Record),
    /// The player changed a setting.
    Preferences(Arc<Preferences>),
}

/// The engine's own part of a snapshot.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EngineState {
    /// Ticks begun: during a tick, that one is counted.
    pub ticks: u64,
    pub world_ticks: u64,
    pub world_paused: bool,
    /// Whether the world clock moved in the last tick, and so moves between the frames that show it.
    pub world_moved: bool,
    pub rules_random: Random,
    pub cosmetic_random: Random,
    pub input: InputState,
    /// A bit for each detail, set while it is off.
    pub details_off: u32,
    /// A bit for each detail that the game has switched, and that the loop must leave alone.
    pub details_chosen: u32,
    pub fps_cap: Option<u32>,
    /// Whether this is the copy that a [`Demo`](crate::Demo) plays.
    pub is_demo: bool,
    /// Whether a seek led here. Only drawing may look at it.
    #[serde(skip)]
    pub jumped: bool,
    pub sound: SoundState,
    pub saves: Saves,
    pub preferences: Arc<Preferences>,
}

impl EngineState {
    pub fn detail(&self, index: usize) -> bool {
        self.details_off >> index & 1 == 0
    }

    /// The loop's switch. It may have decided just before it heard of the player's choice, which then stands.
    pub fn set_detail(&mut self, index: usize, on: bool) {
        let bit = 1u32.checked_shl(index as u32).unwrap_or(0) & !self.details_chosen;
        self.details_off = if on { self.details_off & !bit } else { self.details_off | bit };
    }

    /// The game's switch. A detail that is given back to the loop starts on.
    pub fn choose_detail(&mut self, index: usize, on: Option<bool>) {
        if on.is_some() || self.details_chosen >> index & 1 == 1 {
            self.details_chosen &= !(1 << index);
            self.set_detail(index, on.unwrap_or(true));
            self.details_chosen |= u32::from(on.is_some()) << index;
        }
    }
}

/// All that changes in a run. With the same [`Stage`] and input, a copy goes on exactly as the original would.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot<G> {
    /// The game's part.
    pub game: G,
    pub(crate) engine: EngineState,
}

impl<G> Snapshot<G> {
    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.engine.ticks
    }

    /// Whether the detail at this place in [`Settings::details`] is on.
    pub fn detail(&self, index: usize) -> bool {
        self.engine.detail(index)
    }

    /// Whether the game has switched that detail on or off, unless it has left it to the loop.
    pub fn chosen_detail(&self, index: usize) -> Option<bool> {
        (self.engine.details_chosen >> index & 1 == 1).then(|| self.detail(index))
    }

    /// The most frames a second that the game wants.
    pub fn fps_cap(&self) -> Option<u32> {
        self.engine.fps_cap
    }

    /// Replaces the saves and settings, which may have changed since the snapshot was taken.
    pub fn refresh(&mut self, settings: &Settings, values: &StartValues) {
        self.engine.saves = values.saves.clone();
        self.engine.adopt_preferences(settings, &values.preferences);
    }

    /// The music and loops that should be playing.
    pub fn sound(&self) -> &SoundState {
        &self.engine.sound
    }

    /// The player's settings.
    pub fn preferences(&self) -> &Arc<Preferences> {
        &self.engine.preferences
    }

    /// Whether the world clock is stopped.
    pub fn is_world_paused(&self) -> bool {
        self.engine.world_paused
    }
}

impl<G: Game> Snapshot<G> {
    /// What a replay's checkpoint holds. It covers little of the engine's part, which a later Hoiho may add to.
    pub fn checksum(&self) -> Result<u32, Error> {
        self.checksum_and_size().map(|(checksum, _)| checksum)
    }

    pub(crate) fn checksum_and_size(&self) -> Result<(u32, usize), Error> {
        let (hash, size) = hash_and_size(&(&self.game, &self.engine.rules_random))?;
        Ok((hash as u32, size + size_of::<Self>()))
    }
}

/// A running game.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Simulation<G> {
    pub stage: Arc<Stage>,
    pub snapshot: Snapshot<G>,
}

impl<G: Game> Simulation<G> {
    /// Calls the game's `start`, and adds what it asked for to `effects`.
    pub fn start(
        stage: Arc<Stage>,
        values: StartValues,
        start: impl FnOnce(&Start) -> G,
        effects: &mut Vec<Effect>,
    ) -> Result<Self, Error> {
        let mut seeds = Random::new(values.seed);
        let (rules_random, cosmetic_random) = (Random::new(seeds.bits()), Random::new(seeds.bits()));
        let (saves, preferences) = (values.saves.clone(), values.preferences.clone());
        let (fps_cap, is_demo) = (stage.settings.fps_cap, values.is_demo);
        let engine = EngineState {
            rules_random,
            cosmetic_random,
            saves,
            preferences,
            fps_cap,
            is_demo,
            ..EngineState::default()
        };
        let context = Start { tick: Tick::new(stage.clone(), engine), values };
        context.apply_preferences();
        let game = start(&context);
        let engine = context.tick.finish(effects)?;
        Ok(Self { stage, snapshot: Snapshot { game, engine } })
    }

    /// Runs one tick on this input, and adds what it asked for to `effects`.
    ///
    /// It fails if the game used a map, layer or detail that does not exist.
    pub fn step(&mut self, input: &[InputEvent], effects: &mut Vec<Effect>) -> Result<(), Error> {
        let mut engine = self.snapshot.engine.clone();
        engine.ticks += 1;
        engine.jumped = false;
        engine.world_moved = !engine.world_paused;
        engine.world_ticks += u64::from(engine.world_moved);
        engine.input.begin_tick();
        input.iter().for_each(|event| engine.apply(*event));
        let tick = Tick::new(self.stage.clone(), engine);
        self.snapshot.game.update(&tick);
        self.snapshot.engine = tick.finish(effects)?;
        Ok(())
    }
}
