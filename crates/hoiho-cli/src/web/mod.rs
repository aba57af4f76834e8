//! `hoiho build web` and `hoiho run web`.
//!
//! The page and its scripts are taken from the engine that the game was built with, so the two always agree, and
//! this command need not be of the same version.

mod bindgen;
mod server;
mod site;

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use server::Server;
use site::Site;

use crate::project::{Need, Project, add_rustflags};

const TARGET: &str = "wasm32-unknown-unknown";
const SIMD: &str = "-Ctarget-feature=+simd128";
/// The linker pads each address to five bytes unless it is told this, which it accepts only for a stripped file.
const SHORT_ADDRESSES: &str = "-Clink-arg=--compress-relocations";
/// A download should be small, so only the renderer's and the mixer's inner loops are built for speed.
const PROFILE: [&str; 12] = [
    "inherits='release'",
    "opt-level='s'",
    "lto=true",
    "codegen-units=1",
    "strip=true",
    "package.'*'.opt-level='z'",
    "package.hoiho.opt-level='z'",
    "package.hoiho-formats.opt-level='z'",
    "package.hoiho-raster.opt-level=3",
    "package.hoiho-sound.opt-level=3",
    "package.parry2d.opt-level=3",
    "package.rapier2d.opt-level=3",
];

#[derive(clap::Args)]
pub struct Options {
    /// Build quickly, with names in a panic's stack, and get a large and slow game
    #[arg(long)]
    debug: bool,
}

#[derive(clap::Args)]
pub struct ServeOptions {
    #[command(flatten)]
    build: Options,
    /// The port, or 0 for any [default: the first free one from 8000]
    #[arg(long)]
    port: Option<u16>,
}

pub fn needs() -> Vec<Need> {
    Need::recent_rust().into_iter().chain(Need::rust_target(TARGET)).collect()
}

/// Gives the folder and the zip.
pub fn build(project: &Project, options: &Options) -> Result<[PathBuf; 2]> {
    Need::refuse("web", &needs())?;
    let built = project.build(|cargo| prepare(cargo, project, options));
    let built = built.map_err(|error| bindgen::explain_failure(error, project, TARGET))?;
    let wasm = std::fs::read(&built.program).with_context(|| built.program.display().to_string())?;
    let holds = |name: &[u8]| wasm.windows(name.len()).any(|bytes| bytes == name);
    let engine = built.engine.filter(|_| holds(b"hoiho_frame")).with_context(|| {
        format!("{} is no game for the web: it needs hoiho::main!, and Hoiho's \"window\" feature", project.package)
    })?;
    ensure!(!holds(b"__wbindgen_placeholder__"), bindgen::explain(project, TARGET));

    let site = Site::new(project, &engine.join("src/platform/web/page"), wasm)?;
    let (folder, zip) = (project.dist_dir.join("web"), project.dist_dir.join(format!("{}-web.zip", project.binary)));
    site.write_folder(&folder).with_context(|| folder.display().to_string())?;
    site.write_zip(&zip).with_context(|| zip.display().to_string())?;
    Ok([folder, zip])
}

fn prepare(cargo: &mut Command, project: &Project, options: &Options) {
    cargo.args(["--target", TARGET]);
    let mut own = vec![SIMD];
    if !options.debug {
        cargo.args(["--profile", "web"]);
        let manifest = std::fs::read_to_string(project.workspace_root.join("Cargo.toml")).unwrap_or_default();
        // What is given here would win over the workspace's own.
        if !manifest.lines().any(|line| line.trim_start().starts_with("[profile.web]")) {
            cargo.args(PROFILE.iter().flat_map(|setting| ["--config".to_owned(), format!("profile.web.{setting}")]));
            own.push(SHORT_ADDRESSES);
        }
    } else {
        cargo.args(crate::ship::LIBRARIES_MAY_OVERFLOW);
    }
    add_rustflags(cargo, TARGET, &own);
}

pub fn run(project: &Project, options: &ServeOptions, out: &mut impl Write) -> Result<()> {
    // A port that is taken should be heard of before a long build.
    let server = Server::bind(options.port)?;
    let [folder, _] = build(project, &options.build)?;
    writeln!(out, "Serving {} at http://{}/ until Ctrl+C", project.title, server.address()?)?;
    out.flush()?;
    server.serve(&folder);
    Ok(())
}
