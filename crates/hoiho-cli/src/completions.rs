//! `hoiho completions`: a script that lets a shell complete this command's words.

use std::io::Write;

use anyhow::Result;
use clap_complete::Shell;

const SETUP: &str = "\
To use it, add a line to the shell's start-up file:
  bash        source <(hoiho completions bash)
  zsh         source <(hoiho completions zsh)      (after compinit)
  fish        hoiho completions fish | source
  elvish      eval (hoiho completions elvish | slurp)
  powershell  hoiho completions powershell | Out-String | Invoke-Expression";

#[derive(clap::Args)]
#[command(after_help = SETUP)]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command, out: &mut impl Write) -> Result<()> {
    // The generator panics if its reader leaves, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "hoiho", &mut script);
    Ok(out.write_all(&script)?)
}
