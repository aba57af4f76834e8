//! Triangles: a mesh, a ribbon, a textured polygon, and shapes with smooth edges.
//!
//! The arrows steer the comet.

use hoiho::prelude::*;

const TRAIL: usize = 40;

#[state]
struct Comet {
    /// From its tail to its head.
    trail: Vec<Smooth<Vec2>>,
    heading: Angle,
}

impl Game for Comet {
    fn update(&mut self, tick: &Tick) {
        self.heading += Angle::degrees(2.5 + 4.0 * tick.any_player().horizontal());
        for index in 0..TRAIL {
            let ahead = self.trail.get(index + 1).map(Smooth::get);
            let place = ahead.unwrap_or(self.trail[index].get() + self.heading.direction() * 2.0);
            self.trail[index].set(tick, tick.screen().clamp(place));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let sky = [(0.0, 0.0, 0x141c33), (320.0, 0.0, 0x2f70bd), (320.0, 180.0, 0xff8fb8), (0.0, 180.0, 0x5a3a8f)];
        canvas.mesh(&sky.map(|(x, y, color)| Vertex::at(vec2(x, y)).color(Color::hex(color))), &[[0, 1, 2], [0, 2, 3]]);

        let ridge = (0..=16).map(|step| vec2(step as f32 * 20.0, 145.0 + 12.0 * math::sin(step as f32 * 0.7)));
        canvas.textured_polygon(
            ridge.clone().chain([vec2(320.0, 180.0), vec2(0.0, 180.0)]),
            Sprite::named("ice").grid(16, 16),
        );
        canvas.smooth_path(ridge, 3.0, Color::WHITE);

        // A picture on a row of corners that wave.
        let cloth: [Vertex; 18] = std::array::from_fn(|index| {
            let (u, v) = ((index / 2) as f32 / 8.0, (index % 2) as f32);
            let wave = 5.0 * u * math::sin(u * 6.0 - canvas.time() * 5.0);
            Vertex::at(vec2(250.0 + 48.0 * u, 40.0 + 48.0 * v + wave)).uv(u, v)
        });
        let triangles: [[u32; 3]; 16] = std::array::from_fn(|first| [0, 1, 2].map(|corner| first as u32 + corner));
        canvas.mesh(&cloth, &triangles).sprite(Sprite::named("owl"));
        canvas.smooth_line(vec2(249.0, 38.0), vec2(249.0, 150.0), 2.5, Color::WHITE);

        canvas.ribbon(&self.trail, 12.0).taper().colors(Color::RED.opacity(0.0), Color::GOLD).blend(Blend::Add);
        canvas.smooth_circle(self.trail[TRAIL - 1], 6.0, Color::WHITE);

        let (panel, dial) = (Rect::new(8.0, 8.0, 104.0, 32.0), vec2(26.0, 24.0));
        canvas.rounded_rect(panel, 10.0, Color::NAVY.opacity(0.7));
        canvas.rounded_rect_outline(panel, 10.0, 1.5, Color::SKY);
        canvas.arc(dial, 11.0, Angle::degrees(-90.0), Angle::degrees(canvas.time() * 90.0 % 360.0), 4.0, Color::GOLD);
        canvas.text("← → steer", dial + vec2(20.0, 0.0)).anchor(Anchor::LEFT);
    }
}

hoiho::main!(Config::new("Triangles").size(320, 180).window_resolution(true), |_| Comet {
    trail: vec![Smooth::new(vec2(160.0, 35.0)); TRAIL],
    heading: Angle::ZERO,
});
