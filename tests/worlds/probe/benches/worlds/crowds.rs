//! Whole ticks of a game whose enemies follow a flow to a goal that moves, push each other and slide along walls.

use super::*;

#[state]
struct Horde {
    map: TileMap,
    mobs: Vec<Mob>,
    flow: Cache<Flow>,
}

impl Game for Horde {
    fn update(&mut self, tick: &Tick) {
        let goal = tick.map(&self.map).bounds().center() + Angle::degrees(tick.number() as f32).direction() * 120.0;
        let flow = self.flow.toward(tick, &self.map, [goal]);
        for mob in &mut self.mobs {
            mob.velocity = flow.at(mob.center());
        }
        Mob::move_all(tick, &self.map, &mut self.mobs);
    }

    fn draw(&self, _: &mut Canvas) {}
}

pub fn run() {
    for count in [5000, 50_000, 20_000, 200_000].into_iter().take(if cfg!(debug_assertions) { 2 } else { 4 }) {
        // The map grows with the horde, and has two cells for each enemy.
        let side = f64::from(2 * count).sqrt() as i32;
        let horde = move |start: &Start| {
            let mut map = cave(start, side);
            let near_the_goal =
                |cell: &IVec2| (cell.as_vec2().distance(Vec2::splat(side as f32 / 2.0)) - 7.5).abs() < 2.0;
            start.map(&map).cells().filter(near_the_goal).for_each(|cell| map.set_cell(start, "walls", cell, None));
            let mobs = (0..count).map(|_| Mob::new(open_point(start, &map), 4.0)).collect();
            Horde { map, mobs, flow: Cache::default() }
        };
        let mut run = Headless::start(hoiho::app!(Config::new("Horde"), horde), &[]);
        let seconds = Vec::from_iter((0..10).map(|_| milliseconds(|| _ = run.run(60)) / 60.0));
        let (mean, worst) = (seconds.iter().sum::<f64>() / 10.0, seconds.iter().copied().fold(0.0, f64::max));
        println!(
            "{count} enemies on {side}x{side} cells: {mean:.2} ms a tick over 600, and {worst:.2} in the slowest second"
        );
    }
}
