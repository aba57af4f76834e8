//! Tile maps: one model for every editor's files.

pub(crate) mod data;
mod layout;
mod object;
mod properties;
mod view;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use data::{Cell, Content, Grid, LayerData, MapData, ObjectData, Picture, TileData};
pub use object::{MapObject, Shape};
pub use properties::{Properties, Property};
use serde::{Deserialize, Serialize};
pub use view::{MapLayer, MapView, Tile, TileId};

use crate::assets::AssetId;
use crate::error::did_you_mean;
use crate::math::Vec2;
use crate::{Error, Tick};

/// A map in the game's `assets` folder, plus what the game has changed in it.
///
/// It holds none of the file, so it is cheap to keep in the state. Look into it with [`Tick::map`], draw it with
/// [`Canvas::map`](crate::Canvas::map), and move through it with [`Body::slide`](crate::Body::slide).
///
/// A tile is solid if it has collision shapes, or if it or its layer has a true property `solid` or `collides`, or if
/// its layer is named `solid`, `collision`, `collisions` or `walls`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileMap {
    pub(crate) id: AssetId,
    /// By layer, then by the cell's index in its grid.
    edits: BTreeMap<u32, BTreeMap<u32, Cell>>,
    solid_layers: BTreeSet<u32>,
}

impl TileMap {
    /// The map `assets/NAME.tmx`. The name may include folders, written with `/`. Letter case matters everywhere.
    pub const fn named(name: &'static str) -> Self {
        Self::with_id(AssetId::named(name))
    }

    pub(crate) const fn with_id(id: AssetId) -> Self {
        Self { id, edits: BTreeMap::new(), solid_layers: BTreeSet::new() }
    }

    /// Puts a tile, or with `None` nothing, in the cell of a layer that holds a point. Outside the map it does nothing.
    pub fn set_tile(&mut self, tick: &Tick, layer: &str, point: Vec2, tile: Option<TileId>) {
        let place = self.layer(tick, layer).and_then(|layer| Some((layer.index, layer.cell_index(point)?)));
        if let Some((layer, index)) = place {
            self.edits.entry(layer).or_default().insert(index, tile.map_or(Cell::EMPTY, |tile| tile.0));
        }
    }

    /// Makes every tile of a layer solid, for a map that does not say what is.
    pub fn make_solid(&mut self, tick: &Tick, layer: &str) {
        if self.layer(tick, layer).is_some() {
            let named: Vec<u32> = tick.map(self).layers().filter(|it| it.is_named(layer)).map(|it| it.index).collect();
            self.solid_layers.extend(named);
        }
    }

    fn layer<'a>(&'a self, tick: &'a Tick, name: &str) -> Option<MapLayer<'a>> {
        let view = tick.map(self);
        tick.or_fail(view.layer(name).ok_or_else(|| {
            let hint = did_you_mean(name, view.layers().map(|layer| layer.name()));
            Error::new(format_args!("{}: there is no layer named \"{name}\"{hint}", view.data.file))
        }))
    }
}
