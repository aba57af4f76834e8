// Branches that choose, and a remainder of floats.
fn hue_of(color: vec3f) -> f32 {
    let most = max(color.r, max(color.g, color.b));
    let range = most - min(color.r, min(color.g, color.b)) + 0.001;
    if most == color.r {
        return (color.g - color.b) / range + 6;
    } else if most == color.g {
        return (color.b - color.r) / range + 2;
    }
    return (color.r - color.g) / range + 4;
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = color_at(uv);
    return vec4f(saturate(abs((hue_of(color.rgb) + uv.x * 6 + vec3f(6, 4, 2)) % 6 - 3) - 1), color.a);
}
