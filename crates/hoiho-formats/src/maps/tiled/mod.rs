//! Tiled's maps, tilesets and templates.
//!
//! Each file first becomes a tree of [`Node`]s, so that all else is written once for XML and JSON.

mod cells;
mod json;
mod layers;
mod layout;
mod node;
mod objects;
mod outlines;
mod properties;
mod tilesets;
mod xml;

use std::collections::BTreeMap;
use std::rc::Rc;

use hoiho_core::assets::map::{Lattice, MapData, RenderOrder};
use hoiho_core::math::{IVec2, Vec2};
use hoiho_core::{Error, Properties};

use self::node::{Node, excerpt};
use self::objects::Draft;
use self::tilesets::{Numbering, Tileset};
use super::limits::{Budget, Stock, grid_size};
use super::source::Source;
use crate::Loader;
use crate::text::exact_text;

/// One map being read.
struct Reader<'l, 'f> {
    loader: &'l mut Loader<'f>,
    map: MapData,
    /// In cells. An infinite map has none.
    size: Option<IVec2>,
    budget: Budget,
    /// The defaults of each class of the project.
    classes: BTreeMap<String, Properties>,
    /// By path: a template names its tileset again, and must get the same tiles.
    tilesets: BTreeMap<String, Rc<Tileset>>,
    /// For each name, how many tilesets have had it after the first.
    namesakes: BTreeMap<u64, u64>,
    templates: BTreeMap<String, Rc<Draft>>,
    /// Those being read. A template's tileset can have collision shapes that use a template.
    open_templates: Vec<String>,
}

pub fn read(loader: &mut Loader<'_>, path: &str, bytes: &[u8]) -> Result<MapData, Error> {
    let map = MapData { file: loader.files.show(path), ..MapData::default() };
    let (budget, classes, tilesets, namesakes, templates, open_templates) = Default::default();
    let mut reader =
        Reader { loader, map, size: None, budget, classes, tilesets, namesakes, templates, open_templates };
    reader.find_classes(path)?;
    reader.parse(path, bytes, "map", Reader::map)?;
    Ok(reader.map.finish())
}

impl Reader<'_, '_> {
    /// Reads a file that must be of one kind: a tileset, a template or a project.
    fn open<T>(
        &mut self,
        path: &str,
        kind: &'static str,
        read: impl FnOnce(&mut Self, &Node<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let bytes = self.loader.read(path)?;
        self.parse(path, &bytes, kind, read)
    }

    /// The text decides between XML and JSON, since a map of either may refer to files of the other by any name.
    fn parse<T>(
        &mut self,
        path: &str,
        bytes: &[u8],
        kind: &'static str,
        read: impl FnOnce(&mut Self, &Node<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let text = exact_text(self.loader.files.show(path), bytes)?;
        let source = Source { path, shown: self.loader.files.show(path), text: &text };
        let root = match text.trim_start().chars().next() {
            Some('<') => xml::parse(&source)?,
            Some('{') => json::parse(&source, kind)?,
            Some(_) => {
                return Err(self
                    .loader
                    .error(path, format_args!("a Tiled {kind} is XML or JSON, and this is neither")));
            }
            None => return Err(self.loader.error(path, "the file is empty")),
        };
        if root.tag != kind {
            return Err(root.error(format_args!("this is a <{}>, where a Tiled {kind} is needed", excerpt(root.tag))));
        }
        read(self, &root)
    }

    /// The path of a file that `owner` refers to.
    fn resolve(&self, node: &Node<'_>, owner: &Node<'_>, reference: &str) -> Result<String, Error> {
        let path = self.loader.resolve(node.source.path, reference);
        let path = path.map_err(|cause| node.error(format_args!("{} refers to {cause}", owner.title())))?;
        if path == node.source.path {
            return Err(
                node.error(format_args!("{} refers to the file that it is in, which is a cycle", owner.title()))
            );
        }
        Ok(path)
    }

    fn spend(&mut self, node: &Node<'_>, stock: Stock, amount: usize) -> Result<(), Error> {
        self.budget.spend(stock, amount).map_err(|cause| node.error(cause))
    }

    fn lattice(&self) -> Lattice {
        Lattice { layout: self.map.layout, cell_size: self.map.tile_size }
    }

    fn map(&mut self, node: &Node<'_>) -> Result<(), Error> {
        if node.flag("infinite")? != Some(true) {
            let size = grid_size(node.required("width")?, node.required("height")?);
            self.size = Some(size.map_err(|cause| node.error(cause))?);
        }
        Lattice { layout: self.map.layout, cell_size: self.map.tile_size } = layout::lattice(node)?;
        let orders = [
            ("right-down", RenderOrder::RightDown),
            ("right-up", RenderOrder::RightUp),
            ("left-down", RenderOrder::LeftDown),
            ("left-up", RenderOrder::LeftUp),
        ];
        self.map.render_order = node.choice("renderorder", &orders)?.unwrap_or_default();
        self.map.background = node.color("backgroundcolor")?;
        self.map.parallax_origin = node.pair("parallaxoriginx", "parallaxoriginy", Vec2::ZERO)?;
        self.map.properties = self.properties(node, node.get("class"))?;
        let numbering = Numbering::read(self, node)?;
        self.layers(node, &numbering)
    }
}
