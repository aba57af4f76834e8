//! One level: its background and its layers.

use hoiho_core::assets::map::{Content, LayerData, MapData, Picture};
use hoiho_core::base::error_in;
use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::{Color, Error, Property};

use super::Reader;
use super::schema::{Layer, LayerDefinition, Level};
use crate::maps::limits::{MAX_TILE_SIDE, Stock};
use crate::maps::source::color;

/// The layer that is being read, and where it is.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub level: &'a Level,
    pub layer: &'a Layer,
    pub definition: &'a LayerDefinition,
}

impl Level {
    pub fn size(&self) -> Vec2 {
        vec2(self.px_wid as f32, self.px_hei as f32)
    }

    /// Back to front.
    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.layer_instances.iter().flatten().rev()
    }
}

impl Layer {
    pub fn offset(&self) -> Vec2 {
        vec2(self.offset_x, self.offset_y)
    }

    fn has_cells(&self) -> bool {
        self.kind != "Entities"
    }
}

impl Reader<'_> {
    pub(super) fn error(&self, level: &Level, layer: &Layer, cause: impl std::fmt::Display) -> Error {
        let place = format!("the layer \"{}\" of the level \"{}\"", layer.identifier, level.identifier);
        error_in(self.loader.show(&level.path), format_args!("{place}: {cause}"))
    }

    pub(super) fn warn(&mut self, place: Place<'_>, cause: impl std::fmt::Display) {
        let warning = self.error(place.level, place.layer, cause);
        self.loader.warn(|| warning);
    }

    pub(super) fn spend(&mut self, place: Place<'_>, stock: Stock, amount: usize) -> Result<(), Error> {
        self.budget.spend(stock, amount).map_err(|cause| self.error(place.level, place.layer, cause))
    }

    /// Pays for a level's cells before any level's are allocated.
    pub(super) fn measure(&mut self, level: &Level) -> Result<(), Error> {
        self.budget.renew(Stock::Layers);
        level.layers().try_for_each(|layer| {
            let mut check = || {
                if !(1..=MAX_TILE_SIDE).contains(&layer.grid_size) {
                    return Err(format!("the grid size is {}, and must be 1 to {MAX_TILE_SIDE}", layer.grid_size));
                }
                self.budget.spend(Stock::Layers, 1)?;
                if layer.has_cells() { self.budget.layer_size(layer.columns, layer.rows).map(drop) } else { Ok(()) }
            };
            check().map_err(|cause| self.error(level, layer, cause))
        })
    }

    pub(super) fn level(&mut self, level: &Level) -> Result<MapData, Error> {
        let bounds = Rect { min: Vec2::ZERO, max: level.size() };
        // The grid that bodies meet is the one that a game means by the size of a tile.
        let main_layer = level.layers().min_by_key(|layer| (layer.kind != "IntGrid", !layer.has_cells()));
        let tile_size = Vec2::splat(main_layer.map_or(16.0, |layer| layer.grid_size as f32));
        let mut built_in = vec![("depth".to_owned(), Property::Int(level.world_depth))];
        built_in.extend(level.iid.clone().map(|iid| ("iid".to_owned(), Property::Text(iid))));
        let mut map = MapData {
            file: self.loader.show(&level.path),
            name: level.identifier.clone(),
            tile_size,
            bounds,
            extent: bounds,
            background: level.color.as_deref().and_then(color),
            parallax_origin: bounds.center(),
            properties: self.fields(built_in, &level.field_instances, Rect { min: Vec2::ZERO, max: tile_size }),
            layers: self.background(level)?.into_iter().collect(),
            ..MapData::default()
        };
        let (plain, mut tiles) = (LayerDefinition::default(), Vec::new());
        for layer in level.layers() {
            let definition = layer.layer_def_uid.and_then(|uid| self.layers.get(&uid).copied()).unwrap_or(&plain);
            let place = Place { level, layer, definition };
            let content = if layer.has_cells() {
                self.tile_layer(place, &mut tiles)?
            } else {
                LayerData::new("", Content::Objects(self.entity_layer(place, &mut tiles)?))
            };
            let lag = vec2(definition.parallax_factor_x, definition.parallax_factor_y);
            map.layers.push(LayerData {
                name: layer.identifier.clone(),
                class: layer.kind.clone(),
                visible: content.visible && layer.visible != Some(false),
                tint: Color::WHITE.opacity(layer.opacity.unwrap_or(1.0)),
                offset: layer.offset(),
                parallax: Vec2::ONE - lag,
                parallax_zoom: (definition.parallax_scaling && lag != Vec2::ZERO).then(|| (1.0 - lag.x).max(0.01)),
                cell_size: Some(Vec2::splat(layer.grid_size as f32)),
                ..content
            });
        }
        Ok(MapData { tiles: tiles.into(), ..map }.finish())
    }

    fn background(&mut self, level: &Level) -> Result<Option<LayerData>, Error> {
        let Some(reference) = &level.bg_rel_path else { return Ok(None) };
        let pixels = self.image(format_args!("the background of the level \"{}\"", level.identifier), reference)?;
        let (source, repeats) = (pixels.rect, level.bg_pos.as_deref() == Some("Repeat"));
        let (offset, scale) = match &level.background_place {
            Some(place) if !repeats => {
                let (scale, [left, top, ..]) = (Vec2::from(place.scale), place.crop_rect);
                (Vec2::from(place.top_left_px) - vec2(left, top) * scale, scale)
            }
            _ => {
                let pivot = vec2(level.bg_pivot_x.unwrap_or(0.5), level.bg_pivot_y.unwrap_or(0.5));
                ((level.size() - source.size()) * pivot, Vec2::ONE)
            }
        };
        let picture = Picture { pixels, source, size: source.size() * scale };
        let clip = Some(Rect { min: -offset, max: level.size() - offset });
        let layer = LayerData::new("background image", Content::Image { picture, repeat: [repeats; 2], clip });
        Ok(Some(LayerData { offset, ..layer }))
    }
}
