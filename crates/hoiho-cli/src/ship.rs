//! `hoiho build` and `hoiho run`.

#[derive(clap::Subcommand)]
pub enum Build {
    Web,
}
#[derive(clap::Subcommand)]
pub enum Run {
    Web,
}

pub fn build(args: &Build, out: &mut impl std::io::Write) -> anyhow::Result<()> {
    Ok(())
}
pub fn run(args: &Run, out: &mut impl std::io::Write) -> anyhow::Result<()> {
    Ok(())
}
