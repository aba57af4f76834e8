const PREMULTIPLIED = true;
override size: f32;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    // The squares grow from the middle. The nudge keeps their edges and middles off the centres and edges of pixels.
    let middle = floor(source_size / 2);
    let square = floor((uv * source_size - middle + 0.01) / size);
    return color_at(select(uv, ((square + 0.5) * size + middle + 0.01) / source_size, size > 1));
}
