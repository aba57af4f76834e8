//! All that `update` and `start` can see and do.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::{Saves, Settings};
use crate::flag::FlagValue;
use crate::math::Rect;
use crate::simulation::{Effect, EngineState, Stage};
use crate::{Detail, Error, Flag, MapView, Random, RandomRange, TileMap};

/// One step of the game: its input, its random numbers, and what the game may ask of the engine.
///
/// It is passed as `&Tick`, with cells inside, so that it can appear twice in one call.
pub struct Tick {
    stage: Arc<Stage>,
    engine: RefCell<EngineState>,
    /// A copy of the count in `engine`, which every `Smooth` reads.
    begun: u64,
    effects: RefCell<Vec<Effect>>,
    fault: RefCell<Option<Error>>,
}

impl Tick {
    pub(crate) fn new(stage: Arc<Stage>, engine: EngineState) -> Self {
        Self { stage, begun: engine.ticks, engine: engine.into(), effects: RefCell::default(), fault: None.into() }
    }

    pub(crate) fn finish(self, effects: &mut Vec<Effect>) -> Result<EngineState, Error> {
        effects.extend(self.effects.into_inner());
        self.fault.into_inner().map_or(Ok(self.engine.into_inner()), Err)
    }

    /// Game code has no `Result`: the first mistake is kept, and ends the run with its message after this tick.
    pub(crate) fn or_fail<T>(&self, result: Result<T, Error>) -> Option<T> {
        if let Err(error) = &result {
            self.fault.borrow_mut().get_or_insert_with(|| error.clone());
        }
        result.ok()
    }

    #[inline]
    pub(crate) fn begun(&self) -> u64 {
        self.begun
    }

    pub(crate) fn engine(&self) -> RefMut<'_, EngineState> {
        self.engine.borrow_mut()
    }

    pub(crate) fn ask(&self, effect: Effect) {
        self.effects.borrow_mut().push(effect);
    }

    pub(crate) fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    pub(crate) fn assets(&self) -> &crate::assets::Assets {
        &self.stage.assets
    }

    pub(crate) fn world_ticks(&self) -> u64 {
        self.engine.borrow().world_ticks
    }

    /// The number of this tick. The first is 0. It counts on while the world is paused.
    pub fn number(&self) -> u64 {
        self.begun.saturating_sub(1)
    }

    /// Ticks per second.
    pub fn rate(&self) -> u32 {
        self.stage.config.tick_rate
    }

    /// The world clock, in seconds.
    pub fn time(&self) -> f32 {
        (self.world_ticks() as f64 / f64::from(self.rate())) as f32
    }

    /// Stops or restarts the world clock, from the next tick on.
    ///
    /// Animations, particles and animated tiles stand still, while `update` is still called, to run a pause menu.
    pub fn pause_world(&self, paused: bool) {
        self.engine.borrow_mut().world_paused = paused;
    }

    /// Whether the world clock is stopped.
    pub fn is_world_paused(&self) -> bool {
        self.engine.borrow().world_paused
    }

    /// The screen, in logical pixels. It has the size in the game's config, whatever the size of the window.
    pub fn screen(&self) -> Rect {
        Rect { max: self.stage.config.size(), ..Rect::default() }
    }

    /// A random number from 0 up to, but never, 1. The run's seed decides the sequence.
    pub fn random(&self) -> f32 {
        self.engine.borrow_mut().rules_random.fraction()
    }

    /// A random value in a range such as `1..=6` or `-1.0..1.0`, or a random point in a [`Rect`].
    pub fn random_in<T>(&self, range: impl RandomRange<T>) -> T {
        self.engine.borrow_mut().rules_random.range(range)
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&self, probability: f32) -> bool {
        self.engine.borrow_mut().rules_random.chance(probability)
    }

    /// A fresh generator for things that are only for show.
    ///
    /// It comes from a second stream, so using it or not never changes what [`random`](Self::random) gives.
    pub fn cosmetic_random(&self) -> Random {
        Random::new(self.engine.borrow_mut().cosmetic_random.bits())
    }

    /// Looks into a map: its size, tiles, objects and properties. A map that is not there ends the run with a message.
    pub fn map<'a>(&'a self, map: &'a TileMap) -> MapView<'a> {
        let assets = &self.stage.assets;
        let data = self.or_fail(assets.maps.get(map.id).ok_or_else(|| assets.maps.missing(map.id)));
        MapView { data: data.map_or(&assets.no_map, |data| data), map, ticks: self.engine.borrow().world_ticks }
    }

    /// Whether a detail is on.
    pub fn detail(&self, detail: Detail) -> bool {
        self.or_fail(self.stage.config.detail_index(detail)).is_some_and(|index| self.engine.borrow().detail(index))
    }

    /// Switches a detail on or off at once. The loop then leaves it as it is.
    pub fn set_detail(&self, detail: Detail, on: bool) {
        if let Some(index) = self.or_fail(self.stage.config.detail_index(detail)) {
            self.engine.borrow_mut().choose_detail(index, Some(on));
        }
    }

    /// Leaves a detail to the loop, as it is at the start: off while the machine is too slow for it, and otherwise on.
    pub fn set_detail_automatic(&self, detail: Detail) {
        if let Some(index) = self.or_fail(self.stage.config.detail_index(detail)) {
            self.engine.borrow_mut().choose_detail(index, None);
        }
    }

    /// Draws at most this many frames a second from now on. `None` leaves the pace to the display.
    pub fn set_fps_cap(&self, frames_per_second: Option<u32>) {
        self.engine.borrow_mut().fps_cap = frames_per_second.filter(|cap| *cap > 0);
    }

    /// Ends the game after this tick.
    pub fn quit(&self) {
        self.ask(Effect::Quit);
    }
}

/// What differs from one start of a game to the next. With the input, it decides the whole run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct StartValues {
    pub seed: u64,
    pub flags: BTreeMap<String, FlagValue>,
    pub saves: Saves,
    #[serde(rename = "preferences")]
    pub settings: Arc<Settings>,
    /// Set for a replay of format 1, in whose run a `Timer` came out of a save with the very numbers that went in.
    pub loads_saves_as_stored: bool,
    #[serde(skip)]
    pub is_demo: bool,
}

/// What a game sees as it starts: the seed, its own flags, and all that a [`Tick`] with no input offers.
///
/// A `&Start` can be passed wherever a `&Tick` is wanted, so the same code can set up the first level and the next.
pub struct Start {
    pub(crate) tick: Tick,
    pub(crate) values: StartValues,
}

impl Start {
    /// The seed of this run: `--seed`, or else 0 when headless or under `--input`, and otherwise new each time.
    pub fn seed(&self) -> u64 {
        self.values.seed
    }

    /// The value of one of the game's flags, if it was given.
    pub fn flag<T>(&self, flag: Flag<T>) -> Option<T> {
        let name = flag.spec.name;
        let listed = self.stage.config.flags.iter().find(|listed| listed.name == name);
        self.or_fail(
            listed.ok_or_else(|| Error::new(format_args!("the flag --{name} was not added with Config::flag"))),
        );
        self.values.flags.get(name).and_then(flag.read)
    }
}

impl Deref for Start {
    type Target = Tick;

    fn deref(&self) -> &Tick {
        &self.tick
    }
}
