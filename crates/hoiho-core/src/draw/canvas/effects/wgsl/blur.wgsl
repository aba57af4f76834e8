// Halves or enlarges a picture. `blur.rs` reads the radius, and does the blurring.
const PREMULTIPLIED = true;
override radius: f32;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSample(source, linear, uv);
}
