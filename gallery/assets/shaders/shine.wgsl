// A glint that crosses a sprite.
var<uniform> color: vec3f;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let sprite = color_at(uv);
    let is_in_glint = abs(uv.x + uv.y - 4 * fract(time * 0.6) + 0.5) < 0.2;
    return vec4f(select(sprite.rgb, color, is_in_glint), sprite.a);
}
