// What every shader may use without declaring it. An empty line parts the items, and each uses only later ones.

fn color_at(uv: vec2f) -> vec4f {
    return textureSample(source, usual, uv);
}

fn noise(point: vec2f) -> f32 {
    let cell = floor(point);
    let share = smoothstep(vec2f(0), vec2f(1), point - cell);
    let upper = mix(hoiho_random(cell), hoiho_random(cell + vec2f(1, 0)), share.x);
    let lower = mix(hoiho_random(cell + vec2f(0, 1)), hoiho_random(cell + 1), share.x);
    return mix(upper, lower, share.y);
}

fn random(point: vec2f) -> f32 {
    return hoiho_random(floor(point));
}

fn hoiho_random(cell: vec2f) -> f32 {
    let whole = vec2u(vec2i(cell));
    var bits = whole.x * 0x9e3779b1u + whole.y * 0x85ebca77u + 0x27d4eb2fu;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
    return f32(i32(bits >> 8)) * 0x1p-24;
}

var source: texture_2d<f32>;

var usual: sampler;

var nearest: sampler;

var linear: sampler;

var nearest_repeat: sampler;

var linear_repeat: sampler;

var<uniform> time: f32;

var<uniform> source_size: vec2f;
