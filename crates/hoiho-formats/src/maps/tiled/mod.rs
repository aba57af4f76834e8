//! Tiled's maps, tilesets and templates.
//!
//! Each file first becomes a tree of [`Node`]s, so that all else is written once for XML and JSON.

mod cells;
mod images;
mod json;
mod layers;
mod layout;
mod node;
mod objects;
mod properties;
mod terrains;
mod text;
mod tilesets;
mod xml;

use std::collections::BTreeMap;
use std::rc::Rc;

use hoiho_core::assets::map::{Lattice, MapData, RenderOrder, TileData};
use hoiho_core::math::{IVec2, Vec2, vec2};
use hoiho_core::{Error, Properties};

use self::node::{Node, excerpt};
use self::objects::Draft;
use self::tilesets::{Numbering, Tileset};
use super::limits::{Budget, Stock, grid_size};
use super::source::Source;
use crate::Loader;
use crate::text::exact_text;

/// One map being read.
struct Reader<'l> {
    loader: &'l mut Loader,
    map: MapData,
    /// They go into the map last.
    tiles: Vec<TileData>,
    /// Where in them each tileset begins.
    starts: Vec<usize>,
    /// The tile that stands for any which its tileset no longer has.
    stand_in: Option<u32>,
    /// Of tilesets and images that could not be read. Each matters only if the map uses it.
    faults: Vec<Error>,
    /// In cells. An infinite map has none.
    size: Option<IVec2>,
    budget: Budget,
    /// The defaults of each class of the project.
    classes: BTreeMap<String, Properties>,
    /// By path: a template names its tileset again, and must get the same tiles.
    tilesets: BTreeMap<String, Rc<Tileset>>,
    /// For each name, how many tilesets have had it after the first.
    namesakes: BTreeMap<u64, u64>,
    /// By path, and by whether their tiles count.
    templates: BTreeMap<(String, bool), Rc<Draft>>,
    /// Those being read. A template's tileset can have collision shapes that use a template.
    open_templates: Vec<String>,
    /// The hashes of the names of the folder's fonts, by their letters, once a text has asked for one.
    fonts: Option<BTreeMap<String, u64>>,
}

pub fn read(loader: &mut Loader, path: &str, bytes: &[u8]) -> Result<MapData, Error> {
    read_with(loader, path, |reader| reader.parse(path, bytes, "map", Reader::map))
}

/// A tileset, as a map that has nothing else.
pub fn read_tileset(loader: &mut Loader, path: &str) -> Result<MapData, Error> {
    read_with(loader, path, |reader| {
        reader.map.tile_size =
            reader.open(path, "tileset", |_, root| root.tile_size()).map(|[x, y]| vec2(x as f32, y as f32))?;
        reader.tileset_file(path)?.fault.map_or(Ok(()), |fault| Err(reader.faults[fault].clone()))
    })
}

fn read_with(
    loader: &mut Loader,
    path: &str,
    read: impl FnOnce(&mut Reader<'_>) -> Result<(), Error>,
) -> Result<MapData, Error> {
    let mut reader = Reader::new(loader, path);
    let outcome = reader.find_classes(path).and_then(|()| read(&mut reader));
    let Reader { loader, mut map, mut tiles, starts, faults, .. } = reader;
    faults.into_iter().filter(|fault| outcome.as_ref().err() != Some(fault)).for_each(|fault| loader.warn(|| fault));
    outcome?;
    let sets: Vec<_> = starts.into_iter().rev().map(|start| tiles.split_off(start)).collect();
    sets.into_iter().rev().for_each(|set| map.tiles.add(set, |set| loader.folder.share(set)));
    Ok(map.finish())
}

pub fn check_tileset(loader: &mut Loader, path: &str) -> Result<(), Error> {
    let mut reader = Reader::new(loader, path);
    reader.tileset_file(path)?;
    reader.faults.into_iter().for_each(|fault| reader.loader.warn(|| fault));
    Ok(())
}

impl<'l> Reader<'l> {
    fn new(loader: &'l mut Loader, path: &str) -> Self {
        Self {
            map: MapData { file: loader.show(path), ..MapData::default() },
            loader,
            tiles: Vec::new(),
            starts: Vec::new(),
            stand_in: None,
            faults: Vec::new(),
            size: None,
            budget: Budget::default(),
            classes: BTreeMap::new(),
            tilesets: BTreeMap::new(),
            namesakes: BTreeMap::new(),
            templates: BTreeMap::new(),
            open_templates: Vec::new(),
            fonts: None,
        }
    }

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
        let text = exact_text(self.loader.show(path), bytes)?;
        let source = Source { path, shown: self.loader.show(path), text: &text };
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
    fn resolve(&mut self, node: &Node<'_>, owner: &Node<'_>, reference: &str) -> Result<String, Error> {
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
