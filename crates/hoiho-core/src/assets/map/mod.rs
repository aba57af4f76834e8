//! Tile maps: one model for every editor's files.

mod blank;
mod cells;
mod collision;
mod data;
mod edits;
mod far;
mod frames;
mod grid;
mod layout;
mod level;
mod neighbours;
mod object;
mod object_index;
mod properties;
mod terrain;
mod tile_id;
mod tiles;
mod view;
mod walls;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use blank::Tileset;
pub(crate) use collision::{picture_to_foot, says_one_way};
pub use data::{Cell, Content, LayerData, MapData, ObjectData, Part, Picture, TextStyle, TileData, means_solid};
pub(crate) use edits::Edits;
pub(crate) use frames::Moment;
pub use frames::{TileFrame, Timing};
pub use grid::Grid;
pub use layout::{Lattice, Layout, RenderOrder, Stagger};
pub use level::{Level, LoadedLevel};
pub(crate) use neighbours::{AROUND, directions};
pub use object::{MapObject, Shape};
pub use properties::{Properties, Property};
use serde::{Deserialize, Serialize, Serializer};
pub use terrain::{Terrain, TerrainSet, TerrainTile};
pub(crate) use tile_id::Edit;
pub use tile_id::{AnyTile, TileId, TileName};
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
    /// By the layer's key, which outlasts the map being given more layers.
    pub(crate) edits: BTreeMap<u64, Edits>,
    pub(crate) solid_layers: BTreeMap<u64, bool>,
    /// By the hash of a class in lower case.
    solid_classes: BTreeMap<u64, bool>,
    pub(crate) shown_layers: BTreeMap<u64, bool>,
    /// Only a blank map has one, and then its id is the hash of this.
    #[serde(default, rename = "plan+", skip_serializing_if = "Option::is_none")]
    pub(crate) plan: Option<Arc<blank::Plan>>,
    /// By the hash of a class or of a layer's name.
    #[serde(default, rename = "costs+", skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) costs: BTreeMap<u64, f32>,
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
            plan: None,
            costs: BTreeMap::new(),
        }
    }

    pub(crate) fn edit(&mut self, data: &MapData, layer: u64, place: IVec2, tile: TileId, terrain: Terrain) {
        let edits = self.edits.entry(layer).or_default();
        if data.cell_of(tile).tile().is_some_and(|tile| data.far_shapes.contains(&tile)) {
            edits.far.take();
        }
        edits.set(place, edits::Entry(Edit(tile), terrain));
    }

    /// Whether it is known to be as solid as another. This is quick, and may be false for two that are equal.
    pub(crate) fn is_copy_of(&self, other: &Self) -> bool {
        let same = |(a, b): ((&u64, &Edits), (&u64, &Edits))| a.0 == b.0 && a.1.is_copy_of(b.1);
        self.has_rules_of(other)
            && self.edits.len() == other.edits.len()
            && self.edits.iter().zip(&other.edits).all(same)
    }

    /// Whether the same tiles would be as solid, and cost as much, in both.
    pub(crate) fn has_rules_of(&self, other: &Self) -> bool {
        (&self.solid_layers, &self.solid_classes, &self.costs)
            == (&other.solid_layers, &other.solid_classes, &other.costs)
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

/// Gives each layer a key from its name. Namesakes are told apart by their order.
pub(crate) fn set_layer_keys(layers: &mut [LayerData]) {
    let mut seen = BTreeMap::new();
    for layer in layers {
        let name = class_key(&layer.name);
        layer.key = name.wrapping_add(*seen.entry(name).and_modify(|count| *count += 1).or_insert(0));
    }
}

/// FNV-1a, which folds letter case as it goes and so allocates nothing.
pub(crate) const fn class_key(class: &str) -> u64 {
    let (mut hash, mut rest) = (0xcbf2_9ce4_8422_2325, class.as_bytes());
    while let [byte, after @ ..] = rest {
        (hash, rest) = ((hash ^ byte.to_ascii_lowercase() as u64).wrapping_mul(0x0100_0000_01b3), after);
    }
    hash
}
