//! What stands in for an operating system: flags come from the URL, files from its server, and lines go to the console.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::page;

pub const HAS_FOLDERS: bool = false;

/// `?level=2&stats` gives `--level=2 --stats`. Other names are left out, because hosts and links add their own.
pub fn arguments(is_flag: impl Fn(&str) -> bool) -> Vec<OsString> {
    let flags = page::query().into_iter().filter(|(name, _)| is_flag(name));
    flags.map(|(name, value)| format!("--{name}{}{value}", if value.is_empty() { "" } else { "=" }).into()).collect()
}

pub use page::languages;

pub fn random_number() -> u64 {
    (page::random() * (1u64 << 53) as f64) as u64
}

pub fn print(line: impl Display) {
    page::print(&line.to_string());
}

pub fn warn(line: impl Display) {
    page::warn(&line.to_string());
}

pub fn read_file(file: &Path) -> Result<Vec<u8>, String> {
    page::read_file(&file.to_string_lossy()).ok_or_else(|| "a browser cannot read this file".to_owned())
}

/// Begins to download one of the sounds beside the game, and says whether that is over.
pub fn download(number: usize) -> bool {
    page::download(number)
}

/// The bytes of a finished download, which the page then forgets.
pub fn take_download(number: usize) -> Result<Vec<u8>, String> {
    page::take_download(number).ok_or_else(|| format!("the server does not have sound-{number}.bin"))
}

pub fn write_file(file: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write_file(&file.to_string_lossy(), bytes);
    Ok(())
}

pub fn create_file(file: &Path) -> io::Result<Box<dyn Write + Send>> {
    Ok(Box::new(Download { file: file.to_owned(), bytes: Vec::new() }))
}

/// A file that goes to the page when it is dropped.
struct Download {
    file: PathBuf,
    bytes: Vec<u8>,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        page::write_file(&self.file.to_string_lossy(), &self.bytes);
    }
}
