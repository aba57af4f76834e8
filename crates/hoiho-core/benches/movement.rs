//! Times the broad phase beside trying every pair, and one body's slide. Prints Markdown tables.
//!
//! `cargo bench -p hoiho-core --bench movement`

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use hoiho_core::assets::Assets;
use hoiho_core::assets::map::{Cell, Content, Grid, LayerData, MapData, TileData};
use hoiho_core::game::Simulation;
use hoiho_core::math::{Rect, Vec2, ivec2, vec2};
use hoiho_core::sim::{ConfigValues, Stage, StartValues};
use hoiho_core::{Body, Canvas, Config, Game, Overlaps, Random, Tick, TileMap};
use serde::{Deserialize, Serialize};

/// The quickest of several runs, in milliseconds: other programs can only add to a time.
fn best_of<T>(runs: u32, mut work: impl FnMut() -> T) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..runs).map(timed).fold(f64::INFINITY, f64::min)
}

fn every_pair(rects: &[Rect]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (a, rect) in rects.iter().enumerate() {
        let others = rects.iter().enumerate().skip(a + 1);
        pairs.extend(others.filter(|(_, other)| other.overlaps(*rect)).map(|(b, _)| (a, b)));
    }
    pairs
}

fn crowds() {
    println!("| Boxes | Pairs | `Overlaps`, ms | Every pair, ms |\n|--:|--:|--:|--:|");
    for count in [100, 1000, 10_000, 100_000] {
        // The field grows with the crowd, so that each box has as many neighbours.
        let (mut random, side) = (Random::new(1), (count as f32).sqrt() * 32.0);
        let (field, sizes) = (Rect::new(0.0, 0.0, side, side), Rect::new(8.0, 8.0, 16.0, 16.0));
        let rects: Vec<Rect> = (0..count).map(|_| Rect::around(random.range(field), random.range(sizes))).collect();
        let mut found = Vec::new();
        let sorted = best_of(20, || found = Overlaps::among(black_box(&rects).iter().copied()).pairs());
        let naive = (count <= 10_000).then(|| best_of(20, || assert_eq!(every_pair(black_box(&rects)), found)));
        let naive = naive.map_or("not run".to_owned(), |naive| format!("{naive:.3}"));
        println!("| {count} | {} | {sorted:.3} | {naive} |", found.len());
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Walkers {
    map: TileMap,
    /// Each with its pace.
    bodies: Vec<(Body, f32)>,
}

impl hoiho_core::game::Attributed for Walkers {}

impl Game for Walkers {
    fn update(&mut self, tick: &Tick) {
        for (body, pace) in &mut self.bodies {
            body.velocity = vec2(*pace, body.velocity.y + 0.3);
            body.slide(tick, &self.map);
            *pace *= if body.on_wall() { -1.0 } else { 1.0 };
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

/// A walled floor, 256 tiles long, with these tiles repeated along it.
fn floor(pattern: &[Cell]) -> MapData {
    let (size, block) = (ivec2(256, 8), Cell::new(0, 0));
    let cell = |index: usize| match (index % 256, index / 256) {
        (0 | 255, _) | (_, 7) => block,
        (x, 6) => pattern[x % pattern.len()],
        _ => Cell::EMPTY,
    };
    let grid = Grid::full(size, (0..256 * 8).map(cell).collect());
    let slope = vec![vec2(0.0, 16.0), vec2(16.0, 0.0), vec2(16.0, 16.0)];
    MapData {
        tile_size: Vec2::splat(16.0),
        tiles: vec![TileData::default(), TileData { shapes: vec![slope], ..TileData::default() }].into(),
        layers: vec![LayerData::new("solid", Content::Tiles(grid))],
        ..MapData::default()
    }
}

fn slides() {
    const BODIES: u16 = 1000;
    println!("| Walking on | µs a slide |\n|---|--:|");
    let hills = [Cell::new(1, 0), Cell::new(0, 0), Cell::new(1, Cell::FLIP_X), Cell::EMPTY];
    for (name, pattern) in [("Square tiles", &[Cell::EMPTY][..]), ("Slopes", &hills)] {
        let mut assets = Assets::default();
        let map = assets.add_map("floor", floor(pattern).finish());
        let stage = Arc::new(Stage { config: ConfigValues::checked(Config::new(name)).unwrap(), assets });
        let body = |index| (Body::new(vec2(40.0 + f32::from(index) * 4.0, 90.0), vec2(10.0, 18.0)), 2.0);
        let game = Walkers { map, bodies: (0..BODIES).map(body).collect() };
        let mut run = Simulation::start(stage, StartValues::default(), |_| game, &mut Vec::new()).unwrap();
        let mut tick = || run.step(&[], &mut Vec::new()).unwrap();
        (0..30).for_each(|_| tick());
        println!("| {name} | {:.2} |", best_of(300, tick) * 1000.0 / f64::from(BODIES));
        assert!(run.snapshot.game::<Walkers>().bodies.iter().all(|(body, _)| body.on_ground()));
    }
}

fn main() {
    crowds();
    println!();
    slides();
}
