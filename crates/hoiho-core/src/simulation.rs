//! The one `step` that every driver calls.

use std::sync::Arc;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::assets::Assets;
use crate::config::ConfigValues;
use crate::engine::{Change, InputEvent, News, Rumble, SaveKey, Saves, Settings, SoundEffect, SoundState, decode};
use crate::hash::hash_and_size;
use crate::input::InputState;
use crate::tick::StartValues;
use crate::{Error, Game, Random, Start, Tick};

/// What stays the same for a whole run.
#[allow(missing_docs)]
pub struct Stage {
    pub config: ConfigValues,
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
    Save(SaveKey, Change),
    /// Something to report. The same may come again with every tick.
    Trouble(Error),
    /// The player changed a setting.
    Settings(Arc<Settings>),
}

impl Effect {
    /// Whether it cannot be taken back, so that its tick must stand.
    pub fn lasts(&self) -> bool {
        matches!(self, Self::Quit | Self::ForgetPast | Self::Save(..) | Self::Settings(_))
    }
}

/// The engine's own part of a snapshot.
#[derive(Clone, Debug, Default, Deserialize)]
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
    #[serde(rename = "preferences")]
    pub settings: Arc<Settings>,
    /// See [`StartValues::loads_saves_as_stored`].
    pub loads_saves_as_stored: bool,
}

// A `Demo` has all this inside a game's state, where a checkpoint covers it. So what is hashed must never change.
impl Serialize for EngineState {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_whole = serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("EngineState", 14 + usize::from(is_whole))?;
        macro_rules! put {
            ($($field:ident)*) => { $(fields.serialize_field(stringify!($field), &self.$field)?;)* };
        }
        put!(ticks world_ticks world_paused world_moved rules_random cosmetic_random input details_off details_chosen);
        put!(fps_cap is_demo sound saves);
        fields.serialize_field("preferences", &self.settings)?;
        if is_whole {
            put!(loads_saves_as_stored);
        }
        fields.end()
    }
}

impl EngineState {
    fn hear(&mut self, news: &News, config: &ConfigValues) {
        match news {
            News::Save(key, value) => self.saves.learn(key.clone(), value.clone()),
            News::Settings(encoded) => _ = decode(encoded).map(|stored| self.adopt_settings(config, &stored)),
        }
    }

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

    /// Whether the detail at this place in [`ConfigValues::details`] is on.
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

    /// Goes on in a new run. `stored` is what that found on the disk, if it has real saves and settings.
    pub fn resume(&mut self, config: &ConfigValues, stored: Option<&StartValues>) {
        self.engine.loads_saves_as_stored = false;
        if let Some(stored) = stored {
            self.engine.saves.resume(&stored.saves);
            self.engine.adopt_settings(config, &stored.settings);
        }
    }

    /// What it knows of the saves.
    pub fn saves(&self) -> &Saves {
        &self.engine.saves
    }

    /// The music and loops that should be playing.
    pub fn sound(&self) -> &SoundState {
        &self.engine.sound
    }

    /// The player's settings.
    pub fn settings(&self) -> &Arc<Settings> {
        &self.engine.settings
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
        let mut engine = EngineState {
            rules_random,
            cosmetic_random,
            saves: values.saves.clone(),
            fps_cap: stage.config.fps_cap,
            is_demo: values.is_demo,
            loads_saves_as_stored: values.loads_saves_as_stored,
            ..EngineState::default()
        };
        engine.adopt_settings(&stage.config, &values.settings);
        let context = Start { tick: Tick::new(stage.clone(), engine), values };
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
        for event in input {
            match event {
                InputEvent::News(news) => engine.hear(news, &self.stage.config),
                _ => engine.apply(event),
            }
        }
        let tick = Tick::new(self.stage.clone(), engine);
        self.snapshot.game.update(&tick);
        self.snapshot.engine = tick.finish(effects)?;
        Ok(())
    }
}
