//! `hoiho replay`: what is in a replay or a snapshot.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use hoiho_core::Error;
use hoiho_core::base::error_in;
use hoiho_core::history::{Ending, Replay};
use hoiho_core::sim::FlagValue;
use hoiho_formats::DiskFiles;

#[derive(clap::Subcommand)]
pub enum Args {
    /// Describe a replay or a snapshot: its game, its length, how it begins and how it ends
    Info {
        /// A file made by a game's --record or --snapshot
        file: PathBuf,
    },
}

pub fn run(Args::Info { file }: &Args, out: &mut impl Write) -> Result<()> {
    let replay = DiskFiles::read_whole(file).map_err(Error::new).and_then(|bytes| Replay::read(&bytes));
    let Replay { format, header, tape, files, ending } = replay.map_err(|cause| error_in(file.display(), cause))?;
    let ticks = tape.ticks().end - tape.ticks().start;
    let hundredths = ticks * 100 / u64::from(header.tick_rate);
    let flags = header.start.flags.iter().map(|(name, value)| match value {
        FlagValue::Switch => format!("--{name}"),
        FlagValue::Number(number) => format!("--{name} {number}"),
        FlagValue::Text(text) => format!("--{name} {text:?}"),
        FlagValue::Map(_) => format!("--{name} {:?}", header.maps.get(name).map_or("", String::as_str)),
    });
    let flags = flags.reduce(|all, flag| format!("{all} {flag}")).unwrap_or_else(|| "none".to_owned());
    let beginning =
        header.resumed_at.map_or("at the game's start".to_owned(), |tick| format!("at a snapshot of tick {tick}"));
    let ends = match ending {
        Ending::Finished => "as the run did",
        Ending::Panicked => "in a panic",
        Ending::CutOff => "cut off",
    };
    let rows = [
        ("game", header.game),
        ("version", header.version),
        ("format", format.to_string()),
        ("tick rate", header.tick_rate.to_string()),
        ("ticks", ticks.to_string()),
        ("length", format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)),
        ("seed", header.start.seed.to_string()),
        ("flags", flags),
        ("assets", crate::counted(files.len(), "file")),
        ("input events", tape.events().to_string()),
        ("checkpoints", tape.checkpoints().len().to_string()),
        ("begins", beginning),
        ("ends", ends.to_owned()),
    ];
    for (name, value) in rows {
        // The file may be a stranger's, and an `Error` prints no control character.
        writeln!(out, "{name:<14}{}", Error::new(value))?;
    }
    if ending == Ending::CutOff {
        let _ =
            writeln!(std::io::stderr(), "{}: the replay is cut off after tick {}", file.display(), tape.ticks().end);
    }
    Ok(())
}
