//! Costs that must grow no faster than the job.

use super::*;

pub fn run() {
    in_a_tick(|tick| {
        for count in [1000, 10_000] {
            let emit = || {
                (0..count).fold(Particles::default(), |mut all, _| {
                    all.emit(tick, Burst::new(8), Vec2::ZERO);
                    all
                })
            };
            println!("{count} bursts in a tick: {:.3} ms", best_of(10, emit));
        }
        for count in [5000, 50_000] {
            let field = Rect::around(Vec2::ZERO, Vec2::splat((count as f32).sqrt() * 32.0));
            let boxes = Vec::from_iter((0..count).map(|_| Rect::around(tick.random_in(field), Vec2::splat(16.0))));
            println!(
                "the pairs of {count} boxes: {:.2} ms",
                best_of(10, || Overlaps::among(boxes.iter().copied()).pairs())
            );
        }
        // Tile 3 has a shape 16,000 pixels from its cell.
        for is_placed in [false, true] {
            let mut map = cave(tick, 128);
            map.set_cell(tick, "ground", IVec2::ZERO, u32::from(is_placed) * 3);
            let mut bodies = [(); 10].map(|()| Body::top_down(open_point(tick, &map), Vec2::splat(8.0)));
            let slide = |body: &mut Body| {
                body.velocity = Vec2::ONE;
                body.slide(tick, &map);
            };
            let time = best_of(20, || bodies.iter_mut().for_each(slide));
            println!(
                "ten bodies, with a far shape that is {}placed: {time:.4} ms",
                if is_placed { "" } else { "not " }
            );
        }
    });
}
