use super::support::*;
use crate::assets::map::{Cell, Layout, Stagger};
use crate::base::Random;
use crate::base::math::{IVec2, Rect, Vec2, vec2};
use crate::kit::Body;

fn staggered(axis: usize, pitch: Vec2, hexagonal: bool) -> Layout {
    Layout::Staggered(Stagger { axis, pitch, starts: [Vec2::ZERO, pitch / 2.0], hexagonal })
}

fn layouts() -> [Layout; 6] {
    [
        Layout::Isometric { top: 96.0 },
        Layout::Oblique { skew: vec2(6.0, -3.0) },
        Layout::Oblique { skew: vec2(-20.0, 0.0) },
        staggered(1, vec2(16.0, 16.0), false),
        staggered(1, vec2(16.0, 24.0), true),
        staggered(0, vec2(24.0, 16.0), true),
    ]
}

fn level(layout: Layout, rows: &[&str]) -> Level {
    let mut map = drawn(rows);
    map.layout = layout;
    Level::new(map)
}

const YARD: [&str; 10] = [
    "##########",
    "##########",
    "##      ##",
    "##  #   ##",
    "##      ##",
    "##    ~ ##",
    "## #    ##",
    "##      ##",
    "##########",
    "##########",
];

#[test]
fn a_solid_cell_is_its_own_diamond_hexagon_or_parallelogram() {
    let mut random = Random::new(1);
    for layout in layouts() {
        level(layout, &YARD).tick(|tick, map| {
            let (map, mut solid_points) = (tick.map(map), 0);
            for _ in 0..3000 {
                let point = random.range(Rect::new(-200.0, -40.0, 420.0, 220.0));
                let in_solid_cell = map.tiles_at(point).any(|tile| tile.is_solid());
                assert_eq!(map.is_solid(point), in_solid_cell, "{point} in {layout:?}");
                solid_points += u32::from(in_solid_cell);
            }
            assert!(solid_points > 100);
        });
    }
}

#[test]
fn a_body_never_gets_out_of_a_yard_or_into_its_walls() {
    let mut random = Random::new(2);
    for layout in layouts() {
        let level = level(layout, &YARD);
        let (pond, walls) = level.tick(|tick, map| {
            let tiles = || tick.map(map).layer("ground").unwrap().tiles();
            let walls =
                tiles().map(|tile| tile.rect()).reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) });
            (tiles().find(|tile| !tile.is_solid()).unwrap().rect().center(), walls.unwrap())
        });
        let mut body = Body::new(pond, vec2(5.0, 3.0));
        for _ in 0..500 {
            let speed = [2.0, 30.0, 1e5][random.range(0..3usize)];
            level.slide(&mut body, random.range(Rect::new(-1.0, -1.0, 2.0, 2.0)) * speed);
            let inside = level.tick(|tick, map| tick.map(map).overlaps_solid(body.rect()));
            assert!(walls.contains(body.feet()) && !inside && !body.is_crushed(), "{layout:?}: {body:?}");
        }
    }
}

#[test]
fn a_body_glides_along_an_isometric_wall() {
    let level = level(Layout::Isometric { top: 0.0 }, &["            ", "            ", "############"]);
    let mut body = Body::new(vec2(-4.0, 20.0), vec2(4.0, 2.0));
    (0..4).for_each(|_| level.slide(&mut body, vec2(0.0, 3.0)));
    for _ in 0..40 {
        let before = body.feet();
        level.slide(&mut body, vec2(0.0, 3.0));
        assert_near(body.feet() - before, vec2(1.5, 1.5));
    }
}

#[test]
fn shapes_turn_by_sixths_in_a_hexagonal_map() {
    // Unturned, the gentle slope is solid at the bottom of the cell, and not at the top.
    for (flips, way) in [(0, vec2(0.0, 1.0)), (Cell::TRANSPOSE, vec2(-0.87, 0.5)), (Cell::TURN_120, vec2(-0.87, -0.5))]
    {
        let mut map = drawn(&["a"]);
        map.layout = staggered(1, vec2(16.0, 24.0), true);
        grid(&mut map).put(IVec2::ZERO, &[cell('a', flips)]);
        Level::new(map).tick(|tick, map| {
            let hit = tick.map(map).ray(vec2(8.0, 8.0), 8.0 + way * 8.0).unwrap();
            assert!((hit.distance - 4.0).abs() < 0.05, "{flips:x}: {hit:?}");
        });
    }
}
