//! The operations of a shader, and exactly what each gives.
//!
//! They need only arithmetic that IEEE 754 fixes, and never fuse a multiply with an add, so every processor agrees.

macro_rules! ops {
    ($($(#[$doc:meta])* $name:ident($operands:literal))*) => {
        /// One operation. A value is the bits of a float or an integer, or a mask: all ones for true, and zero for false.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        pub enum Op { $($(#[$doc])* $name,)* }

        impl Op {
            /// Each, with its name.
            pub const ALL: &[(Self, &str)] = &[$((Self::$name, stringify!($name)),)*];

            /// How many operands it takes.
            #[inline]
            pub fn operands(self) -> usize {
                const COUNTS: &[u8] = &[$($operands,)*];
                COUNTS[self as usize].into()
            }
        }
    };
}

ops! {
    /// The instruction's `value`.
    Constant(0)
    /// The shading's number at `value`.
    Number(0)
    /// The [`Varying`](super::Varying) that `value` names.
    Varying(0)
    /// The premultiplied texel at a point from 0 to 1, of the texture and in the way that `value` holds.
    Sample(2)
    /// The byte of a texel that begins at bit `value`, from 0 to 1.
    Channel(1)
    /// The same, divided by the texel's opacity.
    StraightChannel(1)
    Add(2)
    Subtract(2)
    Multiply(2)
    MultiplyAdd(3)
    Divide(2)
    SquareRoot(1)
    /// The second operand, if either is not a number.
    Min(2)
    /// The second operand, if either is not a number.
    Max(2)
    Clamp(3)
    Floor(1)
    /// The sine of this many whole turns.
    SineOfTurns(1)
    Less(2)
    LessOrEqual(2)
    Equal(2)
    /// Towards zero, and as far as an `i32` reaches.
    ToInteger(1)
    FromInteger(1)
    And(2)
    Or(2)
    Xor(2)
    /// The second operand where the first is true, and otherwise the third.
    Select(3)
    IntegerAdd(2)
    IntegerSubtract(2)
    IntegerMultiply(2)
    /// Signed.
    IntegerLess(2)
    IntegerEqual(2)
    /// Dividing by zero changes nothing.
    UnsignedDivide(2)
    ShiftLeft(2)
    /// Unsigned.
    ShiftRight(2)
}

/// For a quarter turn either way, the sine of `t` turns is `t` times this polynomial in `t * t`, highest power first.
pub const SINE: [f32; 5] = [39.536_705, -76.549_78, 81.601_01, -41.341_656, std::f32::consts::TAU];

impl Op {
    /// Adding and subtracting this rounds any float of a lesser size to a whole number.
    pub const ROUNDER: f32 = 8_388_608.0;
    /// The floats that [`ToInteger`](Self::ToInteger) keeps within.
    pub const INTEGERS: [f32; 2] = [-2_147_483_648.0, 2_147_483_520.0];

    /// What it gives for an instruction's `value` and operands. One that reads anything else gives `value`.
    #[inline]
    pub fn apply(self, value: u32, [a, b, c]: [u32; 3]) -> u32 {
        let (x, y, z) = (f32::from_bits(a), f32::from_bits(b), f32::from_bits(c));
        let mask = |is_true: bool| u32::from(is_true).wrapping_neg();
        let byte = || ((a >> (value % 32)) & 255) as f32;
        match self {
            Self::Constant | Self::Number | Self::Varying | Self::Sample => value,
            Self::Channel => (byte() * (1.0 / 255.0)).to_bits(),
            Self::StraightChannel => (byte() / max((a >> 24) as f32, 1.0)).to_bits(),
            Self::Add => (x + y).to_bits(),
            Self::Subtract => (x - y).to_bits(),
            Self::Multiply => (x * y).to_bits(),
            Self::MultiplyAdd => (x * y + z).to_bits(),
            Self::Divide => (x / y).to_bits(),
            Self::SquareRoot => x.sqrt().to_bits(),
            Self::Min => min(x, y).to_bits(),
            Self::Max => max(x, y).to_bits(),
            Self::Clamp => min(max(x, y), z).to_bits(),
            Self::Floor => x.floor().to_bits(),
            Self::SineOfTurns => sine_of_turns(x).to_bits(),
            Self::Less => mask(x < y),
            Self::LessOrEqual => mask(x <= y),
            Self::Equal => mask(x == y),
            Self::ToInteger => min(max(x, Self::INTEGERS[0]), Self::INTEGERS[1]) as i32 as u32,
            Self::FromInteger => (a as i32 as f32).to_bits(),
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
            Self::Select => a & b | !a & c,
            Self::IntegerAdd => a.wrapping_add(b),
            Self::IntegerSubtract => a.wrapping_sub(b),
            Self::IntegerMultiply => a.wrapping_mul(b),
            Self::IntegerLess => mask((a as i32) < b as i32),
            Self::IntegerEqual => mask(a == b),
            Self::UnsignedDivide => a / b.max(1),
            Self::ShiftLeft => a << (b % 32),
            Self::ShiftRight => a >> (b % 32),
        }
    }
}

#[inline]
fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
fn sine_of_turns(turns: f32) -> f32 {
    let within_half = turns - (turns + 0.5).floor();
    let within_quarter = max(min(within_half, 0.5 - within_half), -0.5 - within_half);
    let square = within_quarter * within_quarter;
    SINE[1..].iter().fold(SINE[0], |sum, factor| sum * square + factor) * within_quarter
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_right_to_a_millionth() {
        for turns in (-3000..3000).map(|step| step as f32 / 1024.0) {
            let error = f64::from(sine_of_turns(turns)) - (f64::from(turns) * std::f64::consts::TAU).sin();
            assert!(error.abs() < 1e-6, "{turns}: {error}");
        }
    }
}
