//! Runs a module's fragment function on values that stand for any pixel's.
//!
//! A value of any type is the flat list of its scalars. Variables lie in one flat memory, of which each way through the
//! code has its own copy. Where two ways meet, what differs becomes a selection.

mod builtins;
mod expressions;
mod interface;
mod operators;
mod statements;

use std::collections::HashMap;

use hoiho_draw::shader::{Op, Program, Reading};
use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{ArraySize, Expression, Function, Handle, Module, Span, TypeInner};

use crate::builder::{Builder, FALSE, Node, TRUE};
use crate::{Fault, line_of};

/// With all loops unrolled. On the CPU, this many take about a tenth of a second for a screen of 480x270.
const MOST_OPERATIONS: usize = 4096;
const MOST_SAMPLES: usize = 256;
/// In one value, and in all variables together.
const MOST_SCALARS: usize = 4096;
/// Bounds the time that compiling takes.
const MOST_WORK: usize = 2_000_000;

#[derive(Clone)]
enum Value {
    Data(Vec<Node>),
    /// Where in memory it may point, each place with the mask under which it does. Exactly one is true.
    Pointer(Vec<(Node, usize)>),
    Texture(u8),
    Sampler(Reading),
}

/// One way through the code.
#[derive(Clone)]
struct Path {
    /// True for the pixels that have come this way since the function began.
    mask: Node,
    memory: Vec<Node>,
}

/// In every path's memory: whether the pixel has been discarded.
const DISCARDED: usize = 0;

/// One call, or with no function, the module's constants.
#[derive(Default)]
struct Frame<'a> {
    function: Option<(&'a Function, &'a FunctionInfo)>,
    arguments: Vec<Value>,
    /// Where each variable lies.
    locals: Vec<usize>,
    /// Where the result goes.
    result: usize,
    values: HashMap<Handle<Expression>, Value>,
    /// The ways that have left by `return`, `break` and `continue`, each kind joined into one.
    returned: Option<Path>,
    broken: Option<Path>,
    continued: Option<Path>,
}

struct Lowering<'a> {
    source: &'a str,
    module: &'a Module,
    info: &'a ModuleInfo,
    builder: Builder,
    program: Program,
    globals: Vec<Value>,
    overrides: Vec<Node>,
    constants: HashMap<Handle<Expression>, Value>,
    /// How many scalars each type has, if it can be used.
    lengths: Vec<Result<usize, String>>,
    is_premultiplied: bool,
    /// Of what is being run, in the shader's own text.
    span: Span,
}

pub fn lower(source: &str, module: &Module, info: &ModuleInfo) -> Result<Program, Fault> {
    let (program, globals, overrides, constants, lengths, span) = Default::default();
    let (builder, is_premultiplied) = (Builder::new(), false);
    let mut lowering = Lowering {
        source,
        module,
        info,
        builder,
        program,
        globals,
        overrides,
        constants,
        lengths,
        is_premultiplied,
        span,
    };
    // A type comes after those that it is made of.
    for (_, ty) in module.types.iter() {
        lowering.lengths.push(lowering.length(&ty.inner));
    }
    let mut path = Path { mask: TRUE, memory: vec![FALSE] };
    let outputs = lowering.declare(&mut path).and_then(|()| lowering.run_entry_point(path));
    let line = line_of(source, lowering.span).unwrap_or(1);
    let (instructions, outputs) = lowering.builder.finish(outputs.map_err(|cause| (line, cause))?);

    let count = |is_counted: fn(Op) -> bool| instructions.iter().filter(|it| is_counted(it.op)).count();
    let (operations, samples) = (count(|op| op.operands() > 0), count(|op| op == Op::Sample));
    for (count, most, what) in [(operations, MOST_OPERATIONS, "operations"), (samples, MOST_SAMPLES, "texture reads")] {
        if count > most {
            return Err((line, format!("the shader takes {count} {what} for each pixel, and the limit is {most}")));
        }
    }
    Ok(Program { instructions, outputs, ..lowering.program })
}

impl Lowering<'_> {
    /// Notes where a fault would be, and stops a shader that takes too long to compile.
    fn reach(&mut self, span: Span) -> Result<(), String> {
        if span.to_range().is_some_and(|range| range.start < self.source.len()) {
            self.span = span;
        }
        self.builder.work += 1;
        if self.builder.work > MOST_WORK {
            return Err(format!(
                "the shader is too large, or a loop has no limit such as `i < min(count, 16)`; with its loops unrolled, \
                 it may take {MOST_OPERATIONS} operations for each pixel"
            ));
        }
        Ok(())
    }

    /// How many scalars a type has. Of a pointer, how many it points at.
    fn length(&self, inner: &TypeInner) -> Result<usize, String> {
        let of = |ty: Handle<naga::Type>| self.lengths[ty.index()].clone();
        let length = match *inner {
            TypeInner::Scalar(_) => 1,
            TypeInner::Vector { size, .. } => size as usize,
            TypeInner::ValuePointer { size, .. } => size.map_or(1, |size| size as usize),
            TypeInner::Matrix { columns, rows, .. } => columns as usize * rows as usize,
            TypeInner::Pointer { base, .. } => of(base)?,
            TypeInner::Array { base, size: ArraySize::Constant(count), .. } => {
                of(base)?.saturating_mul(count.get() as usize)
            }
            TypeInner::Struct { ref members, .. } => {
                members.iter().map(|member| of(member.ty)).sum::<Result<_, _>>()?
            }
            _ => {
                return Err(
                    "only numbers, vectors, matrices, structs and arrays of a fixed length can be used".to_owned()
                );
            }
        };
        if length > MOST_SCALARS { Err(too_many_scalars()) } else { Ok(length) }
    }

    /// Makes room for a variable, and returns where.
    fn allocate(&mut self, path: &mut Path, value: Vec<Node>) -> Result<usize, String> {
        let start = path.memory.len();
        self.builder.work += value.len();
        path.memory.extend(value);
        if path.memory.len() > MOST_SCALARS { Err(too_many_scalars()) } else { Ok(start) }
    }

    /// The way that has `first`'s memory where `condition` is true, and otherwise `second`'s.
    fn joined(&mut self, condition: Node, mut first: Path, second: &Path) -> Path {
        self.builder.work += first.memory.len() / 8;
        for (own, other) in first.memory.iter_mut().zip(&second.memory).filter(|(own, other)| *own != *other) {
            *own = self.builder.op(Op::Select, &[condition, *own, *other]);
        }
        Path { mask: self.builder.op(Op::Or, &[first.mask, second.mask]), ..first }
    }

    fn either(&mut self, first: Option<Path>, second: Option<Path>) -> Option<Path> {
        match (first, second) {
            (Some(first), Some(second)) => Some(self.joined(first.mask, first, &second)),
            (first, second) => first.or(second),
        }
    }
}

fn too_many_scalars() -> String {
    format!("this takes more numbers than the limit of {MOST_SCALARS}")
}
