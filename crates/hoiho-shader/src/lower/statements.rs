//! Calls, branches and loops. Each takes the way that arrives, and gives the one that goes on, if any does.

use hoiho_draw::shader::Op;
use naga::valid::FunctionInfo;
use naga::{Block, Expression, Function, Handle, Statement, SwitchCase, SwitchValue};

use super::{DISCARDED, Frame, Lowering, Path, Value};
use crate::builder::{FALSE, Node, TRUE};
use crate::maths::{Bits, formula};

const MOST_TURNS: usize = 1024;

type Onward = Result<Option<Path>, String>;

impl<'a> Lowering<'a> {
    /// Returns the function's result.
    pub(super) fn call(
        &mut self,
        function: &'a Function,
        info: &'a FunctionInfo,
        arguments: Vec<Value>,
        path: &mut Path,
    ) -> Result<Vec<Node>, String> {
        let types = &self.module.types;
        let length = function.result.as_ref().map_or(Ok(0), |result| self.length(&types[result.ty].inner))?;
        let mut inner = Path { mask: TRUE, memory: std::mem::take(&mut path.memory) };
        let result = self.allocate(&mut inner, vec![FALSE; length])?;
        let mut frame = Frame { function: Some((function, info)), arguments, result, ..Frame::default() };
        for (handle, local) in function.local_variables.iter() {
            self.reach(function.local_variables.get_span(handle))?;
            let value = match local.init {
                Some(init) => self.data(&mut frame, init)?,
                None => vec![FALSE; self.length(&types[local.ty].inner)?],
            };
            frame.locals.push(self.allocate(&mut inner, value)?);
        }
        let fallen = self.block(&mut frame, &function.body, inner)?;
        path.memory = self.either(frame.returned, fallen).ok_or("this function never returns")?.memory;
        Ok(path.memory.drain(result..).take(length).collect())
    }

    fn block(&mut self, frame: &mut Frame<'a>, block: &'a Block, mut path: Path) -> Onward {
        for (statement, span) in block.span_iter() {
            self.reach(*span)?;
            let Some(onward) = self.statement(frame, statement, path)? else { return Ok(None) };
            path = onward;
        }
        Ok(Some(path))
    }

    fn statement(&mut self, frame: &mut Frame<'a>, statement: &'a Statement, mut path: Path) -> Onward {
        match *statement {
            Statement::Emit(ref range) => {
                for handle in range.clone() {
                    let value = self.evaluate(frame, handle, &path.memory)?;
                    frame.values.insert(handle, value);
                }
            }
            Statement::Block(ref block) => return self.block(frame, block, path),
            Statement::If { condition, ref accept, ref reject } => {
                let condition = self.data(frame, condition)?[0];
                return self.branch(frame, condition, [accept, reject], path);
            }
            Statement::Switch { selector, ref cases } => {
                let selector = self.data(frame, selector)?[0];
                return self.switch(frame, selector, cases, path);
            }
            Statement::Loop { ref body, ref continuing, break_if } => {
                return self.unroll(frame, [body, continuing], break_if, path);
            }
            Statement::Break => return Ok(self.leave(&mut frame.broken, path)),
            Statement::Continue => return Ok(self.leave(&mut frame.continued, path)),
            Statement::Return { value } => {
                let value = value.map_or(Ok(Vec::new()), |value| self.data(frame, value))?;
                path.memory[frame.result..][..value.len()].copy_from_slice(&value);
                return Ok(self.leave(&mut frame.returned, path));
            }
            Statement::Kill => path.memory[DISCARDED] = TRUE,
            Statement::Store { pointer, value } => {
                let (places, value) = (self.places(frame, pointer)?, self.data(frame, value)?);
                for (mask, start) in places {
                    for (old, new) in path.memory[start..].iter_mut().zip(&value) {
                        *old = self.builder.op(Op::Select, &[mask, *new, *old]);
                    }
                }
            }
            Statement::Call { function, ref arguments, result } => {
                let arguments = arguments.iter().map(|it| self.value(frame, *it)).collect::<Result<_, _>>()?;
                let value = self.call(&self.module.functions[function], &self.info[function], arguments, &mut path)?;
                frame.values.extend(result.map(|result| (result, Value::Data(value))));
            }
            _ => return Err("a shader can only work out its own pixel, which this statement does not".to_owned()),
        }
        Ok(Some(path))
    }

    fn leave(&mut self, exit: &mut Option<Path>, path: Path) -> Option<Path> {
        *exit = self.either(exit.take(), Some(path));
        None
    }

    /// The part of a way on which a condition holds.
    fn narrowed(&mut self, path: &Path, condition: Node) -> Option<Path> {
        self.builder.work += path.memory.len() / 64;
        let mask = self.builder.op(Op::And, &[path.mask, condition]);
        (mask != FALSE).then(|| Path { mask, memory: path.memory.clone() })
    }

    fn branch(&mut self, frame: &mut Frame<'a>, condition: Node, blocks: [&'a Block; 2], path: Path) -> Onward {
        let (mut ends, mut is_whole) = ([None, None], true);
        for ((condition, block), end) in
            [condition, self.builder.not([condition])].into_iter().zip(blocks).zip(&mut ends)
        {
            if let Some(start) = self.narrowed(&path, condition) {
                let mask = start.mask;
                *end = self.block(frame, block, start)?;
                is_whole &= end.as_ref().is_some_and(|end| end.mask == mask);
            }
        }
        let [first, second] = ends;
        let both = match (first, second) {
            (Some(first), Some(second)) => Some(self.joined(condition, first, &second)),
            (first, second) => first.or(second),
        };
        Ok(both.map(|both| if is_whole { Path { mask: path.mask, ..both } } else { both }))
    }

    fn switch(&mut self, frame: &mut Frame<'a>, selector: Node, cases: &'a [SwitchCase], path: Path) -> Onward {
        let tests = Vec::from_iter(cases.iter().map(|case| match case.value {
            SwitchValue::I32(value) => formula!(self.builder, (IntegerEqual selector {Bits(value as u32)})),
            SwitchValue::U32(value) => formula!(self.builder, (IntegerEqual selector {Bits(value)})),
            SwitchValue::Default => FALSE,
        }));
        let otherwise = tests.iter().fold(TRUE, |none, &test| formula!(self.builder, (And none (@not test))));
        let (outer, mut falling) = (frame.broken.take(), None);
        for (case, test) in cases.iter().zip(tests) {
            let chosen = self.narrowed(&path, if case.value == SwitchValue::Default { otherwise } else { test });
            let Some(start) = self.either(chosen, falling.take()) else { continue };
            match self.block(frame, &case.body, start)? {
                Some(end) if !case.fall_through => _ = self.leave(&mut frame.broken, end),
                end => falling = end,
            }
        }
        Ok(std::mem::replace(&mut frame.broken, outer))
    }

    fn unroll(
        &mut self,
        frame: &mut Frame<'a>,
        [body, continuing]: [&'a Block; 2],
        break_if: Option<Handle<Expression>>,
        path: Path,
    ) -> Onward {
        let (outer, span, mask) = ((frame.broken.take(), frame.continued.take()), self.span, path.mask);
        let (returned, mut next) = (frame.returned.as_ref().map(|it| it.mask), Some(path));
        for turn in 0.. {
            let Some(start) = next else { break };
            if turn > MOST_TURNS {
                self.reach(span)?;
                return Err(format!(
                    "a loop must end within {MOST_TURNS} turns whatever the pixel and the parameters are, as \
                     `for (var i = 0; i < min(count, 16); i++)` does"
                ));
            }
            let end = self.block(frame, body, start)?;
            next = self.either(frame.continued.take(), end).map_or(Ok(None), |it| self.block(frame, continuing, it))?;
            if let (Some(path), Some(condition)) = (&next, break_if) {
                let condition = self.data(frame, condition)?[0];
                self.narrowed(path, condition).and_then(|leaving| self.leave(&mut frame.broken, leaving));
                let stays = self.builder.not([condition]);
                next = self.narrowed(path, stays);
            }
        }
        let (after, is_whole) = (frame.broken.take(), frame.returned.as_ref().map(|it| it.mask) == returned);
        (frame.broken, frame.continued) = outer;
        Ok(after.map(|after| if is_whole { Path { mask, ..after } } else { after }))
    }
}
