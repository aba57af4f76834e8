//! PinPin: a penguin waddles, slides and swims home to its nest, gathering pebbles on the way.
//!
//! This file holds the whole state, the order of a tick and the order of a frame. Each thing has a file of its own.

mod animal;
mod fish;
mod foreign;
mod hud;
mod level;
mod penguin;
mod scenery;
mod terrain;
#[cfg(test)]
mod tests;

use hoiho::prelude::*;

use fish::Shoals;
use hud::Hud;
use level::Level;
use penguin::Penguin;

const SNOW: Detail = Detail::named("snow");
const FISH: Detail = Detail::named("fish");

const LEVELS: [&str; 1] = ["levels/1"];
const LEVEL: Flag<i32> = Flag::number("level", 1..=LEVELS.len() as i32, "Play this level at once");
const MAP: Flag<TileMap> = Flag::map("map", "Play in a map of your own");
const PLAYERS: Flag<i32> =
    Flag::number("players", 1..=2, "How many penguins: arrows for the first, WASD for the second");

hoiho::main!(config(), PinPin::start);

fn config() -> Config {
    let config = Config::new("PinPin").size(480, 270).tick_rate(50).details([SNOW, FISH]);
    config.flag(LEVEL).flag(MAP).flag(PLAYERS).demo(include_str!("demo.txt"))
}

#[state]
struct PinPin {
    level: Level,
    penguins: Vec<Penguin>,
    fish: Shoals,
    particles: Particles,
    camera: Camera,
    hud: Hud,
}

impl PinPin {
    fn start(start: &Start) -> Self {
        let number = start.flag(LEVEL);
        let map = start.flag(MAP).unwrap_or_else(|| TileMap::named(LEVELS[number.unwrap_or(1) as usize - 1]));
        let mut game = Self::new(start, map, start.flag(PLAYERS).unwrap_or(1) as usize);
        game.hud.title_shown = number.is_none() && start.flag(MAP).is_none();
        game
    }

    fn new(tick: &Tick, map: TileMap, players: usize) -> Self {
        let level = Level::new(tick, map);
        let penguins = (0..players).map(|player| Penguin::new(player, &level.terrain, level.checkpoint)).collect();
        let mut camera = Camera::new(level.checkpoint).within(level.terrain.bounds);
        camera.slack = vec2(20.0, 28.0) * level.terrain.scale;
        camera.set_zoom(tick, 1.0 / level.terrain.scale);
        let fish = Shoals::new(tick, &level.terrain);
        Self { level, penguins, fish, particles: Particles::default(), camera, hud: Hud::default() }
    }

    fn read_keys(&mut self, tick: &Tick) {
        if tick.pressed(Key::Escape) {
            tick.quit();
        }
        self.hud.help_shown ^= tick.pressed(Key::F1);
        for (key, detail) in [(Key::F2, FISH), (Key::F3, SNOW)] {
            if tick.pressed(key) {
                tick.set_detail(detail, !tick.detail(detail));
            }
        }
        if tick.pressed(Key::Digit2) && self.penguins.len() == 1 {
            self.penguins.push(Penguin::new(1, &self.level.terrain, self.penguins[0].body.feet()));
        }
        if self.level.is_won() && tick.any_player().pressed(Button::Action) {
            *self = Self::new(tick, self.level.terrain.map.clone(), self.penguins.len());
        }
    }

    fn move_penguins(&mut self, tick: &Tick) {
        let alone = self.penguins.len() == 1;
        for (index, penguin) in self.penguins.iter_mut().enumerate() {
            let controls = if alone { tick.any_player() } else { tick.player(index) };
            self.hud.title_shown &= controls.stick() == Vec2::ZERO && !controls.pressed(Button::Jump);
            penguin.update(tick, controls, &self.level, &mut self.particles);
            if self.level.meet(tick, penguin, &mut self.particles) {
                self.camera.shake(tick, 4.0, 16);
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
}

impl Game for PinPin {
    fn update(&mut self, tick: &Tick) {
        self.read_keys(tick);
        self.move_penguins(tick);
        // Animated tiles, pebbles and flags follow the world clock by themselves.
        self.level.animate(tick);
        if tick.detail(FISH) {
            self.fish.update(tick, &self.level, &self.penguins);
        }
        self.hud.update(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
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
        hud::draw_score(canvas, &self.level, &self.penguins);
        self.hud.draw_help(canvas, &self.level);
    }
}
