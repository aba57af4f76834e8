//! `hoiho doctor`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(args: &Args, out: &mut impl std::io::Write) -> anyhow::Result<()> {
    Ok(())
}
