//! A cave made from noise, and a horde that chases a goal through it.

use hoiho::prelude::*;

const TILES: Tileset = Tileset::named("tiles");

#[state]
struct World {
    cave: TileMap,
    horde: Arena<Mob>,
    goal: Vec2,
    flow: Cache<Flow>,
    /// The lengths of all paths and views so far.
    tally: u64,
}

impl Game for World {
    fn update(&mut self, tick: &Tick) {
        if tick.number() == 0 {
            let noise = Noise::new(19, 5.0).octaves(2);
            for cell in tick.map(&self.cave).cells().filter(|cell| noise.at(cell.as_vec2()) > 0.2) {
                self.cave.paint(tick, "walls", cell, "road");
            }
            self.horde = (0..100).map(|_| Mob::new(tick.random_in(tick.screen()), tick.random_in(2.0..5.0))).collect();
        }
        if tick.number().is_multiple_of(100) {
            let (from, to) = (self.goal, tick.random_in(tick.screen()));
            self.cave.erase(tick, "walls", tick.map(&self.cave).cell_at(to));
            let map = tick.map(&self.cave);
            let path = map.path(map.cell_at(from), map.cell_at(to)).find().unwrap_or_default();
            self.tally += (path.len() + map.field_of_view(map.cell_at(to), 8).len()) as u64;
            self.goal = to;
        }
        let flow = self.flow.toward(tick, &self.cave, [self.goal]);
        self.horde.iter_mut().for_each(|mob| mob.velocity = flow.at(mob.center()));
        Mob::move_all(tick, &self.cave, self.horde.iter_mut());
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.cave);
        self.horde.iter().for_each(|mob| canvas.circle(mob.shown(canvas), mob.radius, Color::WHITE));
    }
}

fn world(_: &Start) -> World {
    let cave = TileMap::blank(TILES, ivec2(40, 23));
    World { cave, horde: Arena::new(), goal: Vec2::ZERO, flow: Cache::default(), tally: 0 }
}

hoiho::main!(Config::new("World probe"), world);

#[cfg(test)]
mod tests;
