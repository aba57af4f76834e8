//! Schools of fish. They are only for show: they draw on the cosmetic random numbers, and nothing else reads them.

use hoiho::prelude::*;

use crate::animal::Kind;
use crate::level::Level;
use crate::penguin::Penguin;
use crate::terrain::Terrain;

/// A row of four frames for each of three kinds.
const SPRITE: Sprite = Sprite::named("fish").grid(10, 6);
const FISH_IN_A_SCHOOL: usize = 48;
/// How many schools a map with water, but none of its own, gets at most.
const SCATTERED_SCHOOLS: usize = 7;

const CRUISING_SPEED: f32 = 0.55;
const FLEEING_SPEED: f32 = 2.4;
const ELBOW_ROOM: f32 = 8.0;
const FRIGHT_DISTANCE: f32 = 44.0;

#[state]
#[derive(Copy)]
pub struct Fish {
    pub position: Smooth<Vec2>,
    velocity: Vec2,
}

#[state]
pub struct School {
    home: Rect,
    /// Where it is going just now.
    goal: Vec2,
    pub fish: Vec<Fish>,
}

#[state]
pub struct Shoals(pub Vec<School>);

impl Shoals {
    pub fn new(tick: &Tick, terrain: &Terrain) -> Self {
        let mut random = tick.cosmetic_random();
        let schools = tick.map(&terrain.map).objects().filter(|object| object.is("school"));
        let mut homes: Vec<Rect> = schools.map(|object| object.rect()).collect();
        if homes.is_empty() {
            let wet =
                (0..200).map(|_| random.range(terrain.bounds)).filter(|&place| terrain.is_open_water(tick, place));
            homes.extend(wet.take(SCATTERED_SCHOOLS).map(|place| Rect::around(place, vec2(128.0, 96.0))));
        }
        let school = |home: Rect| {
            let goal = random.range(home);
            let velocity = Angle::degrees(random.range(0.0..360.0)).direction() * CRUISING_SPEED;
            let near = Rect::around(home.center(), home.size().min(vec2(90.0, 50.0)));
            let places = (0..8 * FISH_IN_A_SCHOOL).map(|_| random.range(near));
            let wet = places.filter(|&place| terrain.is_open_water(tick, place)).take(FISH_IN_A_SCHOOL);
            School { home, goal, fish: wet.map(|place| Fish { position: place.into(), velocity }).collect() }
        };
        Self(homes.into_iter().map(school).collect())
    }

    pub fn update(&mut self, tick: &Tick, level: &Level, penguins: &[Penguin]) {
        let seals = level.animals.iter().filter(|animal| animal.kind == Kind::Seal).map(|seal| seal.position.get());
        let hunters = seals.chain(penguins.iter().map(|penguin| penguin.body.center()));
        let mut random = tick.cosmetic_random();
        for school in &mut self.0 {
            school.update(tick, &level.terrain, hunters.clone(), &mut random);
        }
    }

    pub fn draw(&self, world: &mut Canvas) {
        let beat = (world.time() * 9.0) as u32;
        for (kind, school) in (0..3).cycle().zip(&self.0) {
            for (number, fish) in (0..).zip(&school.fish) {
                world.sprite(SPRITE, fish.position).frame(kind * 4 + (beat + number) % 4).flip_x(fish.velocity.x < 0.0);
            }
        }
    }
}

impl School {
    fn update(
        &mut self,
        tick: &Tick,
        terrain: &Terrain,
        hunters: impl Iterator<Item = Vec2> + Clone,
        random: &mut Random,
    ) {
        let count = self.fish.len().max(1) as f32;
        let middle = self.fish.iter().map(|fish| fish.position.get()).sum::<Vec2>() / count;
        let heading = self.fish.iter().map(|fish| fish.velocity).sum::<Vec2>() / count;
        if middle.distance(self.goal) < 16.0 || random.chance(0.003) {
            self.goal = random.range(self.home);
        }
        let course = (self.goal - middle).normalize_or_zero() * 0.014;

        for index in 0..self.fish.len() {
            let (here, mut velocity) = (self.fish[index].position.get(), self.fish[index].velocity);
            let crowding = away_from(here, self.fish.iter().map(|other| other.position.get()), ELBOW_ROOM);
            let fright = away_from(here, hunters.clone(), FRIGHT_DISTANCE);
            let whim = vec2(random.range(-0.02..0.02), random.range(-0.012..0.012));
            velocity += course + (middle - here) * 0.00035 + (heading - velocity) * 0.025 + whim;
            velocity += crowding * 0.07 + fright * 0.5;
            let speed = math::approach(velocity.length(), CRUISING_SPEED, 0.025).min(FLEEING_SPEED);
            velocity = velocity.normalize_or(Vec2::X) * speed;

            // It looks a nose ahead, and glances off rock and the surface.
            let is_clear = |way: &Vec2| terrain.is_open_water(tick, here + *way + way.normalize_or_zero() * 5.0);
            let ways = [vec2(1.0, 1.0), vec2(1.0, -0.5), vec2(-0.5, 1.0), vec2(-0.5, -0.5)].map(|turn| velocity * turn);
            let way = ways.into_iter().find(is_clear).filter(|way| terrain.is_open_water(tick, here + *way));
            self.fish[index].velocity = way.unwrap_or(velocity.perp());
            self.fish[index].position.move_by(tick, way.unwrap_or_default());
        }
    }
}

/// A push away from all within reach, stronger from those that are nearer.
fn away_from(here: Vec2, others: impl Iterator<Item = Vec2>, reach: f32) -> Vec2 {
    let near = others.map(|other| here - other).filter(|away| away.length_squared() < reach * reach);
    near.map(|away| away.normalize_or_zero() * (1.0 - away.length() / reach)).sum()
}
