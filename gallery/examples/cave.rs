//! A cave that is made in code, with a path through it and a field of view.
//!
//! Click to walk to a place, or to dig the rock beside you. Enter makes another cave.

use std::collections::BTreeSet;

use hoiho::prelude::*;

const TILES: Tileset = Tileset::picture("cave", 16, 16);
const ROCK: Terrain = Terrain::of_47(0);
const FLOOR: u32 = 22;
const SIZE: IVec2 = ivec2(40, 23);
const BLOB: Sprite = Sprite::named("blob").grid(16, 16);

#[state]
struct Cave {
    map: TileMap,
    hero: Smooth<Vec2>,
    path: Vec<IVec2>,
    seen: BTreeSet<[i32; 2]>,
    in_sight: Vec<IVec2>,
}

impl Cave {
    fn new(tick: &Tick) -> Self {
        let mut map = TileMap::blank(TILES, SIZE);
        let noise = Noise::new(tick.random_in(0..1_000_000), 5.0).octaves(2);
        for cell in tick.map(&map).cells() {
            map.set_cell(tick, "ground", cell, FLOOR);
            let is_edge = cell.min_element() == 0 || (SIZE - cell).min_element() == 1;
            if is_edge || noise.at(cell.as_vec2()) > 0.1 && cell.distance_squared(SIZE / 2) > 4 {
                map.paint(tick, "walls", cell, ROCK);
            }
        }
        tick.set_acoustics(Acoustics::CAVE);
        let hero = Smooth::new(tick.map(&map).center_of(SIZE / 2));
        Self { map, hero, path: Vec::new(), seen: BTreeSet::new(), in_sight: Vec::new() }
    }
}

impl Game for Cave {
    fn update(&mut self, tick: &Tick) {
        let map = tick.map(&self.map);
        let (here, pointer) = (map.cell_at(self.hero.get()), tick.mouse().position());
        self.in_sight = map.field_of_view(here, 9);
        self.seen.extend(self.in_sight.iter().map(IVec2::to_array));

        if let Some(next) = self.path.first().map(|cell| map.center_of(*cell)) {
            self.hero.set(tick, self.hero.get().move_towards(next, 2.0));
            if self.hero.get() == next {
                self.path.remove(0);
            }
        }
        if tick.mouse().pressed(MouseButton::Left) {
            let cell = map.cell_at(pointer);
            self.path = map.path(here, cell).find().unwrap_or_default();
            if map.is_solid(pointer) && map.neighbours(here).any(|beside| beside == cell) {
                self.map.erase(tick, "walls", cell);
                tick.play(Sound::named("sounds/hit").at(pointer));
            }
        }
        if tick.any_player().pressed(Button::Action) {
            *self = Self::new(tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.map);
        for cell in (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| ivec2(x, y))) {
            let darkness = if self.seen.contains(&cell.to_array()) { 0.4 } else { 0.8 };
            if !self.in_sight.contains(&cell) {
                canvas
                    .rect(Rect::around(cell.as_vec2() * 16.0 + 8.0, Vec2::splat(16.0)), Color::BLACK.opacity(darkness));
            }
        }
        for cell in &self.path {
            canvas.circle(cell.as_vec2() * 16.0 + 8.0, 2.0, Color::GOLD);
        }
        canvas.sprite(BLOB, self.hero).tint(Color::GREEN);
        canvas.text("Click to walk or dig   Enter: another cave", vec2(320.0, 357.0)).anchor(Anchor::BOTTOM);
    }
}

hoiho::main!(Config::new("Cave"), |start| Cave::new(start));
