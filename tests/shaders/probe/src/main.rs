//! Shows each shader of `assets` on a sprite, with the engine's own effects below them.

mod sheet;

hoiho::main!(sheet::config(), sheet::Sheet::start);
