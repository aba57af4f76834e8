// Points that lie exactly between two texels, an offset, and premultiplied colours.
const PREMULTIPLIED = true;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let point = floor(uv * 16) / 16;
    return (textureSample(source, nearest, point) + textureSample(source, nearest, point, vec2(3, -2))) / 2;
}
