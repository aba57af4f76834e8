//! An operating system.

use std::ffi::OsString;
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use hoiho_formats::DiskFiles;

use super::mute;

/// Whether the replay of a panic has somewhere to go.
pub const HAS_FOLDERS: bool = true;

pub fn arguments(_is_flag: impl Fn(&str) -> bool) -> Vec<OsString> {
    std::env::args_os().skip(1).collect()
}

/// The codes of those that the player reads, best first.
pub fn languages() -> Vec<String> {
    #[cfg(feature = "translations")]
    return sys_locale::get_locales().collect();
    #[cfg(not(feature = "translations"))]
    Vec::new()
}

/// Another one in each run.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(0)
}

/// Unlike `println!`, it does not panic when nobody is reading any more.
pub fn print(line: impl Display) {
    let _turn = mute::turn();
    let _ = writeln!(io::stdout(), "{line}");
}

pub fn warn(line: impl Display) {
    let _turn = mute::turn();
    // Only this way is it kept out of the output of a test that passes.
    if cfg!(test) {
        return eprintln!("{line}");
    }
    let _ = writeln!(io::stderr(), "{line}");
}

/// A file that a flag names.
pub fn read_file(file: &Path) -> Result<Vec<u8>, String> {
    DiskFiles::read_whole(file)
}

pub fn write_file(file: &Path, bytes: &[u8]) -> io::Result<()> {
    std::fs::write(file, bytes)
}

/// A file that is written bit by bit, with no buffer.
pub fn create_file(file: &Path) -> io::Result<Box<dyn Write + Send>> {
    Ok(Box::new(std::fs::File::create(file)?))
}

/// Only a page has files beside the program, so there is nothing to wait for.
pub fn download(_number: usize) -> bool {
    true
}

pub fn take_download(_number: usize) -> Result<Vec<u8>, String> {
    Err("only a page can download this".to_owned())
}
