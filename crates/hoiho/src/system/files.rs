//! Writing the files that a run leaves behind.

use std::fs::{File, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use hoiho_core::Error;
use hoiho_core::base::error_in;

/// Finds the usual reasons why a file cannot be written, before a long run is spent on it.
pub fn check_folder(file: &Path) -> Result<(), Error> {
    match file.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => Err(error_in(file.display(), format_args!("there is no folder \"{}\"", folder.display()))),
        None if file.is_dir() => Err(error_in(file.display(), "this is a folder; name a file in it")),
        None => Ok(()),
    }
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
