//! Running the real program and reading what it leaves.

pub mod picture;

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

pub fn pinpin(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pinpin"));
    command
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

/// The figures on the last line of a run that went well.
pub fn stats(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_str(String::from_utf8_lossy(&output.stdout).lines().last().unwrap()).unwrap()
}

pub const SCRIPT: &str = "5 down ArrowRight\n30 down Space\n45 up Space\n50 down F3\n51 up F3\n70 up ArrowRight\n";
