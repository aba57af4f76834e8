//! A progress bar on standard error. A crate for it would add to every game's build.

use std::io::{IsTerminal, Write, stderr};
use std::path::Path;

const WIDTH: u64 = 25;

pub struct ProgressBar {
    label: String,
    length: Option<u64>,
    shown: Option<u64>,
    is_terminal: bool,
}

impl ProgressBar {
    /// With no length it shows nothing.
    pub fn new(file: &Path, length: Option<u64>) -> Self {
        Self { label: file.display().to_string(), length, shown: None, is_terminal: stderr().is_terminal() }
    }

    /// A terminal's line is written over. A log gets a line for each fifth.
    pub fn show(&mut self, done: u64) {
        let Some(length) = self.length else { return };
        let step = if self.is_terminal { 1 } else { 20 };
        let percent = (done * 100).checked_div(length).map_or(100, |percent| percent.min(100) / step * step);
        if self.shown.replace(percent) != Some(percent) {
            let (bar, width) = ("#".repeat((percent * WIDTH / 100) as usize), WIDTH as usize);
            let (before, after) = if self.is_terminal { ("\r", "") } else { ("", "\n") };
            let _ = write!(stderr(), "{before}{} [{bar:width$}] {percent:3}%{after}", self.label);
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.is_terminal && self.shown.is_some() {
            let _ = writeln!(stderr());
        }
    }
}
