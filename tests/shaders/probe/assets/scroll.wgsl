// Both kinds of repeating.
var pattern: texture_2d<f32>;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let point = uv * 2.7 - time;
    return select(textureSample(pattern, nearest_repeat, point), textureSample(pattern, linear_repeat, point), uv.y > 0.5);
}
