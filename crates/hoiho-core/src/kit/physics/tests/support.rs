//! Maps drawn in text, and a way to run ticks in them.

use std::sync::Arc;

use crate::assets::Assets;
use crate::assets::map::{Cell, Content, Grid, LayerData, MapData, Properties, Property, TileData, TileMap};
use crate::base::math::{Rect, Vec2, ivec2, vec2};
use crate::kit::Body;
use crate::sim::{Config, ConfigValues, EngineState, Stage, Tick};

pub const SIZE: Vec2 = vec2(10.0, 18.0);
pub const GRAVITY: f32 = 0.3;

/// The tiles that a drawing can use, with the corners of their shapes.
const TILES: &[(char, &[(f32, f32)])] = &[
    ('#', &[]),
    ('=', &[]),
    ('~', &[]),
    ('/', &[(0., 16.), (16., 0.), (16., 16.)]),
    ('\\', &[(0., 0.), (0., 16.), (16., 16.)]),
    // The two halves of a gentle slope, and of a steep one.
    ('a', &[(0., 16.), (16., 8.), (16., 16.)]),
    ('b', &[(0., 8.), (16., 0.), (16., 16.), (0., 16.)]),
    ('s', &[(0., 16.), (8., 0.), (16., 0.), (16., 16.)]),
    ('t', &[(8., 16.), (16., 0.), (16., 16.)]),
    ('z', &[(0., 0.), (8., 0.), (16., 16.), (0., 16.)]),
    ('y', &[(0., 0.), (8., 16.), (0., 16.)]),
    // Slanted ceilings.
    ('F', &[(0., 0.), (16., 0.), (0., 16.)]),
    ('7', &[(0., 0.), (16., 0.), (16., 16.)]),
    ('U', &[(0., 0.), (2., 0.), (2., 14.), (14., 14.), (14., 0.), (16., 0.), (16., 16.), (0., 16.)]),
    ('o', &[(8., 0.), (13.7, 2.3), (16., 8.), (13.7, 13.7), (8., 16.), (2.3, 13.7), (0., 8.), (2.3, 2.3)]),
    ('|', &[(8., 0.), (8.1, 0.), (8.1, 16.), (8., 16.)]),
    ('B', &[(0., 0.), (16., 0.), (16., 16.), (0., 16.)]),
    // A block and a slope drawn freehand.
    ('r', &[(0.18, 0.27), (15.82, -0.09), (16.09, 15.9), (-0.09, 16.18)]),
    ('q', &[(0.09, 15.73), (15.91, 0.27), (16., 16.)]),
    // A one-way slope.
    ('%', &[(0., 16.), (16., 0.), (16., 16.)]),
];

pub fn marked(name: &str) -> Properties {
    vec![(name.to_owned(), Property::Bool(true))].into()
}

/// The cell for a letter, with these flips.
pub fn cell(letter: char, flips: u32) -> Cell {
    TILES.iter().position(|tile| tile.0 == letter).map_or(Cell::EMPTY, |index| Cell::new(index as u32, flips))
}

/// The corners of a letter's solid, if it has one that is not one-way.
pub fn outline(letter: char) -> Option<Vec<Vec2>> {
    let wanted = if letter == '#' { 'B' } else { letter };
    let tile = TILES.iter().find(|tile| tile.0 == wanted && !"=~%".contains(wanted))?;
    Some(tile.1.iter().map(|&corner| corner.into()).collect())
}

/// A map of 16-pixel cells with one layer, `ground`. `#` is solid, `=` and `%` are one-way, and `~` is water.
pub fn drawn(rows: &[&str]) -> MapData {
    let size = ivec2(rows[0].len() as i32, rows.len() as i32);
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    let cells = rows.iter().flat_map(|row| row.chars()).map(|letter| cell(letter, 0)).collect();
    let tile = |&(letter, corners): &(char, &[(f32, f32)])| TileData {
        properties: marked(match letter {
            '=' | '%' => "one_way",
            '~' => "water",
            _ => "solid",
        }),
        shapes: if corners.is_empty() { vec![] } else { vec![corners.iter().map(|&at| at.into()).collect()] },
        ..TileData::default()
    };
    MapData {
        tile_size: Vec2::splat(16.0),
        bounds: Rect { min: Vec2::ZERO, max: size.as_vec2() * 16.0 },
        tiles: TILES.iter().map(tile).collect::<Vec<_>>().into(),
        layers: vec![LayerData::new("ground", Content::Tiles(Grid::full(size, cells)))],
        ..MapData::default()
    }
}

pub fn change_tile(map: &mut MapData, letter: char, change: impl FnOnce(&mut TileData)) {
    let mut tiles: Vec<_> = map.tiles.iter().cloned().collect();
    change(&mut tiles[cell(letter, 0).tile().unwrap()]);
    map.tiles = tiles.into();
}

pub fn grid(map: &mut MapData) -> &mut Grid {
    let Content::Tiles(grid) = &mut map.layers[0].content else { panic!("the first layer holds tiles") };
    grid
}

pub struct Level {
    pub map: TileMap,
    stage: Arc<Stage>,
    ticks: std::cell::Cell<u64>,
}

impl Level {
    pub fn new(map: MapData) -> Self {
        let mut assets = Assets::default();
        let map = assets.add_map("level.tmx", map.finish());
        let config = ConfigValues::checked(Config::new("Test")).unwrap();
        Self { map, stage: Arc::new(Stage { config, assets }), ticks: 0.into() }
    }

    pub fn drawn(rows: &[&str]) -> Self {
        Self::new(drawn(rows))
    }

    /// Runs a function as the next tick.
    pub fn tick<T>(&self, update: impl FnOnce(&Tick, &TileMap) -> T) -> T {
        self.ticks.update(|ticks| ticks + 1);
        let mut engine = EngineState::default();
        engine.shared.clocks.ticks = self.ticks.get();
        let tick = Tick::new(self.stage.clone(), engine);
        let result = update(&tick, &self.map);
        tick.finish(&mut Vec::new()).unwrap();
        result
    }

    /// One tick at this velocity.
    pub fn slide(&self, body: &mut Body, velocity: Vec2) {
        body.velocity = velocity;
        self.tick(|tick, map| body.slide(tick, map));
    }

    /// One tick of walking or falling under gravity.
    pub fn walk(&self, body: &mut Body, speed: f32) {
        self.slide(body, vec2(speed, body.velocity.y + GRAVITY));
    }

    /// A body of the usual size that has been dropped from here.
    pub fn standing(&self, x: f32, y: f32) -> Body {
        let mut body = Body::new(vec2(x, y), SIZE);
        self.slide(&mut body, vec2(0.0, 1000.0));
        assert!(body.on_ground(), "nothing is below {x}, {y}");
        body
    }
}

#[track_caller]
pub fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.abs_diff_eq(expected, 0.02), "{found} should be {expected}");
}
