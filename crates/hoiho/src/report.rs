//! What a run leaves behind: its picture, its figures and its messages.

use std::fmt::Display;
use std::fs::{File, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use hoiho_core::Error;
use hoiho_core::base::error_in;
use hoiho_core::game::Simulation;
use hoiho_draw::Texture;
use serde_json::json;

use crate::platform::system;

/// Prints a line. Unlike `println!`, it does not panic when nobody is reading any more.
pub fn print(line: impl Display) {
    system::print(line);
}

pub fn warn(program: &str, message: impl Display) {
    system::warn(format_args!("{program}: {message}"));
}

/// Finds the usual reasons why a file cannot be written, before a long run is spent on it.
pub fn check_folder(file: &Path) -> Result<(), Error> {
    match file.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => Err(error_in(file.display(), format_args!("there is no folder \"{}\"", folder.display()))),
        None if file.is_dir() => Err(error_in(file.display(), "this is a folder; name a file in it")),
        None => Ok(()),
    }
}

pub fn encode_png(picture: &Texture) -> Result<Vec<u8>, Error> {
    let size = picture.rect();
    hoiho_formats::encode_png(size.width.into(), size.height.into(), picture.pixels().iter().copied())
}

pub fn save_png(picture: &Texture, file: &Path) -> Result<(), Error> {
    system::write_file(file, &encode_png(picture)?).map_err(|cause| error_in(file.display(), cause))
}

/// Writes a file under the first free name of the form `STEM-001.EXTENSION`, and returns its path.
pub fn save_as_new(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
    save_with(File::options(), folder, stem, extension, bytes)
}

/// The same for a file that only its owner may read.
pub fn save_as_private(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut private = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut private, 0o600);
    save_with(private, folder, stem, extension, bytes)
}

fn save_with(mut how: OpenOptions, folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("{stem}-{number:03}.{extension}"));
        match how.write(true).create_new(true).open(&path).and_then(|mut file| file.write_all(bytes)) {
            Ok(()) => return Ok(path),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
            Err(cause) => return Err(error_in(path.display(), cause)),
        }
    }
}

/// Writes a file so that a kill leaves either the old one or the new.
pub fn replace(file: &Path, bytes: &[u8]) -> Result<(), Error> {
    let mut aside = file.as_os_str().to_owned();
    aside.push(format!(".{}.part", std::process::id()));
    // A link, a pipe or a device must be written through, and not replaced.
    let written = match file.symlink_metadata() {
        Ok(found) if !found.is_file() => std::fs::write(file, bytes),
        _ => std::fs::write(&aside, bytes).and_then(|()| std::fs::rename(&aside, file)).inspect_err(|_| {
            let _ = std::fs::remove_file(&aside);
        }),
    };
    written.map_err(|cause| error_in(file.display(), cause))
}

/// A path as one word of a command.
pub fn quoted(path: &Path) -> String {
    let (path, on_windows) = (path.to_string_lossy(), std::path::MAIN_SEPARATOR == '\\');
    let is_plain =
        |letter: char| letter.is_alphanumeric() || "/._-:".contains(letter) || std::path::is_separator(letter);
    match (path.chars().all(is_plain), on_windows) {
        (true, _) => path.into_owned(),
        (false, true) => format!("\"{path}\""),
        (false, false) => format!("'{}'", path.replace('\'', r"'\''")),
    }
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
pub fn stats(simulation: &Simulation, figures: &Figures) -> Result<String, Error> {
    let Simulation { stage, snapshot } = simulation;
    let details = stage.config.details.iter().enumerate();
    let details: serde_json::Map<_, _> =
        details.map(|(index, it)| (it.name().into(), snapshot.detail(index).into())).collect();
    let stats = json!({
        "ticks": snapshot.ticks(),
        "frames": figures.frames,
        "seconds": figures.elapsed.as_micros() as f64 / 1e6,
        "lost_seconds": figures.lost.as_micros() as f64 / 1e6,
        "hash": format!("{:016x}", snapshot.hash()?),
        "seed": figures.seed,
        "renderer": figures.renderer,
        "threaded": figures.threaded,
        "details": details,
    });
    Ok(stats.to_string())
}
