// Keeps what is bright, at half the size. Each of four texels is judged alone, so that a single spark glows too.
const PREMULTIPLIED = true;
override threshold: f32;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let half = 0.5 / vec2f(textureDimensions(source));
    let slope = 1 / max(1 - threshold, 0.001);
    var sum = vec3f(0);
    for (var corner = 0; corner < 4; corner++) {
        let color = textureSample(source, nearest, uv + half * (vec2f(vec2(corner & 1, corner >> 1)) * 2 - 1)).rgb;
        sum += color * saturate(max(color.r, max(color.g, color.b)) * slope - threshold * slope);
    }
    return vec4f(sum * 0.25, 1);
}
