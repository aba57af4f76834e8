//! All that `update` and `start` can see and do.

use std::cell::{Ref, RefCell, RefMut};
use std::sync::Arc;

use super::state::{Clocks, Durable, Local, Shared};
use crate::assets::map::LoadedLevel;
use crate::assets::{Assets, Memo};
use crate::base::math::{Rect, Vec2};
use crate::base::{Error, Random, RandomRange};
use crate::input::{InputState, Machines};
use crate::sim::{Detail, Effect, EngineState, Settings, Stage};

/// One step of the game: its input, its random numbers, and what the game may ask of the engine.
///
/// It is passed as `&Tick`, with cells inside, so that it can appear twice in one call.
pub struct Tick {
    stage: Arc<Stage>,
    /// As the tick began. Only `world_paused` changes in a tick.
    clocks: Clocks,
    shared: RefCell<Shared>,
    local: RefCell<Local>,
    durable: RefCell<Durable>,
    effects: RefCell<Vec<Effect>>,
    fault: RefCell<Option<Error>>,
    /// Those that it has looked into, which stay loaded until it is over.
    pub(super) levels: Memo<Option<LoadedLevel>>,
    /// Those that landed on a screen's widgets.
    pub(super) used_taps: RefCell<Vec<Vec2>>,
}

// The layers above this one can look at the state, and change it only through a method that says what for.
impl Tick {
    pub(crate) fn new(stage: Arc<Stage>, EngineState { shared, local, durable }: EngineState) -> Self {
        let (clocks, effects, fault) = (shared.clocks, RefCell::default(), None.into());
        let (shared, local, durable) = (shared.into(), local.into(), durable.into());
        Self {
            stage,
            clocks,
            shared,
            local,
            durable,
            effects,
            fault,
            levels: Memo::default(),
            used_taps: RefCell::default(),
        }
    }

    pub(crate) fn finish(self, effects: &mut Vec<Effect>) -> Result<EngineState, Error> {
        effects.extend(self.effects.into_inner());
        let (shared, local, durable) = (self.shared.into_inner(), self.local.into_inner(), self.durable.into_inner());
        let mut state = EngineState { shared, local, durable };
        state.bring(state.shared.input.viewer());
        self.fault.into_inner().map_or(Ok(state), Err)
    }

    #[cfg(test)]
    pub(crate) fn state(&self) -> EngineState {
        EngineState {
            shared: self.shared.borrow().clone(),
            local: self.local().clone(),
            durable: self.durable().clone(),
        }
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
        self.clocks.ticks
    }

    pub(crate) fn clocks(&self) -> Clocks {
        self.clocks
    }

    /// That of the machine in hand, whose [`settings`](Self::settings) these are.
    pub(crate) fn input(&self) -> Ref<'_, InputState> {
        Ref::map(self.shared.borrow(), |shared| &shared.input.in_hand)
    }

    /// The input of a player's machine, and which of its players they are there.
    pub(super) fn input_of(&self, player: usize) -> (Ref<'_, InputState>, usize) {
        let shared = self.shared.borrow();
        let (machine, place) = shared.input.place_of(player);
        (Ref::map(shared, |shared| shared.input.get(machine)), place)
    }

    pub(crate) fn settings(&self) -> Arc<Settings> {
        self.local().settings.clone()
    }

    pub(crate) fn is_demo(&self) -> bool {
        self.shared.borrow().is_demo
    }

    pub(super) fn machines(&self) -> RefMut<'_, Machines> {
        RefMut::map(self.shared.borrow_mut(), |shared| &mut shared.input)
    }

    pub(super) fn local(&self) -> RefMut<'_, Local> {
        self.local.borrow_mut()
    }

    pub(super) fn durable(&self) -> RefMut<'_, Durable> {
        self.durable.borrow_mut()
    }

    pub(super) fn ask(&self, effect: Effect) {
        self.effects.borrow_mut().push(effect);
    }

    pub(crate) fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    pub(crate) fn assets(&self) -> &Assets {
        &self.stage.assets
    }

    pub(crate) fn world_ticks(&self) -> u64 {
        self.clocks.world_ticks
    }

    /// The number of this tick. The first is 0. It counts on while the world is paused.
    pub fn number(&self) -> u64 {
        self.begun().saturating_sub(1)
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
        self.shared.borrow_mut().clocks.world_paused = paused;
    }

    /// Whether the world clock is stopped.
    pub fn is_world_paused(&self) -> bool {
        self.shared.borrow().clocks.world_paused
    }

    /// The screen, in logical pixels. It has the size in the game's config, whatever the size of the window.
    pub fn screen(&self) -> Rect {
        Rect { max: self.stage.config.size(), ..Rect::default() }
    }

    /// A random number from 0 up to, but never, 1. The run's seed decides the sequence.
    pub fn random(&self) -> f32 {
        self.shared.borrow_mut().random.fraction()
    }

    /// A random value in a range such as `1..=6` or `-1.0..1.0`, or a random point in a [`Rect`].
    pub fn random_in<T>(&self, range: impl RandomRange<T>) -> T {
        self.shared.borrow_mut().random.range(range)
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&self, probability: f32) -> bool {
        self.shared.borrow_mut().random.chance(probability)
    }

    /// One of some things, each as likely as its weight is large. It is `None` if no weight is above zero.
    pub fn weighted<T>(&self, choices: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
        Random::new(self.random_in(0..=u64::MAX)).weighted(choices)
    }

    /// One of a list's items, each as likely as the others. It is `None` if the list is empty.
    pub fn pick<'a, T>(&self, items: &'a [T]) -> Option<&'a T> {
        self.shared.borrow_mut().random.pick(items)
    }

    /// Puts a list in a random order, as a deck of cards is shuffled.
    pub fn shuffle<T>(&self, items: &mut [T]) {
        self.shared.borrow_mut().random.shuffle(items);
    }

    /// A fresh generator for things that are only for show.
    ///
    /// It comes from a second stream, so using it or not never changes what [`random`](Self::random) gives.
    pub fn cosmetic_random(&self) -> Random {
        Random::new(self.local().cosmetic_random.bits())
    }

    /// Whether a detail is on. Online, that is so while any player has it on, and [`Canvas::detail`](crate::Canvas::detail)
    /// says whether this machine shows it.
    pub fn detail(&self, detail: Detail) -> bool {
        self.or_fail(self.stage.config.detail_index(detail)).is_some_and(|index| self.details().is_on(index))
    }

    /// Switches a detail on or off at once, for this run. The loop then leaves it as it is.
    pub fn set_detail(&self, detail: Detail, on: bool) {
        if let Some(index) = self.or_fail(self.stage.config.detail_index(detail)) {
            self.local().details.choose(index, Some(on));
        }
    }

    /// Leaves a detail to the loop, as it is at the start: off while the machine is too slow for it, and otherwise on.
    pub fn set_detail_automatic(&self, detail: Detail) {
        if let Some(index) = self.or_fail(self.stage.config.detail_index(detail)) {
            self.local().details.choose(index, None);
        }
    }

    /// Draws at most this many frames a second from now on. `None` leaves the pace to the display.
    pub fn set_fps_cap(&self, frames_per_second: Option<u32>) {
        self.local().fps_cap = frames_per_second.filter(|cap| *cap > 0);
    }

    /// Ends the game after this tick. Online, if a player's press led to it, it ends only for them.
    pub fn quit(&self) {
        let is_for_all = !self.machines().was_used_now();
        if is_for_all || self.machines().is_viewer_in_hand() {
            self.ask(Effect::Quit);
        }
    }
}
