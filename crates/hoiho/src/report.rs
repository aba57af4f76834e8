//! What a run leaves behind: its picture, its figures and its messages.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use hoiho_core::engine::{Simulation, Texture, error_in, hash_of};
use hoiho_core::{Error, Game};
use serde_json::json;

/// Prints a line. Unlike `println!`, it does not panic when nobody is reading any more.
pub fn print(line: impl Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn warn(program: &str, message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{program}: {message}");
}

/// Finds the usual reasons why a file cannot be written, before a long run is spent on it.
pub fn check_folder(file: &Path) -> Result<(), Error> {
    match file.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => Err(error_in(file.display(), format_args!("there is no folder \"{}\"", folder.display()))),
        None if file.is_dir() => Err(error_in(file.display(), "this is a folder; name a file in it")),
        None => Ok(()),
    }
}

pub fn save_png(picture: &Texture, file: &Path) -> Result<(), Error> {
    let size = picture.rect();
    let bytes = hoiho_formats::encode_png(size.width.into(), size.height.into(), picture.pixels().iter().copied())?;
    std::fs::write(file, bytes).map_err(|cause| error_in(file.display(), cause))
}

/// What the driver counted.
pub struct Figures {
    pub frames: u64,
    pub elapsed: Duration,
    pub lost: Duration,
    pub renderer: &'static str,
    pub seed: u64,
    pub threaded: bool,
}

/// The line that `--stats` prints.
pub fn stats<G: Game>(simulation: &Simulation<G>, figures: &Figures) -> Result<String, Error> {
    let Simulation { stage, snapshot } = simulation;
    let details = stage.settings.details.iter().enumerate();
    let details: serde_json::Map<_, _> =
        details.map(|(index, it)| (it.name().into(), snapshot.detail(index).into())).collect();
    let stats = json!({
        "ticks": snapshot.ticks(),
        "frames": figures.frames,
        "seconds": figures.elapsed.as_micros() as f64 / 1e6,
        "lost_seconds": figures.lost.as_micros() as f64 / 1e6,
        "hash": format!("{:016x}", hash_of(snapshot)?),
        "seed": figures.seed,
        "renderer": figures.renderer,
        "threaded": figures.threaded,
        "details": details,
    });
    Ok(stats.to_string())
}
