//! A level with everything that lives in it: the order of its tick, and the order of its frame.

use hoiho::prelude::*;

use crate::fish::Shoals;
use crate::level::{self, Level};
use crate::penguin::Penguin;
use crate::{FISH, SNOW, scenery};

#[state]
pub struct World {
    pub level: Level,
    pub penguins: Vec<Penguin>,
    pub fish: Shoals,
    particles: Particles,
    camera: Camera,
}

impl World {
    pub fn new(tick: &Tick, map: TileMap, players: usize) -> Self {
        let level = Level::new(tick, map);
        let penguins = (0..players).map(|player| Penguin::new(player, &level.terrain, level.checkpoint)).collect();
        let mut camera = Camera::new(level.checkpoint).within(level.terrain.bounds);
        camera.slack = vec2(20.0, 28.0) * level.terrain.scale;
        camera.set_zoom(tick, 1.0 / level.terrain.scale);
        let fish = Shoals::new(tick, &level.terrain);
        Self { level, penguins, fish, particles: Particles::default(), camera }
    }

    pub fn update(&mut self, tick: &Tick) {
        if tick.pressed(Key::Digit2) && self.penguins.len() == 1 {
            self.penguins.push(Penguin::new(1, &self.level.terrain, self.penguins[0].body.feet()));
        }
        self.move_penguins(tick);
        self.move_wildlife(tick);
    }

    /// Animated tiles, pebbles and flags follow the world clock by themselves.
    pub fn move_wildlife(&mut self, tick: &Tick) {
        self.level.animate(tick);
        if tick.detail(FISH) {
            self.fish.update(tick, &self.level, &self.penguins);
        }
    }

    fn move_penguins(&mut self, tick: &Tick) {
        let alone = self.penguins.len() == 1;
        for (index, penguin) in self.penguins.iter_mut().enumerate() {
            let controls = if alone { tick.any_player() } else { tick.player(index) };
            penguin.update(tick, controls, &self.level, &mut self.particles);
            if self.level.meet(tick, penguin, &mut self.particles) {
                self.camera.shake(tick, 4.0, 16);
                controls.rumble(0.8, 16);
            }
        }
        self.keep_together(tick);
        let middle = self.penguins.iter().map(|penguin| penguin.body.feet()).sum::<Vec2>() / self.penguins.len() as f32;
        self.camera.bounds = Some(self.level.terrain.bounds);
        self.camera.follow(tick, middle - vec2(0.0, 12.0));
    }

    /// Two penguins share one screen, so one that is left too far behind is brought to the other.
    fn keep_together(&mut self, tick: &Tick) {
        let [first, second] = &mut self.penguins[..] else { return };
        let room = self.camera.view(tick).size() - 2.0 * self.camera.slack - 32.0;
        if (first.body.feet() - second.body.feet()).abs().cmpgt(room).any() {
            let first_leads = self.level.lead(first) >= self.level.lead(second);
            let (leader, straggler) = if first_leads { (first, second) } else { (second, first) };
            straggler.reappear(leader.body.feet());
            self.particles.emit(tick, level::SPARKLES, straggler.body.center());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let terrain = &self.level.terrain;
        canvas.with_camera(&self.camera, |world| {
            scenery::draw_backdrop(world, terrain);
            terrain.draw_background(world);
            self.level.draw_things(world);
            if world.detail(FISH) {
                self.fish.draw(world);
            }
            self.level.animals.iter().for_each(|animal| animal.draw(world));
            self.penguins.iter().rev().for_each(|penguin| penguin.draw(world));
            world.particles(&self.particles);
            terrain.draw_foreground(world);
            if world.detail(SNOW) {
                scenery::draw_snow(world, terrain);
            }
        });
    }
}
