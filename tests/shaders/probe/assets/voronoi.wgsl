// Random numbers, `continue`, and an array that is written to.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let point = uv * vec2f(5.3, 4.1);
    var least = array(9.0, 9.0);
    for (var cell = 0; cell < 9; cell++) {
        let corner = floor(point) + vec2f(vec2(cell % 3, cell / 3) - 1);
        let gap = distance(point, corner + vec2f(random(corner), random(corner + 50)));
        if gap > least[1] {
            continue;
        }
        least[1] = least[0];
        least[i32(gap > least[0])] = gap;
    }
    return vec4f(least[0], least[1] - least[0], 0.5, 1);
}
