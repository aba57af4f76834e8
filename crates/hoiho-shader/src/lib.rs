//! Compiles a WGSL file to a [`Program`], which both renderers can run.
//!
//! naga parses and checks it. `lower` then runs it once, on values that stand for any pixel's: calls are followed, loops
//! are unrolled, and both sides of a branch are taken. `builder` notes the arithmetic that this leaves.
//!
//! This crate serves Hoiho's others, and may change in any release.

#![forbid(unsafe_code)]

mod bounds;
mod builder;
mod lower;
mod maths;
mod parse;
mod text;
mod wording;

use hoiho_draw::shader::Program;

/// A line, counted from 1, and what is wrong there.
pub type Fault = (usize, String);

/// naga recurses once for each level of a sum or a chain of `else if`, whose lengths `text` limits.
const STACK_BYTES: usize = 256 << 20;

/// The program that a shader's text stands for.
pub fn compile(source: &str) -> Result<Program, Fault> {
    let source = source.replace("\r\n", "\n").replace('\r', "\n");
    let work = || parse::parse(&source).and_then(|(module, info)| lower::lower(&source, &module, &info));
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let thread = thread.map_err(|cause| (1, format!("the compiler could not start: {cause}")))?;
        thread.join().unwrap_or_else(|_| Err((1, "the compiler broke down on this shader".to_owned())))
    })
}

/// The line on which a span begins, unless it lies in what Hoiho has added.
fn line_of(source: &str, span: naga::Span) -> Option<usize> {
    Some(source.get(..span.to_range()?.start)?.matches('\n').count() + 1)
}
