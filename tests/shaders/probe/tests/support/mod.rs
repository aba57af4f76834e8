//! Seeded random shaders.

use hoiho::Random;

/// Each `_` is a float. None makes much of a small error, as a division or a power of what is near zero would.
const FORMS: [&str; 26] = [
    "(_ + _)",
    "(_ - _)",
    "(_ * sin(_))",
    "(_ / (abs(_) + 1))",
    "cos(_ * 3)",
    "min(_, _)",
    "max(_, _)",
    "clamp(_, -0.5, 0.8)",
    "mix(_, _, saturate(_))",
    "smoothstep(-1.0, 1.0, _)",
    "sqrt(abs(_) + 0.1)",
    "exp(-abs(_))",
    "log(abs(_) + 1)",
    "pow(saturate(_) + 0.1, 1.7)",
    "atan2(_, abs(_) + 0.5)",
    "tanh(_)",
    "length(vec3f(_, _, 0.3))",
    "dot(normalize(vec2f(_, 1)), vec2f(_, _))",
    "(mat2x2f(0.5, sin(_), -0.3, 0.4) * vec2f(_, _)).y",
    "select(_, _, cell.x > cell.y)",
    "(f32((cell.x * 7 - cell.y) % 5) * 0.2 * _)",
    "(f32(u32(cell.x - 9) >> u32(27 + cell.y % 4)) * 0.03 + _)",
    "array(_, _, _)[(cell.x + cell.y) / 5 % 3]",
    "noise(vec2f(_, _))",
    "(random(vec2f(cell)) * _)",
    "textureSample(source, nearest, (vec2f(cell.yx) + 0.5) / source_size).g",
];

fn expression(random: &mut Random, depth: u32) -> String {
    if depth == 0 {
        let number = format!("(uv.x * {:.2} + {:.2})", random.range(-2.0..2.0), random.range(-1.0..1.0));
        return ["uv.x", "uv.y", "a", "b", "c", &number][random.range(0..6usize)].to_owned();
    }
    let mut parts = FORMS[random.range(0..FORMS.len())].split('_').peekable();
    let mut text = String::new();
    while let Some(part) = parts.next() {
        text += part;
        match parts.peek() {
            Some(_) if part.ends_with(char::is_alphabetic) => text.push('_'),
            Some(_) => {
                let depth = random.range(0..depth);
                text += &expression(random, depth);
            }
            None => {}
        }
    }
    text
}

fn statements(random: &mut Random, depth: u32, in_loop: bool) -> String {
    let statement = |_| {
        let (variable, value) = (["a", "b", "c"][random.range(0..3usize)], expression(random, 3));
        let test = format!("(cell.x * {} + cell.y) % 7 < 3", random.range(0..4));
        match random.range(0..if depth == 0 { 3 } else { 6 }) {
            0 if in_loop => format!("if {test} {{ {}; }}\n", ["break", "continue"][random.range(0..2usize)]),
            0..3 => format!("{variable} = sin({value});\n"),
            3 => format!(
                "if {test} {{\n{}}} else {{\n{}}}\n",
                statements(random, depth - 1, in_loop),
                statements(random, depth - 1, in_loop)
            ),
            4 => {
                format!("for (var i = 0; i < min(cell.y % 4, 2); i++) {{\n{}}}\n", statements(random, depth - 1, true))
            }
            _ => format!("if {test} && cell.y > 30 {{ return vec4f(0.5, {value}, a, 1); }}\n"),
        }
    };
    (0..3).map(statement).collect()
}

pub fn random_shader(seed: u64) -> String {
    format!(
        "@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {{
        let cell = vec2i(uv * source_size); var a = uv.x; var b = uv.y; var c = color_at(uv).b;
        {}return vec4f(vec3f(a, b, c) * 0.5 + 0.5, 0.8 + 0.2 * a); }}",
        statements(&mut Random::new(seed), 2, false)
    )
}
