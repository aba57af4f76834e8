//! Objects and their templates.

use std::rc::Rc;

use hoiho_core::assets::map::{Cell, Layout, ObjectData};
use hoiho_core::base::SharedSort;
use hoiho_core::math::{Angle, Rect, Vec2, vec2};
use hoiho_core::{Error, Shape};

use super::Reader;
use super::layout::project;
use super::node::{Node, finite};
use super::tilesets::{Numbering, Tileset};
use crate::maps::limits::Stock;

/// An object as it is saved: not yet placed in the world, and with nothing taken from its tile.
#[derive(Clone)]
pub struct Draft {
    pub data: ObjectData,
    pub size: Vec2,
    tileset: Option<Rc<Tileset>>,
}

impl Default for Draft {
    fn default() -> Self {
        Self { data: ObjectData { visible: true, ..ObjectData::default() }, size: Vec2::ZERO, tileset: None }
    }
}

impl Reader<'_> {
    /// The objects of a layer, in drawing order.
    pub(super) fn objects(&mut self, layer: &Node<'_>, numbering: &Numbering) -> Result<Vec<ObjectData>, Error> {
        let mut objects = Vec::new();
        for node in layer.all("object") {
            let draft = self.draft(node, Some(numbering))?;
            objects.push((draft.data.position.y, self.place(node, draft)?));
        }
        if layer.get("draworder") != Some("index") {
            objects.order_by(|(a, _), (b, _)| a.total_cmp(b));
        }
        Ok(objects.into_iter().map(|(_, object)| object).collect())
    }

    /// What an object starts from.
    fn template(&mut self, object: &Node<'_>, has_tiles: bool) -> Result<Draft, Error> {
        let Some(reference) = object.get("template") else { return Ok(Draft::default()) };
        let key = (self.resolve(object, object, reference)?, has_tiles);
        if !self.templates.contains_key(&key) {
            if self.open_templates.contains(&key.0) || self.open_templates.len() > 8 {
                return Err(object.error(format_args!("the template \"{reference}\" is part of a cycle of references")));
            }
            self.open_templates.push(key.0.clone());
            let template = self.open(&key.0, "template", |reader, root| {
                let object = root.child("object").ok_or_else(|| root.error("the template holds no object"))?;
                let numbering = has_tiles.then(|| Numbering::read(reader, root)).transpose()?;
                reader.draft(object, numbering.as_ref())
            });
            self.open_templates.pop();
            self.templates.insert(key.clone(), Rc::new(template?));
        }
        let template = self.templates[&key].clone();
        let ObjectData { name, class, text, points, .. } = &template.data;
        self.spend(object, Stock::InheritedBytes, name.len() + class.len() + text.len() + size_of_val(&points[..]))?;
        Ok(Draft::clone(&template))
    }

    /// Its template with all that the object itself says laid over it. Tiles count only where there is a numbering.
    pub(super) fn draft(&mut self, node: &Node<'_>, numbering: Option<&Numbering>) -> Result<Draft, Error> {
        let Draft { mut data, size, mut tileset } = self.template(node, numbering.is_some())?;
        data.id = node.int("id")?.unwrap_or(0);
        data.position = node.pair("x", "y", Vec2::ZERO)?;
        data.name = node.get("name").map_or(data.name, str::to_owned);
        data.class = node.class().map_or(data.class, str::to_owned);
        data.rotation = node.number("rotation")?.map_or(data.rotation, Angle::degrees);
        data.visible = node.flag("visible")?.unwrap_or(data.visible);
        data.transparency = node.number("opacity")?.map_or(data.transparency, |opacity| 1.0 - opacity);
        data.properties = self.properties(node, None)?.over(&data.properties);
        if let Some((gid, numbering)) = node.int::<u32>("gid")?.filter(|gid| gid & !Cell::FLIPS != 0).zip(numbering) {
            let error =
                |cause: &str| node.error(format_args!("{} has tile id {}, {cause}", node.title(), gid & !Cell::FLIPS));
            let (owner, cell) = self.used_tile(numbering, gid, &error)?;
            (data.cell, tileset) = (cell, Some(owner));
        }
        for child in &node.children {
            (data.shape, data.points) = match child.tag {
                "ellipse" => (Shape::Ellipse, Vec::new()),
                "capsule" => (Shape::Capsule, Vec::new()),
                "point" => (Shape::Point, Vec::new()),
                "polygon" => (Shape::Polygon, points(child)?),
                "polyline" => (Shape::Polyline, points(child)?),
                _ => continue,
            };
        }
        if let Some(text) = node.child("text") {
            (data.text, data.text_style) = (text.text.replace("\r\n", "\n"), Some(self.text_style(text)?));
        }
        Ok(Draft { data, size: node.pair("width", "height", size)?, tileset })
    }

    fn place(&mut self, node: &Node<'_>, Draft { mut data, mut size, tileset }: Draft) -> Result<ObjectData, Error> {
        let (lattice, saved) = (self.lattice(), data.position);
        data.position = project(lattice, saved);
        let mut class_bytes = 0;
        if let Some((tileset, tile)) = tileset.zip(data.cell.tile().map(|index| &self.tiles[index])) {
            if data.class.is_empty() {
                (data.class, class_bytes) = (tile.class.clone(), tile.class.len());
            }
            data.properties = data.properties.over(&tile.properties);
            let natural = tile.picture.as_ref().map_or(lattice.cell_size, |picture| picture.source.size());
            size = Vec2::select(size.cmpeq(Vec2::ZERO), natural, size);
            let is_isometric = matches!(lattice.layout, Layout::Isometric { .. });
            let alignment = tileset.alignment.unwrap_or(vec2(if is_isometric { 0.5 } else { 0.0 }, 1.0));
            data.rect = Rect { min: Vec2::ZERO, max: size }.moved(data.position - size * alignment);
            data.drawn = tileset.fit(natural, data.rect);
        } else {
            let is_slanted = matches!(lattice.layout, Layout::Isometric { .. } | Layout::Oblique { .. });
            if is_slanted && data.points.is_empty() && data.text.is_empty() && size != Vec2::ZERO {
                data.points = vec![Vec2::ZERO, size * Vec2::X, size, size * Vec2::Y];
            }
            if is_slanted {
                data.points.iter_mut().for_each(|point| *point = project(lattice, saved + *point) - data.position);
            }
            let min = data.points.iter().copied().reduce(Vec2::min).unwrap_or(Vec2::ZERO);
            let max = data.points.iter().copied().reduce(Vec2::max).unwrap_or(size);
            data.rect = Rect { min, max }.moved(data.position);
            data.drawn = data.rect;
        }
        self.spend(node, Stock::InheritedBytes, class_bytes)?;
        data.properties = data.properties.over(&self.defaults(Some(&data.class)));
        Ok(data)
    }
}

fn points(node: &Node<'_>) -> Result<Vec<Vec2>, Error> {
    let point = |pair: &str| pair.split_once(',').and_then(|(x, y)| Some(vec2(finite(x)?, finite(y)?)));
    let points = node.read("points", "a list like \"0,0 8,4\"", |text| text.split_whitespace().map(point).collect())?;
    Ok(points.unwrap_or_default())
}
