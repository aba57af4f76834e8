//! The `hoiho` command. Each subcommand is a module with an `Args` and a `run`.

mod loop_command;
mod map_command;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

/// Tools for games made with the Hoiho engine.
#[derive(Parser)]
#[command(name = "hoiho", version)]
enum Command {
    /// Show how the game loop schedules ticks, on a simulated display or a recorded trace
    Loop(loop_command::Args),
    /// Draw or check a map from Tiled, LDtk or Mappy
    #[command(subcommand)]
    Map(map_command::Args),
}

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = match Command::parse() {
        Command::Loop(args) => loop_command::run(&args, &mut out),
        Command::Map(args) => map_command::run(&args, &mut out),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If stderr is closed too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// As in `hoiho loop | head`, where the reader has all that it wants.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
