//! The same paths, by Hoiho and by the `pathfinding` crate's A* over a plain list of walls.

use super::*;

fn peer(walls: &[bool], side: i32, from: IVec2, to: IVec2) -> Option<(Vec<IVec2>, i32)> {
    let is_open =
        |cell: IVec2| cell.min_element() >= 0 && cell.max_element() < side && !walls[(cell.y * side + cell.x) as usize];
    let steps = |&cell: &IVec2| {
        let ways = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)].map(IVec2::from).into_iter();
        let is_free = move |way: &IVec2| [*way, way.with_x(0), way.with_y(0)].into_iter().all(|it| is_open(cell + it));
        ways.filter(is_free).map(move |way| (cell + way, if way.element_product() == 0 { 70 } else { 99 }))
    };
    let estimate = |cell: &IVec2| 70 * (to - *cell).abs().max_element() + 29 * (to - *cell).abs().min_element();
    pathfinding::prelude::astar(&from, steps, estimate, |cell| *cell == to)
}

pub fn run() {
    in_a_tick(|tick| {
        for side in [128, 405] {
            let cave = cave(tick, side);
            let map = tick.map(&cave);
            let walls = Vec::from_iter(map.cells().map(|cell| map.is_solid(map.center_of(cell))));
            let trips = Vec::from_iter((0..100).map(|_| [(); 2].map(|()| map.cell_at(open_point(tick, &cave)))));
            let (mut steps, mut times) = ([0; 2], [f64::INFINITY; 2]);
            for _ in 0..5 {
                let own = || {
                    steps[0] = trips.iter().filter_map(|[a, b]| map.path(*a, *b).find()).map(|path| path.len()).sum()
                };
                times[0] = times[0].min(milliseconds(own) / 100.0);
                let other = || {
                    steps[1] =
                        trips.iter().filter_map(|[a, b]| peer(&walls, side, *a, *b)).map(|it| it.0.len() - 1).sum()
                };
                times[1] = times[1].min(milliseconds(other) / 100.0);
            }
            let flow = best_of(20, || Flow::default().toward(tick, &cave, [map.center_of(trips[0][0])]).at(Vec2::ZERO));
            let [own, other] = times;
            println!(
                "{side}x{side} cells: a path {own:.3} ms, pathfinding {other:.3} ms, {:.2} times; steps {steps:?}; a flow {flow:.2} ms",
                own / other
            );
        }
    });
}
