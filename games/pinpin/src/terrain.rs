//! The map, and what PinPin needs to know about it.

use hoiho::Tile;
use hoiho::prelude::*;

use crate::foreign;
use crate::scenery::Scenery;

/// Layers with these words in their names are drawn in front of the animals.
const IN_FRONT: [&str; 5] = ["foreground", "front", "over", "above", "roof"];

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The layers under the one named `ground`, if there is one.
    Back,
    Middle,
    Front,
}

#[state]
pub struct Terrain {
    pub map: TileMap,
    pub bounds: Rect,
    /// Whether it is seen from above, so that nothing falls.
    pub top_down: bool,
    /// How many times larger than usual penguins are, to suit large tiles.
    pub scale: f32,
    /// Where the scenery ends and snow melts.
    pub sea_level: Option<f32>,
    pub scenery: Option<Scenery>,
    pub background: Option<Color>,
    /// The colour of what no light falls on.
    pub darkness: Option<Color>,
    /// How many seconds a dive can last, if there is a limit.
    pub breath: Option<f32>,
}

impl Terrain {
    pub fn new(tick: &Tick, mut map: TileMap) -> Self {
        let top_down = foreign::settle_view_and_solids(tick, &mut map);
        let scale = (tick.map(&map).tile_size().y / 24.0).round().clamp(1.0, 8.0);
        let (sea_level, scenery, background, darkness, breath) = Default::default();
        let mut terrain =
            Self { map, top_down, scale, bounds: Rect::default(), sea_level, scenery, background, darkness, breath };
        terrain.read_map(tick);
        // With nothing to stand on, it would fall for ever.
        terrain.top_down |= !foreign::has_footing(tick, &terrain);
        terrain
    }

    /// Called in every tick, so that a map that is saved during play shows whole.
    pub fn read_map(&mut self, tick: &Tick) {
        let view = tick.map(&self.map);
        (self.bounds, self.background) = (view.bounds(), view.background());
        let properties = view.properties();
        (self.sea_level, self.breath) = (properties.number("sea_level"), properties.number("breath"));
        (self.scenery, self.darkness) =
            (properties.text("scenery").and_then(Scenery::named), properties.color("darkness"));
    }

    pub fn is_water(&self, tick: &Tick, point: Vec2) -> bool {
        let mut tiles = tick.map(&self.map).tiles_at(point);
        let marked = |tile: Tile<'_>| tile.properties().is_true("water") || tile.class().eq_ignore_ascii_case("water");
        // Seen from above, ground that moves is water, unless a bridge lies on it.
        if self.top_down {
            tiles.last().is_some_and(|tile| marked(tile) || tile.is_animated())
        } else {
            tiles.any(marked)
        }
    }

    pub fn is_open_water(&self, tick: &Tick, point: Vec2) -> bool {
        self.is_water(tick, point) && !tick.map(&self.map).is_solid(point)
    }

    pub fn draw(&self, world: &mut Canvas, depth: Depth) {
        let mut reached = Depth::Back;
        world.map_layers(&self.map, |layer| {
            if layer.is_named("ground") {
                reached = Depth::Middle;
            }
            depth == if foreign::has_word(layer, &IN_FRONT) { Depth::Front } else { reached }
        });
    }
}
