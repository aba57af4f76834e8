const PREMULTIPLIED = true;
override strength: f32;
override curve = 1.0;
override lines = 1.0;
override fringe = 1.0;

@fragment
fn main(@location(0) uv: vec2f, @builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let flat = uv * 2 - 1;
    let distance = dot(flat, flat);
    // The middles of the edges stay where they are, so that little of the picture is lost.
    let bend = 0.05 * curve * strength;
    let bent = flat * (distance * bend + (1 - bend));
    let point = bent * 0.5 + 0.5;
    let apart = vec2f(0.6 * fringe * strength / source_size.x, 0);
    let middle = textureSample(source, linear, point);
    let color = vec4f(textureSample(source, linear, point + apart).r, middle.g, textureSample(source, linear, point - apart).b, middle.a);

    // The lines follow the surface's rows, a whole number of them to each, since curved ones would make moire.
    let rows = max(round(f32(textureDimensions(source).y) / source_size.y), 2);
    let line = 1 - 0.15 * lines * strength * (1 - cos((pixel.y - 0.5) * (radians(360.0) / rows)));
    let room = (1 - abs(bent)) * (source_size * 0.5) + 0.5;
    let shade = saturate(min(room.x, room.y)) * saturate(line - distance * (0.15 * strength));
    return vec4f(color.rgb * shade * (1 + 0.15 * lines * strength), 1 - (1 - color.a) * shade);
}
