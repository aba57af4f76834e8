//! Entities, as objects.

use hoiho_core::assets::map::{Cell, ObjectData, Part, Picture, TileData};
use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::{Error, Property, Shape};
use hoiho_draw::PixelRect;

use super::Reader;
use super::level::Place;
use super::schema::{Entity, EntityDefinition};
use crate::maps::limits::Stock;

impl Reader<'_> {
    pub(super) fn entity_layer(
        &mut self,
        place: Place<'_>,
        tiles: &mut Vec<TileData>,
    ) -> Result<Vec<ObjectData>, Error> {
        let plain = EntityDefinition::default();
        let objects = place.layer.entity_instances.iter().map(|entity| {
            let definition = entity.def_uid.and_then(|uid| self.entities.get(&uid).copied()).unwrap_or(&plain);
            let tag_bytes = definition.tags.iter().map(|tag| tag.len() + size_of::<Property>()).sum();
            self.spend(place, Stock::InheritedBytes, tag_bytes)?;
            let mut object = self.object(place, entity, definition);
            if let Some(picture) = self.entity_picture(place, entity)? {
                let (tile, drawn) = self.fit(place, picture, object.rect, entity.pivot.into(), definition)?;
                (object.cell, object.drawn) = (Cell::new(tiles.len() as u32, 0), drawn);
                tiles.push(tile);
            }
            Ok(object)
        });
        objects.collect()
    }

    fn object(&mut self, place: Place<'_>, entity: &Entity, definition: &EntityDefinition) -> ObjectData {
        let size =
            vec2(entity.width.unwrap_or(definition.width) as f32, entity.height.unwrap_or(definition.height) as f32);
        let position = Vec2::from(entity.px);
        let tags = definition.tags.iter().cloned().map(Property::Text).collect();
        let mut built_in = vec![("tags".to_owned(), Property::List(tags))];
        built_in.extend(entity.iid.clone().map(|iid| ("iid".to_owned(), Property::Text(iid))));
        let first_cell = Rect { min: Vec2::ZERO, max: Vec2::splat(place.layer.grid_size as f32) };
        self.entities_read += 1;
        ObjectData {
            id: self.entities_read,
            class: entity.identifier.clone(),
            position,
            rect: Rect { min: Vec2::ZERO, max: size }.moved(position - size * Vec2::from(entity.pivot)),
            shape: if definition.render_mode.as_deref() == Some("Ellipse") { Shape::Ellipse } else { Shape::Rectangle },
            visible: true,
            transparency: 1.0 - definition.tile_opacity.unwrap_or(1.0),
            properties: self.fields(built_in, &entity.field_instances, first_cell.moved(place.layer.offset())),
            ..ObjectData::default()
        }
    }

    fn entity_picture(&mut self, place: Place<'_>, entity: &Entity) -> Result<Option<Picture>, Error> {
        let Some(tile) = &entity.tile else { return Ok(None) };
        let tileset = self.tileset(place, tile.tileset_uid)?;
        let picture = tileset.picture(tile.src_rect.unwrap_or([tile.x, tile.y, tile.w, tile.h]));
        Ok(picture.map_err(|cause| self.warn(place, cause)).unwrap_or_default())
    }

    /// The tile that shows a picture in an entity's rectangle, and where it is drawn.
    fn fit(
        &mut self,
        place: Place<'_>,
        mut picture: Picture,
        rect: Rect,
        pivot: Vec2,
        definition: &EntityDefinition,
    ) -> Result<(TileData, Rect), Error> {
        self.spend(place, Stock::Tiles, 1)?;
        let (room, stretch) = (rect.size(), rect.size() / picture.size);
        let size = match definition.tile_render_mode.as_deref().unwrap_or("FitInside") {
            "Stretch" => room,
            "FullSizeUncropped" => picture.size,
            "FullSizeCropped" | "Crop" => crop(&mut picture, room, pivot),
            "Cover" => {
                crop(&mut picture, room / stretch.max_element(), pivot);
                room
            }
            "Repeat" => return Ok((self.slices(place, &picture, room, [0; 4])?, rect)),
            "NineSlice" => {
                let borders = definition.nine_slice_borders.first_chunk().copied().unwrap_or_default();
                return Ok((self.slices(place, &picture, room, borders)?, rect));
            }
            _ => picture.size * stretch.min_element(),
        };
        let drawn = Rect { min: Vec2::ZERO, max: size }.moved(rect.min + (room - size) * pivot);
        Ok((TileData { picture: Some(picture), ..TileData::default() }, drawn))
    }

    /// A picture whose borders stay as they are while its middle repeats to fill the room.
    fn slices(
        &mut self,
        place: Place<'_>,
        picture: &Picture,
        room: Vec2,
        borders: [u16; 4],
    ) -> Result<TileData, Error> {
        let ([top, right, bottom, left], whole) = (borders, picture.source);
        let columns = spans(whole.width, [left, right], room.x as u16);
        let rows = spans(whole.height, [top, bottom], room.y as u16);
        self.spend(place, Stock::Tiles, columns.len() * rows.len())?;
        let parts = rows.iter().flat_map(|row| columns.iter().map(move |column| (column, row))).map(|(column, row)| {
            let source =
                PixelRect { x: whole.x + column.from, y: whole.y + row.from, width: column.length, height: row.length };
            let picture = Picture::of(&picture.pixels, source);
            let offset = vec2(column.to.into(), f32::from(row.to + row.length) - room.y);
            Part { plane: 0, picture, offset, flips: 0, opacity: 1.0 }
        });
        Ok(TileData { parts: parts.collect(), ..TileData::default() })
    }
}

/// Cuts a picture down to a size, keeping the part round the pivot, and returns what size it has then.
fn crop(picture: &mut Picture, most: Vec2, pivot: Vec2) -> Vec2 {
    let size = most.round().min(picture.size).max(Vec2::ONE);
    let start = (picture.size - size) * pivot.max(Vec2::ZERO).min(Vec2::ONE);
    let (x, y) = (picture.source.x + start.x as u16, picture.source.y + start.y as u16);
    (picture.source, picture.size) = (PixelRect { x, y, width: size.x as u16, height: size.y as u16 }, size);
    size
}

/// Pixels of a picture, along one axis, and where they go.
struct Span {
    from: u16,
    to: u16,
    length: u16,
}

fn spans(side: u16, [before, after]: [u16; 2], room: u16) -> Vec<Span> {
    let before = before.min(side - 1).min(room);
    let after = after.min(side - 1 - before).min(room - before);
    let (middle, end) = (side - before - after, room - after);
    let repeats =
        (before..end).step_by(middle.into()).map(|to| Span { from: before, to, length: middle.min(end - to) });
    let borders = [Span { from: 0, to: 0, length: before }, Span { from: side - after, to: end, length: after }];
    repeats.chain(borders).filter(|span| span.length > 0).collect()
}
