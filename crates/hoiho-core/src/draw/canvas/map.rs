//! Drawing tile maps. The cost is that of the cells in view, whatever the map's size.

use hoiho_draw::{Blend, Color};

use super::tiles::Plane;
use super::{Anchor, Canvas, Paint, corners_of, name_hash};
use crate::assets::font::Font;
use crate::assets::map::{
    Content, LoadedLevel, MapLayer, MapView, Moment, ObjectData, Part, Picture, TextStyle, TileData, TileMap,
};
use crate::base::math::{Angle, Rect, Vec2, vec2};
use crate::base::{Error, did_you_mean};

/// A pixel whose centre is exactly between two texels of a stretched object takes the earlier, as it does in Tiled.
const TIE_BREAK: f32 = 1.0 / 256.0;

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
        if !found && let Some(data) = self.level(map) {
            self.warn_once(map.id.hash ^ name_hash(name), |_| {
                let hint = did_you_mean(name, data.layers.iter().map(|layer| &layer.name));
                Error::new(format_args!("{}: there is no layer named \"{name}\"{hint}", data.file))
            });
        }
    }

    /// Draws those of a map's visible layers that a function picks.
    pub fn map_layers(&mut self, map: &TileMap, mut pick: impl FnMut(MapLayer<'_>) -> bool) {
        let Some(data) = self.level(map) else { return };
        self.note_map(map);
        let milliseconds = (self.world_ticks() * 1000.0 / f64::from(self.stage.config.tick_rate)) as u64;
        let moment = Moment { ticks: self.clocks().world_ticks, milliseconds };
        let view = MapView { data: &data, map, ticks: moment.ticks };
        for layer in view.layers() {
            if pick(layer) && layer.is_visible() && layer.data.tint.a > 0 {
                self.scoped(|canvas| canvas.layer_content(view, layer, moment), |canvas| canvas.enter_layer(layer));
            }
        }
    }

    /// Shows a function a map as this frame has it, if it is there.
    pub(crate) fn look_into(&self, map: &TileMap, look: impl FnOnce(MapView<'_>)) {
        self.level(map).inspect(|data| look(MapView { data, map, ticks: self.clocks().world_ticks }));
    }

    fn level(&self, map: &TileMap) -> Option<LoadedLevel> {
        let level = self.stage.assets.level_of(map).map_err(|error| self.warn_once(map.id.hash, |_| error)).ok()?;
        self.listed.borrow_mut().hold(level.levels.clone());
        Some(level)
    }

    fn enter_layer(&mut self, MapLayer { map, data: layer, .. }: MapLayer<'_>) {
        let transform = &mut self.pen.transform;
        let zoom = layer.parallax_zoom.filter(|_| transform.camera_view.is_some());
        let origin = if zoom.is_some() { Vec2::ZERO } else { map.parallax_origin };
        let scrolled = transform.camera_view.map_or(Vec2::ZERO, |view| view.center() - origin);
        let zoom = zoom.unwrap_or(1.0);
        *transform = transform.shifted(layer.offset * zoom + scrolled * (Vec2::ONE - layer.parallax));
        transform.scale *= zoom;
        if layer.blend != Blend::Normal {
            self.pen.blend = layer.blend;
        }
    }

    fn layer_content(&mut self, view: MapView<'_>, layer: MapLayer<'_>, moment: Moment) {
        let cells = match &layer.data.content {
            Content::Tiles(_) => Some(layer),
            Content::Planes(index) => view.layer_at(*index),
            Content::Objects(objects) => return self.objects(layer, objects, moment),
            Content::Image { picture, repeat, clip } => {
                let draw = |canvas: &mut Self| canvas.image_layer(picture, *repeat, layer.data.tint);
                return if let Some(clip) = clip { self.with_clip(*clip, draw) } else { draw(self) };
            }
        };
        for (cells, plane) in cells.into_iter().flat_map(|cells| layer.data.planes.clone().map(move |it| (cells, it))) {
            self.tiles(Plane { cells, plane, tint: layer.data.tint, moment });
        }
    }

    fn objects(&mut self, layer: MapLayer<'_>, objects: &[ObjectData], moment: Moment) {
        let mut near = std::mem::take(&mut self.scratch.tiles.objects);
        near.clear();
        near.extend(layer.data.object_index.near(self.view().grown(1.0)));
        near.sort_unstable();
        for object in near.iter().filter_map(|index| objects.get(*index as usize)) {
            let tint = layer.data.tint.opacity(1.0 - object.transparency);
            if let Some([_, shown]) = object.cell.tile().and_then(|index| layer.map.tiles.shown(index, moment)) {
                self.tile_object(object, shown, tint);
            } else if let Some(style) = object.text_style {
                self.text_object(object, style, tint);
            }
        }
        self.scratch.tiles.objects = near;
    }

    fn text_object(&mut self, object: &ObjectData, style: TextStyle, tint: Color) {
        let (room, em) = (object.drawn, self.stage.assets.built_in_font.em);
        let font = match style.font {
            Some(hash) => Font { id: Some(hash.into()), ..Font::BUILT_IN }.size(style.size),
            // The pixel font can be read only at whole multiples of its size.
            None => Font::BUILT_IN.size((style.size / em).round().max(1.0) * em),
        };
        let draw = |canvas: &mut Self| {
            let mut text = canvas.text(&object.text, room.min + room.size() * style.alignment);
            text.font(font).color(style.color.tinted(tint)).anchor(Anchor(style.alignment));
            if style.wraps {
                text.wrap(room.size().x);
            }
        };
        self.scoped(draw, |canvas| {
            if object.rotation != Angle::ZERO {
                canvas.pen.transform = canvas.pen.transform.turned_about(object.position, object.rotation.direction());
            }
        });
    }

    fn tile_object(&mut self, object: &ObjectData, tile: &TileData, tint: Color) {
        let (transform, drawn) = (self.pen.transform, object.drawn);
        self.stand_on(transform.place(drawn.max).y);
        if let Some(picture) = &tile.picture {
            let is_stretched = (drawn.size() - picture.source.size()).abs().max_element() > TIE_BREAK;
            let corners = if object.rotation == Angle::ZERO && !is_stretched {
                corners_of(transform.place_rect(drawn))
            } else {
                // Its texels do not line up with pixels anyway, and snapping would stretch it by another amount.
                let [first, _, last, _] = object.cell.arrange(corners_of(drawn));
                let offset = transform.offset + (last - first).signum() * TIE_BREAK;
                object.drawn_corners().map(|corner| corner * transform.scale + offset)
            };
            self.picture(picture, object.cell.arrange(corners), tint);
        }
        // Only LDtk's entities have parts, and they cannot be turned.
        for Part { picture, offset, .. } in &tile.parts {
            let min = vec2(drawn.min.x, drawn.max.y - picture.size.y) + *offset;
            self.picture(picture, corners_of(transform.place_rect(Rect { min, max: min + picture.size })), tint);
        }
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
    pub(super) fn picture(&mut self, picture: &Picture, corners: [Vec2; 4], tint: Color) {
        let texture = self.texture_of(&picture.pixels);
        let (texture, source) = texture.map_or_else(|| self.placeholder(), |texture| (texture, picture.source));
        self.push(corners, Paint { texture, source, tint, sampling: self.stage.config.sampling, blend: None });
    }
}
