//! Where a tick's input comes from.

use std::time::Duration;

use hoiho_core::engine::{InputEvent, InputQueue, Script, Simulation, error_in};
use hoiho_core::{Error, Game};

use crate::replay_file::ReplayFile;

pub enum Feed {
    Devices,
    /// It has a queue of its own, so that nothing that happens to the window lets its keys up.
    Script(Script, Box<InputQueue>),
    Replay(Box<Playback>),
}

pub struct Playback {
    file: ReplayFile,
    /// The last checkpoint that was right.
    right_until: u64,
    gone_astray: bool,
}

impl Feed {
    pub fn new<G>(script: Option<Script>, replay: Option<ReplayFile>, game: &Simulation<G>) -> Self {
        match (replay, script) {
            (Some(file), _) => {
                Self::Replay(Box::new(Playback { file, right_until: game.snapshot.ticks(), gone_astray: false }))
            }
            (None, Some(script)) => Self::Script(script, Box::default()),
            (None, None) => Self::Devices,
        }
    }

    /// Unless the devices play, replaces their `input`. A script goes by `step`, which counts on through a rewind.
    pub fn replace(&mut self, step: u64, tick: u64, input: &mut Vec<InputEvent>) {
        match self {
            Self::Devices => {}
            Self::Script(script, queue) => {
                script.feed(step, queue);
                queue.take(Duration::ZERO, input);
            }
            Self::Replay(playback) => playback.file.replay.tape.read(tick, input),
        }
    }

    pub fn queue(&mut self) -> Option<&mut InputQueue> {
        if let Self::Script(_, queue) = self { Some(queue) } else { None }
    }

    pub fn is_at_its_end(&self, ticks: u64) -> bool {
        matches!(self, Self::Replay(playback) if ticks >= playback.file.replay.tape.ticks().end)
    }

    /// Compares a replay's state with its checkpoint, if it has one here. Only the first that differs is an error.
    pub fn check<G: Game>(&mut self, game: &Simulation<G>) -> Result<(), Error> {
        let (Self::Replay(playback), now) = (self, game.snapshot.ticks()) else { return Ok(()) };
        let Some(recorded) = playback.file.replay.tape.checksum_at(now).filter(|_| !playback.gone_astray) else {
            return Ok(());
        };
        if game.snapshot.checksum()? == recorded {
            playback.right_until = now;
            return Ok(());
        }
        playback.gone_astray = true;
        let earlier = match playback.right_until {
            right if right == playback.file.replay.tape.ticks().start => "it is the first".to_owned(),
            right => format!("the one at tick {right} agrees"),
        };
        let cause = format_args!("the replay went astray: the checkpoint at tick {now} differs; {earlier}");
        Err(error_in(&playback.file.name, cause))
    }
}
