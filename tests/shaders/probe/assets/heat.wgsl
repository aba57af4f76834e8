// A parameter and the time.
override strength = 0.0;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return color_at(uv + vec2f(strength * sin(uv.y * 30 + time * 5), 0));
}
