// Integers: division, remainders, shifts and a switch.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let at = vec2i(uv * source_size) - 20;
    var color = vec3f(f32((at.x ^ at.y) & 15) / 15);
    switch (at.x / 7 + at.y % 5) % 4 {
        case 0, -1 { color.r = 1; }
        case 2 { color.g = f32(countOneBits(at.x << u32(at.y & 3))) / 32; }
        default { color.b = f32(u32(at.y >> 2) % 9) / 8; }
    }
    return vec4f(color, 1);
}
