//! Looking into a map, and changing it, during a tick.

use crate::assets::map::{MapLayer, MapView, TileId, TileMap};
use crate::base::math::Vec2;
use crate::base::{Error, did_you_mean};
use crate::sim::Tick;

impl Tick {
    /// Looks into a map: its size, tiles, objects and properties. A map that is not there ends the run with a message.
    pub fn map<'a>(&'a self, map: &'a TileMap) -> MapView<'a> {
        let assets = self.assets();
        let level = self.levels.get(map.id.hash, || self.or_fail(assets.level(map.id)));
        MapView { data: level.as_deref().unwrap_or(&assets.no_map), map, ticks: self.world_ticks() }
    }
}

impl TileMap {
    /// Puts a tile, or with `None` nothing, in the cell of a layer that holds a point. Outside the map it does nothing.
    pub fn set_tile(&mut self, tick: &Tick, layer: &str, point: Vec2, tile: Option<TileId>) {
        let place = self.layer(tick, layer).and_then(|layer| Some((layer.data.key, layer.place_in_grid(point)?)));
        if let Some((layer, place)) = place {
            self.edit(layer, place, tile);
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
