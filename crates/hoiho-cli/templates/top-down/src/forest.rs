//! The map and all that is in it. Open `assets/forest.tmx` in Tiled to change it.

use hoiho::prelude::*;

use crate::DASH;
use crate::beetle::Beetle;
use crate::kiwi::Kiwi;

const STAR: Sprite = Sprite::named("star");
const TREE: Sprite = Sprite::named("tree");
const DING: Sound = Sound::named("ding");
const POP: Sound = Sound::named("thud").pitch(2.0);
const SPARKS: Burst = Burst::new(14).color(Color::GOLD);
const DUST: Burst = Burst::new(2).speed(0.1, 0.4);

#[state]
pub struct Forest {
    map: TileMap,
    camera: Camera,
    pub kiwi: Kiwi,
    pub beetles: Vec<Beetle>,
    pub stars: Vec<Vec2>,
    /// A platform that never moves is a wall of any size.
    trunks: Vec<Platform>,
    particles: Particles,
    pub score: u32,
}

impl Forest {
    pub fn new(tick: &Tick) -> Self {
        let map = TileMap::named("forest");
        // The places of the map's objects that have this name or class.
        let places = |kind| {
            let objects = tick.map(&map).objects();
            objects.filter(move |object| object.is(kind)).map(|object| object.position())
        };
        let trunk = |foot: Vec2| Platform::new(Rect::new(foot.x - 4.0, foot.y - 7.0, 8.0, 6.0));
        let start = places("start").next().unwrap_or_default();
        Self {
            map: map.clone(),
            camera: Camera::new(start).within(tick.map(&map).bounds()),
            kiwi: Kiwi::new(start),
            beetles: places("beetle").map(Beetle::new).collect(),
            stars: places("star").collect(),
            trunks: places("tree").map(trunk).collect(),
            particles: Particles::default(),
            score: 0,
        }
    }

    /// What to tell the player, once the game is over.
    pub fn ending(&self) -> Option<&'static str> {
        if self.stars.is_empty() {
            Some("You found them all!")
        } else if self.kiwi.hearts == 0 {
            Some("Too many beetles")
        } else {
            None
        }
    }

    pub fn update(&mut self, tick: &Tick) {
        self.kiwi.update(tick, &self.map, &self.trunks);
        let kiwi = self.kiwi.body;
        for beetle in &mut self.beetles {
            beetle.update(tick, &self.map, &self.trunks, kiwi.center());
        }

        for star in self.stars.extract_if(.., |star| star.distance(kiwi.center()) < 12.0) {
            self.score += 1;
            self.particles.emit(tick, SPARKS, star);
            tick.play(DING);
        }

        let touches = |beetle: &Beetle| beetle.body.rect().overlaps(kiwi.rect());
        if self.kiwi.is_dashing(tick) {
            self.particles.emit(tick, DUST, kiwi.feet());
            for beetle in self.beetles.extract_if(.., |beetle| touches(beetle)) {
                self.particles.emit(tick, SPARKS.color(Color::RED), beetle.body.center());
                tick.play(POP);
            }
        } else if self.beetles.iter().any(touches) {
            self.kiwi.hurt(tick, &mut self.camera);
        }
        self.camera.follow(tick, kiwi.center());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // In here, positions are those of the map, and the camera chooses what is seen.
        canvas.with_camera(&self.camera, |world| {
            world.map(&self.map);
            // Whatever stands lower on the screen is in front, so the kiwi can walk behind a tree.
            world.sorted_by_y(|world| {
                for trunk in &self.trunks {
                    world.sprite(TREE, trunk.center() + vec2(0.0, 5.0)).anchor(Anchor::BOTTOM);
                }
                for star in &self.stars {
                    let bob = 2.0 * math::sin(world.time() * 4.0 + star.x);
                    world.sprite(STAR, star + vec2(0.0, bob));
                }
                for beetle in &self.beetles {
                    beetle.draw(world);
                }
                self.kiwi.draw(world);
            });
            world.particles(&self.particles);
        });

        let total = self.score + self.stars.len() as u32;
        canvas.sprite(STAR, vec2(12.0, 11.0));
        canvas.text(format!("{} of {total}", self.score), vec2(22.0, 6.0)).outline(Color::NAVY);
        let hearts = "♥".repeat(self.kiwi.hearts as usize);
        canvas.text(hearts, vec2(70.0, 6.0)).color(Color::RED).outline(Color::NAVY);
        if self.score == 0 {
            let help = format!("Find the stars. {} dashes", canvas.label(0, DASH));
            canvas.text(help, vec2(160.0, 174.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
        }
    }
}
