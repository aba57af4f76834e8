//! The files round a map on disk.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use hoiho_formats::{Files, MAX_FILE_BYTES};

pub struct DiskFiles(PathBuf);

impl DiskFiles {
    /// The folder that a file is in, and the file's name.
    pub fn around(path: &Path) -> (Self, String) {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        (Self(path.parent().unwrap_or(path).to_owned()), name)
    }
}

impl Files for DiskFiles {
    fn read(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        let path = self.0.join(path);
        match fs::metadata(&path).map_err(|error| error.to_string())? {
            found if !found.is_file() => Err("this is not a file".into()),
            found if found.len() > MAX_FILE_BYTES => Err(format!("the limit for a file is {MAX_FILE_BYTES} bytes")),
            _ => fs::read(path).map(Cow::Owned).map_err(|error| error.to_string()),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(&self.0).join(folder)).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }

    fn reaches_outside(&self) -> bool {
        true
    }

    fn show(&self, path: &str) -> String {
        self.0.join(path).display().to_string()
    }
}
