//! WGSL's own functions.

use std::f32::consts::PI;

use hoiho_draw::shader::Op;
use naga::ScalarKind::{Float, Sint};
use naga::{MathFunction as Is, TypeInner};

use super::Lowering;
use crate::builder::{FALSE, Node, TRUE};
use crate::maths::{Bits, formula};

impl Lowering<'_> {
    /// `first` is the type of the first argument.
    pub(super) fn builtin(&mut self, function: Is, first: &TypeInner, all: &[Vec<Node>]) -> Result<Vec<Node>, String> {
        let kind = first.scalar_kind().unwrap_or(Float);
        macro_rules! each {
            (|$($operand:ident),*| $formula:tt) => {
                self.each(all, |this, [$($operand,)* ..]| formula!(this.builder, $formula))
            };
        }
        Ok(match (function, kind) {
            (Is::Abs, Float) => each!(|x| (@abs x)),
            (Is::Abs, Sint) => each!(|x| (@integer_abs x)),
            (Is::Abs, _) => all[0].clone(),
            (Is::Min, _) => self.each(all, |this, [a, b, _]| this.min(kind, a, b)),
            (Is::Max, _) => self.each(all, |this, [a, b, _]| this.max(kind, a, b)),
            (Is::Clamp, Float) => each!(|x, low, high| (Clamp x low high)),
            (Is::Clamp, _) => self.each(all, |this, [x, low, high]| {
                let raised = this.max(kind, x, low);
                this.min(kind, raised, high)
            }),
            (Is::Saturate, _) => each!(|x| (@saturate x)),
            (Is::Sign, Float) => each!(|x| (@sign x)),
            (Is::Sign, _) => {
                each!(|x| (Select (IntegerLess FALSE x) {Bits(1)} (Select (IntegerLess x FALSE) TRUE FALSE)))
            }
            (Is::Floor, _) => each!(|x| (Floor x)),
            (Is::Ceil, _) => each!(|x| (@ceil x)),
            (Is::Round, _) => each!(|x| (@round x)),
            (Is::Trunc, _) => each!(|x| (@trunc x)),
            (Is::Fract, _) => each!(|x| (@fract x)),
            (Is::Modf, _) => [each!(|x| (Subtract x (@trunc x))), each!(|x| (@trunc x))].concat(),
            (Is::Fma, _) => each!(|a, b, c| (Add (Multiply a b) c)),
            (Is::Mix, _) => each!(|from, to, share| (@mix from to share)),
            (Is::Step, _) => each!(|edge, x| (Select (LessOrEqual edge x) 1.0 0.0)),
            (Is::SmoothStep, _) => each!(|low, high, x| (@smoothstep low high x)),
            (Is::Sqrt, _) => each!(|x| (@sqrt x)),
            (Is::InverseSqrt, _) => each!(|x| (Divide 1.0 (@sqrt x))),
            (Is::Exp, _) => each!(|x| (@exp x)),
            (Is::Exp2, _) => each!(|x| (@exp2 x)),
            (Is::Ldexp, _) => each!(|x, power| (Multiply x (@exp2 (FromInteger power)))),
            (Is::Log, _) => each!(|x| (@log x)),
            (Is::Log2, _) => each!(|x| (@log2 x)),
            (Is::Pow, _) => each!(|base, exponent| (@pow base exponent)),
            (Is::Radians, _) => each!(|x| (Multiply x {PI / 180.0})),
            (Is::Degrees, _) => each!(|x| (Multiply x {180.0 / PI})),
            (Is::Sin, _) => each!(|x| (@sin x)),
            (Is::Cos, _) => each!(|x| (@cos x)),
            (Is::Tan, _) => each!(|x| (Divide (@sin x) (@cos x))),
            (Is::Asin, _) => each!(|x| (@atan2 x (@other_side x))),
            (Is::Acos, _) => each!(|x| (@atan2 (@other_side x) x)),
            (Is::Atan, _) => each!(|x| (@atan2 x 1.0)),
            (Is::Atan2, _) => each!(|y, x| (@atan2 y x)),
            (Is::Sinh, _) => each!(|x| (Multiply (Subtract (@exp x) (@exp (@negate x))) 0.5)),
            (Is::Cosh, _) => each!(|x| (Multiply (Add (@exp x) (@exp (@negate x))) 0.5)),
            (Is::Tanh, _) => each!(|x| (@tanh x)),
            (Is::Asinh, _) => each!(|x| (@asinh x)),
            (Is::Acosh, _) => each!(|x| (@log (Add x (@sqrt (Subtract (Multiply x x) 1.0))))),
            (Is::Atanh, _) => each!(|x| (Multiply (@log (Divide (Add 1.0 x) (Subtract 1.0 x))) 0.5)),
            (Is::CountOneBits, _) => each!(|x| (@count_ones x)),
            (Is::Dot, _) => vec![self.dot(kind, &all[0], &all[1])],
            _ => return self.geometry(function, first, all),
        })
    }

    fn geometry(&mut self, function: Is, first: &TypeInner, all: &[Vec<Node>]) -> Result<Vec<Node>, String> {
        let (a, b) = (&all[0], &all[all.len().min(2) - 1]);
        Ok(match (function, first) {
            (Is::Length, _) => vec![self.magnitude(a)],
            (Is::Distance, _) => {
                let between = self.each(all, |this, [a, b, _]| this.builder.op(Op::Subtract, &[a, b]));
                vec![self.magnitude(&between)]
            }
            // No length, where graphics cards differ, stays none.
            (Is::Normalize, _) => {
                let length = formula!(self.builder, (Max {self.magnitude(a)} 1e-30));
                a.iter().map(|x| self.builder.op(Op::Divide, &[*x, length])).collect()
            }
            (Is::Cross, _) => {
                let minor = |at: usize| {
                    let (next, last) = ((at + 1) % 3, (at + 2) % 3);
                    formula!(self.builder, (Subtract (Multiply {a[next]} {b[last]}) (Multiply {a[last]} {b[next]})))
                };
                (0..3).map(minor).collect()
            }
            (Is::Reflect, _) => {
                let along = formula!(self.builder, (Multiply {self.dot(Float, a, b)} {-2.0}));
                self.each(all, |this, [ray, normal, _]| formula!(this.builder, (Add (Multiply normal along) ray)))
            }
            (Is::Refract, _) => {
                let (cosine, ratio) = (self.dot(Float, a, b), all[2][0]);
                let rest = formula!(self.builder, (Subtract 1.0 (Multiply (Multiply ratio ratio) (Subtract 1.0 (Multiply cosine cosine)))));
                let along = formula!(self.builder, (Add (Multiply ratio cosine) (@sqrt rest)));
                self.each(all, |this, [ray, normal, _]| {
                    formula!(this.builder, (Select (Less rest 0.0) 0.0 (Subtract (Multiply ratio ray) (Multiply along normal))))
                })
            }
            (Is::FaceForward, _) => {
                let faces = formula!(self.builder, (Less {self.dot(Float, b, &all[2])} 0.0));
                a.iter().map(|&x| formula!(self.builder, (Select faces x (@negate x)))).collect()
            }
            (Is::Transpose, &TypeInner::Matrix { rows, .. }) => {
                (0..rows as usize).flat_map(|row| a.iter().copied().skip(row).step_by(rows as usize)).collect()
            }
            (Is::Determinant, &TypeInner::Matrix { rows, .. }) => vec![self.determinant(a, rows as usize)],
            _ => {
                let name = format!("{function:?}");
                let name = name[..1].to_lowercase() + &name[1..];
                return Err(format!("`{name}` is not available; write it with arithmetic, shifts and masks"));
            }
        })
    }

    fn magnitude(&mut self, vector: &[Node]) -> Node {
        formula!(self.builder, (SquareRoot {self.dot(Float, vector, vector)}))
    }

    /// Expanded along the first column.
    fn determinant(&mut self, matrix: &[Node], side: usize) -> Node {
        if side == 1 {
            return matrix[0];
        }
        (0..side).fold(FALSE, |sum, row| {
            let minor = Vec::from_iter((side..side * side).filter(|at| at % side != row).map(|at| matrix[at]));
            let term = formula!(self.builder, (Multiply {matrix[row]} {self.determinant(&minor, side - 1)}));
            self.builder.op(if row % 2 == 0 { Op::Add } else { Op::Subtract }, &[sum, term])
        })
    }
}
