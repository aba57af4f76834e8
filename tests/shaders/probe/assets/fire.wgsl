// Noise in octaves, and powers.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var heat = 0.0;
    for (var scale = 1.0; scale < 9; scale *= 2) {
        heat += noise((uv * 5 + vec2f(0, time * 3)) * scale) / scale;
    }
    heat *= uv.y * 0.9;
    return vec4f(pow(vec3f(heat), vec3f(0.8, 2.4, 6.5)), smoothstep(0.05, 0.3, heat));
}
