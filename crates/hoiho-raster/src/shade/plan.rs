//! Fits a program to one set of numbers.
//!
//! What is the same for every pixel is worked out once. A branch that the numbers decide is dropped, with all that only
//! it needed, so a look that a sprite does not use costs it nothing.

use hoiho_draw::shader::{Instruction, Op, Program, Varying};

use crate::bitmap::LINE;
use crate::rows::Place;

/// Pixels in a batch. A dozen registers of this length and the rows in hand fit a first-level cache.
pub const BATCH: usize = 320;
/// A vector may start at a batch's last pixel.
const REGISTER: usize = BATCH + LINE;
/// The register of the finished pixels.
pub const PIXELS: usize = 0;

#[derive(Clone, Copy)]
pub struct Step {
    pub op: Op,
    pub value: u32,
    pub from: [Place; 4],
    pub to: usize,
}

/// Lanes that begin on a cache line.
#[derive(Default)]
pub struct Memory(Vec<u32>);

impl Memory {
    #[inline(always)]
    pub fn lanes(&mut self) -> &mut [u32] {
        let start = self.0.as_ptr().addr().wrapping_neg() / size_of::<u32>() % LINE;
        &mut self.0[start..]
    }
}

#[derive(Default)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// Those that are used, each with its register.
    pub varyings: Vec<(usize, usize)>,
    pub outputs: [Place; 4],
    pub memory: Memory,
    /// By instruction.
    values: Vec<Value>,
    length: usize,
    free: Vec<usize>,
    /// Where the uniform values go.
    splats: Vec<(usize, u32)>,
}

#[derive(Clone, Copy)]
struct Value {
    /// The instruction that gives it: its own, or one that it always selects.
    from: u32,
    uniform: Option<u32>,
    place: Option<Place>,
}

impl Plan {
    #[inline(never)]
    pub fn make(&mut self, program: &Program, numbers: &[f32]) {
        self.find_uniforms(program, numbers);
        self.steps.clear();
        self.varyings.clear();
        self.free.clear();
        self.splats.clear();
        self.length = REGISTER;
        // From the end, a value needs a register from its last use, which is met first, back to where it is made.
        self.outputs = program.outputs.map(|output| self.place_of(output));
        for (index, &Instruction { op, value, operands }) in program.instructions.iter().enumerate().rev() {
            let Value { uniform: None, place: Some(Place { start: to, .. }), .. } = self.values[index] else {
                continue;
            };
            if op == Op::Varying {
                self.varyings.push((value as usize, to));
                continue;
            }
            self.free.push(to);
            let mut from = [Place::default(); 4];
            for (place, operand) in from.iter_mut().zip(&operands[..op.operands()]) {
                *place = self.place_of(*operand);
            }
            self.steps.push(Step { op, value, from, to });
        }
        self.steps.reverse();
        // Bounds are checked as though every operand were a whole register.
        self.memory.0.resize(self.memory.0.len().max(self.length + REGISTER + LINE), 0);
        let lanes = self.memory.lanes();
        self.splats.iter().for_each(|&(at, bits)| lanes[at..at + LINE].fill(bits));
    }

    /// Whether each pixel is just the colour between the vertices.
    pub fn only_passes_colors(&self) -> bool {
        let is_passed = |(varying, output): (usize, Place)| self.varyings.contains(&(varying, output.start));
        self.steps.is_empty() && (Varying::Red as usize..).zip(self.outputs).all(is_passed)
    }

    fn find_uniforms(&mut self, program: &Program, numbers: &[f32]) {
        self.values.clear();
        for (index, &Instruction { op, value, operands }) in (0..).zip(&program.instructions) {
            let uniform =
                |at: usize| if at < op.operands() { self.values[operands[at] as usize].uniform } else { Some(0) };
            let own = |uniform| Value { from: index, uniform, place: None };
            self.values.push(match (op, uniform(0), uniform(1), uniform(2)) {
                (Op::Number, ..) => own(Some(numbers[value as usize].to_bits())),
                (Op::Varying | Op::Sample, ..) => own(None),
                (Op::Select, Some(mask), ..) => self.values[operands[if mask == 0 { 2 } else { 1 }] as usize],
                (_, Some(a), Some(b), Some(c)) => own(Some(op.apply(value, [a, b, c]))),
                _ => own(None),
            });
        }
    }

    fn place_of(&mut self, instruction: u32) -> Place {
        let from = self.values[instruction as usize].from as usize;
        let Value { uniform, place, .. } = &mut self.values[from];
        *place.get_or_insert_with(|| {
            let mut take = |lanes: usize| {
                self.length += lanes;
                self.length - lanes
            };
            let Some(bits) = *uniform else {
                return Place { start: self.free.pop().unwrap_or_else(|| take(REGISTER)), step: LINE };
            };
            let start = take(LINE);
            self.splats.push((start, bits));
            Place { start, step: 0 }
        })
    }
}
