// A loop that each pixel leaves at another turn, by returning.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var z = vec2f();
    for (var turn = 0; turn < 24; turn++) {
        z = vec2f(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + uv * vec2f(3, 2.4) - vec2f(2.2, 1.2);
        if dot(z, z) > 4 {
            return vec4f(0.5 + 0.5 * cos(f32(turn) * 0.4 + vec3f(0, 2, 4)), 1);
        }
    }
    return vec4f(0, 0, 0, 1);
}
