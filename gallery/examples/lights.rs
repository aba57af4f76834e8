//! Lights: they are added up on an offscreen picture, and the scene is multiplied by that.
//!
//! The arrows carry the lantern, Enter sets down a coloured lamp, and holding Space shows the lights alone.

use hoiho::prelude::*;

const ISLAND: TileMap = TileMap::named("island");
const HERO: Sprite = Sprite::named("hero");
const GEM: Sprite = Sprite::named("gem");
/// A white spot that fades towards its edge.
const GLOW: Sprite = Sprite::named("glow");

const NIGHT: Color = Color::hex(0x383c68);
const COLORS: [Color; 3] = [Color::hex(0xff4060), Color::hex(0x40ff90), Color::hex(0x5080ff)];

#[state]
struct Night {
    hero: Body,
    camera: Camera,
    lamps: Vec<Vec2>,
    shows_lights: bool,
}

impl Night {
    fn start(start: &Start) -> Self {
        let place = vec2(456.0, 92.0);
        let camera = Camera::new(place).within(start.map(&ISLAND).bounds());
        Self { hero: Body::top_down(place, vec2(8.0, 6.0)), camera, lamps: Vec::new(), shows_lights: false }
    }
}

impl Game for Night {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.hero.velocity = player.stick() * 1.4;
        self.hero.slide(tick, &ISLAND);
        self.camera.follow(tick, self.hero.center());
        self.shows_lights = player.held(Button::Jump);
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
        });

        let screen = canvas.screen();
        let flicker = 1.5 + 0.04 * math::sin(canvas.time() * 11.0);
        let lights = canvas.offscreen(screen.size(), |lights| {
            lights.clear(NIGHT);
            lights.with_camera(&self.camera, |world| {
                world.with_blend(Blend::Add, |world| {
                    world.sprite(GLOW, self.hero).anchor(Anchor::CENTER).scale(flicker).tint(Color::hex(0xffd9a0));
                    for (lamp, color) in self.lamps.iter().zip(COLORS.iter().cycle()) {
                        world.sprite(GLOW, lamp).scale(1.8).tint(*color);
                    }
                });
            });
        });
        canvas.with_blend(if self.shows_lights { Blend::Normal } else { Blend::Multiply }, |canvas| {
            canvas.sprite(lights, screen.center());
        });

        let help = "Arrows walk   Enter sets a lamp   Space: lights alone";
        canvas.text(help, vec2(160.0, 177.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Lights").size(320, 180), Night::start);
