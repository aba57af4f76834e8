//! The map and all that is in it. Open `assets/level.tmx` in Tiled to change it.

use hoiho::prelude::*;

use crate::beetle::Beetle;
use crate::kiwi::Kiwi;

const HILLS: Sprite = Sprite::named("hills");
const NEST: Sprite = Sprite::named("nest");
const STAR: Sprite = Sprite::named("star");
const DING: Sound = Sound::named("ding");
const THUD: Sound = Sound::named("thud");
const SPARKS: Burst = Burst::new(14).color(Color::GOLD);
const PUFF: Burst = Burst::new(16).gravity(0.06);

#[state]
pub struct Level {
    map: TileMap,
    camera: Camera,
    start: Vec2,
    nest: Vec2,
    pub kiwi: Kiwi,
    pub beetles: Vec<Beetle>,
    stars: Vec<Vec2>,
    particles: Particles,
    pub score: u32,
    pub is_won: bool,
}

impl Level {
    pub fn new(tick: &Tick) -> Self {
        let map = TileMap::named("level");
        // The places of the map's objects that have this name or class.
        let places = |kind| {
            let objects = tick.map(&map).objects();
            objects.filter(move |object| object.is(kind)).map(|object| object.position())
        };
        let start = places("start").next().unwrap_or_default();
        Self {
            map: map.clone(),
            camera: Camera::new(start).within(tick.map(&map).bounds()),
            start,
            nest: places("nest").next().unwrap_or_default(),
            kiwi: Kiwi::new(start),
            beetles: places("beetle").map(Beetle::new).collect(),
            stars: places("star").collect(),
            particles: Particles::default(),
            score: 0,
            is_won: false,
        }
    }

    pub fn update(&mut self, tick: &Tick) {
        self.kiwi.update(tick, &self.map);
        for beetle in &mut self.beetles {
            beetle.update(tick, &self.map);
        }
        self.gather_stars(tick);
        self.meet_beetles(tick);

        let center = self.kiwi.body.center();
        if tick.map(&self.map).tiles_at(center).any(|tile| tile.class() == "water") {
            self.send_back(tick);
        }
        self.is_won = center.distance(self.nest) < 14.0;
        self.camera.follow(tick, self.kiwi.body.center());
    }

    fn gather_stars(&mut self, tick: &Tick) {
        let reach = self.kiwi.body.rect().grown(6.0);
        for star in self.stars.extract_if(.., |star| reach.contains(*star)) {
            self.score += 1;
            self.particles.emit(tick, SPARKS, star);
            tick.play(DING);
        }
    }

    fn meet_beetles(&mut self, tick: &Tick) {
        let kiwi = self.kiwi.body;
        let touches = |beetle: &Beetle| beetle.body.rect().overlaps(kiwi.rect());
        let Some(index) = self.beetles.iter().position(touches) else { return };
        if kiwi.velocity.y > 0.0 {
            let beetle = self.beetles.remove(index);
            self.particles.emit(tick, PUFF.color(Color::RED), beetle.body.center());
            self.kiwi.bounce();
            tick.play(THUD.pitch(2.0));
        } else {
            self.send_back(tick);
        }
    }

    fn send_back(&mut self, tick: &Tick) {
        self.particles.emit(tick, PUFF, self.kiwi.body.center());
        self.kiwi = Kiwi::new(self.start);
        self.camera.shake(tick, 3.0, 15);
        tick.player(0).rumble(0.6, 15);
        tick.play(THUD);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::SKY, Color::WHITE);
        // In here, positions are those of the map, and the camera chooses what is seen.
        canvas.with_camera(&self.camera, |world| {
            // What is far away moves less.
            world.with_parallax(vec2(0.3, 0.0), |far| {
                let size = vec2(far.view().max.x + 8.0, 180.0);
                far.sprite(HILLS, Vec2::ZERO).anchor(Anchor::TOP_LEFT).tiled(size);
            });
            world.map(&self.map);
            world.sprite(NEST, self.nest).anchor(Anchor::BOTTOM);
            for star in &self.stars {
                let bob = 2.0 * math::sin(world.time() * 4.0 + star.x);
                world.sprite(STAR, star + vec2(0.0, bob));
            }
            for beetle in &self.beetles {
                beetle.draw(world);
            }
            self.kiwi.draw(world);
            world.particles(&self.particles);
        });

        let total = self.score + self.stars.len() as u32;
        canvas.sprite(STAR, vec2(12.0, 11.0));
        canvas.text(format!("{} of {total}", self.score), vec2(22.0, 6.0)).outline(Color::NAVY);
        if self.score == 0 {
            let help = format!("Run to the nest. {} jumps", canvas.label(0, Button::Jump));
            canvas.text(help, vec2(160.0, 24.0)).anchor(Anchor::TOP).outline(Color::NAVY);
        }
    }
}
