const PREMULTIPLIED = true;
override is_textured: bool;
override repeats: bool;
var usual_repeat: sampler;

@fragment
fn main(@location(0) uv: vec2f, @location(1) color: vec4f) -> @location(0) vec4f {
    if !is_textured {
        return color;
    }
    return color * select(color_at(uv), textureSample(source, usual_repeat, uv), repeats);
}
