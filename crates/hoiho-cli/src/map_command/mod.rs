//! `hoiho map`: load a map as a game would, and draw it or say what is wrong with it.

mod render;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use hoiho_core::assets::map::{Content, MapData};
use hoiho_formats::{AssetFolder, DiskFiles, Loader};

use crate::counted;

#[derive(clap::Subcommand)]
pub enum Args {
    /// Draw a whole map into a PNG, as a game would draw it, on a transparent canvas
    Render(render::Args),
    /// Load a map with everything that it refers to, and list its levels
    Check {
        /// A map from Tiled (.tmx, .tmj, .json, .world), LDtk (.ldtk) or Mappy (.fmp)
        map: PathBuf,
    },
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    match args {
        Args::Render(args) => render::run(args),
        Args::Check { map } => load(map, None)?.iter().try_for_each(|(name, level)| {
            level.decode_pictures().try_for_each(|decoded| decoded.map(drop))?;
            describe(name, level, out)
        }),
    }
}

/// The levels, each with the name that `--level` takes. It is an error if `output` is among the files that they need.
fn load(path: &Path, output: Option<&Path>) -> Result<Vec<(String, MapData)>> {
    let (files, name) = DiskFiles::around(path);
    let folder = AssetFolder::alone(files.clone());
    let levels = Loader::of(folder.clone()).read_map(&name, "map");
    folder.take_warnings().iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {warning}"))?;
    let levels = levels?.into_iter().map(|(asset, level)| {
        let within_project = asset.strip_prefix("map/").and_then(|name| name.strip_suffix(".ldtk"));
        (within_project.unwrap_or(&level.name).to_owned(), level)
    });
    if let Some(output) = output.filter(|output| files.has_read(output)) {
        bail!("{}: the map needs this file, and the picture would replace it", output.display());
    }
    Ok(levels.collect())
}

fn describe(name: &str, level: &MapData, out: &mut impl Write) -> Result<()> {
    let objects =
        level.layers.iter().map(|layer| if let Content::Objects(all) = &layer.content { all.len() } else { 0 });
    let (layers, objects) = (counted(level.layers.len(), "layer"), counted(objects.sum(), "object"));
    let size = level.bounds.size();
    Ok(writeln!(out, "{}: {}x{} pixels, {layers}, {objects}", name.escape_debug(), size.x, size.y)?)
}
