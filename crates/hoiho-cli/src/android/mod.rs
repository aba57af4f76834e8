//! Android.

use crate::project::{Need, Project};

#[derive(clap::Args)]
pub struct Options {}

pub type RunOptions = Options;

/// Returns the APK.
pub fn build(project: &Project, options: &Options) -> anyhow::Result<std::path::PathBuf> {
    anyhow::bail!("")
}
pub fn run(project: &Project, options: &Options) -> anyhow::Result<()> {
    anyhow::bail!("")
}
/// What is lacking.
pub fn needs() -> Vec<Need> {
    Vec::new()
}
