//! A game whose type is forgotten.
//!
//! The engine only updates, draws, copies, hashes and stores a game. Just these calls are compiled with each game, and
//! the rest of the engine once.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::base::codec::{Fault, attempt, encode};
use crate::base::{Error, Hasher};
use crate::draw::Canvas;
use crate::sim::Tick;

pub(super) trait AnyGame: Any + Send + Sync {
    fn update(&mut self, tick: &Tick);
    fn draw(&self, canvas: &mut Canvas);
    fn copy(&self) -> Box<dyn AnyGame>;
    fn hash(&self, hasher: &mut Hasher) -> Result<(), Error>;
    /// Its part of a stored snapshot.
    fn encode(&self) -> Result<Vec<u8>, Error>;
    fn game_type(&self) -> GameType;
}

/// A stored snapshot, without the engine's part.
#[derive(Serialize, Deserialize)]
struct GamePart<G> {
    game: G,
}

impl<G: Game> AnyGame for G {
    fn update(&mut self, tick: &Tick) {
        Game::update(self, tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        Game::draw(self, canvas);
    }

    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn hash(&self, hasher: &mut Hasher) -> Result<(), Error> {
        hasher.field(self)
    }

    fn encode(&self) -> Result<Vec<u8>, Error> {
        encode(&GamePart { game: self })
    }

    fn game_type(&self) -> GameType {
        GameType::of::<G>()
    }
}

/// Knows how to read one type of game from a stored snapshot.
#[derive(Clone, Copy)]
pub struct GameType {
    pub(super) decode: fn(&[u8]) -> Decoded,
}

type Decoded = Result<Box<dyn AnyGame>, Fault>;

impl GameType {
    /// That of `G`.
    pub fn of<G: Game>() -> Self {
        Self { decode: |bytes| Ok(Box::new(attempt::<GamePart<G>>(bytes)?.game)) }
    }
}
