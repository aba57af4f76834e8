// A table with a varying index, and the pixel's place on the surface.
const ORDER = array(0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);

@fragment
fn main(@builtin(position) pixel: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    let cell = vec2u(pixel.xy) % 4;
    let color = color_at(uv);
    return vec4f(floor(color.rgb * 2 + (f32(ORDER[cell.y * 4 + cell.x]) + 0.37) / 16) / 2, color.a);
}
