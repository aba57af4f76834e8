// A ray marcher, with a struct that a helper changes through a pointer.
struct Ray {
    point: vec3f,
    way: vec3f,
}

fn gap(point: vec3f) -> f32 {
    return min(length(point - vec3f(0, 0, 3)) - 1, 1 - point.y);
}

fn advance(ray: ptr<function, Ray>) -> bool {
    let room = gap((*ray).point);
    (*ray).point += (*ray).way * min(room, 2);
    return room > 0.001;
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var ray = Ray(vec3f(), normalize(vec3f((uv - 0.5) * vec2f(1.33, 1), 1)));
    for (var step = 0; step < 32 && advance(&ray); step++) {}
    let light = gap(ray.point + vec3f(0.1, -0.15, -0.1)) * 4;
    return vec4f(vec3f(1, 0.8, 0.6) * saturate(light) * exp(-0.1 * ray.point.z), 1);
}
