//! A replay played inside the game itself.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{Replay, Tape};
use crate::base::codec::Mark;
use crate::base::error_in;
use crate::draw::Canvas;
use crate::game::{Game, GameType, Simulation};
use crate::sim::{Details, EngineState, LastChange, Start, Tick};

/// A recorded run of a game, to be shown behind its title. Keep it in the game's state.
///
/// It plays a second copy of the game, which makes no sound, saves nothing and cannot quit.
#[derive(Clone, Serialize, Deserialize)]
pub struct Demo<G> {
    tape: Arc<Tape>,
    #[serde(serialize_with = "as_other_game", bound(serialize = "G: Serialize"))]
    playing: Option<Box<Playing<G>>>,
    /// The tick of the real game in which the copy last moved.
    moved: LastChange,
}

/// A snapshot that has kept its type, as all of a game's state must.
#[derive(Clone, Serialize, Deserialize)]
struct Playing<G> {
    game: G,
    engine: EngineState,
}

fn as_other_game<S: Serializer>(playing: &Option<impl Serialize>, serializer: S) -> Result<S::Ok, S::Error> {
    Mark::OtherGame.put(playing, serializer)
}

impl<G: Game> Demo<G> {
    /// Begins to play a file made by `--record`, from `include_bytes!`. `start` is the function that `main!` is given.
    ///
    /// Bytes that are no replay end the run with a message. Inside a demo, another demo is empty.
    pub fn start(tick: &Tick, replay: &[u8], start: impl FnOnce(&Start) -> G) -> Self {
        let empty = Self { tape: Arc::default(), playing: None, moved: LastChange(0) };
        if tick.is_demo() {
            return empty;
        }
        let begun = Replay::read(replay).and_then(|Replay { mut header, tape, .. }| {
            header.start.is_demo = true;
            let (stage, mut dropped) = (tick.stage().clone(), Vec::new());
            let Simulation { snapshot, .. } = match header.resumed_at {
                Some(tick) => header.restore(stage, tick, GameType::of::<G>())?,
                None => Simulation::start(stage, header.start, start, &mut dropped)?,
            };
            let mut playing = Playing { game: snapshot.game::<G>().clone(), engine: snapshot.engine };
            playing.engine.shared.is_demo = true;
            Ok(Self { tape: Arc::new(tape), playing: Some(Box::new(playing)), moved: LastChange(u64::MAX) })
        });
        tick.or_fail(begun.map_err(|cause| error_in("Demo::start", cause))).unwrap_or(empty)
    }

    /// Plays the next tick, if there is one. The copy shows the details that the real game shows.
    pub fn update(&mut self, tick: &Tick) {
        if self.is_over() {
            return;
        }
        let Some(Playing { game, engine }) = self.playing.as_deref_mut() else { return };
        let mut input = Vec::new();
        self.tape.read(engine.shared.clocks.ticks, &mut input);
        engine.local.details = Details { chosen: u32::MAX, ..tick.details() };
        <dyn crate::game::AnyGame>::take_edits(game, &input);
        tick.or_fail(engine.step(tick.stage(), &input, &mut Vec::new(), &mut |tick| game.update(tick)));
        self.moved = LastChange::now(tick);
    }

    /// Whether all its ticks have been played. It then goes on showing the last.
    pub fn is_over(&self) -> bool {
        self.playing.as_ref().is_none_or(|copy| copy.engine.shared.clocks.ticks >= self.tape.ticks().end)
    }

    /// Draws the copy with the game's `draw`, or with a part of it that leaves out the score.
    pub fn draw(&self, canvas: &mut Canvas, draw: impl FnOnce(&G, &mut Canvas)) {
        if let Some(copy) = &self.playing {
            canvas.as_another_game(&copy.engine, self.moved.0, |canvas| draw(&copy.game, canvas));
        }
    }
}
