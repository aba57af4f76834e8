// A loop whose length is a parameter.
override count: i32;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var sum = vec4f();
    for (var step = 0; step < min(count, 12); step++) {
        sum += textureSample(source, linear, mix(uv, vec2f(0.5), f32(step) * 0.03));
    }
    return sum / f32(count);
}
