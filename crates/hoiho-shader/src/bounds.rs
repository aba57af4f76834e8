//! The least and the most that a value can be. A comparison that these decide is a constant, which is how a loop ends.

use hoiho_draw::shader::Op;

use crate::maths::SIGN;

/// Both ends are included. Not being a number is left out of account, as WGSL allows.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// If its bits are read as an `f32`.
    float: [f32; 2],
    /// If they are read as an `i32`.
    pub integer: [i32; 2],
}

impl Bounds {
    pub const ANY: Self = Self { float: [f32::NEG_INFINITY, f32::INFINITY], integer: [i32::MIN, i32::MAX] };

    fn float(ends: &[f32]) -> Self {
        let float = [f32::min, f32::max].map(|pick| ends.iter().copied().fold(ends[0], pick));
        if ends.iter().any(|end| end.is_nan()) { Self::ANY } else { Self { float, ..Self::ANY } }
    }

    /// What may wrap round can be anything.
    fn integer(ends: &[i64]) -> Self {
        match [i64::min, i64::max].map(|pick| i32::try_from(ends.iter().copied().fold(ends[0], pick))) {
            [Ok(least), Ok(most)] => Self { integer: [least, most], ..Self::ANY },
            _ => Self::ANY,
        }
    }

    /// Of an instruction's result, given those of its operands.
    pub fn of(op: Op, value: u32, [first, second, third]: [Self; 3]) -> Self {
        let ([x, to_x], [y, to_y]) = (first.float, second.float);
        let [[a, to_a], [b, to_b]] = [first, second].map(|bounds| bounds.integer.map(i64::from));
        match op {
            Op::Constant => Self { integer: [value as i32; 2], ..Self::float(&[f32::from_bits(value)]) },
            Op::Add => Self::float(&[x + y, to_x + to_y]),
            Op::Subtract => Self::float(&[x - to_y, to_x - y]),
            Op::Multiply => Self::float(&[x * y, x * to_y, to_x * y, to_x * to_y]),
            Op::Divide if y > 0.0 || to_y < 0.0 => Self::float(&[x / y, x / to_y, to_x / y, to_x / to_y]),
            Op::Min => Self::float(&[x.min(y), to_x.min(to_y)]),
            Op::Max => Self::float(&[x.max(y), to_x.max(to_y)]),
            Op::Clamp => Self::of(Op::Min, 0, [Self::of(Op::Max, 0, [first, second, third]), third, third]),
            Op::Floor => Self::float(&[x.floor(), to_x.floor()]),
            Op::ToInteger => Self::integer(&[x, to_x].map(|end| (op.apply(0, [end.to_bits(), 0, 0]) as i32).into())),
            Op::FromInteger => Self::float(&[a as f32, to_a as f32]),
            Op::IntegerAdd => Self::integer(&[a + b, to_a + to_b]),
            Op::IntegerSubtract => Self::integer(&[a - to_b, to_a - b]),
            Op::IntegerMultiply => Self::integer(&[a * b, a * to_b, to_a * b, to_a * to_b]),
            Op::UnsignedDivide if a >= 0 && b > 0 => Self::integer(&[a / to_b, to_a / b]),
            Op::ShiftRight if a >= 0 && b >= 0 && to_b < 32 => Self::integer(&[a >> to_b, to_a >> b]),
            Op::And if b == i64::from(!SIGN) => Self::float(&[x.max(-to_x).max(0.0), to_x.max(-x)]),
            Op::And if b >= 0 => Self::integer(&[0, if a >= 0 { to_a.min(to_b) } else { to_b }]),
            Op::Xor if to_b == i64::from(SIGN as i32) && a >= 0 => Self::integer(&[a + b, to_a + b]),
            Op::Select => {
                let [c, to_c] = third.integer.map(i64::from);
                let float = [y.min(third.float[0]), to_y.max(third.float[1])];
                Self { float, ..Self::integer(&[b, to_b, c, to_c]) }
            }
            _ => Self::ANY,
        }
    }

    /// What a comparison gives, if that is the same for all values within the bounds.
    pub fn decide(op: Op, first: Self, second: Self) -> Option<bool> {
        let (([x, to_x], [y, to_y]), ([a, to_a], [b, to_b])) =
            ((first.float, second.float), (first.integer, second.integer));
        let (is_always, is_never) = match op {
            Op::Less => (to_x < y, x >= to_y),
            Op::LessOrEqual => (to_x <= y, x > to_y),
            Op::IntegerLess => (to_a < b, a >= to_b),
            _ => return None,
        };
        (is_always != is_never).then_some(is_always)
    }
}
