//! A loaded map, as file readers build it. Games see it through [`MapView`](super::MapView).

#![allow(missing_docs)]

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use hoiho_draw::{Blend, Color, PixelRect};
use serde::{Deserialize, Serialize};

use super::collision::{says_one_way, says_solid};
use super::far::FarTiles;
use super::object_index::ObjectIndex;
use super::walls::Walls;
use super::{Grid, Layout, Properties, RenderOrder, Shape, TerrainSet, TileFrame, TileName, Tiles, Timing};
use crate::assets::Pixels;
use crate::base::math::{Angle, IVec2, Rect, Vec2, bounds_of, vec2};

/// What one cell holds: a tile, and how it is flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cell(u32);

impl Cell {
    pub const EMPTY: Self = Self(0);
    pub const FLIP_X: u32 = 1 << 31;
    pub const FLIP_Y: u32 = 1 << 30;
    /// Swaps x and y, before the other flips. In a hexagonal map it turns the tile by 60 degrees, after them.
    pub const TRANSPOSE: u32 = 1 << 29;
    /// Counts only in a hexagonal map.
    pub const TURN_120: u32 = 1 << 28;
    pub const FLIPS: u32 = Self::FLIP_X | Self::FLIP_Y | Self::TRANSPOSE | Self::TURN_120;

    /// The tile at this index of [`MapData::tiles`], with these flip bits.
    pub const fn new(tile: u32, flips: u32) -> Self {
        Self((tile + 1) & !Self::FLIPS | flips & Self::FLIPS)
    }

    #[inline]
    pub fn tile(self) -> Option<usize> {
        ((self.0 & !Self::FLIPS) as usize).checked_sub(1)
    }

    #[inline]
    pub fn flips(self) -> u32 {
        self.0 & Self::FLIPS
    }

    /// The same tile, mirrored further by these bits.
    pub(crate) fn flipped(self, flips: u32) -> Self {
        Self(self.0 ^ flips)
    }

    #[inline]
    pub fn is_transposed(self) -> bool {
        self.0 & Self::TRANSPOSE != 0
    }

    /// Given a rectangle's corners clockwise from the top left, says at which each of the tile's corners lands.
    #[inline]
    pub(crate) fn arrange(self, corners: [Vec2; 4]) -> [Vec2; 4] {
        // By the top three bits. A table has no branch to guess wrong in a map of random flips.
        const ORDERS: [[u8; 4]; 8] = [
            [0, 1, 2, 3],
            [0, 3, 2, 1],
            [3, 2, 1, 0],
            [3, 0, 1, 2],
            [1, 0, 3, 2],
            [1, 2, 3, 0],
            [2, 3, 0, 1],
            [2, 1, 0, 3],
        ];
        ORDERS[self.0 as usize >> 29].map(|index| corners[usize::from(index & 3)])
    }
}

/// Part of an image, and the size at which it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub pixels: Pixels,
    /// It must lie inside the image, and not be empty.
    pub source: PixelRect,
    pub size: Vec2,
}

impl Picture {
    /// Part of an image, at its own size.
    pub fn of(pixels: &Pixels, source: PixelRect) -> Self {
        Self { pixels: pixels.clone(), source, size: source.size() }
    }
}

/// A further picture of a tile that has several: a plane of a Mappy block, or one of a stack in LDtk.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub plane: u8,
    pub picture: Picture,
    /// As [`TileData::offset`].
    pub offset: Vec2,
    /// [`Cell::FLIP_X`] and [`Cell::FLIP_Y`].
    pub flips: u32,
    pub opacity: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileData {
    pub name: TileName,
    /// How many tiles lie side by side in its picture, or 0 if that is not known.
    pub columns: u32,
    pub picture: Option<Picture>,
    /// From the bottom left corner of the cell to that of the picture.
    pub offset: Vec2,
    /// Drawn after `picture`, which is on plane 0.
    pub parts: Vec<Part>,
    pub frames: Vec<TileFrame>,
    pub timing: Timing,
    pub class: String,
    pub properties: Properties,
    /// Stops bodies: with its `shapes`, or with its whole cell if it has none.
    pub solid: bool,
    /// Does not become solid by being in a solid layer.
    pub passable: bool,
    /// Closed polygons, perhaps dented, measured from the top left corner of the unflipped picture.
    pub shapes: Vec<Vec<Vec2>>,
}

#[derive(Clone, Debug, Default)]
pub struct ObjectData {
    pub id: u32,
    pub name: String,
    pub class: String,
    /// The point that the editor shows as its position, and turns it about.
    pub position: Vec2,
    /// What it covers before it is turned.
    pub rect: Rect,
    pub rotation: Angle,
    pub shape: Shape,
    /// The corners of a polygon, a polyline or a slanted rectangle, from `position`.
    pub points: Vec<Vec2>,
    /// What a text object says.
    pub text: String,
    pub text_style: Option<TextStyle>,
    pub cell: Cell,
    /// Where the tile's picture, or the text, goes before it is turned.
    pub drawn: Rect,
    /// From 0, which is opaque, to 1.
    pub transparency: f32,
    pub visible: bool,
    pub properties: Properties,
}

/// How a text object is drawn.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The hash of the name of a font in the assets.
    pub font: Option<u64>,
    pub size: f32,
    pub color: Color,
    /// Where it lies in its rectangle, from 0, 0 (top left) to 1, 1.
    pub alignment: Vec2,
    pub wraps: bool,
}

#[derive(Clone, Debug)]
pub enum Content {
    Tiles(Grid),
    /// Other planes of the tiles of the layer at this index. It is only drawn.
    Planes(u32),
    /// In drawing order.
    Objects(Vec<ObjectData>),
    Image {
        picture: Picture,
        repeat: [bool; 2],
        clip: Option<Rect>,
    },
}

/// A layer, with what it inherits from its groups worked in.
#[derive(Clone, Debug)]
pub struct LayerData {
    pub name: String,
    /// The names of the groups that it is in.
    pub groups: Vec<String>,
    pub class: String,
    pub visible: bool,
    /// Includes the opacity.
    pub tint: Color,
    pub blend: Blend,
    pub offset: Vec2,
    pub parallax: Vec2,
    /// Under a camera it is scaled by this too, and its parallax is measured from 0, 0.
    pub parallax_zoom: Option<f32>,
    /// The planes of its tiles that it draws, each whole before the next.
    pub planes: Range<u8>,
    /// In place of [`MapData::tile_size`].
    pub cell_size: Option<Vec2>,
    pub properties: Properties,
    /// Every tile and object in it is solid.
    pub solid: bool,
    /// No tile in it is solid by itself.
    pub passable: bool,
    pub content: Content,
    /// Of the objects that are drawn. [`MapData::finish`] sets it.
    pub object_index: ObjectIndex,
    /// Some object in it is solid by itself. [`MapData::finish`] sets it.
    pub has_solid_objects: bool,
    /// It is filled when a body first meets the layer's objects.
    pub walls: OnceLock<Walls>,
    pub far: OnceLock<FarTiles>,
    /// What a game's edits know it by. [`MapData::finish`] sets it.
    pub key: u64,
}

impl LayerData {
    /// A visible layer, with nothing special about it.
    pub fn new(name: impl Into<String>, content: Content) -> Self {
        Self {
            name: name.into(),
            groups: Vec::new(),
            class: String::new(),
            visible: true,
            tint: Color::WHITE,
            blend: Blend::Normal,
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            parallax_zoom: None,
            planes: 0..1,
            cell_size: None,
            properties: Properties::default(),
            solid: false,
            passable: false,
            content,
            object_index: ObjectIndex::default(),
            has_solid_objects: false,
            walls: OnceLock::new(),
            far: OnceLock::new(),
            key: 0,
        }
    }
}

#[derive(Clone, Debug)]
pub struct MapData {
    /// For messages.
    pub file: String,
    pub name: String,
    /// Where it lies among the levels of its world.
    pub world_position: Vec2,
    /// The names in the assets of all the levels of its world. A map that stands alone has none.
    pub levels: Arc<[String]>,
    pub tile_size: Vec2,
    pub layout: Layout,
    pub bounds: Rect,
    /// What a picture of the whole map shows, which offset layers can make more than its bounds.
    pub extent: Rect,
    pub render_order: RenderOrder,
    pub background: Option<Color>,
    pub parallax_origin: Vec2,
    pub properties: Properties,
    pub tiles: Tiles,
    /// It is filled when a tile is first found to have moved.
    pub tiles_by_key: OnceLock<BTreeMap<u64, u32>>,
    /// Back to front.
    pub layers: Vec<LayerData>,
    /// How far any tile reaches beyond its cell: to the left and up (`min`, at most 0), and right and down (`max`).
    /// [`MapData::finish`] sets it.
    pub overhang: Rect,
    /// What any tile's shapes can cover, from the bottom left corner of its cell. [`MapData::finish`] sets it.
    pub shape_bounds: Rect,
    /// The same without the tiles whose shapes are far from their cells, and which those are.
    pub near_shape_bounds: Rect,
    pub far_shapes: BTreeSet<usize>,
    pub terrains: Vec<TerrainSet>,
    /// Its first cell, and the one past its last. [`MapData::finish`] sets it.
    pub cells: [IVec2; 2],
    /// Tells it from what a reload replaces it with.
    pub identity: Arc<()>,
    /// Where one can walk. Their type belongs to a higher layer.
    pub surveys: Arc<OnceLock<Arc<dyn Any + Send + Sync>>>,
}

impl Default for MapData {
    fn default() -> Self {
        Self {
            file: String::new(),
            name: String::new(),
            world_position: Vec2::ZERO,
            levels: Arc::default(),
            tile_size: Vec2::ONE,
            layout: Layout::Orthogonal,
            bounds: Rect::default(),
            extent: Rect::default(),
            render_order: RenderOrder::default(),
            background: None,
            parallax_origin: Vec2::ZERO,
            properties: Properties::default(),
            tiles: Tiles::default(),
            tiles_by_key: OnceLock::new(),
            layers: Vec::new(),
            overhang: Rect::default(),
            shape_bounds: Rect::default(),
            near_shape_bounds: Rect::default(),
            far_shapes: BTreeSet::new(),
            terrains: Vec::new(),
            cells: [IVec2::ZERO; 2],
            identity: Arc::default(),
            surveys: Arc::default(),
        }
    }
}

impl MapData {
    /// Works out what follows from the rest, by the same rules for every format. A reader calls it last.
    pub fn finish(mut self) -> Self {
        super::set_layer_keys(&mut self.layers);
        let turns = self.layout.is_hexagonal();
        for tile in self.tiles.iter() {
            let own = tile.picture.iter().map(|picture| (picture.size, tile.offset));
            for (size, offset) in own.chain(tile.parts.iter().map(|part| (part.picture.size, part.offset))) {
                // A transposed tile swaps its sides, and a turned one sweeps a circle.
                let side = size.max_element();
                let reach = Rect { min: vec2(0.0, self.tile_size.y - side), max: vec2(side - self.tile_size.x, 0.0) };
                let reach = reach.moved(offset).grown(if turns { side / 2.0 } else { 0.0 });
                self.overhang = Rect { min: self.overhang.min.min(reach.min), max: self.overhang.max.max(reach.max) };
            }
        }
        for layer in &mut self.layers {
            layer.solid |= means_solid(&layer.name) || says_solid(&layer.properties) == Some(true);
            layer.solid |= says_one_way(&layer.properties, &layer.name);
            if let Content::Objects(objects) = &layer.content {
                let is_drawn =
                    |data: &ObjectData| data.visible && (data.cell.tile().is_some() || data.text_style.is_some());
                let drawn = (0..).zip(objects).filter(|(_, data)| is_drawn(data));
                layer.object_index =
                    ObjectIndex::new(drawn.map(|(index, data)| (index, bounds_of(data.drawn_corners()))));
                layer.has_solid_objects = objects.iter().any(|object| object.says_solid() == Some(true));
            }
        }
        self.measure_shapes();
        self.cells = self.measure_cells();
        self
    }
}

/// Whether this is one of the names that people give to what stops bodies.
pub fn means_solid(name: &str) -> bool {
    ["solid", "collision", "collisions", "wall", "walls"].iter().any(|word| name.eq_ignore_ascii_case(word))
}
