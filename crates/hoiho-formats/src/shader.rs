//! Shaders. A release holds them compiled, and any other build is lent the compiler.

use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::base::error_at;
use hoiho_draw::shader::Program;

use crate::loader::needs_feature;
use crate::{Loader, decode_text};

/// Gives a shader's program, or the line of its mistake and the cause.
pub type Compiler = fn(&str) -> Result<Program, (usize, String)>;

/// What the compiler gave when a release was built, with the program as text.
pub type Compiled = Result<&'static str, (usize, &'static str)>;

impl Loader {
    /// The shader in a file. No tick can see it, so a replay takes no note of the file.
    pub fn shader(&mut self, path: &str) -> Result<Arc<Program>, Error> {
        self.inputs.files.insert(path.to_owned());
        let (files, at) = (self.folder.files(), |line, cause: &str| error_at(self.show(path), line, cause));
        let program = match (files.compiled(path), self.folder.compiler()) {
            (Some(compiled), _) => {
                Program::from_text(compiled.map_err(|(line, cause)| at(line, cause))?).expect("this build wrote it")
            }
            (None, Some(compile)) => {
                let bytes = files.read(path).map_err(|cause| self.error(path, cause))?;
                compile(&decode_text(&bytes)).map_err(|(line, cause)| at(line, &cause))?
            }
            (None, None) => return Err(self.error(path, needs_feature("shaders"))),
        };
        Ok(Arc::new(program))
    }
}
