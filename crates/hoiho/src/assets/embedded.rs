//! The asset folder of a release: files inside the program and, on the web, long sounds beside it.

use hoiho_formats::{Contents, Files, MemoryFiles, Reel};

use crate::system;

/// Each file's path in the folder, and its bytes, in the order of the paths.
pub type Inside = &'static [(&'static str, &'static [u8])];

pub struct EmbeddedFiles {
    inside: Inside,
    /// Paths in order. A page knows each by its number.
    beside: Vec<&'static str>,
}

impl EmbeddedFiles {
    /// `beside` is the list that the macro made: a heading and the paths, each followed by a zero byte.
    pub fn new(inside: Inside, beside: &'static str) -> Self {
        Self { inside, beside: beside.split('\0').skip(1).filter(|path| !path.is_empty()).collect() }
    }

    fn number_of(&self, path: &str) -> Option<usize> {
        self.beside.binary_search(&path).ok()
    }
}

impl Files for EmbeddedFiles {
    fn read(&self, path: &str) -> Result<Contents, String> {
        match self.inside.binary_search_by_key(&path, |(path, _)| path) {
            Ok(index) => Ok(Contents::Embedded(self.inside[index].1)),
            Err(_) if self.number_of(path).is_some() => Err("on the web, a long sound can only be played".to_owned()),
            Err(_) => Err("there is no such file".to_owned()),
        }
    }

    fn open(&self, path: &str) -> Result<Reel, String> {
        let downloaded = |number| system::take_download(number).map(Contents::from);
        self.number_of(path).map_or_else(|| self.read(path), downloaded).map(Reel::Memory)
    }

    fn has_arrived(&self, path: &str) -> bool {
        self.number_of(path).is_none_or(system::download)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let inside = &self.inside[self.inside.partition_point(|(path, _)| *path < folder)..];
        let beside = &self.beside[self.beside.partition_point(|path| *path < folder)..];
        let mut names = MemoryFiles::names_in(folder, inside.iter().map(|(path, _)| *path));
        names.extend(MemoryFiles::names_in(folder, beside.iter().copied()));
        names
    }

    fn show(&self, path: &str) -> String {
        format!("assets/{path}")
    }
}
