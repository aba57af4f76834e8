//! `--trace-out`: the time of each frame, in nanoseconds from the loop's start, one a line.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use hoiho_core::Error;
use hoiho_core::base::error_in;

pub struct Trace {
    path: PathBuf,
    file: BufWriter<File>,
    /// A full disk should not end a game, so the first failure waits for the end.
    written: io::Result<()>,
    second: u64,
}

impl Trace {
    pub fn create(path: &Path) -> Result<Self, Error> {
        let file = File::create(path).map_err(|cause| error_in(path.display(), cause))?;
        Ok(Self { path: path.to_owned(), file: BufWriter::with_capacity(1 << 16, file), written: Ok(()), second: 0 })
    }

    pub fn frame(&mut self, time: Duration) {
        if self.written.is_ok() {
            self.written = writeln!(self.file, "{}", time.as_nanos());
        }
        // A game that hangs is killed, and its last frames are the ones of interest.
        if std::mem::replace(&mut self.second, time.as_secs()) != time.as_secs() && self.written.is_ok() {
            self.written = self.file.flush();
        }
    }

    pub fn finish(mut self) -> Result<(), Error> {
        self.written.and_then(|()| self.file.flush()).map_err(|cause| error_in(self.path.display(), cause))
    }
}
