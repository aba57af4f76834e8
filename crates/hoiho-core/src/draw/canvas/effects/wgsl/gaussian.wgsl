// Blurs along one axis.
const PREMULTIPLIED = true;
override variance: f32;
var<uniform> way: vec2f;

fn weight(tap: i32) -> f32 {
    return exp(f32(tap * tap) * -0.5 / variance);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let step = way / vec2f(textureDimensions(source));
    let total = 1 + 2 * (weight(1) + weight(2) + weight(3) + weight(4));
    var sum = vec4f(0);
    for (var tap = -4; tap <= 4; tap++) {
        sum += textureSample(source, nearest, uv + step * f32(tap)) * (weight(tap) / total);
    }
    return sum;
}
