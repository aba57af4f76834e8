//! The engine's own shaders are kept compiled, and must be what their sources give.

use std::fs;
use std::path::Path;

use hoiho_draw::shader::Program;

#[test]
fn the_ready_effects_are_compiled_from_their_sources() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../hoiho-core/src/draw/canvas/effects");
    let sources = Vec::from_iter(fs::read_dir(folder.join("wgsl")).unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(sources.len(), fs::read_dir(folder.join("compiled")).unwrap().count());
    for source in sources {
        let program = hoiho_shader::compile(&fs::read_to_string(&source).unwrap());
        let program = program.unwrap_or_else(|(line, cause)| panic!("{}:{line}: {cause}", source.display()));
        let compiled = folder.join("compiled").join(source.file_name().unwrap()).with_extension("txt");
        if std::env::var_os("HOIHO_UPDATE_SHADERS").is_some() {
            fs::write(&compiled, program.to_string()).unwrap();
        }
        let kept = Program::from_text(&fs::read_to_string(&compiled).unwrap());
        assert!(kept == Some(program), "{} is out of date; set HOIHO_UPDATE_SHADERS=1", compiled.display());
    }
}
