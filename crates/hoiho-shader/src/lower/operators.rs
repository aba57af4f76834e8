//! Operators and conversions, for each kind of scalar.

use hoiho_draw::shader::Op;
use naga::ScalarKind::{self, Bool, Float, Sint, Uint};
use naga::{BinaryOperator, Expression, Handle, TypeInner, UnaryOperator};

use super::{Frame, Lowering};
use crate::builder::{FALSE, Node};
use crate::maths::{Bits, formula};

impl<'a> Lowering<'a> {
    /// Applies a function to each scalar of some values. A lone scalar goes with all of the others'.
    pub(super) fn each(
        &mut self,
        values: &[Vec<Node>],
        mut apply: impl FnMut(&mut Self, [Node; 3]) -> Node,
    ) -> Vec<Node> {
        let operands =
            |at: usize| [0, 1, 2].map(|which| values.get(which).map_or(FALSE, |value| value[at % value.len()]));
        (0..values.iter().map(Vec::len).max().unwrap_or(0)).map(|at| apply(self, operands(at))).collect()
    }

    pub(super) fn convert(&mut self, x: Node, from: ScalarKind, to: ScalarKind) -> Node {
        let builder = &mut self.builder;
        match (from, to) {
            (Float, Sint) => formula!(*builder, (ToInteger x)),
            (Float, Uint) => builder.unsigned_of_float([x]),
            (Float, Bool) => formula!(*builder, (@not (Equal x 0.0))),
            (Sint, Float) => formula!(*builder, (FromInteger x)),
            (Uint, Float) => builder.float_of_unsigned([x]),
            (Sint | Uint, Bool) => formula!(*builder, (@not (IntegerEqual x FALSE))),
            (Bool, Float) => formula!(*builder, (Select x 1.0 0.0)),
            (Bool, Sint | Uint) => formula!(*builder, (And x {Bits(1)})),
            _ => x,
        }
    }

    pub(super) fn unary(&mut self, op: UnaryOperator, kind: ScalarKind, x: Node) -> Node {
        match (op, kind) {
            (UnaryOperator::Negate, Float) => self.builder.negate([x]),
            (UnaryOperator::Negate, _) => self.builder.op(Op::IntegerSubtract, &[FALSE, x]),
            _ => self.builder.not([x]),
        }
    }

    pub(super) fn binary(
        &mut self,
        frame: &mut Frame<'a>,
        op: BinaryOperator,
        left: Handle<Expression>,
        right: Handle<Expression>,
    ) -> Result<Vec<Node>, String> {
        let values = [self.data(frame, left)?, self.data(frame, right)?];
        let shared = match (self.type_of(frame, left), self.type_of(frame, right)) {
            (TypeInner::Matrix { columns, .. }, TypeInner::Matrix { .. } | TypeInner::Vector { .. }) => Some(*columns),
            (TypeInner::Vector { size, .. }, TypeInner::Matrix { .. }) => Some(*size),
            _ => None,
        };
        if let (BinaryOperator::Multiply, Some(shared)) = (op, shared) {
            // Both lie column by column. A vector on the left is one row.
            let ([left, right], rows) = (&values, values[0].len() / shared as usize);
            let cells = right.chunks(shared as usize).flat_map(|column| (0..rows).map(move |row| (row, column)));
            let row_of = |row: usize| Vec::from_iter(left.iter().copied().skip(row).step_by(rows));
            return Ok(cells.map(|(row, column)| self.dot(Float, &row_of(row), column)).collect());
        }
        let kind = self.kind_of(frame, left);
        Ok(self.each(&values, |this, [a, b, _]| this.scalar_binary(op, kind, a, b)))
    }

    pub(super) fn dot(&mut self, kind: ScalarKind, a: &[Node], b: &[Node]) -> Node {
        a.iter().zip(b).fold(FALSE, |sum, (&a, &b)| {
            let product = self.scalar_binary(BinaryOperator::Multiply, kind, a, b);
            self.scalar_binary(BinaryOperator::Add, kind, sum, product)
        })
    }

    fn scalar_binary(&mut self, op: BinaryOperator, kind: ScalarKind, a: Node, b: Node) -> Node {
        use BinaryOperator as Is;
        let mut either = |float, integer| self.builder.op(if kind == Float { float } else { integer }, &[a, b]);
        match (op, kind) {
            (Is::Add, _) => either(Op::Add, Op::IntegerAdd),
            (Is::Subtract, _) => either(Op::Subtract, Op::IntegerSubtract),
            (Is::Multiply, _) => either(Op::Multiply, Op::IntegerMultiply),
            (Is::Equal, _) => either(Op::Equal, Op::IntegerEqual),
            (Is::NotEqual, _) => formula!(self.builder, (@not {either(Op::Equal, Op::IntegerEqual)})),
            (Is::Divide, Float) => self.builder.op(Op::Divide, &[a, b]),
            (Is::Divide, Sint) => self.builder.signed_divide([a, b]),
            (Is::Divide, _) => self.builder.unsigned_divide([a, b]),
            (Is::Modulo, Float) => self.builder.remainder([a, b]),
            (Is::Modulo, _) => {
                let times = self.scalar_binary(Is::Divide, kind, a, b);
                formula!(self.builder, (Select (IntegerEqual b FALSE) FALSE (IntegerSubtract a (IntegerMultiply times b))))
            }
            (Is::Less, _) => self.less(kind, a, b),
            (Is::Greater, _) => self.less(kind, b, a),
            (Is::LessEqual, Float) => self.builder.op(Op::LessOrEqual, &[a, b]),
            (Is::GreaterEqual, Float) => self.builder.op(Op::LessOrEqual, &[b, a]),
            (Is::LessEqual, _) => formula!(self.builder, (@not {self.less(kind, b, a)})),
            (Is::GreaterEqual, _) => formula!(self.builder, (@not {self.less(kind, a, b)})),
            (Is::And | Is::LogicalAnd, _) => self.builder.op(Op::And, &[a, b]),
            (Is::InclusiveOr | Is::LogicalOr, _) => self.builder.op(Op::Or, &[a, b]),
            (Is::ExclusiveOr, _) => self.builder.op(Op::Xor, &[a, b]),
            (Is::ShiftLeft, _) => self.builder.op(Op::ShiftLeft, &[a, b]),
            (Is::ShiftRight, Sint) => self.builder.signed_shift_right([a, b]),
            (Is::ShiftRight, _) => self.builder.op(Op::ShiftRight, &[a, b]),
        }
    }

    fn less(&mut self, kind: ScalarKind, a: Node, b: Node) -> Node {
        match kind {
            Float => self.builder.op(Op::Less, &[a, b]),
            Sint => self.builder.op(Op::IntegerLess, &[a, b]),
            _ => self.builder.unsigned_less([a, b]),
        }
    }

    pub(super) fn min(&mut self, kind: ScalarKind, a: Node, b: Node) -> Node {
        if kind == Float {
            return self.builder.op(Op::Min, &[a, b]);
        }
        let least = formula!(self.builder, (Select {self.less(kind, a, b)} a b));
        for [from, most] in [a, b].map(|node| self.builder.bounds(node)) {
            if kind == Sint || from >= 0 {
                self.builder.within(least, [if kind == Sint { i32::MIN } else { 0 }, most]);
            }
        }
        least
    }

    pub(super) fn max(&mut self, kind: ScalarKind, a: Node, b: Node) -> Node {
        if kind == Float {
            return self.builder.op(Op::Max, &[a, b]);
        }
        let most = formula!(self.builder, (Select {self.less(kind, a, b)} b a));
        let least = self.builder.bounds(a)[0].max(self.builder.bounds(b)[0]);
        if kind == Sint { self.builder.within(most, [least, i32::MAX]) } else { most }
    }
}
