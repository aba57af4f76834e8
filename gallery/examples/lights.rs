//! Lights with shadows, and a normal map.
//!
//! The arrows carry the lantern, Enter sets down a coloured lamp, and holding Space makes the shadows hard.

use hoiho::prelude::*;

const ISLAND: TileMap = TileMap::named("island");
const HERO: Sprite = Sprite::named("hero");
const GEM: Sprite = Sprite::named("gem");
/// The picture of the map's tiles, and which way each of its pixels faces.
const TILES: Sprite = Sprite::named("island-tiles");
const BUMPS: Sprite = Sprite::named("island-normals");

const BEACON: Vec2 = vec2(560.0, 150.0);
const NIGHT: Color = Color::hex(0x282c50);
const COLORS: [Color; 3] = [Color::hex(0xff4060), Color::hex(0x40ff90), Color::hex(0x5080ff)];

#[state]
struct Night {
    hero: Body,
    camera: Camera,
    lamps: Vec<Vec2>,
    is_hard: bool,
}

impl Night {
    fn start(start: &Start) -> Self {
        let place = vec2(456.0, 92.0);
        let camera = Camera::new(place).within(start.map(&ISLAND).bounds());
        Self { hero: Body::top_down(place, vec2(8.0, 6.0)), camera, lamps: Vec::new(), is_hard: false }
    }
}

impl Game for Night {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.hero.velocity = player.stick() * 1.4;
        self.hero.slide(tick, &ISLAND);
        self.camera.follow(tick, self.hero.center());
        self.is_hard = player.held(Button::Jump);
        if player.pressed(Button::Action) {
            self.lamps.push(self.hero.center());
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.with_camera(&self.camera, |world| {
            world.map(&ISLAND);
            for lamp in &self.lamps {
                world.sprite(GEM, lamp);
            }
            world.sprite(HERO, self.hero);

            let flicker = 3.0 * math::sin(world.time() * 11.0);
            let softness = if self.is_hard { 0.0 } else { 0.6 };
            world.lights(NIGHT, |lights| {
                lights.point(self.hero, 100.0 + flicker, Color::hex(0xffd9a0)).soft(softness);
                for (lamp, color) in self.lamps.iter().zip(COLORS.iter().cycle()) {
                    lights.point(lamp, 80.0, *color).soft(softness);
                }
                lights.depth(12.0).shadows(&ISLAND);
                // This one comes after the shadows, and so shines over everything.
                let sweep = Angle::degrees(lights.canvas().time() * 40.0);
                lights.cone(BEACON, 260.0, Color::SKY, sweep, Angle::degrees(24.0));
                lights.normal_map(TILES, BUMPS);
            });
        });

        let help = "Arrows walk   Enter sets a lamp   Space: hard shadows";
        canvas.text(help, vec2(160.0, 177.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Lights").size(320, 180), Night::start);
