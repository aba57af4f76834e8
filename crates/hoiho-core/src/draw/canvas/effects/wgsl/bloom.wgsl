// Adds the glow that `blur.rs` has made with the radius and the threshold.
const PREMULTIPLIED = true;
override strength: f32;
override radius = 12.0;
override threshold = 0.6;
var glow: texture_2d<f32>;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = color_at(uv);
    return vec4f(color.rgb + textureSample(glow, linear, uv).rgb * (1.5 * max(strength, 0)), color.a);
}
