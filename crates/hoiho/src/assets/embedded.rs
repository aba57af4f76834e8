//! The asset folder of a release: files inside the program and, on the web, long sounds beside it.

use hoiho_formats::{Compiled, Contents, Files, MemoryFiles, Reel};

use crate::system;

/// The paths in order, each followed by a zero byte, the files' bytes, and the compiled shaders by their paths.
///
/// Paths that were strings of their own would lie among the files, and listing them would bring all of those into memory.
pub type Inside = (&'static str, &'static [&'static [u8]], &'static [(&'static str, Compiled)]);

pub struct EmbeddedFiles {
    paths: Vec<&'static str>,
    contents: &'static [&'static [u8]],
    shaders: &'static [(&'static str, Compiled)],
    /// Paths in order. A page knows each by its number.
    beside: Vec<&'static str>,
}

impl EmbeddedFiles {
    /// `beside` is the list that the macro made: a heading and the paths, each followed by a zero byte.
    pub fn new((paths, contents, shaders): Inside, beside: &'static str) -> Self {
        let beside = beside.split('\0').skip(1).filter(|path| !path.is_empty()).collect();
        Self { paths: paths.split_terminator('\0').collect(), contents, shaders, beside }
    }

    fn number_of(&self, path: &str) -> Option<usize> {
        self.beside.binary_search(&path).ok()
    }
}

impl Files for EmbeddedFiles {
    fn read(&self, path: &str) -> Result<Contents, String> {
        match self.paths.binary_search(&path) {
            Ok(index) => Ok(Contents::Embedded(self.contents[index])),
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

    fn compiled(&self, path: &str) -> Option<Compiled> {
        Some(self.shaders[self.shaders.binary_search_by_key(&path, |(path, _)| path).ok()?].1)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let names_in = |paths: &Vec<&str>| {
            MemoryFiles::names_in(folder, paths[paths.partition_point(|path| *path < folder)..].iter().copied())
        };
        [&self.paths, &self.beside].into_iter().flat_map(names_in).collect()
    }

    fn show(&self, path: &str) -> String {
        format!("assets/{path}")
    }
}
