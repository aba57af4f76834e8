// Mirrors the picture in water, below a line. Change a number and save, while the example runs.
override shore = 0.7;
override waves = 1.0;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let depth = uv.y - shore;
    if depth < 0 {
        return color_at(uv);
    }
    let ripple = noise(vec2f(uv.x * 12 + time * 0.5, uv.y * 90 - time * 2)) - 0.5;
    let mirrored = color_at(vec2f(uv.x + ripple * waves * (0.01 + depth * 0.1), shore - depth * 1.4));
    return mix(mirrored, vec4f(0.1, 0.3, 0.5, 1), 0.35 + depth);
}
