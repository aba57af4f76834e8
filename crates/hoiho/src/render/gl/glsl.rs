//! Writes a program as a fragment shader that GL 3.3, GLES 3 and WebGL2 all take.

use std::fmt::Write;

use hoiho_draw::shader::{Input, Instruction, Op, Program, Reading, SINE};

/// The vectors of `numbers` that describe each input. The shading's own numbers follow those of all inputs.
const VECTORS_OF_AN_INPUT: usize = 4;
const FIRST_NUMBER: usize = 4 * VECTORS_OF_AN_INPUT * Program::MOST_TEXTURES;

/// Textures are read texel by texel and rounded as on the CPU, so a neighbour in the atlas never shows.
const READING: &str = "
in vec2 point;
in vec4 shade;
flat in vec4 tint;
out vec4 color;
vec4 texel(highp sampler2D image, int at, vec2 place) {
    ivec4 kept = ivec4(numbers[at + 1]), axes = ivec4(numbers[at + 2]);
    ivec2 wanted = clamp(ivec2(place), ivec2(0), ivec2(numbers[at].xy) - 1) - kept.xy;
    ivec2 stored = max(min(wanted, kept.zw - 1), 0);
    vec4 found = texelFetch(image, ivec2(numbers[at].zw) + stored.x * axes.xy + stored.y * axes.zw, 0);
    return wanted == stored ? found * numbers[at + 3].y : vec4(0.0);
}
vec4 nearest(highp sampler2D image, int at, vec2 uv, bool repeats) {
    vec2 size = numbers[at].xy;
    return texel(image, at, repeats ? fract(uv + BIAS / size) * size : clamp(uv * size + BIAS, vec2(0.0), size));
}
vec4 between(vec4 from, vec4 to, float share) {
    return floor(mix(from, to, share) * 255.0 + 0.501) / 255.0;
}
vec4 linear(highp sampler2D image, int at, vec2 uv, bool repeats) {
    vec2 size = numbers[at].xy, place = clamp((repeats ? fract(uv) : uv) * size + 0.5, vec2(0.0), size + 0.5);
    vec2 far = floor(place), near = far - 1.0, share = place - far;
    if (repeats) {
        near += size * step(near, vec2(-0.5));
        far -= size * step(size, far);
    }
    vec4 upper = between(texel(image, at, near), texel(image, at, vec2(far.x, near.y)), share.x);
    vec4 lower = between(texel(image, at, vec2(near.x, far.y)), texel(image, at, far), share.x);
    return between(upper, lower, share.y);
}
vec4 usual(highp sampler2D image, int at, vec2 uv, bool repeats) {
    if (numbers[at + 3].x > 0.0) return linear(image, at, uv, repeats);
    return nearest(image, at, uv, repeats);
}
float sine(float turns) {
    float t = turns - floor(turns + 0.5);
    t = max(min(t, 0.5 - t), -0.5 - t);
    float s = t * t;
    return ((((SINE0 * s + SINE1) * s + SINE2) * s + SINE3) * s + SINE4) * t;
}
";

/// What [`READING`] must know of an input, whose source begins at this texel of its image.
pub fn describe(input: &Input, corner: Option<[u16; 2]>) -> [f32; 4 * VECTORS_OF_AN_INPUT] {
    let Input { size, kept, origin, axes, is_linear, .. } = *input;
    let [x, y] = [0, 1].map(|axis| origin[axis] + corner.unwrap_or_default()[axis]);
    let [a, b, c, d, e, f, g, h] =
        [size[0].max(1), size[1].max(1), x, y, kept.x, kept.y, kept.width, kept.height].map(f32::from);
    let [i, j, k, l] = [axes[0][0], axes[0][1], axes[1][0], axes[1][1]].map(f32::from);
    let [m, n] = [is_linear, corner.is_some() && !input.is_empty()].map(|flag| u8::from(flag).into());
    [a, b, c, d, e, f, g, h, i, j, k, l, m, n, 0.0, 0.0]
}

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Float,
    Bits,
    Texel,
}

/// All of it but the version.
pub fn fragment_shader(program: &Program) -> String {
    let vectors = (FIRST_NUMBER + program.number_count()).div_ceil(4);
    let mut text = format!("\nuniform vec4 numbers[{vectors}];\nconst float BIAS = {:?};\n", Reading::BIAS);
    // Mali's drivers refuse an array's constructor.
    (0..).zip(SINE).for_each(|(index, factor)| _ = writeln!(text, "const float SINE{index} = {factor:?};"));
    (0..=program.textures.len()).for_each(|slot| _ = writeln!(text, "uniform highp sampler2D image{slot};"));
    text += READING;
    text += "void main() {\n";
    let mut types = Vec::new();
    for (index, instruction) in program.instructions.iter().enumerate() {
        let (kind, formula) = formula(program, &types, instruction);
        types.push(kind);
        if instruction.op != Op::Constant {
            _ = writeln!(text, "    {} v{index} = {formula};", ["float", "uint", "vec4"][kind as usize]);
        }
    }
    let outputs = program.outputs.map(|output| operand(program, &types, output, Type::Float)).join(", ");
    text + &format!("    color = clamp(vec4({outputs}), 0.0, 1.0) * tint;\n}}\n")
}

fn operand(program: &Program, types: &[Type], index: u32, wanted: Type) -> String {
    let Instruction { op, value, .. } = program.instructions[index as usize];
    match (op, types[index as usize], wanted) {
        (Op::Constant, _, Type::Bits) => format!("{value}u"),
        (Op::Constant, ..) if value == 0 || f32::from_bits(value).is_normal() => {
            format!("({:?})", f32::from_bits(value))
        }
        (Op::Constant, ..) => format!("uintBitsToFloat({value}u)"),
        (_, Type::Bits, Type::Float) => format!("uintBitsToFloat(v{index})"),
        (_, Type::Float, Type::Bits) => format!("floatBitsToUint(v{index})"),
        _ => format!("v{index}"),
    }
}

fn formula(program: &Program, types: &[Type], &Instruction { op, value, operands }: &Instruction) -> (Type, String) {
    use Type::{Bits, Float, Texel};
    let all = |kind| {
        [0, 1, 2].map(|at| if at < op.operands() { operand(program, types, operands[at], kind) } else { String::new() })
    };
    let ([x, y, z], [a, b, c]) = (all(Float), all(Bits));
    let mask = |test: String| (Bits, format!("{test} ? 4294967295u : 0u"));
    let channel = || ["b", "g", "r", "a"][value as usize / 8 % 4];
    match op {
        Op::Constant => (Bits, String::new()),
        Op::Number => (Float, format!("numbers[{}][{}]", (FIRST_NUMBER + value as usize) / 4, value % 4)),
        Op::Varying => {
            let names =
                ["point.x", "point.y", "gl_FragCoord.x", "gl_FragCoord.y", "shade.r", "shade.g", "shade.b", "shade.a"];
            (Float, names[value as usize].to_owned())
        }
        Op::Sample => {
            let Reading { texture, is_linear, repeats } = Reading::of(value);
            let (function, at) =
                (is_linear.map_or("usual", |it| if it { "linear" } else { "nearest" }), usize::from(texture));
            (Texel, format!("{function}(image{texture}, {}, vec2({x}, {y}), {repeats})", at * VECTORS_OF_AN_INPUT))
        }
        Op::Channel => (Float, format!("{x}.{}", channel())),
        Op::StraightChannel => (Float, format!("{x}.{} / max({x}.a, 1.0 / 255.0)", channel())),
        Op::Add => (Float, format!("{x} + {y}")),
        Op::Subtract => (Float, format!("{x} - {y}")),
        Op::Multiply => (Float, format!("{x} * {y}")),
        Op::MultiplyAdd => (Float, format!("{x} * {y} + {z}")),
        Op::Divide => (Float, format!("{x} / {y}")),
        Op::SquareRoot => (Float, format!("sqrt({x})")),
        Op::Min => (Float, format!("min({x}, {y})")),
        Op::Max => (Float, format!("max({x}, {y})")),
        Op::Clamp => (Float, format!("min(max({x}, {y}), {z})")),
        Op::Floor => (Float, format!("floor({x})")),
        Op::SineOfTurns => (Float, format!("sine({x})")),
        Op::Less => mask(format!("{x} < {y}")),
        Op::LessOrEqual => mask(format!("{x} <= {y}")),
        Op::Equal => mask(format!("{x} == {y}")),
        Op::ToInteger => (Bits, format!("uint(int(clamp({x}, {:?}, {:?})))", Op::INTEGERS[0], Op::INTEGERS[1])),
        Op::FromInteger => (Float, format!("float(int({a}))")),
        Op::And => (Bits, format!("{a} & {b}")),
        Op::Or => (Bits, format!("{a} | {b}")),
        Op::Xor => (Bits, format!("{a} ^ {b}")),
        // An integer must not pass through a float, which a card may flush to zero.
        Op::Select if operands[1..].iter().all(|at| types[*at as usize] == Float) => {
            (Float, format!("{a} != 0u ? {y} : {z}"))
        }
        Op::Select => (Bits, format!("{a} != 0u ? {b} : {c}")),
        Op::IntegerAdd => (Bits, format!("{a} + {b}")),
        Op::IntegerSubtract => (Bits, format!("{a} - {b}")),
        Op::IntegerMultiply => (Bits, format!("{a} * {b}")),
        Op::IntegerLess => mask(format!("int({a}) < int({b})")),
        Op::IntegerEqual => mask(format!("{a} == {b}")),
        Op::UnsignedDivide => (Bits, format!("{a} / max({b}, 1u)")),
        Op::ShiftLeft => (Bits, format!("{a} << ({b} & 31u)")),
        Op::ShiftRight => (Bits, format!("{a} >> ({b} & 31u)")),
    }
}
