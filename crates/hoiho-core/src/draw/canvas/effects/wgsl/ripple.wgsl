const PREMULTIPLIED = true;
override distance: f32;
override wavelength = 32.0;
override speed = 0.5;
var<uniform> offset: vec2f;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let turns = (uv * source_size + offset).yx * (vec2f(1, 0.6) / wavelength) + fract(time * speed * vec2f(1, 0.7));
    return color_at(uv + sin(turns * radians(360.0)) * (vec2f(1, 0.5) * distance / source_size));
}
