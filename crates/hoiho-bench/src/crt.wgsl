// A curved screen with colour fringes, scan lines and dark corners.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let flat = 2 * uv - 1;
    let square = dot(flat, flat);
    let point = flat * (1 + 0.08 * square) * 0.5 + 0.5;
    let fringe = vec2f(0.002, 0);
    let color = vec3f(color_at(point + fringe).r, color_at(point).g, color_at(point - fringe).b);
    return vec4f(color * (0.85 + 0.15 * sin(2262 * point.y)) * saturate(1 - 0.25 * square), 1);
}
