//! `hoiho build` and `hoiho run`: from a package to something that players can start, in `dist`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::project::{Need, Project};
use crate::{android, check, web};

/// For debug builds in which a panic cannot be caught. A damaged sound overflows its decoder's sums.
pub const LIBRARIES_MAY_OVERFLOW: [&str; 2] = ["--config", "profile.dev.package.'*'.overflow-checks=false"];

#[derive(clap::Subcommand)]
pub enum Build {
    /// One file for this kind of computer, with the assets inside
    Desktop(Choice),
    /// A folder for any web server, and a zip of it for itch.io
    Web(With<web::Options>),
    /// A signed APK
    Android(With<android::Options>),
}

#[derive(clap::Subcommand)]
pub enum Run {
    /// Build for the web, and serve the game to this computer only
    Web(With<web::ServeOptions>),
    /// Build an APK, start it on a phone, and follow its log
    Android(With<android::RunOptions>),
}

#[derive(clap::Args)]
pub struct Choice {
    /// The game's package [default: the one in the current folder]
    #[arg(short, long)]
    package: Option<String>,
    /// Go on though `hoiho check` finds faults in the assets
    #[arg(long)]
    allow_faults: bool,
}

#[derive(clap::Args)]
pub struct With<Options: clap::Args> {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    options: Options,
}

impl Choice {
    /// The game, once its assets have been checked.
    fn project(&self) -> Result<Project> {
        let project = Project::find(self.package.as_deref())?;
        check::before_shipping(&project, self.allow_faults).map(|()| project)
    }
}

pub fn build(args: &Build, out: &mut impl Write) -> Result<()> {
    let made = match args {
        Build::Desktop(choice) => vec![desktop(&choice.project()?)?],
        Build::Web(With { choice, options }) => web::build(&choice.project()?, options)?.into(),
        Build::Android(With { choice, options }) => vec![android::build(&choice.project()?, options)?],
    };
    made.iter().try_for_each(|path| Ok(writeln!(out, "{}", path.display())?))
}

pub fn run(args: &Run, out: &mut impl Write) -> Result<()> {
    match args {
        Run::Web(With { choice, options }) => web::run(&choice.project()?, options, out),
        Run::Android(With { choice, options }) => android::run(&choice.project()?, options),
    }
}

pub fn desktop_needs() -> Vec<Need> {
    Need::recent_rust().or_else(Need::linker).into_iter().collect()
}

fn desktop(project: &Project) -> Result<PathBuf> {
    // Needs are looked at only after a failure, because Cargo may be set up with a linker that Rust alone does not find.
    let built = project.build(|cargo| _ = cargo.arg("--release"));
    let program = built.or_else(|failure| Need::refuse("desktop", &desktop_needs()).and(Err(failure)))?.program;
    let file = project.dist_dir.join(program.file_name().unwrap_or_default());
    // A program that is running cannot be written over, but it can be removed.
    let _ = fs::remove_file(&file);
    fs::create_dir_all(&project.dist_dir)
        .and_then(|()| fs::copy(&program, &file))
        .with_context(|| file.display().to_string())?;
    Ok(file)
}
