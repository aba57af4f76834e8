//! Brings a game's saves over from the folder that has its program's name, where they lay before it had an id.
//!
//! They are copied and not moved: another game of that name may use the folder too, and so does an earlier release.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::files::{make_folder, sync_folder};

/// The folder to use. That is the former one for as long as it cannot be copied, as on a full disk.
pub fn settle(folder: PathBuf, former: PathBuf) -> PathBuf {
    if folder.exists() || !former.is_dir() {
        return folder;
    }
    // The folder appears whole or not at all, so its being there says that this was done.
    let mut aside = folder.clone().into_os_string();
    aside.push(format!(".{}.unfinished", std::process::id()));
    let copied = copy(&former, Path::new(&aside), &folder);
    let _ = fs::remove_dir_all(&aside);
    if copied.is_ok() || folder.exists() { folder } else { former }
}

fn copy(former: &Path, aside: &Path, folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(former)? {
        let entry = entry?;
        let is_ours = [".save", ".save.old"].iter().any(|end| entry.file_name().to_string_lossy().ends_with(end));
        if is_ours && entry.path().is_file() {
            make_folder(aside)?;
            let mut file = File::create(aside.join(entry.file_name()))?;
            io::copy(&mut File::open(entry.path())?, &mut file)?;
            file.sync_all()?;
        }
    }
    if aside.exists() {
        sync_folder(aside)?;
        fs::rename(aside, folder)?;
        folder.parent().map_or(Ok(()), sync_folder)?;
    }
    Ok(())
}
