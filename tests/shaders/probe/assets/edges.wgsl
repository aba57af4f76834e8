// Texels by number, in nested loops, some of them outside the picture.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let at = vec2i(uv * vec2f(textureDimensions(source)));
    var slope = vec2f();
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            slope += vec2f(vec2(x, y)) * dot(textureLoad(source, at + vec2(x, y), 0).rgb, vec3f(0.4));
        }
    }
    return vec4f(vec3f(length(slope)), 1);
}
