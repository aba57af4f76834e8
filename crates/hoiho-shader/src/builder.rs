//! Collects instructions. What is constant is worked out, and what has been asked for before is given again.

use std::collections::HashMap;

use hoiho_draw::shader::{Instruction, Op, Varying, numbers};

use crate::bounds::Bounds;

/// The index of an instruction.
pub type Node = u32;

/// These are made first. The first is also the float 0 and the integer 0.
pub const FALSE: Node = 0;
pub const TRUE: Node = 1;

pub struct Builder {
    instructions: Vec<Instruction>,
    known: HashMap<Instruction, Node>,
    /// Of each instruction.
    bounds: Vec<Bounds>,
    /// Counts what has been asked for, whether or not that was new.
    pub work: usize,
}

impl Builder {
    pub fn new() -> Self {
        let mut builder = Self { instructions: Vec::new(), known: HashMap::new(), bounds: Vec::new(), work: 0 };
        builder.bits(0);
        builder.bits(u32::MAX);
        builder
    }

    pub fn bits(&mut self, value: u32) -> Node {
        self.with(Op::Constant, value, &[])
    }

    pub fn float(&mut self, value: f32) -> Node {
        self.bits(value.to_bits())
    }

    pub fn number(&mut self, index: usize) -> Node {
        self.with(Op::Number, index as u32, &[])
    }

    pub fn varying(&mut self, varying: Varying) -> Node {
        self.with(Op::Varying, varying as u32, &[])
    }

    pub fn constant(&self, node: Node) -> Option<u32> {
        self.instructions.get(node as usize).filter(|it| it.op == Op::Constant).map(|it| it.value)
    }

    pub fn op(&mut self, op: Op, operands: &[Node]) -> Node {
        self.with(op, 0, operands)
    }

    pub fn with(&mut self, op: Op, value: u32, given: &[Node]) -> Node {
        self.work += 1;
        let operands @ [a, b, c] = [0, 1, 2].map(|at| given.get(at).copied().unwrap_or(FALSE));
        let constants = operands.map(|node| self.constant(node));
        let is_one = |at: usize| constants[at] == Some(1f32.to_bits());
        match (op, constants) {
            (Op::Constant | Op::Number | Op::Varying | Op::Sample, _) => {}
            (_, [Some(a), Some(b), Some(c)]) => return self.folded(op, op.apply(value, [a, b, c])),
            (Op::Select, [Some(mask), ..]) => return if mask == 0 { c } else { b },
            (Op::Select, _) if b == c => return b,
            (Op::Select, _) if (b, c) == (TRUE, FALSE) => return a,
            (Op::And, _) if a == FALSE || b == TRUE => return a,
            (Op::And, _) if b == FALSE || a == TRUE => return b,
            (Op::Or, _) if a == TRUE || b == TRUE => return TRUE,
            (Op::Add | Op::Or | Op::Xor | Op::IntegerAdd, _) if a == FALSE => return b,
            (Op::Add | Op::Subtract | Op::Or | Op::Xor | Op::IntegerAdd, _) if b == FALSE => return a,
            (Op::Multiply, _) if is_one(0) => return b,
            (Op::Multiply | Op::Divide, _) if is_one(1) => return a,
            // As sums, these can be joined to their products. The bits are the same.
            (Op::Subtract, [_, Some(bits), _]) => {
                let negated = self.float(-f32::from_bits(bits));
                return self.op(Op::Add, &[a, negated]);
            }
            (Op::Subtract, _) if self.as_scaled(b).is_some() => {
                let negated = self.scaled(b, -1.0);
                return self.op(Op::Add, &[negated, a]);
            }
            _ => {}
        }
        let bounds = operands.map(|node| self.bounds.get(node as usize).copied().unwrap_or(Bounds::ANY));
        if let Some(holds) = Bounds::decide(op, bounds[0], bounds[1]) {
            return if holds { TRUE } else { FALSE };
        }
        let instruction = Instruction { op, value, operands };
        *self.known.entry(instruction).or_insert_with(|| {
            self.bounds.push(Bounds::of(op, value, bounds));
            self.instructions.push(instruction);
            self.instructions.len() as Node - 1
        })
    }

    /// The least and the most that an `i32` can be.
    pub fn bounds(&self, node: Node) -> [i32; 2] {
        self.bounds[node as usize].integer
    }

    /// Notes that an `i32` lies within these too, which its instruction alone does not show.
    pub fn within(&mut self, node: Node, [least, most]: [i32; 2]) -> Node {
        let known = &mut self.bounds[node as usize].integer;
        *known = [known[0].max(least), known[1].min(most)];
        node
    }

    /// What a node multiplies by a constant, and that constant.
    fn as_scaled(&self, node: Node) -> Option<(Node, f32)> {
        let Instruction { op: Op::Multiply, operands: [a, b, _], .. } = self.instructions[node as usize] else {
            return None;
        };
        [(a, b), (b, a)].into_iter().find_map(|(value, factor)| Some((value, f32::from_bits(self.constant(factor)?))))
    }

    /// A value times a constant. If it is such a product already, the two constants become one.
    pub fn scaled(&mut self, node: Node, by: f32) -> Node {
        let (value, factor) = self.as_scaled(node).unwrap_or((node, 1.0));
        let factor = self.float(factor * by);
        self.op(Op::Multiply, &[value, factor])
    }

    /// Processors differ in which NaN they give, and a program must not depend on the one that compiled it.
    fn folded(&mut self, op: Op, bits: u32) -> Node {
        use Op::{Add, Divide, Floor, Multiply, SineOfTurns, SquareRoot, Subtract};
        let is_float = matches!(op, Add | Subtract | Multiply | Divide | SquareRoot | Floor | SineOfTurns);
        self.bits(if is_float && f32::from_bits(bits).is_nan() { 0x7fc0_0000 } else { bits })
    }

    /// How often each instruction is used on the way to these.
    fn uses(&self, roots: &[Node]) -> Vec<u32> {
        let mut uses = vec![0; roots.iter().max().map_or(0, |last| *last as usize + 1)];
        roots.iter().for_each(|root| uses[*root as usize] += 1);
        for index in (0..uses.len()).rev() {
            let Instruction { op, operands, .. } = self.instructions[index];
            if uses[index] > 0 {
                operands[..op.operands()].iter().for_each(|operand| uses[*operand as usize] += 1);
            }
        }
        uses
    }

    /// What a value is at the next pixel across (0) or down (1).
    pub fn at_neighbour(&mut self, node: Node, axis: usize) -> Node {
        let (uses, mut moved) = (self.uses(&[node]), Vec::new());
        self.work += uses.len() / 8;
        for (index, count) in (0..).zip(uses) {
            let Instruction { op, value, operands } = self.instructions[index as usize];
            let step = match (op, value as usize) {
                _ if count == 0 => None,
                (Op::Varying, along @ 0..2) => Some(self.number(numbers::STEPS + 2 * axis + along)),
                (Op::Varying, along) if along == Varying::X as usize + axis => Some(self.float(1.0)),
                _ => None,
            };
            moved.push(match step {
                Some(step) => self.op(Op::Add, &[index, step]),
                None if count == 0 || op.operands() == 0 => index,
                None => self.with(op, value, &operands.map(|at| moved[at as usize])[..op.operands()]),
            });
        }
        moved[node as usize]
    }

    /// Only the instructions that the outputs need, with each product that is used once joined to its sum.
    pub fn finish(mut self, outputs: [Node; 4]) -> (Vec<Instruction>, [Node; 4]) {
        let uses = self.uses(&outputs);
        for index in 0..uses.len() {
            let Instruction { op: Op::Add, operands: [a, b, _], .. } = self.instructions[index] else { continue };
            let is_lone_product =
                |at: Node| uses[at as usize] == 1 && self.instructions[at as usize].op == Op::Multiply;
            if let Some((product, other)) = [(a, b), (b, a)].into_iter().find(|(at, _)| is_lone_product(*at)) {
                let [left, right, _] = self.instructions[product as usize].operands;
                self.instructions[index] =
                    Instruction { op: Op::MultiplyAdd, value: 0, operands: [left, right, other] };
            }
        }
        let (mut kept, mut places) = (Vec::new(), Vec::new());
        for (instruction, count) in self.instructions.iter().zip(self.uses(&outputs)) {
            places.push(kept.len() as Node);
            let operands = instruction.operands.map(|at| places[at as usize]);
            kept.extend((count > 0).then_some(Instruction { operands, ..*instruction }));
        }
        (kept, outputs.map(|at| places[at as usize]))
    }
}
