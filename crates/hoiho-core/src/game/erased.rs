//! A game whose type is forgotten.
//!
//! The engine only updates, draws, copies, hashes and stores a game. Just these calls are compiled with each game, and
//! the rest of the engine once.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::base::codec::{Edit, Fault, attempt, decode, encode};
use crate::base::{Error, Hasher};
use crate::draw::Canvas;
use crate::input::{InputEvent, News};
use crate::sim::Tick;

pub(crate) trait AnyGame: Any + Send + Sync {
    fn update(&mut self, tick: &Tick);
    fn draw(&self, canvas: &mut Canvas);
    fn copy(&self) -> Box<dyn AnyGame>;
    /// The same, in memory that another copy already has.
    fn copy_into(&self, other: &mut Box<dyn AnyGame>);
    fn hash(&self, hasher: &mut Hasher) -> Result<(), Error>;
    /// Its part of a stored snapshot.
    fn encode(&self) -> Result<Vec<u8>, Error>;
    fn game_type(&self) -> GameType;
    /// Takes the place of the game with the one in its part of a stored snapshot.
    fn restore(&mut self, bytes: &[u8]) -> Result<(), Fault>;
}

impl dyn AnyGame {
    /// If that fails, the game is as it was.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), Error> {
        let edited = edit.applied_to(&self.encode()?).ok_or_else(|| Error::new("that value is gone"))?;
        self.restore(&edited).map_err(|fault| fault.explain(&edited))
    }

    /// Makes those in a tick's input. No other machine may edit, and one that does not fit changes nothing.
    pub fn take_edits(&mut self, input: &[InputEvent]) {
        for event in input.iter().take_while(|event| !matches!(event, InputEvent::From(_))) {
            if let InputEvent::News(news) = event
                && let News::Edit(encoded) = &**news
            {
                let _ = decode(encoded).and_then(|edit| self.edit(&edit));
            }
        }
    }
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

    fn copy_into(&self, other: &mut Box<dyn AnyGame>) {
        match <dyn Any>::downcast_mut::<G>(&mut **other) {
            Some(other) => other.clone_from(self),
            None => *other = self.copy(),
        }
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

    fn restore(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        attempt::<GamePart<G>>(bytes).map(|part| *self = part.game)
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
