//! A game's state together with the engine's.

use std::sync::Arc;

use hoiho_draw::{DrawList, Surface};
use serde::{Deserialize, Serialize};

use crate::base::{Error, hash_and_size};
use crate::draw::{Canvas, Recorder};
use crate::game::Game;
use crate::input::{Key, Known};
use crate::sim::save::Saves;
use crate::sim::{ConfigValues, EngineState, Settings, SoundState, StartValues};

/// All that changes in a run. With the same stage and input, a copy goes on exactly as the original would.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot<G> {
    /// The game's part.
    pub game: G,
    pub(crate) engine: EngineState,
}

impl<G> Snapshot<G> {
    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.engine.shared.clocks.ticks
    }

    /// Whether the detail at this place in [`ConfigValues::details`] is on.
    pub fn detail(&self, index: usize) -> bool {
        self.engine.local.details.is_on(index)
    }

    /// Whether the game has switched that detail on or off, unless it has left it to the loop.
    pub fn chosen_detail(&self, index: usize) -> Option<bool> {
        (self.engine.local.details.chosen >> index & 1 == 1).then(|| self.detail(index))
    }

    /// The most frames a second that the game wants.
    pub fn fps_cap(&self) -> Option<u32> {
        self.engine.local.fps_cap
    }

    /// Goes on in a new run. `stored` is what that found on the disk, if it has real saves and settings.
    pub fn resume(&mut self, config: &ConfigValues, stored: Option<&StartValues>) {
        self.engine.durable.loads_saves_as_stored = false;
        if let Some(stored) = stored {
            self.engine.durable.saves.resume(&stored.saves);
            self.engine.adopt_settings(config, &stored.settings);
        }
    }

    /// What it knows of the saves.
    pub fn saves(&self) -> &Saves {
        &self.engine.durable.saves
    }

    /// The music and loops that should be playing.
    pub fn sound(&self) -> &SoundState {
        &self.engine.local.sound
    }

    /// The player's settings.
    pub fn settings(&self) -> &Arc<Settings> {
        &self.engine.local.settings
    }

    /// The keys that are bound to some button.
    pub fn bound_keys(&self) -> Vec<Key> {
        let is_bound =
            |key: Key| self.engine.shared.input.bindings().iter().any(|binding| binding.control == key.into());
        Key::ALL.iter().copied().filter(|&key| is_bound(key)).collect()
    }

    /// Whether the game waits for typed text, so that a phone should show its keyboard.
    pub fn wants_text(&self) -> bool {
        self.engine.shared.input.claims.text
    }

    /// What it knows of this machine's devices.
    pub fn known_input(&self) -> Known<'_> {
        Known { input: &self.engine.shared.input, key_labels: &self.settings().key_labels }
    }

    /// Whether the world clock is stopped.
    pub fn is_world_paused(&self) -> bool {
        self.engine.shared.clocks.world_paused
    }
}

impl<G: Game> Snapshot<G> {
    /// What a replay's checkpoint holds. It covers little of the engine's part, which a later Hoiho may add to.
    pub fn checksum(&self) -> Result<u32, Error> {
        self.checksum_and_size().map(|(checksum, _)| checksum)
    }

    pub(crate) fn checksum_and_size(&self) -> Result<(u32, usize), Error> {
        let (hash, size) = hash_and_size(&(&self.game, &self.engine.shared.random))?;
        Ok((hash as u32, size + size_of::<Self>()))
    }
}

impl Recorder {
    /// One frame of a game, `alpha` of the way from the tick before the last to the last, with `overlay` on top.
    pub fn frame<G: Game>(
        &mut self,
        snapshot: &Snapshot<G>,
        alpha: f32,
        surface: Surface,
        mut overlay: impl FnMut(&mut Canvas),
    ) -> &DrawList {
        self.frame_of(&snapshot.engine, alpha, surface, &|canvas| snapshot.game.draw(canvas), &mut overlay)
    }
}
