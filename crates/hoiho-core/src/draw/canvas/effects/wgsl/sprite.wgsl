// A sprite's flash, outline and dissolve. `look.rs` gives the numbers in this order.
const PREMULTIPLIED = true;
override dissolve: f32;
var<uniform> flash: vec4f;
var<uniform> outline: vec4f;

fn inside(uv: vec2f) -> f32 {
    return f32(all(abs(uv - 0.5) < vec2f(0.5)));
}

fn opacity_at(uv: vec2f) -> f32 {
    return color_at(uv).a * inside(uv);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var color = color_at(uv);
    color = vec4f(mix(color.rgb, flash.rgb * color.a, flash.a), color.a);
    if outline.a > 0 {
        color *= inside(uv);
        let across = vec2f(1 / source_size.x, 0);
        let down = vec2f(0, 1 / source_size.y);
        let near = max(max(opacity_at(uv - across), opacity_at(uv + across)), max(opacity_at(uv - down), opacity_at(uv + down)));
        color += vec4f(outline.rgb, 1) * outline.a * max(near - color.a, 0);
    }
    if dissolve > 0 {
        // Neighbours go at about the same time, so that holes open and grow.
        let texel = floor(uv * source_size + 0.001);
        let lasting = random(texel) * 0.25 + random(texel * 0.5 + 64) * 0.25 + random(texel * 0.25 + 128) * 0.5;
        color *= step(dissolve, smoothstep(-0.02, 1.02, lasting));
    }
    return color;
}
