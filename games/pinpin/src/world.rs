//! A level with everything that lives in it: the order of its tick, and the order of its frame.

use hoiho::prelude::*;

use crate::controls::Controls;
use crate::fish::Shoals;
use crate::level::Level;
use crate::penguin::Penguin;
use crate::terrain::Depth;
use crate::view::View;
use crate::{FISH, SNOW, bursts, light, scenery};

#[state]
pub struct World {
    pub level: Level,
    pub penguins: Vec<Penguin>,
    pub fish: Shoals,
    pub view: View,
    particles: Particles,
}

impl World {
    pub fn new(tick: &Tick, map: TileMap, players: usize) -> Self {
        let level = Level::new(tick, map);
        let penguins = (0..players).map(|player| Penguin::new(player, &level.terrain, level.checkpoint)).collect();
        let (fish, view) = (Shoals::new(tick, &level.terrain), View::new(tick, &level));
        Self { level, penguins, fish, view, particles: Particles::default() }
    }

    pub fn update(&mut self, tick: &Tick) {
        if tick.pressed(Key::Digit2) && self.penguins.len() == 1 {
            let mut second = Penguin::new(1, &self.level.terrain, self.level.checkpoint);
            second.join(&self.penguins[0]);
            self.penguins.push(second);
        }
        let is_shared = self.penguins.len() > 1;
        self.follow_the_rules(tick, |player| Controls::read(tick, is_shared.then_some(player)));
        self.view.update(tick, &self.level, &self.penguins);
        if tick.detail(FISH) {
            self.fish.update(tick, &self.level, &self.penguins);
        }
    }

    /// All that decides who wins. Floes move first, so that they carry the penguins.
    pub fn follow_the_rules(&mut self, tick: &Tick, controls_of: impl Fn(usize) -> Controls) {
        self.level.update(tick, &self.penguins, &mut self.particles);
        for penguin in &mut self.penguins {
            let controls = controls_of(penguin.player);
            penguin.update(tick, controls, &self.level, &mut self.particles);
            if self.level.meet(tick, penguin, &mut self.particles) {
                self.view.camera.shake(tick, 4.0, 16);
                controls.rumble(tick, 0.8, 16);
            }
        }
        self.keep_together(tick);
    }

    /// Two penguins share one screen, so one that is left too far behind is brought to the other.
    fn keep_together(&mut self, tick: &Tick) {
        let [first, second] = &mut self.penguins[..] else { return };
        if (first.body.feet() - second.body.feet()).abs().cmpgt(self.view.room(tick)).any() {
            let first_leads = lead(tick, &self.level, first) >= lead(tick, &self.level, second);
            let (leader, straggler) = if first_leads { (first, second) } else { (second, first) };
            straggler.join(leader);
            self.particles.emit(tick, bursts::SPARKLES, straggler.body.center());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let Self { level, penguins, .. } = self;
        canvas.with_camera(camera, |world| {
            scenery::draw_backdrop(world, &level.terrain);
            level.terrain.draw(world, Depth::Back);
            scenery::stir_water(world, &level.terrain);
            level.draw_behind(world);
            level.terrain.draw(world, Depth::Middle);
            if world.detail(FISH) {
                self.fish.draw(world);
            }
            level.draw_things(world);
            penguins.iter().rev().for_each(|penguin| penguin.draw(world));
            world.particles(&self.particles);
            level.terrain.draw(world, Depth::Front);
            if world.detail(SNOW) {
                scenery::draw_snow(world, &level.terrain);
            }
            light::draw(world, level, penguins);
            level.currents.draw_air(world);
            penguins.iter().for_each(|penguin| penguin.breath.draw(world, penguin.body.shown(world)));
        });
    }
}

/// Greater for the penguin that leads. One that is hurt, or is over a pit, must not take its friend with it. Of the
/// rest it is the one nearer the nest, or with no nest, the one on the move.
fn lead(tick: &Tick, level: &Level, penguin: &Penguin) -> (bool, f32) {
    let (terrain, here) = (&level.terrain, penguin.body.center());
    let has_ground = terrain.top_down || tick.map(&terrain.map).ray(here, vec2(here.x, terrain.bounds.max.y)).is_some();
    let is_doomed = penguin.is_hurt() || (!has_ground && penguin.body.velocity.y > 5.0);
    (!is_doomed, level.nest.map_or(penguin.body.velocity.length(), |nest| -nest.distance(here)))
}
