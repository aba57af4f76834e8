//! A loaded map, as file readers build it. Games see it through [`MapView`](super::MapView).

#![allow(missing_docs)]

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use super::layout::{Lattice, Layout, RenderOrder, Stagger};
use super::{Properties, Shape};
use crate::math::{Angle, IVec2, Rect, Vec2, vec2};
use crate::texture::{PixelRect, Texture};
use crate::{Blend, Color};

/// What one cell holds: a tile, and how it is flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    pub fn is_transposed(self) -> bool {
        self.0 & Self::TRANSPOSE != 0
    }

    /// Given a rectangle's corners clockwise from the top left, says at which each of the tile's corners lands.
    #[inline]
    pub(crate) fn arrange(self, mut corners: [Vec2; 4]) -> [Vec2; 4] {
        for (flip, order) in
            [(Self::FLIP_Y, [3, 2, 1, 0]), (Self::FLIP_X, [1, 0, 3, 2]), (Self::TRANSPOSE, [0, 3, 2, 1])]
        {
            if self.0 & flip != 0 {
                corners = order.map(|index| corners[index]);
            }
        }
        corners
    }
}

/// A rectangle of cells, row by row.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The top left cell. In an infinite map it can be negative.
    pub origin: IVec2,
    pub size: IVec2,
    pub cells: Vec<Cell>,
}

impl Grid {
    pub fn end(&self) -> IVec2 {
        self.origin + self.size
    }

    #[inline]
    pub(crate) fn index(&self, place: IVec2) -> Option<u32> {
        let inside = place.cmpge(self.origin).all() && place.cmplt(self.end()).all();
        inside.then(|| ((place.y - self.origin.y) * self.size.x + place.x - self.origin.x) as u32)
    }
}

/// Part of a texture, and the size at which it is drawn.
#[derive(Clone, Debug)]
pub struct Picture {
    pub texture: Arc<Texture>,
    /// It must lie inside the texture, and not be empty.
    pub source: PixelRect,
    pub size: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct TileFrame {
    /// An index into [`MapData::tiles`].
    pub tile: u32,
    pub duration_ms: u32,
}

#[derive(Clone, Debug, Default)]
pub struct TileData {
    pub picture: Option<Picture>,
    /// From the bottom left corner of the cell to that of the picture.
    pub offset: Vec2,
    pub frames: Vec<TileFrame>,
    pub class: String,
    pub properties: Properties,
    /// Stops bodies: with its `shapes`, or with its whole cell if it has none.
    pub solid: bool,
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
    pub cell: Cell,
    /// Where the tile's picture goes before it is turned.
    pub drawn: Rect,
    /// From 0, which is opaque, to 1.
    pub transparency: f32,
    pub visible: bool,
    pub properties: Properties,
}

#[derive(Clone, Debug)]
pub enum Content {
    Tiles(Grid),
    /// In drawing order.
    Objects(Vec<ObjectData>),
    Image {
        picture: Picture,
        repeat: [bool; 2],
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
    /// In place of [`MapData::tile_size`].
    pub cell_size: Option<Vec2>,
    pub properties: Properties,
    /// Every tile in it is solid.
    pub solid: bool,
    pub content: Content,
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
            cell_size: None,
            properties: Properties::default(),
            solid: false,
            content,
        }
    }
}

#[derive(Clone, Debug)]
pub struct MapData {
    /// For messages.
    pub file: String,
    pub tile_size: Vec2,
    pub layout: Layout,
    pub bounds: Rect,
    pub render_order: RenderOrder,
    pub background: Option<Color>,
    pub parallax_origin: Vec2,
    pub properties: Properties,
    pub tiles: Vec<TileData>,
    /// Back to front.
    pub layers: Vec<LayerData>,
    /// How far any tile reaches beyond its cell: to the left and up (`min`, at most 0), and right and down (`max`).
    /// [`MapData::finish`] sets it.
    pub overhang: Rect,
}

impl Default for MapData {
    fn default() -> Self {
        Self {
            file: String::new(),
            tile_size: Vec2::ONE,
            layout: Layout::Orthogonal,
            bounds: Rect::default(),
            render_order: RenderOrder::default(),
            background: None,
            parallax_origin: Vec2::ZERO,
            properties: Properties::default(),
            tiles: Vec::new(),
            layers: Vec::new(),
            overhang: Rect::default(),
        }
    }
}

impl MapData {
    /// Works out what follows from the rest, by the same rules for every format. A reader calls it last.
    pub fn finish(mut self) -> Self {
        let marked = |properties: &Properties| ["solid", "collides"].iter().any(|name| properties.is_true(name));
        for tile in &mut self.tiles {
            tile.solid |= !tile.shapes.is_empty() || marked(&tile.properties);
            if let Some(picture) = &tile.picture {
                // A transposed tile swaps its sides.
                let side = picture.size.max_element();
                let reach = Rect { min: vec2(0.0, self.tile_size.y - side), max: vec2(side - self.tile_size.x, 0.0) };
                let reach = reach.moved(tile.offset);
                self.overhang = Rect { min: self.overhang.min.min(reach.min), max: self.overhang.max.max(reach.max) };
            }
        }
        for layer in &mut self.layers {
            let named =
                ["solid", "collision", "collisions", "walls"].iter().any(|name| layer.name.eq_ignore_ascii_case(name));
            layer.solid |= named || marked(&layer.properties);
        }
        self
    }

    /// What a cell shows at a time, and its offset.
    #[inline]
    pub(crate) fn picture(&self, cell: Cell, time_ms: u64) -> Option<(&Picture, Vec2)> {
        let tile = self.tiles.get(cell.tile()?)?;
        let shown =
            if tile.frames.is_empty() { tile } else { self.tiles.get(frame_at(&tile.frames, time_ms)? as usize)? };
        Some((shown.picture.as_ref()?, shown.offset))
    }
}

/// As in Tiled, a frame gives way only once its time is exceeded.
fn frame_at(frames: &[TileFrame], time_ms: u64) -> Option<u32> {
    let total: u64 = frames.iter().map(|frame| u64::from(frame.duration_ms)).sum();
    let mut left = time_ms.saturating_sub(1).checked_rem(total).unwrap_or(0);
    let current = frames.iter().find(|frame| {
        let shown = left < frame.duration_ms.into();
        left = left.saturating_sub(frame.duration_ms.into());
        shown
    });
    current.or(frames.first()).map(|frame| frame.tile)
}
