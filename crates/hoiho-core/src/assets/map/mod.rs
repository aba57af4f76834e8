//! Tile maps: one model for every editor's files.

mod collision;
mod data;
mod frames;
mod grid;
mod layout;
mod level;
mod object;
mod object_index;
mod properties;
mod tile_id;
mod tiles;
mod view;
mod walls;

use std::collections::BTreeMap;

pub(crate) use collision::{picture_to_foot, says_one_way};
pub use data::{Cell, Content, LayerData, MapData, ObjectData, Part, Picture, TextStyle, TileData, means_solid};
pub(crate) use frames::Moment;
pub use frames::{TileFrame, Timing};
pub use grid::Grid;
pub use layout::{Lattice, Layout, RenderOrder, Stagger};
pub use level::{Level, LoadedLevel};
pub use object::{MapObject, Shape};
pub use properties::{Properties, Property};
use serde::{Deserialize, Serialize, Serializer};
pub(crate) use tile_id::Edit;
pub use tile_id::{TileId, TileName};
pub use tiles::{TileSet, Tiles};
pub use view::{MapLayer, MapView, Tile};
pub(crate) use walls::Wall;

use crate::assets::AssetId;
use crate::base::codec::Mark;
use crate::base::math::IVec2;

/// A map in the game's `assets` folder, plus what the game has changed in it.
///
/// It holds none of the file, so it is cheap to keep in the state. Look into it with [`Tick::map`](crate::Tick::map), draw it with
/// [`Canvas::map`](crate::Canvas::map), and move through it with [`Body::slide`](crate::Body::slide).
///
/// A tile is solid if it has collision shapes, or if it or its layer has a true property `solid` or `collides`, or if
/// its layer is named `solid`, `collision`, `collisions`, `wall` or `walls`. The same names and properties make an object
/// solid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileMap {
    #[serde(serialize_with = "as_map")]
    pub(crate) id: AssetId,
    /// By the layer's key and then the cell's, which both outlast the map being resized or given more layers.
    edits: BTreeMap<u64, BTreeMap<u64, Edit>>,
    pub(crate) solid_layers: BTreeMap<u64, bool>,
    /// By the hash of a class in lower case.
    solid_classes: BTreeMap<u64, bool>,
    pub(crate) shown_layers: BTreeMap<u64, bool>,
}

impl TileMap {
    /// The map `assets/NAME.tmx`, `.tmj`, `.json`, `.fmp`, `.ldtk` or `.world`. The name may include folders, written with
    /// `/`. Letter case matters everywhere.
    ///
    /// An LDtk project's name stands for its first level, and `"world/Cave"` for the level `Cave` of `world.ldtk`.
    pub const fn named(name: &'static str) -> Self {
        Self::with_id(AssetId::named(name))
    }

    pub(crate) const fn with_id(id: AssetId) -> Self {
        Self {
            id,
            edits: BTreeMap::new(),
            solid_layers: BTreeMap::new(),
            solid_classes: BTreeMap::new(),
            shown_layers: BTreeMap::new(),
        }
    }

    pub(crate) fn edit(&mut self, layer: u64, place: IVec2, tile: Option<TileId>) {
        self.edits.entry(layer).or_default().insert(cell_key(place), Edit(tile.unwrap_or(TileId::NOTHING)));
    }

    /// Makes all tiles of a class solid or not, whatever the file and their layers say: ladders, or a colour of door.
    ///
    /// It also switches off the solid objects of that class.
    pub fn set_class_solid(&mut self, class: &str, solid: bool) {
        self.solid_classes.insert(class_key(class), solid);
    }
}

fn as_map<S: Serializer>(id: &AssetId, serializer: S) -> Result<S::Ok, S::Error> {
    Mark::Map.put(id, serializer)
}

/// Sorts row by row, and from left to right.
#[inline]
fn cell_key(place: IVec2) -> u64 {
    let ordered = |value: i32| u64::from(value.cast_unsigned() ^ 1 << 31);
    ordered(place.y) << 32 | ordered(place.x)
}

fn place_of_key(key: u64) -> IVec2 {
    IVec2::from([key, key >> 32].map(|ordered| (ordered as u32 ^ 1 << 31).cast_signed()))
}

/// Gives each layer a key from its name. Namesakes are told apart by their order.
pub(crate) fn set_layer_keys(layers: &mut [LayerData]) {
    let mut seen = BTreeMap::new();
    for layer in layers {
        let name = class_key(&layer.name);
        layer.key = name.wrapping_add(*seen.entry(name).and_modify(|count| *count += 1).or_insert(0));
    }
}

/// FNV-1a, which folds letter case as it goes and so allocates nothing.
fn class_key(class: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0000_01b3);
    class.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
