//! What WGSL means, held against the same in Rust. `x` and `y` vary, so that neither naga nor the builder can fold them.

use hoiho_draw::shader::{Op, Program, numbers};

fn program(items: &str, body: &str) -> Program {
    let source = format!(
        "{items}\nfn f(x: f32, y: f32) -> f32 {{ let m = i32(x); let n = i32(y); {body} }}
        @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {{ return vec4f(f(uv.x, uv.y), 0, 0, 1); }}"
    );
    hoiho_shader::compile(&source).unwrap_or_else(|fault| panic!("{body}: {fault:?}"))
}

/// The red that it gives, before that is kept between 0 and 1. A pixel is a quarter of u across, and an eighth of v down.
fn run(program: &Program, x: f32, y: f32) -> f32 {
    let mut given = vec![0.0; numbers::PARAMETERS];
    given[numbers::STEPS..][..4].copy_from_slice(&[0.25, 0.0, 0.0, 0.125]);
    given.extend(program.parameters.iter().flat_map(|parameter| &parameter.defaults));
    let mut values = Vec::new();
    for it in &program.instructions {
        values.push(match it.op {
            Op::Number => given[it.value as usize].to_bits(),
            Op::Varying => [x, y][it.value as usize].to_bits(),
            op => op.apply(it.value, it.operands.map(|at| values.get(at as usize).copied().unwrap_or(0))),
        });
    }
    f32::from_bits(values[program.outputs[0] as usize])
}

const PLACES: [f32; 13] = [-7.0, -2.5, -1.5, -1.0, -0.3, 0.0, 0.125, 0.5, 0.9, 1.0, 2.5, 3.0, 6.0];

/// Where Rust gives no number, WGSL leaves the result open.
fn check(items: &str, body: &str, wanted: fn(f32, f32) -> f32) {
    let program = program(items, body);
    for (x, y) in PLACES.into_iter().flat_map(|x| PLACES.map(|y| (x, y))).filter(|(x, y)| wanted(*x, *y).is_finite()) {
        let (found, wanted) = (run(&program, x, y), wanted(x, y));
        assert!((found - wanted).abs() <= 2e-5 * wanted.abs().max(1.0), "{body} at {x}, {y}: {found}, not {wanted}");
    }
}

macro_rules! expressions {
    ($($text:literal => |$x:pat_param, $y:pat_param| $wanted:expr;)*) => {
        $(check("", concat!("return f32(", $text, ");"), |$x, $y| $wanted as f32);)*
    };
}

#[test]
#[allow(clippy::unnecessary_cast, reason = "the macro casts all alike")]
fn functions_of_floats() {
    expressions! {
        "sin(x * 3)" => |x, _| (x * 3.0).sin();
        "cos(x)" => |x, _| x.cos();
        "tan(x)" => |x, _| x.tan();
        "asin(x) + 2 * acos(y)" => |x, y| x.asin() + 2.0 * y.acos();
        "atan(x)" => |x, _| x.atan();
        "atan2(y, x)" => |x, y| y.atan2(x);
        "sinh(x)" => |x, _| x.sinh();
        "cosh(x) + tanh(y * 9)" => |x, y| x.cosh() + (y * 9.0).tanh();
        "asinh(x) + acosh(y)" => |x, y| x.asinh() + y.acosh();
        "atanh(x)" => |x, _| x.atanh();
        "exp(x * y)" => |x, y| (x * y).exp();
        "exp2(x) + log(y)" => |x, y| x.exp2() + y.ln();
        "log2(x * 1000)" => |x, _| (x * 1000.0).log2();
        "pow(abs(x) + 0.01, y)" => |x, y| (x.abs() + 0.01).powf(y);
        "pow(x, 3.0) + pow(abs(y), 2.2)" => |x, y| x.powi(3) + y.abs().powf(2.2);
        "ldexp(x, n)" => |x, y| x * y.trunc().exp2();
        "sqrt(x) + inverseSqrt(y)" => |x, y| x.sqrt() + 1.0 / y.sqrt();
        "round(x) + 10 * ceil(y)" => |x, y| x.round_ties_even() + 10.0 * y.ceil();
        "trunc(x) + 10 * fract(y)" => |x, y| x.trunc() + 10.0 * (y - y.floor());
        "modf(x).fract + 10 * modf(y).whole" => |x, y| x.fract() + 10.0 * y.trunc();
        "x % (abs(y) + 2)" => |x, y| x % (y.abs() + 2.0);
        "sign(x) + 3 * step(x, y)" => |x, y| if x == 0.0 { 0.0 } else { x.signum() } + if x <= y { 3.0 } else { 0.0 };
        "smoothstep(-1.0, 3.0, x)" => |x, _| { let t = ((x + 1.0) / 4.0).clamp(0.0, 1.0); t * t * (3.0 - 2.0 * t) };
        "mix(vec2f(x, 2), vec2f(y, 4), 0.25).x + clamp(x, -1, 2)" => |x, y| 0.75 * x + 0.25 * y + x.clamp(-1.0, 2.0);
        "distance(vec2f(x, y), vec2f(1, 2)) + length(x)" => |x, y| (x - 1.0).hypot(y - 2.0) + x.abs();
        "normalize(vec2f(x, y)).y" => |x, y| y / x.hypot(y);
        "dot(cross(vec3f(x, y, 1), vec3f(2, 3, 4)), vec3f(1, 10, 100))" => |x, y| (4.0 * y - 3.0) + 10.0 * (2.0 - 4.0 * x) + 100.0 * (3.0 * x - 2.0 * y);
        "reflect(vec2f(x, y), vec2f(0, 1)).y + faceForward(vec2f(5), vec2f(x), vec2f(1)).x" => |x, y| -y + if x < 0.0 { 5.0 } else { -5.0 };
        "refract(vec2f(0.6, -0.8), vec2f(0, 1), abs(x)).y" => |x, _| -(1.0 - x * x * 0.36).max(0.0).sqrt();
        "(mat3x2f(1, 2, 3, 4, 5, 6) * vec3f(x, y, 1)).y" => |x, y| 2.0 * x + 4.0 * y + 6.0;
        "(vec2f(x, y) * mat3x2f(1, 2, 3, 4, 5, 6)).z" => |x, y| 5.0 * x + 6.0 * y;
        "(mat2x2f(x, 2, 3, y) * transpose(mat2x2f(1, x, 5, 7)))[1][0]" => |x, _| x * x + 21.0;
        "determinant(mat3x3f(x, 1, 2, 0, y, 3, 4, 0, 1))" => |x, y| x * y + 12.0 - 8.0 * y;
        "dpdx(x * x + y) + 10 * dpdy(x * y) + fwidth(-y)" => |x, _| 0.5 * x + 0.0625 + 1.25 * x + 0.125;
    }
}

#[test]
fn integers_and_truth() {
    expressions! {
        "m / n" => |x, y| (x as i32).checked_div(y as i32).unwrap_or(x as i32);
        "m % n" => |x, y| (x as i32).checked_rem(y as i32).unwrap_or(0);
        "m / 2 + 10 * (n % 4)" => |x, y| x as i32 / 2 + 10 * (y as i32 % 4);
        "u32(m) / u32(n) % 1000" => |x, y| x as i32 as u32 / (y as i32 as u32).max(1) % 1000;
        "(m >> u32(abs(n))) + (n << 3)" => |x, y| (x as i32 >> (y as i32).abs()) + ((y as i32) << 3);
        "u32(m) >> 28" => |x, _| x as i32 as u32 >> 28;
        "u32(x * 1e9)" => |x, _| ((x * 1e9) as u32).min(4_294_967_040);
        "(~m ^ n) & 13 | 2 * 16" => |x, y| (!(x as i32) ^ y as i32) & 13 | 32;
        "countOneBits(m) + sign(n) * 100" => |x, y| (x as i32).count_ones() as i32 + (y as i32).signum() * 100;
        "clamp(m, -2, 2) + 10 * min(-m, n) + 100 * max(m, n)" => |x, y| (x as i32).clamp(-2, 2) + 10 * (-x as i32).min(y as i32) + 100 * x.max(y) as i32;
        "u32(m) < u32(n)" => |x, y| u8::from((x as i32 as u32) < y as i32 as u32);
        "m >= n && x != 0.5 || !(y <= 2)" => |x, y| u8::from(x as i32 >= y as i32 && x != 0.5 || y > 2.0);
        "any(vec2f(x, y) > vec2f(1)) == all(vec2(bool(m), bool(y)))" => |x, y| u8::from((x.max(y) > 1.0) == (x as i32 != 0 && y != 0.0));
        "bitcast<u32>(x) >> 23" => |x, _| x.to_bits() >> 23;
        "array(5, 6, 7)[m]" => |x, _| [5, 6, 7][(x as i32 as u32).min(2) as usize];
    }
}

#[test]
fn branches_loops_and_calls() {
    check("", "if x < 0 { if y < 0 { return 1; } } else if y > 1 { return 2; } return 3;", |x, y| match (x < 0.0, y) {
        (true, ..0.0) => 1.0,
        (false, y) if y > 1.0 => 2.0,
        _ => 3.0,
    });
    let body = "var sum = 0; for (var i = 0; i < 9; i++) { if i == m { continue; } if i > n { break; } sum += i; } return f32(sum);";
    check("", body, |x, y| (0..9).filter(|i| *i != x as i32).take_while(|i| *i <= y as i32).sum::<i32>() as f32);
    let body = "for (var i = 0; i < 5; i++) { for (var j = 0; j < 5; j++) { if j > m { break; } if i * j == n { return f32(i * 9 + j); } } } return -1;";
    check("", body, |x, y| {
        let found = (0..25).map(|at| (at / 5, at % 5)).find(|(i, j)| *j <= x as i32 && i * j == y as i32);
        found.map_or(-1.0, |(i, j)| (i * 9 + j) as f32)
    });
    let body = "var sum = 0; for (var i = 0; i <= clamp(m, 0, 4); i++) { var fresh: i32; fresh += 2; sum += fresh; } return f32(sum);";
    check("", body, |x, _| 2.0 * (x.trunc().clamp(0.0, 4.0) + 1.0));
    let body =
        "var v = x; var i = 0u; loop { v *= 2; continuing { i++; break if v > 5 || i >= min(u32(n), 6); } } return v;";
    check("", body, |x, y| {
        let turns = (y as i32 as u32).clamp(1, 6) as i32;
        (1..turns).map(|turn| x * 2f32.powi(turn)).find(|v| *v > 5.0).unwrap_or(x * 2f32.powi(turns))
    });
    let body = "var v = 0; for (var i = 0; i < 2; i++) { switch m { case 0, 2 { v += 1; } default { if y < 0 { break; } v += 10; } case 3 { continue; } } v += 100; } return f32(v);";
    check("", body, |x, y| match x as i32 {
        0 | 2 => 202.0,
        3 => 0.0,
        _ => [220.0, 200.0][usize::from(y < 0.0)],
    });
}

#[test]
fn a_loop_s_limit_may_be_worked_out() {
    let turns =
        |header: &str| format!("var sum = 0.0; var k = 2; if y > 0 {{ k = 5; }} {header} {{ sum += 1; }} return sum;");
    check("", &turns("for (var i = 0; i < i32(min(x, 4.0)); i++)"), |x, _| x.trunc().clamp(0.0, 4.0));
    check("", &turns("for (var i = 0.0; i < min(x, 4.0); i += 1)"), |x, _| x.ceil().clamp(0.0, 4.0));
    check("", &turns("let r = clamp(m, 0, 4); for (var i = -r; i <= r; i++)"), |x, _| {
        2.0 * x.trunc().clamp(0.0, 4.0) + 1.0
    });
    check("", &turns("for (var i = 0; i < 2 * clamp(m, 0, 4) + 1; i++)"), |x, _| 2.0 * x.trunc().clamp(0.0, 4.0) + 1.0);
    check("", &turns("for (var i = 0; i < max(min(m, 4), 1); i++)"), |x, _| x.trunc().clamp(1.0, 4.0));
    check("", &turns("for (var i = 0; i < i32(min(u32(m), 4u)); i++)"), |x, _| (x as i32 as u32).min(4) as f32);
    check("", &turns("for (var i = clamp(m, 0, 4); i > 0; i--)"), |x, _| x.trunc().clamp(0.0, 4.0));
    check("", &turns("for (var i = 0; i < k; i++)"), |_, y| if y > 0.0 { 5.0 } else { 2.0 });
}

#[test]
fn the_ends_of_a_range_are_exact() {
    check("", "return pow(max(x, 0), 0.02);", |x, _| x.max(0.0).powf(0.02));
    check("", "return mix(1e10, x, step(-99, y));", |x, _| x);
}

#[test]
fn variables_of_every_shape() {
    let items = "struct Pair { a: f32, list: array<vec2f, 3> } var<private> calls = 1.0;
        const TABLE = array(vec2f(1, 2), vec2f(3, 4), vec2f(5, 6)); override gain = 2.0; override twice = gain * 2;
        fn bump(pair: ptr<function, Pair>, at: i32) { if at < 0 { return; } (*pair).list[at].y += twice; calls += 1; }";
    let body = "var pair = Pair(x, TABLE); bump(&pair, m); if y > 0 { bump(&pair, 1); } return pair.a + 10 * pair.list[1][n & 1] + 1000 * calls;";
    check(items, body, |x, y| {
        let bumps = f32::from(u8::from(x as i32 == 1) + u8::from(y > 0.0));
        let calls = 1.0 + f32::from(u8::from(x as i32 >= 0) + u8::from(y > 0.0));
        x + 10.0 * if y as i32 & 1 == 1 { 4.0 + 4.0 * bumps } else { 3.0 } + 1000.0 * calls
    });
    assert_eq!(Vec::from_iter(program(items, body).parameters.iter().map(|it| it.name.as_str())), ["gain"]);
}

#[test]
fn a_shader_may_have_its_own_of_any_name_that_is_given() {
    check(
        "fn noise(x: f32) -> f32 { return x; } const time = 2.0; fn random() -> f32 { return 1; }",
        "return noise(x) * time + random();",
        |x, _| x * 2.0 + 1.0,
    );
    check("override mix = 2.0; override noise_amount = 1.0; // no noise", "return x * mix;", |x, _| x * 2.0);
}

#[test]
fn random_is_even_and_noise_is_smooth() {
    let (random, noise) = (program("", "return random(vec2f(x, y));"), program("", "return noise(vec2f(x, y));"));
    let mut tenths = [0; 10];
    for (x, y) in (-50..50).flat_map(|x| (-50..50).map(move |y| (x as f32, y as f32))) {
        tenths[(run(&random, x, y) * 10.0) as usize] += 1;
        assert!((run(&noise, x / 20.0, y / 20.0) - run(&noise, (x + 1.0) / 20.0, y / 20.0)).abs() < 0.08);
    }
    assert!(tenths.iter().all(|count| (900..1100).contains(count)), "{tenths:?}");
}
