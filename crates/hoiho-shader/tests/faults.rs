//! What is refused, where, and in which words.

use hoiho_shader::compile;

const MAIN: &str = "@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {";

/// `items` are on line 1, and the body on line 3.
fn shader(items: &str, body: &str) -> String {
    format!("{items}\n{MAIN}\n{body}\nreturn vec4f(uv, 0, 1);\n}}\n")
}

#[track_caller]
fn assert_refused(source: &str, line: usize, words: &str) {
    let fault = compile(source).map(|program| program.instructions.len()).unwrap_err();
    assert!(fault.0 == line && fault.1.contains(words), "{fault:?}");
}

#[test]
fn a_mistake_is_given_with_its_line() {
    assert_refused(&shader("", "let a = colour_at(uv);"), 3, "`colour_at`");
    assert_refused(&shader("", "let a = 1.0 let b = 2;"), 3, "expected `;`");
    assert_refused(&shader("", "let a = uv + color_at(uv);"), 3, "cannot take `vec2<f32>` and `vec4<f32>`");
    assert_refused(&shader("", "let a = color_at(uv.x);"), 3, "expected `vec2<f32>`, found `f32`");
    assert_refused(&shader("", "if uv.x > 0 { return uv; }"), 3, "vec4<f32>");
    assert_refused(&shader("", "if uv.x > 0 {"), 5, "the file ends");
    assert_refused(&shader("", "let p = uv * 2; var c = 1.0;\nc = p;"), 4, "another type");
    assert_refused(&shader("", "let a = uv.x;\nloop { if a { break; } }"), 4, "boolean");
    assert_refused(&shader("", "var c = color_at(uv); c.rgb *= 0.5;"), 3, "one part at a time");
    assert_refused(&shader("", "time = 1.0;"), 3, "can only be read");
    assert_refused(&shader("", "let a = select(uv, uv.x, uv.y > 0);"), 3, "not `vec2<f32>` and `f32`");
    assert_refused(&shader("override a = vec2f(1);", ""), 1, "var<uniform>");
    assert_refused(&shader("var<uniform> a: bool;", ""), 1, "override name");
    assert_refused(&shader("override mix = 0.5;", "let a = noise(uv);"), 1, "`mix` needs another name");
    assert_refused(&shader("fn a() { b(); } fn b() { a(); }", ""), 1, "cyclic");
    assert_refused("", 1, "one entry point");
    assert_refused("@fragment fn main() -> @location(0) f32 {\nreturn 1; }", 2, "returns a colour");
    assert_refused(
        "@fragment fn main(@location(3) a: f32) -> @location(0) vec4f { return vec4f(a); }",
        1,
        "arguments are",
    );
}

#[test]
fn lines_may_end_in_any_way() {
    for end in ["\r\n", "\r"] {
        assert_eq!(compile(&shader("// é", "").replace('\n', end)), compile(&shader("", "")));
        assert_refused(&shader("", "oops").replace('\n', end), 4, "expected");
    }
}

#[test]
fn what_not_every_renderer_has_is_refused_with_the_reason() {
    assert_refused(&shader("var<storage> a: array<f32>;", ""), 1, "WebGL2 has no such variables");
    assert_refused(&shader("var a: texture_cube<f32>;", ""), 1, "the only kind of texture");
    assert_refused(&shader("var<uniform> a: mat2x2f;", ""), 1, "`a` must be a number or a vector");
    assert_refused(&shader("", "let a = textureGather(0, source, nearest, uv);"), 3, "not every renderer");
    assert_refused(&shader("", "let a = pack4x8unorm(uv.xyxy);"), 3, "`pack4x8unorm` is not available");
}

#[test]
fn no_loop_can_go_on_for_ever() {
    for body in [
        "loop {}",
        "var x = uv.x; while x < 9 { x *= 2; }",
        "for (var i = 0; i < count; i++) {}",
        "for (var i = 0; i < 5000; i++) {}",
        "for (var i = min(count, 4); i < 4; i++) {}",
    ] {
        assert_refused(&shader("override count: i32;", body), 3, "a loop must end within 1024 turns");
    }
    let nested = "for (var i = 0; i < 999; i++) { for (var j = 0; j < 999; j++) { for (var k = 0; k < 999; k++) {} } }";
    assert_refused(&shader("", nested), 3, "too large");
    let doubling: String = (0..60).map(|level| format!("fn f{}() {{ f{level}(); f{level}(); }}", level + 1)).collect();
    assert_refused(&shader(&format!("fn f0() {{}} {doubling}"), "f60();"), 1, "too large");
}

#[test]
fn each_limit_is_named() {
    let sum = |turns, term| {
        shader("", &format!("var a = 0.0; for (var i = 0; i < {turns}; i++) {{ a += {term}; }} return vec4f(a);"))
    };
    assert_refused(&sum(1000, "exp(a + uv.x)"), 3, "operations for each pixel, and the limit is 4096");
    assert_refused(&sum(300, "color_at(uv + a).r"), 3, "300 texture reads for each pixel, and the limit is 256");
    assert_refused(&shader(&String::from_iter((0..17).map(|n| format!("override a{n}: f32;"))), ""), 1, "limit of 16");
    assert_refused(
        &shader(&String::from_iter((0..5).map(|n| format!("var a{n}: texture_2d<f32>;"))), ""),
        1,
        "limit of 4",
    );
    assert_refused(&shader("", "var a: array<array<f32, 9999>, 9999>;"), 3, "limit of 4096");
    assert_refused(&" ".repeat(70_000), 1, "limit of 64 KiB");
    assert_refused(&shader("", &format!("let a = uv{};", "+uv".repeat(9000))), 3, "limit of 2500");
    assert!(compile(&shader("", &format!("let a = uv{};", "+uv".repeat(2490)))).is_ok());
    assert!(compile(&shader("", &format!("let a = {}1{};", "(".repeat(9000), ")".repeat(9000)))).is_err());
    assert!(compile(&shader("", &format!("if true {{}} {}", "else if true{}".repeat(4000)))).is_ok());
}

#[test]
fn what_would_exhaust_the_parser_is_refused_first() {
    for chain in ["!".repeat(60_000), format!("/* // */ {}", "-/*;*/".repeat(9000))] {
        assert_refused(&shader("", &format!("let a = {chain}true;")), 3, "limit of 2500");
    }
    let doubling = (0..40).rev().map(|level| format!("const a{} = array(a{level}, a{level});", level + 1));
    assert_refused(&shader(&format!("{} const a0 = 1.0;", String::from_iter(doubling)), ""), 1, "limit of 200000");
    let table = format!("/* {} /* */ */ const T = array({});", "*".repeat(9000), "-0.5, ".repeat(1024));
    assert!(compile(&shader(&table, "let a = T[i32(uv.x)];")).is_ok());
}
