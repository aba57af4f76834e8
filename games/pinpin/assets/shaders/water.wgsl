// What lies behind the swimmers sways, and rays of sun come down through the surface.

// The top left corner of the picture, from the point of the sea's surface above the world's origin.
var<uniform> corner: vec2f;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let at = floor(uv * source_size + corner);
    let sway = sin(at.y / 7 + time * 2.2) * 1.2 * saturate((at.y - 10) / 24);
    let color = color_at(uv + vec2f(sway / source_size.x, 0));

    let slant = at.x - at.y * 0.35;
    let rays = sin(slant / 17 + time * 0.4) + sin(slant / 7.3 - time * 0.6) * 0.6 + sin(slant / 41 - time * 0.2);
    let strength = (rays - 0.4) * saturate(1 - at.y / 130) * saturate((at.y - 6) / 8);
    // Three shades, with a chequer between them, as in the painted water.
    let shade = clamp(floor(strength * 2.2 + fract((at.x + at.y) / 2)), 0, 3);
    return vec4f(mix(color.rgb, vec3f(0.59, 0.89, 0.8), shade * 0.06), color.a);
}
