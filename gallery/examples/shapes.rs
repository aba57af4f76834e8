//! Shapes and particles: fireworks over a harbour, with no picture file.
//!
//! Left and Right aim, and Space fires.

use hoiho::prelude::*;

const MORTAR: Vec2 = vec2(160.0, 140.0);
const HORIZON: f32 = 144.0;
const HILLS: Color = Color::hex(0x2b2350);
const TOWN: Color = Color::hex(0x141229);

const TRAIL: Burst = Burst::new(2).speed(0.0, 0.2).life(24).size(1.0).color(Color::GOLD);
const BLOOM: Burst = Burst::new(90).speed(0.5, 0.75).life(80).gravity(0.005);
const GLITTER: Burst = Burst::new(50).speed(0.0, 0.45).life(100).gravity(0.005).size(1.0);
const COLORS: [Color; 4] = [Color::PINK, Color::GOLD, Color::SKY, Color::GREEN];

#[state]
struct Rocket {
    place: Smooth<Vec2>,
    velocity: Vec2,
}

#[state]
#[derive(Default)]
struct Fireworks {
    lean: Smooth<f32>,
    rockets: Vec<Rocket>,
    sparks: Particles,
    fired: usize,
}

fn aim(lean: f32) -> Vec2 {
    Angle::degrees(lean - 90.0).direction()
}

impl Game for Fireworks {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.lean.set(tick, (self.lean.get() + player.horizontal()).clamp(-35.0, 35.0));
        if player.pressed(Button::Jump) {
            self.rockets.push(Rocket { place: Smooth::new(MORTAR), velocity: aim(self.lean.get()) * 3.1 });
        }
        for rocket in &mut self.rockets {
            rocket.velocity.y += 0.05;
            rocket.place.move_by(tick, rocket.velocity);
            self.sparks.emit(tick, TRAIL, rocket.place.get());
        }
        for rocket in self.rockets.extract_if(.., |rocket| rocket.velocity.y > 0.0) {
            self.sparks.emit(tick, BLOOM.color(COLORS[self.fired % COLORS.len()]), rocket.place.get());
            self.sparks.emit(tick, GLITTER, rocket.place.get());
            self.fired += 1;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(Rect::new(0.0, 0.0, 320.0, HORIZON), Color::hex(0x0d0c24), Color::hex(0x6b3a74));
        canvas.circle(vec2(290.0, 26.0), 10.0, Color::hex(0xf4f1e8));
        canvas.circle_outline(vec2(290.0, 26.0), 16.0, 6.0, Color::WHITE.opacity(0.08));
        let ridge =
            [(0, 144), (0, 112), (40, 96), (85, 120), (150, 126), (215, 114), (262, 92), (320, 118), (320, 144)];
        canvas.polygon(ridge.map(|(x, y)| ivec2(x, y).as_vec2()), HILLS);
        canvas.gradient_down(Rect::new(0.0, HORIZON, 320.0, 36.0), Color::hex(0x3d2a63), TOWN);

        // The same seed builds the same town in every frame.
        let mut random = Random::new(3);
        for x in (0..320).step_by(16).filter(|x| !(130..176).contains(x)) {
            let height = random.range(12..34) as f32;
            let house = Rect::new(x as f32, HORIZON - height, 15.0, height);
            canvas.rect(house, TOWN);
            for _ in 0..3 {
                let window = house.min + (random.range(Rect::new(0.0, 0.0, 12.0, height - 6.0)) / 4.0).floor() * 4.0;
                canvas.rect(Rect::around(window + 3.0, vec2(2.0, 2.0)), Color::GOLD);
                let glint = vec2(window.x + math::sin(canvas.time() * 2.0 + window.y), 1.6 * HORIZON - 0.6 * window.y);
                canvas.line(glint, glint + vec2(4.0, 0.0), 1.0, Color::GOLD.opacity(0.3));
            }
        }

        canvas.line(MORTAR, MORTAR + aim(self.lean.shown(canvas)) * 12.0, 3.0, Color::RED);
        canvas.rect_outline(Rect::around(MORTAR + vec2(0.0, 2.0), vec2(14.0, 6.0)), 2.0, Color::GRAY);
        for rocket in &self.rockets {
            canvas.circle(rocket.place, 1.5, Color::WHITE);
        }
        canvas.particles(&self.sparks);
        canvas.text("← → aim   Space fires", vec2(160.0, 178.0)).anchor(Anchor::BOTTOM);
    }
}

hoiho::main!(Config::new("Shapes").size(320, 180), |_| Fireworks::default());
