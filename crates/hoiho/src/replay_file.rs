//! A replay or snapshot that a run was given, and whether it suits this game.

use std::path::Path;

use hoiho_core::engine::{Ending, Header, Replay, ReplayWriter, Snapshot, error_in, hash_of};
use hoiho_core::{Error, Game};

use crate::options::Options;
use crate::platform::system;

pub struct ReplayFile {
    /// As messages show it.
    pub name: String,
    pub replay: Replay,
}

/// Reads any game's replay or snapshot.
pub fn read_replay(file: &Path) -> Result<Replay, Error> {
    let bytes = system::read_file(file).map_err(Error::new);
    bytes.and_then(|bytes| Replay::read(&bytes)).map_err(|cause| error_in(file.display(), cause))
}

/// The bytes of a snapshot file, for a state of the run that has this header.
pub fn snapshot_bytes<G: Game>(snapshot: &Snapshot<G>, header: &Header) -> Result<Vec<u8>, Error> {
    Ok(ReplayWriter::new(&snapshot.header(header)?)?.finish(Ending::Finished))
}

impl ReplayFile {
    pub fn open(file: &Path, game: &str) -> Result<Self, Error> {
        Self { name: file.display().to_string(), replay: read_replay(file)? }.only_of(game)
    }

    pub fn read(name: &str, bytes: &[u8], game: &str) -> Result<Self, Error> {
        Self { name: name.to_owned(), replay: Replay::read(bytes).map_err(|cause| error_in(name, cause))? }
            .only_of(game)
    }

    fn only_of(self, game: &str) -> Result<Self, Error> {
        let owner = &self.replay.header.game;
        if owner == game {
            return Ok(self);
        }
        Err(error_in(&self.name, format_args!("this is from another game: \"{owner:.60}\", not \"{game}\"")))
    }

    pub fn cut_off(&self) -> Option<Error> {
        let whole = self.replay.tape.ticks().end;
        (self.replay.ending == Ending::CutOff).then(|| {
            error_in(&self.name, format_args!("the replay is cut off; it plays as far as it is whole, to tick {whole}"))
        })
    }

    /// What a player should know before it plays in a run that would otherwise have this header.
    pub fn doubts(&self, now: &Header, options: &Options) -> Vec<Error> {
        let then = &self.replay.header;
        let other = |what: String| error_in(&self.name, format_args!("it was recorded {what}, and may go astray"));
        let other_seed = options.seed.is_some_and(|seed| seed != then.start.seed);
        let other_flag = |(name, value)| then.start.flags.get(name).map(hash_of) != Some(hash_of(value));
        let doubts = [
            self.cut_off(),
            (then.version != now.version)
                .then(|| other(format!("by version {:.40}, not {}", then.version, now.version))),
            (then.tick_rate != now.tick_rate).then(|| other(format!("at {} ticks a second", then.tick_rate))),
            (then.assets != now.assets).then(|| other("with other assets".to_owned())),
            (other_seed || options.values.iter().any(other_flag))
                .then(|| error_in(&self.name, "it has its own seed and flags, so those given are ignored")),
        ];
        doubts.into_iter().flatten().collect()
    }
}
