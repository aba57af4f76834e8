// A matrix.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let angle = 3 * (1 - smoothstep(0.0, 0.5, distance(uv, vec2f(0.5))));
    return textureSample(source, linear, mat2x2f(cos(angle), sin(angle), -sin(angle), cos(angle)) * (uv - 0.5) + 0.5);
}
