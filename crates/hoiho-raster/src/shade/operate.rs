//! A shader's operations on vectors. Each gives the bits that [`Op::apply`] does.

use hoiho_draw::shader::{Op, Reading, SINE, Shading};

use super::fetch;
use super::plan::Step;
use crate::bitmap::LINE;
use crate::rows::Lines;
use crate::scene::Scene;
use crate::simd::{Floats, apart, inlined};

#[inline(always)]
pub fn run<S: Floats>(simd: S, step: &Step, memory: &mut [u32], count: usize, scene: Scene<'_>, shading: &Shading) {
    let (Step { op, value, from, to }, bits) = (*step, memory[step.from[1].start] % 32);
    let lines = Lines::new(memory, from, to, count);
    macro_rules! each {
        (|$($operand:ident),*| $result:expr) => {
            lines.each(simd, inlined!(|[$($operand,)* ..]: [S::Vector; 4]| $result))
        };
    }
    let byte = inlined!(|texels| simd.floats_of(simd.and(simd.lanes_right(texels, value % 32), simd.splat(255))));
    match op {
        Op::Sample => {
            let reading = Reading::of(value);
            let input = &shading.inputs[usize::from(reading.texture)];
            // Apart, so that the short loops here keep their registers.
            apart!(simd, fetch::sample(simd, lines, scene, input, reading));
        }
        Op::Channel => each!(|a| simd.multiply(byte(a), simd.number(1.0 / 255.0))),
        Op::StraightChannel => {
            each!(|a| simd.divide(byte(a), simd.max(simd.floats_of(simd.lanes_right(a, 24)), simd.number(1.0))));
        }
        Op::Add => each!(|a, b| simd.add(a, b)),
        Op::Subtract => each!(|a, b| simd.subtract(a, b)),
        Op::Multiply => each!(|a, b| simd.multiply(a, b)),
        Op::MultiplyAdd => each!(|a, b, c| simd.add(simd.multiply(a, b), c)),
        Op::Divide => each!(|a, b| simd.divide(a, b)),
        Op::SquareRoot => each!(|a| simd.square_root(a)),
        Op::Min => each!(|a, b| simd.min(a, b)),
        Op::Max => each!(|a, b| simd.max(a, b)),
        Op::Clamp => each!(|a, b, c| simd.min(simd.max(a, b), c)),
        Op::Floor => each!(|a| simd.floor(a)),
        Op::SineOfTurns => each!(|a| sine_of_turns(simd, a)),
        Op::Less => each!(|a, b| simd.less(a, b)),
        Op::LessOrEqual => each!(|a, b| simd.less_or_equal(a, b)),
        Op::Equal => each!(|a, b| simd.and(simd.less_or_equal(a, b), simd.less_or_equal(b, a))),
        Op::ToInteger => each!(|a| simd.integers_of(simd.clamp(a, Op::INTEGERS[0], Op::INTEGERS[1]))),
        Op::FromInteger => each!(|a| simd.floats_of(a)),
        Op::And => each!(|a, b| simd.and(a, b)),
        Op::Or => each!(|a, b| simd.or(a, b)),
        Op::Xor => each!(|a, b| simd.or(simd.and_not(a, b), simd.and_not(b, a))),
        Op::Select => each!(|a, b, c| simd.select(a, b, c)),
        Op::IntegerAdd => each!(|a, b| simd.add_lanes(a, b)),
        Op::IntegerSubtract => each!(|a, b| simd.subtract_lanes(a, b)),
        Op::IntegerMultiply => each!(|a, b| simd.multiply_lanes(a, b)),
        Op::IntegerLess => each!(|a, b| simd.less_lanes(a, b)),
        Op::IntegerEqual => each!(|a, b| simd.equal_lanes(a, b)),
        Op::ShiftLeft if from[1].step == 0 => each!(|a| simd.lanes_left(a, bits)),
        Op::ShiftRight if from[1].step == 0 => each!(|a| simd.lanes_right(a, bits)),
        _ => lane_by_lane(step, memory, count),
    }
}

/// For what few processors have an instruction.
#[inline(never)]
fn lane_by_lane(step: &Step, memory: &mut [u32], lines: usize) {
    for lane in 0..lines * LINE {
        let operand = |at: usize| memory[step.from[at].start + lane / LINE * step.from[at].step + lane % LINE];
        memory[step.to + lane] = step.op.apply(step.value, [operand(0), operand(1), operand(2)]);
    }
}

#[inline(always)]
fn sine_of_turns<S: Floats>(simd: S, turns: S::Vector) -> S::Vector {
    let within_half = simd.subtract(turns, simd.floor(simd.add(turns, simd.number(0.5))));
    let mirrored = inlined!(|end: f32| simd.subtract(simd.number(end), within_half));
    let within_quarter = simd.max(simd.min(within_half, mirrored(0.5)), mirrored(-0.5));
    let (square, mut sum) = (simd.multiply(within_quarter, within_quarter), simd.number(SINE[0]));
    for factor in &SINE[1..] {
        sum = simd.add(simd.multiply(sum, square), simd.number(*factor));
    }
    simd.multiply(sum, within_quarter)
}

/// Makes pixels of red, green, blue and opacity.
#[inline(always)]
pub fn pixels_of<S: Floats>(simd: S, [red, green, blue, alpha]: [S::Vector; 4]) -> S::Vector {
    // The rounded byte ends up in the low bits. Moved up, it pushes out the rounder's own, which are those of its exponent.
    let byte = inlined!(|channel| {
        simd.add(simd.multiply(simd.clamp(channel, 0.0, 1.0), simd.number(255.0)), simd.number(Op::ROUNDER))
    });
    let upper = simd.or(simd.lanes_left(byte(alpha), 24), simd.lanes_left(byte(red), 16));
    simd.or(upper, simd.or(simd.lanes_left(byte(green), 8), simd.and(byte(blue), simd.splat(255))))
}
