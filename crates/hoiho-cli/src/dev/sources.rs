//! Notices when a file that goes into a game's build is saved. It polls, as the game does for its assets.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::project::Project;

/// Deeper than any real folder, so that a link to a parent ends.
const DEEPEST: usize = 32;

type Stamps = BTreeMap<PathBuf, Option<(SystemTime, u64)>>;

pub struct Sources {
    /// Watched as a whole, so that a file counts before any build has got as far as reading it.
    folder: PathBuf,
    files: BTreeSet<PathBuf>,
    /// The game reloads assets by itself, and the build writes to its own folder.
    ignored: [PathBuf; 2],
    stamps: Stamps,
}

impl Sources {
    pub fn of(project: &Project) -> Self {
        let mut sources = Self {
            folder: project.main_source.parent().unwrap_or(project.folder()).to_owned(),
            files: [project.manifest.clone(), project.workspace_root.join("Cargo.toml")].into(),
            ignored: [project.folder().join("assets"), project.target_dir.clone()],
            stamps: Stamps::new(),
        };
        sources.have_changed();
        sources
    }

    /// Adds all that Cargo lists beside a program: local dependencies, and files that were included.
    pub fn add_those_of(&mut self, program: &Path) {
        let listed = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
        for file in
            dependencies(&listed).filter(|file| file.is_file() && !self.ignored.iter().any(|it| file.starts_with(it)))
        {
            self.stamps.entry(file.clone()).or_insert_with(|| stamp(&file));
            self.files.insert(file);
        }
    }

    pub fn have_changed(&mut self) -> bool {
        let mut files: Vec<PathBuf> = self.files.iter().cloned().collect();
        self.find_rust(&self.folder, 0, &mut files);
        let stamps = files.into_iter().map(|file| (file.clone(), stamp(&file))).collect();
        std::mem::replace(&mut self.stamps, stamps) != self.stamps
    }

    fn find_rust(&self, folder: &Path, depth: usize, files: &mut Vec<PathBuf>) {
        // Editors keep hidden copies beside what they edit.
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for path in
            entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).map(|entry| entry.path())
        {
            if path.extension().is_some_and(|extension| extension == "rs") {
                files.push(path);
            } else if depth < DEEPEST && path.is_dir() && !self.ignored.contains(&path) {
                self.find_rust(&path, depth + 1, files);
            }
        }
    }
}

fn stamp(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// The files in a rule as Make reads it: `program: one.rs with\ space.rs`.
fn dependencies(rule: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let files = rule.split_once(": ").map_or("", |(_, files)| files).replace("\\ ", "\0");
    files.split_whitespace().map(|file| file.replace('\0', " ").into()).collect::<Vec<_>>().into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_may_have_spaces_and_drives() {
        let files: Vec<_> = dependencies("C:\\my\\ game.exe: C:\\my\\ game\\main.rs /b.rs\n").collect();
        assert_eq!(files, [Path::new("C:\\my game\\main.rs"), Path::new("/b.rs")]);
    }
}
