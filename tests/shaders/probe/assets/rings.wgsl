// Edges smoothed by derivatives.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let distance = length((uv - 0.5) * source_size);
    let edge = abs(fract(distance / 9) - 0.5) * 9 - 2;
    return vec4f(1, 0.5 + 0.5 * dpdx(distance), 0.5 + 0.5 * dpdy(distance), 0.5 - edge / fwidth(distance));
}
