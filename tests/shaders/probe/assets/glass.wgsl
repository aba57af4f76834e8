// A second texture that bends the first, with bindings as other tools write them.
@group(0) @binding(0) var pattern: texture_2d<f32>;
@group(0) @binding(1) var linear_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let bump = textureSampleLevel(pattern, linear_sampler, uv * 0.4, 0).rg - 0.5;
    let ray = refract(vec3f(0, 0, -1), normalize(vec3f(bump, 1)), 0.7);
    return textureSample(source, linear_sampler, uv + ray.xy * 0.5);
}
