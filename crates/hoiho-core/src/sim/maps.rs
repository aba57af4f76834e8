//! Looking into a map, and changing it, during a tick.

use crate::assets::map::{AnyTile, Cell, MapData, MapLayer, MapView, Terrain, TileId, TileMap, class_key};
use crate::base::math::{IVec2, Vec2};
use crate::base::{Error, did_you_mean};
use crate::sim::Tick;

impl Tick {
    /// Looks into a map: its size, tiles, objects and properties. A map that is not there ends the run with a message.
    pub fn map<'a>(&'a self, map: &'a TileMap) -> MapView<'a> {
        MapView { data: self.map_data(map), map, ticks: self.world_ticks() }
    }

    fn map_data(&self, map: &TileMap) -> &MapData {
        let assets = self.assets();
        self.levels.get(map.id.hash, || self.or_fail(assets.level_of(map))).as_deref().unwrap_or(&assets.no_map)
    }
}

impl TileMap {
    /// Puts a tile, or with `None` nothing, in the cell of a layer that holds a point. Outside the map it does nothing.
    pub fn set_tile(&mut self, tick: &Tick, layer: &str, point: Vec2, tile: Option<TileId>) {
        let place = self.layer(tick, layer).and_then(|layer| Some((layer.data.key, layer.place_in_grid(point)?)));
        if let Some((layer, place)) = place {
            let data = tick.map_data(self);
            self.edit(data, layer, place, tile.unwrap_or_else(|| data.id_of(Cell::EMPTY)), Terrain::NONE);
        }
    }

    /// Puts a tile in a column and a row of a layer: its number, its id, or `None`. Outside the map it does nothing.
    pub fn set_cell(&mut self, tick: &Tick, layer: &str, cell: IVec2, tile: impl AnyTile) {
        let data = tick.map_data(self);
        let tile = tile.find(data).map_err(|number| {
            let count = data.tiles.len();
            Error::new(format_args!("{}: there is no tile {number}; it has {count}, counted from 0", data.file))
        });
        let layer = self.layer(tick, layer).filter(|layer| layer.grid().is_some_and(|grid| grid.contains(cell)));
        if let (Some(layer), Some(tile)) = (layer.map(|layer| layer.data.key), tick.or_fail(tile)) {
            self.edit(data, layer, cell, data.id_of(tile), Terrain::NONE);
        }
    }

    /// Gives a cell a [`Terrain`], or the one of that name in Tiled. It and its neighbours get the tiles that fit.
    pub fn paint(&mut self, tick: &Tick, layer: &str, cell: IVec2, terrain: impl Into<Terrain>) {
        self.stroke(tick, layer, cell, terrain.into());
    }

    /// Empties a cell, and gives its painted neighbours the tiles that fit.
    pub fn erase(&mut self, tick: &Tick, layer: &str, cell: IVec2) {
        self.stroke(tick, layer, cell, Terrain::NONE);
    }

    fn stroke(&mut self, tick: &Tick, layer: &str, cell: IVec2, terrain: Terrain) {
        let Some(layer) = self.layer(tick, layer) else { return };
        let (data, key) = (tick.map_data(self), layer.data.key);
        for (place, cell, terrain) in tick.or_fail(layer.strokes(cell, terrain)).unwrap_or_default() {
            self.edit(data, key, place, data.id_of(cell), terrain);
        }
    }

    /// Says how many plain steps it costs to cross the tiles of a layer or of a class, from 1 to 60.
    ///
    /// Paths and flows never enter what costs more. This takes the place of a property `cost` in the editor.
    pub fn set_cost(&mut self, tick: &Tick, layer_or_class: &str, cost: f32) {
        let is_class = tick.map_data(self).tiles.iter().any(|tile| tile.class.eq_ignore_ascii_case(layer_or_class));
        if is_class || self.layer(tick, layer_or_class).is_some() {
            self.costs.insert(class_key(layer_or_class), if cost.is_nan() { 1.0 } else { cost.clamp(1.0, f32::MAX) });
        }
    }

    /// Says whether a layer is solid, whatever the file says. Tiles and objects that are solid in themselves stay so.
    pub fn set_solid(&mut self, tick: &Tick, layer: &str, solid: bool) {
        self.solid_layers.extend(self.layers_named(tick, layer).into_iter().map(|key| (key, solid)));
    }

    /// Shows or hides a layer, or all the layers of a group.
    pub fn set_visible(&mut self, tick: &Tick, layer: &str, visible: bool) {
        self.shown_layers.extend(self.layers_named(tick, layer).into_iter().map(|key| (key, visible)));
    }

    fn layers_named(&self, tick: &Tick, name: &str) -> Vec<u64> {
        self.layer(tick, name);
        tick.map(self).layers().filter(|layer| layer.is_named(name)).map(|layer| layer.data.key).collect()
    }

    fn layer<'a>(&'a self, tick: &'a Tick, name: &str) -> Option<MapLayer<'a>> {
        let view = tick.map(self);
        tick.or_fail(view.layer(name).ok_or_else(|| {
            let hint = did_you_mean(name, view.layers().map(|layer| layer.name()));
            Error::new(format_args!("{}: there is no layer named \"{name}\"{hint}", view.data.file))
        }))
    }
}
