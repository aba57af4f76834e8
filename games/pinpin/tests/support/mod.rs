//! Running the real program and reading what it leaves.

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

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn decode(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        let pixels = samples.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        Self { width: frame.width as usize, pixels }
    }

    pub fn open(file: impl AsRef<Path>) -> Self {
        Self::decode(&std::fs::read(file).unwrap())
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }
}

pub const SCRIPT: &str = "5 down ArrowRight\n30 down Space\n45 up Space\n50 down F3\n51 up F3\n70 up ArrowRight\n";
