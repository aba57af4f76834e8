//! The one `step` that every driver calls.

use std::sync::Arc;

use crate::base::Error;
use crate::game::{Game, Snapshot};
use crate::input::InputEvent;
use crate::sim::{Effect, Soundscape, Stage, Start, StartValues};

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
        let context = Start::new(stage.clone(), values);
        let game = start(&context);
        let engine = context.finish(effects)?;
        Ok(Self { stage, snapshot: Snapshot { game, engine } })
    }

    /// Runs one tick on this input, and adds what it asked for to `effects`.
    ///
    /// It fails if the game used a map, layer or detail that does not exist.
    pub fn step(&mut self, input: &[InputEvent], effects: &mut Vec<Effect>) -> Result<(), Error> {
        let Snapshot { game, engine } = &mut self.snapshot;
        engine.step(&self.stage, input, effects, &mut |tick| game.update(tick))
    }
}

impl<G> Simulation<G> {
    /// What should be heard.
    pub fn soundscape(&self) -> Soundscape<'_> {
        Soundscape::of(&self.stage, &self.snapshot.engine)
    }
}
