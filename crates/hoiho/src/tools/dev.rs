//! The game's side of `hoiho dev`.
//!
//! That command names a snapshot file in `HOIHO_DEV`, and closes the game's standard input when a new build is ready.
//! Each line that it writes there is the error of a build that failed.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use hoiho_core::Error;

use crate::session::Options;

/// What `hoiho dev` has said so far.
pub struct Dev {
    lines: Receiver<String>,
    pub build_error: Option<Error>,
    /// Whether the game should make way for a newer build.
    pub is_replaced: bool,
}

impl Dev {
    pub fn new(lines: Receiver<String>) -> Self {
        Self { lines, build_error: None, is_replaced: false }
    }

    pub fn listen(&mut self) {
        match self.lines.try_recv() {
            Ok(line) => self.build_error = Some(Error::new(line)),
            Err(cause) => self.is_replaced = cause == TryRecvError::Disconnected,
        }
    }
}

pub fn attach(options: &mut Options) {
    let Some(file) = std::env::var_os("HOIHO_DEV").filter(|file| !file.is_empty()).map(PathBuf::from) else { return };
    let (sender, lines) = mpsc::channel();
    options.dev = Some(lines);
    std::thread::spawn(move || std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    if file.exists() {
        options.resume = Some(file.clone());
    }
    options.snapshot = Some(file);
}
