// Colours are straight, so what is transparent stays so.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = color_at(uv);
    return vec4f(1 - color.rgb, color.a);
}
