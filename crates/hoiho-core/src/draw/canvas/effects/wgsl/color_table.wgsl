const PREMULTIPLIED = true;
override strength = 1.0;
var table: texture_2d<f32>;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = color_at(uv);
    let cover = max(color.a, max(color.r, max(color.g, color.b)));
    let size = vec2f(textureDimensions(table));
    let cell = color.rgb / max(cover, 0.001) * (size.y - 1);
    let square = floor(cell.b);
    let point = (cell.rg + 0.5 + vec2f(square * size.y, 0)) / size;
    let near = textureSample(table, linear, point).rgb;
    let far = textureSample(table, linear, point + vec2f(size.y / size.x, 0)).rgb;
    return vec4f(mix(color.rgb, mix(near, far, cell.b - square) * cover, strength), color.a);
}
