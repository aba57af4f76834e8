//! Values: making them, taking them apart, and reading them from memory and from textures.

use std::ops::Range;

use hoiho_draw::shader::{Op, Reading, numbers};
use naga::{DerivativeAxis, Expression, Handle, ImageQuery, Literal, RelationalFunction, ScalarKind, TypeInner};

use super::{Frame, Lowering, Value};
use crate::builder::{FALSE, Node, TRUE};
use crate::maths::{Bits, formula};

type Id = Handle<Expression>;

impl<'a> Lowering<'a> {
    pub(super) fn type_of(&self, frame: &Frame<'a>, handle: Id) -> &'a TypeInner {
        let info = self.info;
        frame.function.map_or_else(|| &info[handle], |(_, info)| &info[handle].ty).inner_with(&self.module.types)
    }

    pub(super) fn kind_of(&self, frame: &Frame<'a>, handle: Id) -> ScalarKind {
        self.type_of(frame, handle).scalar_kind().unwrap_or(ScalarKind::Float)
    }

    /// What an expression gave when it was run. One that needs no running is worked out now.
    pub(super) fn value(&mut self, frame: &mut Frame<'a>, handle: Id) -> Result<Value, String> {
        let is_constant = frame.function.is_none();
        let known = if is_constant { &self.constants } else { &frame.values }.get(&handle).cloned();
        let value = known.map_or_else(|| self.evaluate(frame, handle, &[]), Ok)?;
        if is_constant {
            self.constants.insert(handle, value.clone());
        }
        Ok(value)
    }

    pub(super) fn data(&mut self, frame: &mut Frame<'a>, handle: Id) -> Result<Vec<Node>, String> {
        let Value::Data(data) = self.value(frame, handle)? else { return Err("a value is needed here".to_owned()) };
        self.builder.work += data.len() / 64;
        Ok(data)
    }

    pub(super) fn places(&mut self, frame: &mut Frame<'a>, handle: Id) -> Result<Vec<(Node, usize)>, String> {
        let Value::Pointer(places) = self.value(frame, handle)? else {
            return Err("a variable is needed here".to_owned());
        };
        Ok(places)
    }

    pub(super) fn evaluate(&mut self, frame: &mut Frame<'a>, handle: Id, memory: &[Node]) -> Result<Value, String> {
        let module = self.module;
        let arena = frame.function.map_or(&module.global_expressions, |(function, _)| &function.expressions);
        self.reach(if frame.function.is_some() { arena.get_span(handle) } else { self.span })?;
        let own = self.type_of(frame, handle);
        Ok(Value::Data(match arena[handle] {
            Expression::Literal(literal) => vec![self.builder.bits(bits_of(literal)?)],
            Expression::Constant(constant) => {
                return self.value(&mut Frame::default(), module.constants[constant].init);
            }
            Expression::Override(handle) => vec![self.overrides[handle.index()]],
            Expression::ZeroValue(_) => vec![FALSE; self.length(own)?],
            Expression::Compose { ref components, .. } => {
                self.length(own)?;
                components.iter().map(|it| self.data(frame, *it)).collect::<Result<Vec<_>, _>>()?.concat()
            }
            Expression::Splat { size, value } => self.data(frame, value)?.repeat(size as usize),
            Expression::Swizzle { size, vector, pattern } => {
                let vector = self.data(frame, vector)?;
                pattern[..size as usize].iter().map(|part| vector[*part as usize]).collect()
            }
            Expression::AccessIndex { base, index } => {
                let index = self.builder.bits(index);
                return self.access(frame, base, index, self.length(own)?);
            }
            Expression::Access { base, index } => {
                let index = self.data(frame, index)?[0];
                return self.access(frame, base, index, self.length(own)?);
            }
            Expression::FunctionArgument(index) => return Ok(frame.arguments[index as usize].clone()),
            Expression::GlobalVariable(handle) => return Ok(self.globals[handle.index()].clone()),
            Expression::LocalVariable(handle) => return Ok(Value::Pointer(vec![(TRUE, frame.locals[handle.index()])])),
            Expression::Load { pointer } => {
                let places = self.places(frame, pointer)?;
                self.pick(memory, &places, self.length(own)?)
            }
            Expression::Unary { op, expr } => {
                let kind = self.kind_of(frame, expr);
                self.data(frame, expr)?.into_iter().map(|x| self.unary(op, kind, x)).collect()
            }
            Expression::Binary { op, left, right } => self.binary(frame, op, left, right)?,
            Expression::Select { condition, accept, reject } => {
                let all = [self.data(frame, condition)?, self.data(frame, accept)?, self.data(frame, reject)?];
                self.each(&all, |this, operands| this.builder.op(Op::Select, &operands))
            }
            Expression::Relational { fun: fun @ (RelationalFunction::All | RelationalFunction::Any), argument } => {
                let op = if fun == RelationalFunction::All { Op::And } else { Op::Or };
                self.data(frame, argument)?
                    .into_iter()
                    .reduce(|a, b| self.builder.op(op, &[a, b]))
                    .into_iter()
                    .collect()
            }
            Expression::Math { fun, arg, arg1, arg2, .. } => {
                let all = [Some(arg), arg1, arg2].into_iter().flatten().map(|it| self.data(frame, it));
                let all = all.collect::<Result<Vec<_>, _>>()?;
                self.builtin(fun, self.type_of(frame, arg), &all)?
            }
            Expression::As { expr, target } => {
                let kind = self.kind_of(frame, expr);
                self.data(frame, expr)?.into_iter().map(|x| self.convert(x, kind, target.kind)).collect()
            }
            // The bits of a NaN differ between processors.
            Expression::Bitcast { expr, .. } if self.kind_of(frame, expr) == ScalarKind::Float => {
                self.data(frame, expr)?.into_iter().map(|x| formula!(self.builder, (And x (Equal x x)))).collect()
            }
            Expression::Bitcast { expr, .. } => self.data(frame, expr)?,
            Expression::Derivative { axis, expr, .. } => {
                self.data(frame, expr)?.into_iter().map(|x| self.derivative(axis, x)).collect()
            }
            Expression::ImageSample { image, sampler, coordinate, offset, gather: None, .. } => {
                let (texture, mut point) = (self.texture_of(frame, image)?, self.data(frame, coordinate)?);
                let Value::Sampler(reading) = self.value(frame, sampler)? else { return Err(UNSUPPORTED.to_owned()) };
                for (axis, by) in offset.map_or(Ok(Vec::new()), |it| self.data(frame, it))?.into_iter().enumerate() {
                    let size = self.dimension(texture, axis);
                    point[axis] = formula!(self.builder, (Add {point[axis]} (Divide (FromInteger by) size)));
                }
                self.sample(Reading { texture, ..reading }, &point)
            }
            Expression::ImageLoad { image, coordinate, .. } => {
                let (texture, mut point) = (self.texture_of(frame, image)?, self.data(frame, coordinate)?);
                for (axis, at) in point.iter_mut().enumerate() {
                    let size = self.dimension(texture, axis);
                    *at = formula!(self.builder, (Multiply (Add (FromInteger {*at}) 0.5) (Divide 1.0 size)));
                }
                self.sample(Reading { texture, is_linear: Some(false), repeats: false }, &point)
            }
            Expression::ImageQuery { image, query: ImageQuery::Size { .. } } => {
                let texture = self.texture_of(frame, image)?;
                [0, 1].map(|axis| formula!(self.builder, (ToInteger {self.dimension(texture, axis)}))).into()
            }
            _ => return Err(UNSUPPORTED.to_owned()),
        }))
    }

    /// A part of a value or a variable. An index that is out of range takes the last.
    fn access(&mut self, frame: &mut Frame<'a>, base: Id, index: Node, length: usize) -> Result<Value, String> {
        let types = &self.module.types;
        let whole = match self.type_of(frame, base) {
            TypeInner::Pointer { base, .. } => &types[*base].inner,
            whole => whole,
        };
        let count = self.length(whole)? / length;
        self.builder.work += if let TypeInner::Struct { members, .. } = whole { members.len() / 8 } else { 0 };
        let parts: Vec<(Node, usize)> = match (whole, self.builder.constant(index).map(|index| index as usize)) {
            (TypeInner::Struct { members, .. }, Some(index)) => {
                let before = members[..index].iter().map(|member| self.length(&types[member.ty].inner));
                vec![(TRUE, before.sum::<Result<_, _>>()?)]
            }
            (_, Some(index)) => vec![(TRUE, index.min(count - 1) * length)],
            (_, None) => self.choices(index, 0..count).into_iter().zip((0..).step_by(length)).collect(),
        };
        match self.value(frame, base)? {
            Value::Data(data) => {
                self.builder.work += data.len() / 64;
                Ok(Value::Data(self.pick(&data, &parts, length)))
            }
            Value::Pointer(places) => {
                let all = places.iter().flat_map(|place| parts.iter().map(move |part| (*place, *part)));
                Ok(Value::Pointer(all.map(|((a, at), (b, by))| (self.builder.op(Op::And, &[a, b]), at + by)).collect()))
            }
            _ => Err(UNSUPPORTED.to_owned()),
        }
    }

    fn choices(&mut self, index: Node, all: Range<usize>) -> Vec<Node> {
        let last = Bits(all.end as u32 - 1);
        let is_last = formula!(self.builder, (@not (@unsigned_less index last)));
        let others = (all.start..all.end - 1).map(|at| formula!(self.builder, (IntegerEqual index {Bits(at as u32)})));
        others.chain([is_last]).collect()
    }

    fn pick(&mut self, from: &[Node], places: &[(Node, usize)], length: usize) -> Vec<Node> {
        let Some(((_, last), others)) = places.split_last() else { return vec![FALSE; length] };
        self.builder.work += length / 8;
        let scalar = |at: usize| {
            let choose =
                |rest, (mask, start): &(Node, usize)| self.builder.op(Op::Select, &[*mask, from[start + at], rest]);
            others.iter().fold(from[last + at], choose)
        };
        (0..length).map(scalar).collect()
    }

    fn derivative(&mut self, axis: DerivativeAxis, x: Node) -> Node {
        let mut along = |axis| formula!(self.builder, (Subtract {self.builder.at_neighbour(x, axis)} x));
        match axis {
            DerivativeAxis::X => along(0),
            DerivativeAxis::Y => along(1),
            DerivativeAxis::Width => {
                let (across, down) = (along(0), along(1));
                formula!(self.builder, (Add (@abs across) (@abs down)))
            }
        }
    }

    fn texture_of(&mut self, frame: &mut Frame<'a>, image: Id) -> Result<u8, String> {
        if let Value::Texture(texture) = self.value(frame, image)? { Ok(texture) } else { Err(UNSUPPORTED.to_owned()) }
    }

    fn dimension(&mut self, texture: u8, axis: usize) -> Node {
        self.builder.number(numbers::DIMENSIONS + 2 * usize::from(texture) + axis)
    }

    fn sample(&mut self, reading: Reading, point: &[Node]) -> Vec<Node> {
        let texel = self.builder.with(Op::Sample, reading.to_value(), point);
        let colour = if self.is_premultiplied { Op::Channel } else { Op::StraightChannel };
        [(colour, 16), (colour, 8), (colour, 0), (Op::Channel, 24)]
            .map(|(op, bit)| self.builder.with(op, bit, &[texel]))
            .into()
    }
}

const UNSUPPORTED: &str = "this is not available, since not every renderer can do it";

fn bits_of(literal: Literal) -> Result<u32, String> {
    Ok(match literal {
        Literal::F32(value) => value.to_bits(),
        Literal::I32(value) => value as u32,
        Literal::U32(value) => value,
        Literal::Bool(value) => u32::from(value).wrapping_neg(),
        _ => return Err("only `f32`, `i32`, `u32` and `bool` are on every renderer".to_owned()),
    })
}
