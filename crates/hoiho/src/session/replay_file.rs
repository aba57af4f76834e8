//! A replay or snapshot that a run was given, and whether it suits this game.

use std::path::Path;

use hoiho_core::Error;
use hoiho_core::base::{error_in, hash_of};
use hoiho_core::game::{Simulation, Snapshot};
use hoiho_core::history::{Ending, Header, Replay, ReplayWriter};

use super::Options;
use crate::assets::Library;
use crate::storage::Identity;
use crate::system;

pub struct ReplayFile {
    /// As messages show it.
    pub name: String,
    pub replay: Replay,
}

/// The bytes of a snapshot file, for a state of the run that has this header.
pub fn snapshot_bytes(game: &Simulation, header: &Header) -> Result<Vec<u8>, Error> {
    Ok(ReplayWriter::new(&game.header(header)?)?.finish(Ending::Finished))
}

impl ReplayFile {
    pub fn open(file: &Path, game: Identity) -> Result<Self, Error> {
        let bytes = system::read_file(file).map_err(|cause| error_in(file.display(), cause))?;
        Self::read(&file.display().to_string(), &bytes, game)
    }

    pub fn read(name: &str, bytes: &[u8], game: Identity) -> Result<Self, Error> {
        Self { name: name.to_owned(), replay: Replay::read(bytes).map_err(|cause| error_in(name, cause))? }
            .only_of(game)
    }

    fn only_of(self, game: Identity) -> Result<Self, Error> {
        let owner = &self.replay.header.game;
        if owner == game.id || game.former == Some(owner) {
            return Ok(self);
        }
        Err(error_in(&self.name, format_args!("this is from another game: \"{owner:.60}\", not \"{}\"", game.id)))
    }

    fn cut_off(&self) -> Option<Error> {
        let whole = self.replay.tape.ticks().end;
        (self.replay.ending == Ending::CutOff).then(|| {
            error_in(&self.name, format_args!("the replay is cut off; it plays as far as it is whole, to tick {whole}"))
        })
    }

    /// What a player should know before it is used in a run that would otherwise have this header.
    pub fn doubts(&self, now: &Header, options: &Options, library: &Library) -> Vec<Error> {
        let (then, has_ticks) = (&self.replay.header, !self.replay.tape.ticks().is_empty());
        let other = |what: String| error_in(&self.name, format_args!("it was recorded {what}, and may go astray"));
        let other_seed = options.seed.is_some_and(|seed| seed != then.start.seed);
        let other_flag = |(name, value)| then.start.flags.get(name).map(hash_of) != Some(hash_of(value));
        let doubts = [
            self.cut_off(),
            (has_ticks && then.version != now.version)
                .then(|| other(format!("by version {:.40}, not {}", then.version, now.version))),
            (has_ticks && then.tick_rate != now.tick_rate)
                .then(|| other(format!("at {} ticks a second", then.tick_rate))),
            library.first_changed(&self.replay.files).map(|path| other(format!("with other assets ({path:.200})"))),
            (other_seed || options.values.iter().any(other_flag))
                .then(|| error_in(&self.name, "it has its own seed and flags, so those given are ignored")),
        ];
        doubts.into_iter().flatten().collect()
    }
}

/// Follows a replay's checkpoints as it is played.
pub struct Checks {
    /// The last that was right.
    right_until: u64,
    gone_astray: bool,
}

impl Checks {
    pub fn new(file: &ReplayFile) -> Self {
        Self { right_until: file.replay.tape.ticks().start, gone_astray: false }
    }

    /// Compares a state with its checkpoint, if it has one. Only the first that differs is an error.
    pub fn compare(&mut self, file: &ReplayFile, snapshot: &Snapshot) -> Result<(), Error> {
        let now = snapshot.ticks();
        let Some(recorded) = file.replay.tape.checksum_at(now).filter(|_| !self.gone_astray) else { return Ok(()) };
        if snapshot.checksum()? == recorded {
            self.right_until = now;
            return Ok(());
        }
        self.gone_astray = true;
        let earlier = match self.right_until {
            right if right == file.replay.tape.ticks().start => "it is the first".to_owned(),
            right => format!("the one at tick {right} agrees"),
        };
        Err(error_in(
            &file.name,
            format_args!("the replay went astray: the checkpoint at tick {now} differs; {earlier}"),
        ))
    }
}
