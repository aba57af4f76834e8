//! Drawing tile maps. The cost is that of the cells in view, whatever the map's size.

use super::{Canvas, Paint, corners_of, name_hash};
use crate::error::did_you_mean;
use crate::map::{Content, Grid, LayerData, MapData, ObjectData, Picture};
use crate::math::{Angle, Rect, Vec2, vec2};
use crate::{Color, Error, MapLayer, MapView, TileMap};

impl Canvas {
    /// Draws all of a map's visible layers, as its editor shows them.
    pub fn map(&mut self, map: &TileMap) {
        self.map_layers(map, |_| true);
    }

    /// Draws one layer, or one group of layers, so that sprites can go between them. Letter case does not matter.
    pub fn map_layer(&mut self, map: &TileMap, name: &str) {
        let mut found = false;
        self.map_layers(map, |layer| {
            found |= layer.is_named(name);
            layer.is_named(name)
        });
        if !found && let Some(data) = self.stage.assets.maps.get(map.id).cloned() {
            self.warn_once(map.id.hash ^ name_hash(name), |_| {
                let hint = did_you_mean(name, data.layers.iter().map(|layer| &layer.name));
                Error::new(format_args!("{}: there is no layer named \"{name}\"{hint}", data.file))
            });
        }
    }

    /// Draws those of a map's visible layers that a function picks.
    pub fn map_layers(&mut self, map: &TileMap, mut pick: impl FnMut(MapLayer<'_>) -> bool) {
        let Some(data) = self.stage.assets.maps.get(map.id).cloned() else {
            return self.warn_once(map.id.hash, |stage| stage.assets.maps.missing(map.id));
        };
        let time_ms = (self.world_ticks() * 1000.0 / f64::from(self.stage.settings.tick_rate)) as u64;
        for layer in (MapView { data: &data, map }).layers() {
            if pick(layer) && layer.data.visible {
                let scrolled =
                    self.pen.transform.camera_view.map_or(Vec2::ZERO, |view| view.center() - data.parallax_origin);
                let offset = layer.data.offset + scrolled * (Vec2::ONE - layer.data.parallax);
                self.with_offset(offset, |canvas| canvas.layer_content(&data, layer, time_ms));
            }
        }
    }

    fn layer_content(&mut self, map: &MapData, layer: MapLayer<'_>, time_ms: u64) {
        match &layer.data.content {
            Content::Tiles(grid) => self.tiles(map, layer, grid, time_ms),
            Content::Objects(objects) => {
                objects.iter().for_each(|object| self.tile_object(map, layer.data, object, time_ms));
            }
            Content::Image { picture, repeat } => self.image_layer(picture, *repeat, layer.data.tint),
        }
    }

    fn tiles(&mut self, map: &MapData, layer: MapLayer<'_>, grid: &Grid, time_ms: u64) {
        let (view, lattice) = (self.view(), layer.lattice());
        let corners = Rect { min: view.min - map.overhang.max - lattice.cell_size, max: view.max - map.overhang.min };
        lattice.runs(corners, grid, map.render_order, |run| {
            for place in run.places() {
                let cell = layer.cell(place);
                if let Some((picture, offset)) = map.picture(cell, time_ms) {
                    let size = if cell.is_transposed() { vec2(picture.size.y, picture.size.x) } else { picture.size };
                    let foot = lattice.corner(place) + vec2(0.0, lattice.cell_size.y) + offset;
                    let rect = Rect { min: vec2(foot.x, foot.y - size.y), max: vec2(foot.x + size.x, foot.y) };
                    let placed = self.pen.transform.place_rect(rect);
                    self.stand_on(placed.max.y);
                    self.picture(picture, cell.arrange(corners_of(placed)), layer.data.tint);
                }
            }
        });
    }

    fn tile_object(&mut self, map: &MapData, layer: &LayerData, object: &ObjectData, time_ms: u64) {
        let Some((picture, _)) = map.picture(object.cell, time_ms).filter(|_| object.visible) else { return };
        let transform = self.pen.transform;
        let rect = object.drawn;
        let corners = if object.rotation == Angle::ZERO {
            corners_of(transform.place_rect(rect))
        } else {
            let turn = object.rotation.direction();
            corners_of(rect)
                .map(|at| (object.position + turn.rotate(at - object.position)) * transform.scale + transform.offset)
        };
        self.stand_on(transform.place(rect.max).y);
        self.picture(picture, object.cell.arrange(corners), layer.tint.opacity(1.0 - object.transparency));
    }

    fn image_layer(&mut self, picture: &Picture, repeat: [bool; 2], tint: Color) {
        let view = self.view();
        let first = Vec2::select(repeat.into(), (view.min / picture.size).floor(), Vec2::ZERO);
        let count = Vec2::select(repeat.into(), (view.max / picture.size).ceil() - first, Vec2::ONE).as_uvec2();
        for (column, row) in (0..count.y).flat_map(|row| (0..count.x).map(move |column| (column, row))) {
            let copy = first + vec2(column as f32, row as f32);
            let placed =
                self.pen.transform.place_rect(Rect { min: copy * picture.size, max: (copy + 1.0) * picture.size });
            self.picture(picture, corners_of(placed), tint);
        }
    }

    #[inline]
    fn picture(&mut self, picture: &Picture, corners: [Vec2; 4], tint: Color) {
        let texture = self.list.index_of(&picture.texture);
        self.push(corners, Paint { texture, source: picture.source, tint, sampling: self.stage.settings.sampling });
    }
}
