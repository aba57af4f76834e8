// Parameters in a struct, and a private variable.
struct Shine {
    color: vec3f,
    way: vec2f,
    time: f32,
}
var<uniform> shine: Shine;
var<private> total = 0.0;

fn add_band(along: f32, middle: f32) {
    total += exp2(-400 * (along - middle) * (along - middle));
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    add_band(dot(uv, shine.way), shine.time);
    add_band(dot(uv, shine.way), shine.time + 0.3);
    return color_at(uv) + vec4f(shine.color * total, 0);
}
