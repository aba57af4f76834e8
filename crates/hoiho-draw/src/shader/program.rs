//! A compiled shader, and the text in which a release carries it.

use std::fmt;

use super::Op;

/// Where a shading's numbers lie.
pub mod numbers {
    /// The world clock, in seconds.
    pub const TIME: usize = 0;
    /// The source's width and height, in logical pixels.
    pub const SOURCE_SIZE: usize = 1;
    /// What one pixel to the right adds to u and to v, and then one pixel down.
    pub const STEPS: usize = 3;
    /// Each texture's width and height, in texels.
    pub const DIMENSIONS: usize = 7;
    /// The shader's own.
    pub const PARAMETERS: usize = DIMENSIONS + 2 * super::Program::MOST_TEXTURES;
}

/// What differs from pixel to pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Varying {
    U,
    V,
    /// Of the pixel's centre on the surface.
    X,
    Y,
    /// Of a mesh's vertices, premultiplied. A quad is white.
    Red,
    Green,
    Blue,
    Alpha,
}

impl Varying {
    /// How many there are.
    pub const COUNT: usize = 8;
}

/// How an [`Op::Sample`] reads. What it leaves open is up to the texture's [`Input`](super::Input).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Reading {
    pub texture: u8,
    pub is_linear: Option<bool>,
    pub repeats: bool,
}

impl Reading {
    /// A point on the line between two texels takes the later one, though rounding has left it this far short.
    pub const BIAS: f32 = 1.0 / 1024.0;

    /// As an instruction's `value`.
    pub fn to_value(self) -> u32 {
        let filter = self.is_linear.map_or(0, |is_linear| 1 + u8::from(is_linear));
        u32::from_le_bytes([self.texture, filter, self.repeats.into(), 0])
    }

    /// The reverse.
    #[inline]
    pub fn of(value: u32) -> Self {
        let [texture, filter, repeats, _] = value.to_le_bytes();
        Self { texture, is_linear: (filter > 0).then_some(filter == 2), repeats: repeats > 0 }
    }
}

/// One step of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Instruction {
    pub op: Op,
    pub value: u32,
    /// The indices of earlier instructions. Those that the operation does not take are 0.
    pub operands: [u32; 3],
}

/// Numbers that a game sets by name.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Parameter {
    pub name: String,
    /// From one to four.
    pub defaults: Vec<f32>,
}

/// A shader, ready for either renderer.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Program {
    pub instructions: Vec<Instruction>,
    /// The instructions that give premultiplied red, green, blue and opacity. Each is then kept between 0 and 1.
    pub outputs: [u32; 4],
    /// Their numbers follow each other from [`numbers::PARAMETERS`] on.
    pub parameters: Vec<Parameter>,
    /// The names of the textures after the source.
    pub textures: Vec<String>,
}

impl Program {
    /// The source included.
    pub const MOST_TEXTURES: usize = 5;
    /// Each of up to four numbers.
    pub const MOST_PARAMETERS: usize = 16;

    /// How many numbers a shading gives it.
    pub fn number_count(&self) -> usize {
        numbers::PARAMETERS + self.parameters.iter().map(|parameter| parameter.defaults.len()).sum::<usize>()
    }

    /// Whether every pixel that it gives is opaque.
    #[inline]
    pub fn is_opaque(&self) -> bool {
        let alpha = self.instructions[self.outputs[3] as usize];
        alpha.op == Op::Constant && f32::from_bits(alpha.value) >= 1.0
    }

    /// Reads what `Display` wrote in the same build. That is no file of a user's, so it has no errors to word.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut program = Self::default();
        for mut words in text.lines().map(str::split_whitespace) {
            let kind = words.next()?;
            let name = if matches!(kind, "parameter" | "texture") { words.next()? } else { "" }.to_owned();
            let values: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
            match kind {
                "parameter" => {
                    program
                        .parameters
                        .push(Parameter { name, defaults: values.into_iter().map(f32::from_bits).collect() });
                }
                "texture" => program.textures.push(name),
                "outputs" => program.outputs = values.try_into().ok()?,
                _ => {
                    let (op, _) = *Op::ALL.iter().find(|(_, name)| *name == kind)?;
                    let operands = [1, 2, 3].map(|at| values.get(at).copied().unwrap_or(0));
                    program.instructions.push(Instruction { op, value: *values.first()?, operands });
                }
            }
        }
        Some(program)
    }
}

impl fmt::Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |start: fmt::Arguments<'_>, values: &[u32]| {
            formatter.write_fmt(start)?;
            values.iter().try_for_each(|value| write!(formatter, " {value}"))?;
            writeln!(formatter)
        };
        for Parameter { name, defaults } in &self.parameters {
            line(format_args!("parameter {name}"), &Vec::from_iter(defaults.iter().map(|value| value.to_bits())))?;
        }
        self.textures.iter().try_for_each(|name| line(format_args!("texture {name}"), &[]))?;
        for Instruction { op, value, operands } in &self.instructions {
            line(format_args!("{op:?} {value}"), &operands[..op.operands()])?;
        }
        line(format_args!("outputs"), &self.outputs)
    }
}
