//! A replay played inside the game itself.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{Replay, Tape};
use crate::base::codec::Mark;
use crate::base::error_in;
use crate::draw::Canvas;
use crate::game::{Game, Simulation, Snapshot};
use crate::sim::{Details, LastChange, Start, Tick};

/// A recorded run of a game, to be shown behind its title. Keep it in the game's state.
///
/// It plays a second copy of the game, which makes no sound, saves nothing and cannot quit.
#[derive(Clone, Serialize, Deserialize)]
pub struct Demo<G> {
    tape: Arc<Tape>,
    #[serde(serialize_with = "as_other_game", bound(serialize = "G: Serialize"))]
    playing: Option<Box<Snapshot<G>>>,
    /// The tick of the real game in which the copy last moved.
    moved: LastChange,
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
            let mut snapshot = header.begin(tick.stage().clone(), start, &mut Vec::new())?.snapshot;
            snapshot.engine.shared.is_demo = true;
            Ok(Self { tape: Arc::new(tape), playing: Some(Box::new(snapshot)), moved: LastChange(u64::MAX) })
        });
        tick.or_fail(begun.map_err(|cause| error_in("Demo::start", cause))).unwrap_or(empty)
    }

    /// Plays the next tick, if there is one. The copy shows the details that the real game shows.
    pub fn update(&mut self, tick: &Tick) {
        if self.is_over() {
            return;
        }
        let Some(snapshot) = self.playing.take() else { return };
        let (mut copy, mut input) = (Simulation { stage: tick.stage().clone(), snapshot: *snapshot }, Vec::new());
        self.tape.read(copy.snapshot.ticks(), &mut input);
        copy.snapshot.engine.local.details = Details { chosen: u32::MAX, ..tick.details() };
        tick.or_fail(copy.step(&input, &mut Vec::new()));
        (self.playing, self.moved) = (Some(Box::new(copy.snapshot)), LastChange::now(tick));
    }

    /// Whether all its ticks have been played. It then goes on showing the last.
    pub fn is_over(&self) -> bool {
        self.playing.as_ref().is_none_or(|copy| copy.ticks() >= self.tape.ticks().end)
    }

    /// Draws the copy with the game's `draw`, or with a part of it that leaves out the score.
    pub fn draw(&self, canvas: &mut Canvas, draw: impl FnOnce(&G, &mut Canvas)) {
        if let Some(copy) = &self.playing {
            canvas.as_another_game(&copy.engine, self.moved.0, |canvas| draw(&copy.game, canvas));
        }
    }
}
