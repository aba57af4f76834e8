const PREMULTIPLIED = true;
override brightness = 1.0;
override contrast = 1.0;
override saturation = 1.0;
override hue = 0.0;
var<uniform> tint: vec4f;

// All of it is linear in a colour and its opacity.
fn graded(color: vec4f) -> vec3f {
    let gray = dot(color.rgb, vec3f(0.299, 0.587, 0.114));
    // Turned about the line from black to white.
    let axis = vec3f(0.57735027);
    let turned = color.rgb * cos(hue) + cross(axis, color.rgb) * sin(hue) + axis * dot(axis, color.rgb) * (1 - cos(hue));
    let contrasted = mix(vec3f(0.5 * color.a), mix(vec3f(gray), turned, saturation), contrast);
    return contrasted * brightness * mix(vec3f(1), tint.rgb, tint.a);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = color_at(uv);
    // As a matrix, it is worked out once for all pixels.
    let matrix = mat4x3f(graded(vec4f(1, 0, 0, 0)), graded(vec4f(0, 1, 0, 0)), graded(vec4f(0, 0, 1, 0)), graded(vec4f(0, 0, 0, 1)));
    // Light that was added to a transparent layer has more colour than opacity, and keeps that.
    let most = max(color.a, max(color.r, max(color.g, color.b)));
    return vec4f(min(matrix * color, vec3f(most)), color.a);
}
