//! Functions of single numbers, spelt out in a program's few operations, so that every renderer has the same ones.

use std::f32::consts::{FRAC_PI_2, LN_2, LOG2_E, PI, TAU};

use hoiho_draw::shader::Op;

use crate::builder::{Builder, FALSE, Node, TRUE};

pub const SIGN: u32 = 1 << 31;

/// Polynomials, highest power first, fitted by least squares at Chebyshev points.
const EXP2: [f32; 6] = [0.001_885_4, 0.008_972_9, 0.055_836_6, 0.240_152_44, 0.693_152_54, 1.0];
const LOG2: [f32; 3] = [0.598_955_3, 0.961_471_5, 2.885_391_2];
const ATAN: [f32; 6] = [-0.011_465_81, 0.051_950_53, -0.115_729_44, 0.193_235_3, -0.332_568_32, 0.999_974_5];

/// A node, or a constant that becomes one.
pub trait Operand {
    fn node(self, builder: &mut Builder) -> Node;
}

impl Operand for Node {
    fn node(self, _: &mut Builder) -> Node {
        self
    }
}

impl Operand for f32 {
    fn node(self, builder: &mut Builder) -> Node {
        builder.float(self)
    }
}

/// An integer constant.
pub struct Bits(pub u32);

impl Operand for Bits {
    fn node(self, builder: &mut Builder) -> Node {
        builder.bits(self.0)
    }
}

/// Builds a formula that is written as nested lists, such as `(Add (Multiply x 2.0) 1.0)`. A name after `@` calls
/// that method of the builder.
macro_rules! formula {
    ($builder:expr, (@$method:ident $($operand:tt)*)) => {{
        let operands = [$($crate::maths::formula!($builder, $operand)),*];
        $builder.$method(operands)
    }};
    ($builder:expr, ($op:ident $($operand:tt)*)) => {{
        let operands = [$($crate::maths::formula!($builder, $operand)),*];
        $builder.op(hoiho_draw::shader::Op::$op, &operands)
    }};
    ($builder:expr, {$value:expr}) => {{
        let value = $value;
        $crate::maths::Operand::node(value, &mut $builder)
    }};
    ($builder:expr, $value:expr) => { $crate::maths::Operand::node($value, &mut $builder) };
}
pub(crate) use formula;

impl Builder {
    fn polynomial(&mut self, x: Node, factors: &[f32]) -> Node {
        let first = self.float(factors[0]);
        factors[1..].iter().fold(first, |sum, &factor| formula!(*self, (Add (Multiply sum x) factor)))
    }

    pub fn not(&mut self, [mask]: [Node; 1]) -> Node {
        formula!(*self, (Xor mask TRUE))
    }

    pub fn negate(&mut self, [x]: [Node; 1]) -> Node {
        self.scaled(x, -1.0)
    }

    pub fn abs(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (And x {Bits(!SIGN)}))
    }

    pub fn saturate(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (Clamp x 0.0 1.0))
    }

    /// `size`, with the sign of `x`.
    fn signed_like(&mut self, [size, x]: [Node; 2]) -> Node {
        formula!(*self, (Select (Less x 0.0) (@negate size) size))
    }

    pub fn sign(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (Select (Less 0.0 x) 1.0 (Select (Less x 0.0) {-1.0} 0.0)))
    }

    pub fn ceil(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (@negate (Floor (@negate x))))
    }

    pub fn trunc(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (@signed_like (Floor (@abs x)) x))
    }

    pub fn fract(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (Subtract x (Floor x)))
    }

    /// Halves go to the even number.
    pub fn round(&mut self, [x]: [Node; 1]) -> Node {
        let (rest, is_odd) = (self.fract([x]), formula!(*self, (LessOrEqual 0.5 (@fract (Multiply x 0.5)))));
        let is_up = formula!(*self, (Or (Less 0.5 rest) (And (Equal rest 0.5) is_odd)));
        formula!(*self, (Add (Floor x) (Select is_up 1.0 0.0)))
    }

    /// A graphics card may find that 41 / 41 is just under 1, which would leave a whole period.
    pub fn remainder(&mut self, [x, y]: [Node; 2]) -> Node {
        let rest = formula!(*self, (Subtract x (Multiply y (@trunc (Divide x y)))));
        formula!(*self, (Select (Less (@abs rest) (@abs y)) rest 0.0))
    }

    /// Written so that each end is exact, however large the other is.
    pub fn mix(&mut self, [from, to, share]: [Node; 3]) -> Node {
        formula!(*self, (Add (Multiply from (Subtract 1.0 share)) (Multiply to share)))
    }

    pub fn smoothstep(&mut self, [low, high, x]: [Node; 3]) -> Node {
        let t = formula!(*self, (@saturate (Divide (Subtract x low) (Subtract high low))));
        formula!(*self, (Multiply (Multiply t t) (Add (Multiply t {-2.0}) 3.0)))
    }

    /// Below zero, where graphics cards differ, it is zero.
    pub fn sqrt(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (SquareRoot (Max x 0.0)))
    }

    pub fn sin(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (SineOfTurns {self.scaled(x, 1.0 / TAU)}))
    }

    pub fn cos(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (SineOfTurns (Add {self.scaled(x, 1.0 / TAU)} 0.25)))
    }

    pub fn exp2(&mut self, [x]: [Node; 1]) -> Node {
        // At the lower limit the exponent's bits are all clear, which gives 0.
        let x = formula!(*self, (Clamp x {-127.0} 127.0));
        let power = formula!(*self, (ShiftLeft (ToInteger (Add (Floor x) 127.0)) {Bits(23)}));
        let rest = self.fract([x]);
        formula!(*self, (Multiply {self.polynomial(rest, &EXP2)} power))
    }

    /// From zero down, where graphics cards differ, it is that of the least float.
    pub fn log2(&mut self, [x]: [Node; 1]) -> Node {
        const ROOT_OF_HALF: u32 = 0x3f35_04f3;
        // Cut so that the mantissa lies between the roots of a half and of two, where the series is short.
        let bits = formula!(*self, (IntegerAdd (Max x {f32::MIN_POSITIVE}) {Bits(1f32.to_bits() - ROOT_OF_HALF)}));
        let exponent = formula!(*self, (Subtract (FromInteger (ShiftRight bits {Bits(23)})) 127.0));
        let mantissa = formula!(*self, (IntegerAdd (And bits {Bits(0x007f_ffff)}) {Bits(ROOT_OF_HALF)}));
        let ratio = formula!(*self, (Divide (Subtract mantissa 1.0) (Add mantissa 1.0)));
        let square = formula!(*self, (Multiply ratio ratio));
        formula!(*self, (Add (Multiply {self.polynomial(square, &LOG2)} ratio) exponent))
    }

    pub fn exp(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (@exp2 (Multiply x LOG2_E)))
    }

    pub fn log(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (Multiply (@log2 x) LN_2))
    }

    /// A small whole power is multiplied out, which is quicker, and right for a base below zero too.
    pub fn pow(&mut self, [base, exponent]: [Node; 2]) -> Node {
        match self.constant(exponent).map(f32::from_bits) {
            Some(whole @ 1.0..=8.0) if whole.fract() == 0.0 => {
                (1..whole as u32).fold(base, |product, _| formula!(*self, (Multiply product base)))
            }
            _ => {
                let is_zero = formula!(*self, (And (LessOrEqual base 0.0) (Less 0.0 exponent)));
                formula!(*self, (Select is_zero 0.0 (@exp2 (Multiply (@log2 base) exponent))))
            }
        }
    }

    pub fn atan2(&mut self, [y, x]: [Node; 2]) -> Node {
        let (across, down) = (self.abs([x]), self.abs([y]));
        let slope = formula!(*self, (Divide (Min across down) (Max (Max across down) 1e-30)));
        let square = formula!(*self, (Multiply slope slope));
        let angle = formula!(*self, (Multiply {self.polynomial(square, &ATAN)} slope));
        let angle = formula!(*self, (Select (Less across down) (Subtract FRAC_PI_2 angle) angle));
        formula!(*self, (@signed_like (Select (Less x 0.0) (Subtract PI angle) angle) y))
    }

    /// The third side of a right triangle whose longest is 1.
    pub fn other_side(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (@sqrt (Multiply (Subtract 1.0 x) (Add 1.0 x))))
    }

    pub fn tanh(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (Subtract 1.0 (Divide 2.0 (Add (@exp (Multiply (Min x 20.0) 2.0)) 1.0))))
    }

    pub fn asinh(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (@signed_like (@log (Add (@abs x) (@sqrt (Add (Multiply x x) 1.0)))) x))
    }

    pub fn unsigned_less(&mut self, [a, b]: [Node; 2]) -> Node {
        formula!(*self, (IntegerLess (Xor a {Bits(SIGN)}) (Xor b {Bits(SIGN)})))
    }

    /// `size`, negated where a mask is true.
    fn negated_if(&mut self, [size, mask]: [Node; 2]) -> Node {
        formula!(*self, (IntegerSubtract (Xor size mask) mask))
    }

    pub fn integer_abs(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (@negated_if x (IntegerLess x FALSE)))
    }

    pub fn unsigned_divide(&mut self, [x, by]: [Node; 2]) -> Node {
        match self.constant(by).filter(|by| by.is_power_of_two()) {
            Some(by) => formula!(*self, (ShiftRight x {Bits(by.ilog2())})),
            None => self.op(Op::UnsignedDivide, &[x, by]),
        }
    }

    pub fn signed_divide(&mut self, [x, by]: [Node; 2]) -> Node {
        let size = formula!(*self, (@unsigned_divide (@integer_abs x) (@integer_abs by)));
        formula!(*self, (@negated_if size (IntegerLess (Xor x by) FALSE)))
    }

    pub fn signed_shift_right(&mut self, [x, by]: [Node; 2]) -> Node {
        let is_negative = formula!(*self, (IntegerLess x FALSE));
        formula!(*self, (Xor (ShiftRight (Xor x is_negative) by) is_negative))
    }

    pub fn float_of_unsigned(&mut self, [x]: [Node; 1]) -> Node {
        formula!(*self, (Add (Multiply (FromInteger (ShiftRight x {Bits(16)})) 65_536.0) (FromInteger (And x {Bits(0xffff)}))))
    }

    pub fn unsigned_of_float(&mut self, [x]: [Node; 1]) -> Node {
        let upper = formula!(*self, (Or (ToInteger (Subtract (Min x 4_294_967_040.0) 2_147_483_648.0)) {Bits(SIGN)}));
        formula!(*self, (Select (LessOrEqual 2_147_483_648.0 x) upper (ToInteger (Max x 0.0))))
    }

    pub fn count_ones(&mut self, [x]: [Node; 1]) -> Node {
        let widths = [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f), (8, 0x00ff_00ff), (16, 0xffff)];
        widths.into_iter().fold(x, |sums, (width, mask)| {
            formula!(*self, (IntegerAdd (And sums {Bits(mask)}) (And (ShiftRight sums {Bits(width)}) {Bits(mask)})))
        })
    }
}
