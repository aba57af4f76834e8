const PREMULTIPLIED = true;
override strength: f32;
var<uniform> color: vec3f;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let from_middle = uv * 2 - 1;
    return mix(color_at(uv), vec4f(color, 1), saturate(smoothstep(0.2, 1.9, dot(from_middle, from_middle)) * strength));
}
