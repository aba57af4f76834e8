// The aurora's curtains rise and sink, and light runs along them.

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let x = floor(uv.x * source_size.x);
    let lift = 4 * sin(x / 43 + time * 0.5) + 1.5 * sin(x / 13 - time * 0.8);
    let color = color_at(uv + vec2f(0, lift / source_size.y));
    // In steps, like the shades of the picture.
    let glow = floor(2.5 + 1.2 * sin(x / 31 - time * 1.1) + 0.9 * sin(x / 3.7 + time * 1.7)) / 4;
    return vec4f(color.rgb * (0.9 + 0.3 * glow), color.a * (0.55 + 0.45 * glow));
}
