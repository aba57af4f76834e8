// One light. `lights/mod.rs` gives the numbers in this order. Lengths are shares of its radius.
const PREMULTIPLIED = true;
override has_shadows: bool;
override is_soft: bool;
override depth: f32;
// 0 without normals.
override height: f32;
var<uniform> color: vec3f;
// The way that a cone faces, the cosine of the angle to its edge, and how quickly it brightens from there.
var<uniform> cone: vec4f;
// For each direction, the distance to the first wall along eight rays near it.
var walls: texture_2d<f32>;
var normals: texture_2d<f32>;

@fragment
fn main(@location(0) offset: vec2f, @builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let square = dot(offset, offset);
    let distance = sqrt(square);
    let rest = max(1 - square, 0);
    var light = rest * rest;
    if cone.w > 0 {
        light *= saturate((dot(offset, cone.xy) / max(distance, 0.0001) - cone.z) * cone.w);
    }
    if has_shadows {
        let across = offset.x / max(abs(offset.x) + abs(offset.y), 0.0001);
        let turn = select(0.25 - 0.25 * across, 0.75 + 0.25 * across, offset.y < 0);
        let near = distance - depth;
        let first = clamp(textureSample(walls, nearest, vec2f(turn, 0.25)), vec4f(near), vec4f(distance));
        let second = clamp(textureSample(walls, nearest, vec2f(turn, 0.75)), vec4f(near), vec4f(distance));
        let reach = select(first.r, dot(first + second, vec4f(1)) * 0.125, is_soft);
        light *= (reach - near) * (1 / depth);
    }
    if height > 0 {
        let texel = textureSample(normals, nearest, pixel.xy / vec2f(textureDimensions(normals)));
        let tilt = texel.rg * 2 - texel.b;
        // As a share of what a flat surface gets, which is then lit the same with normals as without.
        light *= clamp(sqrt(1 - dot(tilt, tilt)) - dot(tilt, offset) / height, 0, 3);
    }
    return vec4f(color * light, 0);
}
