//! Tile, auto and IntGrid layers.
//!
//! LDtk saves a list of tiles, any number to a cell and not always on the grid. All that is in one cell, with its
//! IntGrid value, becomes one tile of the map. So a game that clears a wall clears its art too.

use std::collections::BTreeMap;

use hoiho_core::assets::Pixels;
use hoiho_core::assets::map::{Cell, Content, Grid, LayerData, Part, Picture, TileData, TileName, means_solid};
use hoiho_core::base::SharedSort;
use hoiho_core::math::{IVec2, Vec2, ivec2, vec2};
use hoiho_core::{Color, Error, Property};
use hoiho_draw::{Texture, premultiply};

use super::Reader;
use super::level::Place;
use super::schema::{IntGridValue, LayerDefinition};
use super::tileset::Tileset;
use crate::maps::limits::Stock;
use crate::maps::source::color;

/// Each plane costs a pass over the cells in view. Past this many, tiles that overlap may swap places.
const MAX_PLANES: u8 = 32;
/// Overlaps are looked for this many cells across and down from a tile's corner.
const MAX_SPAN: i32 = 8;

/// One saved tile, as seen from the cell that it is nearest to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    source: [u32; 2],
    id: Option<u32>,
    /// From the cell's top left corner to its own.
    offset: [i32; 2],
    flips: u32,
    opacity: u8,
    plane: u8,
}

impl Reader<'_> {
    pub(super) fn tile_layer(&mut self, place: Place<'_>, tiles: &mut Vec<TileData>) -> Result<LayerData, Error> {
        let Place { level, layer, definition } = place;
        let size = ivec2(layer.columns as i32, layer.rows as i32);
        let (count, saved_values) = (size.element_product() as usize, &layer.int_grid_csv);
        if !saved_values.is_empty() && saved_values.len() != count {
            let cause = format!("there are {} values for {}x{} cells", saved_values.len(), size.x, size.y);
            return Err(self.error(level, layer, cause));
        }
        let has_art = !(layer.auto_layer_tiles.is_empty() && layer.grid_tiles.is_empty()) && count > 0;
        if has_art && layer.tileset.is_none() {
            self.warn(place, "there are tiles, but no tileset, so they are not drawn");
        }
        let tileset = layer.tileset.filter(|_| has_art).map(|uid| self.tileset(place, uid)).transpose()?;
        let pieces = tileset.as_ref().map(|tileset| pieces(place, size, tileset.tile_side)).unwrap_or_default();
        self.spend(place, Stock::InheritedBytes, size_of_val(&definition.int_grid_values[..]))?;
        let values = Values::new(definition, layer.kind == "IntGrid", layer.tileset.is_none());

        let mut known: BTreeMap<(u32, Vec<Piece>), u32> = BTreeMap::new();
        let mut grid = Grid::empty(IVec2::ZERO, size);
        let (mut rest, mut key) = (pieces.iter().peekable(), (0, Vec::new()));
        // With no values, only the cells that have art cost anything.
        let with_art = pieces.chunk_by(|a, b| a.0 == b.0).map(|same| same[0].0 as usize);
        for index in (0..saved_values.len()).chain(with_art.filter(|_| saved_values.is_empty())) {
            key.0 = saved_values.get(index).copied().unwrap_or(0);
            key.1.clear();
            key.1.extend(std::iter::from_fn(|| rest.next_if(|(cell, _)| *cell as usize == index)).map(|(_, it)| *it));
            // A lone tile's flips go in its cell, which draws it the quick way.
            let flips = if let [only] = &mut key.1[..] { std::mem::take(&mut only.flips) } else { 0 };
            if key.0 == 0 && key.1.is_empty() {
                continue;
            }
            let tile = known.get(&key).copied().unwrap_or(tiles.len() as u32);
            if tile as usize == tiles.len() {
                tiles.push(self.tile(place, &values, key.0, tileset.as_deref(), &key.1)?);
                known.insert(key.clone(), tile);
            }
            grid.put(ivec2(index as i32 % size.x, index as i32 / size.x), &[Cell::new(tile, flips)]);
        }
        let planes = 0..1 + pieces.iter().map(|(_, piece)| piece.plane).max().unwrap_or(0);
        let content = Content::Tiles(grid.finish());
        // The colours of a bare IntGrid are for the editor; a game can still show them.
        Ok(LayerData { planes, visible: !values.shows_colors, ..LayerData::new("", content) })
    }

    fn tile(
        &mut self,
        place: Place<'_>,
        values: &Values<'_>,
        value: u32,
        tileset: Option<&Tileset>,
        pieces: &[Piece],
    ) -> Result<TileData, Error> {
        self.spend(place, Stock::Tiles, pieces.len().max(1))?;
        let cell_side = place.layer.grid_size as f32;
        let (mut tile, mut properties) = values.tile(value, cell_side);
        for (tileset, piece) in tileset.into_iter().flat_map(|tileset| pieces.iter().map(move |it| (tileset, it))) {
            for (name, note) in piece.id.and_then(|id| tileset.notes.get(&id)).into_iter().flatten() {
                let text_bytes = if let Property::Text(text) = note { text.len() } else { 0 };
                self.spend(place, Stock::InheritedBytes, name.len() + text_bytes + size_of::<Property>())?;
                if tile.class.is_empty() && matches!(note, Property::Bool(_)) {
                    tile.class = name.to_string();
                }
                properties.push((name.to_string(), note.clone()));
            }
            let ([x, y], side) = (piece.source, tileset.tile_side);
            let picture = tileset.picture([x, y, side, side]);
            let Ok(Some(picture)) = picture.map_err(|cause| self.warn(place, cause)) else { continue };
            let offset = IVec2::from(piece.offset).as_vec2() + vec2(0.0, picture.size.y - cell_side);
            if pieces.len() == 1 && piece.plane == 0 && piece.opacity == u8::MAX {
                (tile.picture, tile.offset) = (Some(picture), offset);
            } else {
                let opacity = f32::from(piece.opacity) / 255.0;
                tile.parts.push(Part { plane: piece.plane, picture, offset, flips: piece.flips, opacity });
            }
        }
        self.spend(
            place,
            Stock::InheritedBytes,
            tile.class.len() + properties.iter().map(|it| it.0.len()).sum::<usize>(),
        )?;
        Ok(TileData { name: name_of(place.definition, value, pieces), properties: properties.into(), ..tile })
    }
}

/// A tile goes by its layer, its value and its art. A level may come to lack that art, and any tile with the value will
/// do then.
fn name_of(layer: &LayerDefinition, value: u32, pieces: &[Piece]) -> TileName {
    let of_value = TileName::key(layer.uid as u64, [value, 0]);
    let parts = pieces.iter().flat_map(|piece| {
        [
            piece.source,
            piece.offset.map(i32::cast_unsigned),
            [piece.flips | u32::from(piece.plane), piece.opacity.into()],
        ]
    });
    TileName([parts.fold(TileName::key(of_value, [0, 0]), TileName::key), if value == 0 { 0 } else { of_value }])
}

/// A layer's tiles with the indices of their cells, in the order of the cells and then of drawing.
///
/// Cells are drawn row by row. A tile that must cover one from a later cell therefore goes on a higher plane.
fn pieces(Place { layer, definition, .. }: Place<'_>, size: IVec2, tile_side: u32) -> Vec<(u32, Piece)> {
    let (cell_side, tile_side) = (layer.grid_size as f32, tile_side as f32);
    let pivoted = vec2(definition.tile_pivot_x, definition.tile_pivot_y) * (cell_side - tile_side);
    let place_of = |point: Vec2| (point / cell_side).as_ivec2().clamp(IVec2::ZERO, size - 1);
    let index_of = |place: IVec2| (place.y * size.x + place.x) as u32;
    // For each cell, the plane and the cell of the last thing that is drawn in it.
    let mut tops: BTreeMap<u32, (u8, u32)> = BTreeMap::new();
    let pieces = layer.auto_layer_tiles.iter().chain(&layer.grid_tiles).map(|tile| {
        let (home, corner) = (place_of(Vec2::from(tile.px) + cell_side / 2.0), Vec2::from(tile.px) + pivoted);
        let (cell, first) = (index_of(home), place_of(corner));
        let last = place_of(corner + tile_side - 0.5).min(first + MAX_SPAN);
        let touched = || (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| index_of(ivec2(x, y))));
        let above = touched().filter_map(|at| tops.get(&at)).map(|&(plane, other)| plane + u8::from(other > cell));
        let plane = above.max().unwrap_or(0).min(MAX_PLANES - 1);
        for at in touched() {
            let top = tops.entry(at).or_default();
            *top = (plane, cell).max(*top);
        }

        let offset = (corner - home.as_vec2() * cell_side).round().as_ivec2().into();
        let flips = u32::from(tile.flips & 1) * Cell::FLIP_X + u32::from(tile.flips >> 1 & 1) * Cell::FLIP_Y;
        let opacity = Color::WHITE.opacity(tile.opacity.unwrap_or(1.0)).a;
        (cell, Piece { source: tile.src, id: tile.id, offset, flips, opacity, plane })
    });
    let mut pieces: Vec<_> = pieces.collect();
    pieces.order_by_key(|(cell, _)| *cell);
    pieces
}

/// What the numbers of an IntGrid layer mean.
struct Values<'a> {
    definition: &'a LayerDefinition,
    by_number: BTreeMap<u32, &'a IntGridValue>,
    is_int_grid: bool,
    shows_colors: bool,
    /// One of them says by its name that it is solid, which says that the others are not.
    names_solids: bool,
}

impl<'a> Values<'a> {
    fn new(definition: &'a LayerDefinition, is_int_grid: bool, is_bare: bool) -> Self {
        let listed = &definition.int_grid_values;
        let by_number = (1..).zip(listed).map(|(position, value)| (value.value.unwrap_or(position), value)).collect();
        let names_solids = listed.iter().filter_map(|value| value.identifier.as_deref()).any(means_solid);
        Self { definition, by_number, is_int_grid, shows_colors: is_int_grid && is_bare, names_solids }
    }

    /// A tile with this value and no art, and its properties.
    fn tile(&self, number: u32, cell_side: f32) -> (TileData, Vec<(String, Property)>) {
        let value = self.by_number.get(&number).filter(|_| number != 0);
        let class = value.and_then(|value| value.identifier.clone()).unwrap_or_default();
        let groups = &self.definition.int_grid_values_groups;
        let group = value.and_then(|value| groups.iter().find(|group| Some(group.uid) == value.group_uid));
        let group = group.and_then(|group| group.identifier.clone());
        let solid = means_solid(&class) || group.as_deref().is_some_and(means_solid);
        let passable = self.is_int_grid && (number == 0 || self.names_solids);
        let picture =
            value.and_then(|value| color(value.color.as_deref()?)).filter(|_| self.shows_colors).map(|color| {
                let pixels = Pixels::from(Texture::new(1, 1, [premultiply(color)]));
                Picture { source: pixels.rect, pixels, size: Vec2::splat(cell_side) }
            });
        let number = self.is_int_grid.then(|| ("value".to_owned(), Property::Int(number.into())));
        let properties = number.into_iter().chain(group.map(|name| (name, Property::Bool(true)))).collect();
        (TileData { picture, class, solid, passable, ..TileData::default() }, properties)
    }
}
