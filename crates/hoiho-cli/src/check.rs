//! `hoiho check`: all that is wrong with a game's asset folder.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use hoiho_core::assets::Budget;
use hoiho_core::base::{did_you_mean, error_at, error_in};
use hoiho_core::draw::key_of_word;
use hoiho_formats::{AssetFolder, DiskFiles, Report, needs_feature};

use crate::counted;
use crate::project::Project;

/// Enough that the maps of one region do not decode their tilesets over and over.
const MEGABYTES_KEPT: u32 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of assets, or one that holds `assets` [default: that of the game in the current folder]
    folder: Option<PathBuf>,
    /// The game's package
    #[arg(short, long, conflicts_with = "folder")]
    package: Option<String>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let folder = match &args.folder {
        Some(folder) if folder.join("assets").is_dir() && folder.join("Cargo.toml").is_file() => folder.join("assets"),
        Some(folder) => folder.clone(),
        None if args.package.is_none() && Path::new("assets").is_dir() => "assets".into(),
        None => Project::find(args.package.as_deref())?.folder().join("assets"),
    };
    ensure!(folder.is_dir(), "{}: there is no such folder", folder.display());
    let report = list(&folder, out)?;
    let (files, warnings) = (counted(report.files, "file"), counted(report.warnings.len(), "warning"));
    out.flush()?;
    ensure!(report.faults.is_empty(), "{} and {warnings} in {files}", counted(report.faults.len(), "fault"));
    Ok(writeln!(out, "{files}, no faults, {warnings}")?)
}

/// Shows what is wrong with the assets that are about to be shipped, and refuses faults unless they are allowed.
pub fn before_shipping(project: &Project, allows_faults: bool) -> Result<()> {
    let faults = list(&project.folder().join("assets"), &mut io::stderr().lock())?.faults.len();
    let advice = "mend or remove those files, or ship them as they are with --allow-faults";
    ensure!(faults == 0 || allows_faults, "the assets have {}; {advice}", counted(faults, "fault"));
    Ok(())
}

fn list(folder: &Path, out: &mut impl Write) -> Result<Report> {
    let assets = AssetFolder::new(DiskFiles::inside(folder), Budget::of_megabytes(MEGABYTES_KEPT), Arc::default());
    let assets =
        assets.reading_outlines_with(hoiho_formats::OUTLINE_READER).compiling_with(Some(hoiho_shader::compile));
    let mut report = assets.check();
    if !report.keys.is_empty() {
        find_unknown_keys(&folder.with_file_name("src"), Path::new("src"), &mut report);
    }
    find_missing_features(&folder.with_file_name("Cargo.toml"), &mut report);
    report.warnings.iter().try_for_each(|warning| writeln!(out, "warning: {warning}"))?;
    report.faults.iter().try_for_each(|fault| writeln!(out, "fault: {fault}"))?;
    Ok(report)
}

/// Warns of files that this command reads, but that the game could not.
fn find_missing_features(manifest: &Path, report: &mut Report) {
    let text = fs::read_to_string(manifest).unwrap_or_default();
    let Ok(manifest) = text.parse::<toml_edit::DocumentMut>() else { return };
    // A workspace may turn features on for it.
    if manifest.get("dependencies").and_then(|all| all.get("hoiho")).is_none_or(|it| it.get("workspace").is_some()) {
        return;
    }
    for (extension, feature) in [("ftl", "translations"), ("wgsl", "shaders")] {
        if report.extensions.contains(extension) && !text.contains(&format!("{feature}\"")) {
            report.warnings.push(error_in(format_args!("*.{extension}"), needs_feature(feature)));
        }
    }
}

/// Warns of each `tr("key")` in some Rust source that no language has, and of such buttons and details. A key that is worked out is not seen.
fn find_unknown_keys(path: &Path, shown: &Path, report: &mut Report) {
    let entries = fs::read_dir(path).into_iter().flatten().flatten().filter(|entry| !entry.path().is_symlink());
    for name in BTreeSet::from_iter(entries.map(|entry| entry.file_name())) {
        find_unknown_keys(&path.join(&name), &shown.join(&name), report);
    }
    let source =
        path.extension().filter(|it| *it == "rs").and_then(|_| fs::read_to_string(path).ok()).unwrap_or_default();
    for (number, line) in (1..).zip(source.lines()).filter(|(_, line)| !line.trim_start().starts_with("//")) {
        let is_call = |at: usize| !line[..at].ends_with(|it: char| it.is_alphanumeric() || "_.".contains(it));
        let calls = line.match_indices("tr(\"").filter(|(at, _)| is_call(*at));
        for (key, _) in calls.filter_map(|(at, start)| line[at + start.len()..].split_once('"')) {
            if !report.keys.contains(key) && !key.starts_with("hoiho-") {
                let hint = did_you_mean(key, report.keys.iter().map(String::as_str));
                let cause = format_args!("no language has the message \"{key}\"{hint}");
                report.warnings.push(error_at(shown.display(), number, cause));
            }
        }
        let names = ["Button::named(\"", "Detail::named(\""].iter().flat_map(|call| line.split(call).skip(1));
        for key in names.filter_map(|rest| Some(key_of_word(rest.split_once('"')?.0).to_string())) {
            // Names are in English, so they need a message only where the engine's words have them.
            if report.keys.contains("hoiho-back") && !report.keys.contains(&key) {
                let cause = format_args!("no language has the message \"{key}\"");
                report.warnings.push(error_at(shown.display(), number, cause));
            }
        }
    }
}
