// Polar coordinates.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let point = uv - 0.5;
    let angle = acos(cos(atan2(point.y, point.x) * 6)) / 6;
    return textureSample(source, linear, vec2f(cos(angle), sin(angle)) * length(point) * 1.4);
}
