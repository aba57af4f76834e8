// Discarding, from a helper.
fn keep_inside(uv: vec2f) {
    if distance(uv, vec2f(0.5)) > 0.43 {
        discard;
    }
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    keep_inside(uv);
    return color_at(uv);
}
