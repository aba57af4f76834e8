//! Layers, with their groups flattened.

use hoiho_core::assets::map::{Cell, Content, Grid, LayerData, Layout, Picture};
use hoiho_core::math::{IVec2, Rect, Vec2, ivec2};
use hoiho_core::{Blend, Color, Error};

use super::Reader;
use super::cells::Pending;
use super::node::Node;
use super::tilesets::Numbering;
use crate::maps::limits::Stock;

impl Reader<'_> {
    pub(super) fn layers<'n>(&mut self, map: &'n Node<'n>, numbering: &Numbering) -> Result<(), Error> {
        // Every layer is measured before any is decoded, so that too large a map is refused at once.
        let mut pending = Vec::new();
        self.group(map, &LayerData::new("", Content::Objects(Vec::new())), numbering, &mut pending)?;
        let mut painted: Option<(IVec2, IVec2)> = None;
        for (index, cells) in pending {
            let grid = self.decode_cells(&cells, numbering)?;
            if self.size.is_none() {
                painted = painted.into_iter().chain(painted_chunks(&grid)).reduce(join);
            }
            self.map.layers[index].content = Content::Tiles(grid);
        }
        let (origin, end) = self.size.map(|size| (IVec2::ZERO, size)).or(painted).unwrap_or((IVec2::ZERO, IVec2::ONE));
        self.map.bounds = if origin == end { Rect::default() } else { self.lattice().bounds(origin, end - origin) };
        // With an odd width, the outermost diamonds end half-way through a pixel. Tiled's map is whole ones.
        if matches!(self.map.layout, Layout::Isometric { .. }) {
            let min = (self.map.bounds.min + 0.5).floor();
            self.map.bounds = Rect { min, max: min + self.map.bounds.size().floor() };
        }
        let offsets = || self.map.layers.iter().map(|layer| layer.offset);
        let (least, most) = (offsets().fold(Vec2::ZERO, Vec2::min), offsets().fold(Vec2::ZERO, Vec2::max));
        self.map.extent =
            Rect { min: (self.map.bounds.min + least).floor(), max: self.map.bounds.max.floor() + most.ceil() };
        Ok(())
    }

    fn group<'n>(
        &mut self,
        node: &'n Node<'n>,
        inherited: &LayerData,
        numbering: &Numbering,
        pending: &mut Vec<(usize, Pending<'n>)>,
    ) -> Result<(), Error> {
        for child in &node.children {
            let content = match child.tag {
                "layer" => {
                    pending.push((self.map.layers.len(), self.measure_cells(child)?));
                    Content::Tiles(Grid::default())
                }
                "objectgroup" => Content::Objects(self.objects(child, numbering)?),
                "imagelayer" => self.image_layer(child, inherited.visible)?,
                "group" => Content::Objects(Vec::new()),
                _ => continue,
            };
            let mut layer = self.layer(child, inherited, content)?;
            if child.tag == "group" {
                layer.groups.push(layer.name.clone());
                self.group(child, &layer, numbering, pending)?;
            } else {
                self.map.layers.push(layer);
            }
        }
        Ok(())
    }

    fn layer(&mut self, node: &Node<'_>, group: &LayerData, content: Content) -> Result<LayerData, Error> {
        self.spend(node, Stock::Layers, 1)?;
        self.spend(node, Stock::InheritedBytes, group.groups.iter().map(String::len).sum())?;
        let tint = node.color("tintcolor")?.unwrap_or(Color::WHITE).opacity(node.number("opacity")?.unwrap_or(1.0));
        let blend = match node.get("mode") {
            Some("add") => Blend::Add,
            Some("multiply") => Blend::Multiply,
            _ => group.blend,
        };
        Ok(LayerData {
            groups: group.groups.clone(),
            class: node.string("class"),
            visible: group.visible && node.flag("visible")? != Some(false),
            tint: tint.tinted(group.tint),
            blend,
            offset: group.offset + self.offset(node)?,
            parallax: group.parallax * node.pair("parallaxx", "parallaxy", Vec2::ONE)?,
            properties: self.properties(node, node.get("class"))?.over(&group.properties),
            ..LayerData::new(node.string("name"), content)
        })
    }

    /// Before offsets, Tiled placed an image layer by `x` and `y` in pixels, and a tile layer by them in cells.
    fn offset(&self, node: &Node<'_>) -> Result<Vec2, Error> {
        let (old, lattice) = (node.pair("x", "y", Vec2::ZERO)?, self.lattice());
        match node.tag {
            "imagelayer" => node.pair("offsetx", "offsety", old),
            "layer" => {
                let moved = lattice.corner(old.as_ivec2()) - lattice.corner(IVec2::ZERO);
                Ok(node.pair("offsetx", "offsety", Vec2::ZERO)? + moved)
            }
            _ => node.pair("offsetx", "offsety", Vec2::ZERO),
        }
    }

    fn image_layer(&mut self, node: &Node<'_>, is_in_view: bool) -> Result<Content, Error> {
        let pixels = match self.image(node, node) {
            // A hidden one is often a sketch to trace, which stayed on the artist's machine.
            Err(fault) if !is_in_view || node.flag("visible")? == Some(false) => {
                self.put_off(fault);
                None
            }
            pixels => pixels?,
        };
        let Some(pixels) = pixels else { return Ok(Content::Objects(Vec::new())) };
        let repeat = [node.flag("repeatx")? == Some(true), node.flag("repeaty")? == Some(true)];
        Ok(Content::Image { picture: Picture::of(&pixels, pixels.rect), repeat, clip: None })
    }
}

/// The first cell and the one past the last of the 16x16 chunks that hold tiles, which is how Tiled sizes an infinite
/// map, whatever size of chunk it saves.
fn painted_chunks(grid: &Grid) -> Option<(IVec2, IVec2)> {
    let is_tile = |cell: &Cell| *cell != Cell::EMPTY;
    let rows = grid.rows().filter_map(|(start, row)| {
        let (first, last) = (row.iter().position(is_tile)?, row.iter().rposition(is_tile)?);
        Some(((start + ivec2(first as i32, 0)) & !15, ((start + ivec2(last as i32, 0)) | 15) + 1))
    });
    rows.reduce(join)
}

fn join(a: (IVec2, IVec2), b: (IVec2, IVec2)) -> (IVec2, IVec2) {
    (a.0.min(b.0), a.1.max(b.1))
}
