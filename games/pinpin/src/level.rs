//! What stands in a level, and what happens when a penguin meets it.

use hoiho::MapObject;
use hoiho::prelude::*;

use crate::animal::Animal;
use crate::foreign;
use crate::penguin::Penguin;
use crate::sounds;
use crate::terrain::Terrain;

pub const PEBBLE: Sprite = Sprite::named("pebble").grid(12, 12);
const FLAG: Sprite = Sprite::named("flag").grid(16, 32);
const NEST: Sprite = Sprite::named("nest").grid(32, 24);
const SPARKLE: Sprite = Sprite::named("sparkle").grid(7, 7);

pub const SPARKLES: Burst = Burst::new(6).sprite(SPARKLE, 4).life(22).speed(0.3, 1.0);
const CONFETTI: Burst = Burst::new(14)
    .sprite(SPARKLE, 4)
    .life(60)
    .speed(1.0, 2.6)
    .toward(Angle::degrees(-90.0), Angle::degrees(80.0))
    .gravity(0.05);

/// How many pebbles a map with none of its own gets at most.
const SCATTERED_PEBBLES: usize = 40;

#[state]
pub struct Level {
    pub terrain: Terrain,
    /// Where a hurt penguin comes back.
    pub checkpoint: Vec2,
    pub animals: Vec<Animal>,
    pub pebbles: Vec<Vec2>,
    pub pebbles_at_first: usize,
    /// Until the level is won.
    pub ticks_played: u32,
    flags: Vec<(Vec2, bool)>,
    nest: Option<Vec2>,
    won: bool,
}

impl Level {
    pub fn new(tick: &Tick, map: TileMap) -> Self {
        let terrain = Terrain::new(tick, map);
        let view = tick.map(&terrain.map);
        let places = |kind: &'static str| view.objects().filter(move |object| object.is(kind)).map(MapObject::position);
        let nest = places("nest").next();
        let mut pebbles: Vec<Vec2> = places("pebble").collect();
        if pebbles.is_empty() {
            let footings = foreign::scatter(tick, &terrain, SCATTERED_PEBBLES).into_iter();
            for place in footings.map(|feet| feet - vec2(0.0, 11.0 * terrain.scale)) {
                if pebbles.iter().all(|other| other.distance(place) > 32.0 * terrain.scale) {
                    pebbles.push(place);
                }
            }
        }
        Self {
            checkpoint: foreign::start(tick, &terrain),
            animals: view.objects().filter_map(|object| Animal::from_object(tick, object)).collect(),
            pebbles_at_first: pebbles.len(),
            pebbles,
            ticks_played: 0,
            flags: places("checkpoint").map(|place| (place, false)).collect(),
            nest,
            won: false,
            terrain,
        }
    }

    pub fn is_won(&self) -> bool {
        self.won
    }

    pub fn pebbles_found(&self) -> usize {
        self.pebbles_at_first - self.pebbles.len()
    }

    /// Greater for the penguin that leads: the one nearer the nest, or with no nest, the one on the move.
    pub fn lead(&self, penguin: &Penguin) -> f32 {
        self.nest.map_or(penguin.body.velocity.length(), |nest| -nest.distance(penguin.body.feet()))
    }

    /// Lets a penguin gather, reach and run into things. Returns whether it got hurt.
    pub fn meet(&mut self, tick: &Tick, penguin: &mut Penguin, particles: &mut Particles) -> bool {
        if self.won || penguin.is_hurt() {
            return false;
        }
        let body = penguin.body.rect();
        for pebble in self.pebbles.extract_if(.., |pebble| body.grown(6.0 * self.terrain.scale).contains(*pebble)) {
            penguin.pebbles += 1;
            tick.play(sounds::pebble(penguin.pebbles));
            particles.emit(tick, SPARKLES, pebble);
        }
        for (foot, raised) in &mut self.flags {
            // Jumping over a flag counts too.
            if !*raised && body.overlaps(Rect::new(foot.x - 4.0, foot.y - 80.0, 8.0, 80.0)) {
                (*raised, self.checkpoint) = (true, *foot);
                tick.play(sounds::CHECKPOINT);
                particles.emit(tick, CONFETTI, *foot - vec2(0.0, 26.0));
            }
        }
        self.won = match self.nest {
            Some(nest) => body.overlaps(Rect::new(nest.x - 10.0, nest.y - 16.0, 20.0, 16.0)),
            None => self.pebbles.is_empty() && self.pebbles_at_first > 0,
        };
        if self.won {
            tick.play(sounds::WIN);
            particles.emit(tick, CONFETTI, penguin.body.center());
        }
        let attacker = self.animals.iter().find(|animal| animal.reach().overlaps(body));
        attacker.is_some_and(|animal| penguin.hurt(tick, animal.position.get(), particles))
    }

    pub fn animate(&mut self, tick: &Tick) {
        self.terrain.read_map(tick);
        self.ticks_played += u32::from(!self.won);
        self.animals.iter_mut().for_each(|animal| animal.update(tick));
    }

    pub fn draw_things(&self, world: &mut Canvas) {
        for &(foot, raised) in &self.flags {
            world.sprite(FLAG, foot).anchor(Anchor::BOTTOM).animation(Animation::frames(if raised {
                1..5
            } else {
                0..1
            }));
        }
        if let Some(nest) = self.nest {
            world.sprite(NEST, nest).anchor(Anchor::BOTTOM).animation(Animation::frames(0..4).fps(4.0));
        }
        for &pebble in &self.pebbles {
            let bob = math::sin(world.time() * 3.0 + pebble.x * 0.05) * 1.5;
            world
                .sprite(PEBBLE, pebble + vec2(0.0, bob))
                .animation(Animation::frames(0..6).fps(8.0))
                .scale(self.terrain.scale);
        }
    }
}
