// Sines and hyperbolic functions, with the arguments and the result in structs.
struct Given {
    @location(0) uv: vec2f,
}

struct Made {
    @location(0) color: vec4f,
}

@fragment
fn main(given: Given) -> Made {
    let point = given.uv * 9;
    let wave = sin(point.x + time) + cos(point.y * 1.3) + sin(length(point - 4) * 2);
    return Made(vec4f(0.5 + 0.5 * tanh(wave), fract(wave * 0.1 + 0.5), log(cosh(wave)) * 0.5, 1));
}
