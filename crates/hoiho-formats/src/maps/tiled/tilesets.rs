//! Tilesets, and the numbers by which a map or template names their tiles.

use std::collections::BTreeMap;
use std::rc::Rc;

use hoiho_core::assets::Pixels;
use hoiho_core::assets::map::{Cell, Picture, TileData, TileFrame, TileName};
use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::{Error, Properties};
use hoiho_draw::PixelRect;

use super::Reader;
use super::node::Node;
use crate::maps::limits::Stock;

#[derive(Default)]
pub struct Tileset {
    /// From a tile's id to its index in the map. A collection of images has gaps.
    tiles: BTreeMap<u32, u32>,
    /// The number of the fault that has spoilt all of it, or else those of the tiles that are spoilt, by id.
    pub fault: Option<usize>,
    spoilt: BTreeMap<u32, usize>,
    /// The point of a tile object that is its position, from 0, 0 (top left) to 1, 1.
    pub alignment: Option<Vec2>,
    offset: Vec2,
    keeps_aspect: bool,
}

impl Tileset {
    fn fault_of(&self, id: u32) -> Option<usize> {
        self.fault.or_else(|| self.spoilt.get(&id).copied())
    }

    /// Where a picture of this size goes when it is to fill a rectangle.
    pub fn fit(&self, size: Vec2, room: Rect) -> Rect {
        let stretch = room.size() / size;
        let scale = if self.keeps_aspect { Vec2::splat(stretch.min_element()) } else { stretch };
        let margin = if self.keeps_aspect { (room.size() - size * scale) / 2.0 } else { Vec2::ZERO };
        Rect { min: room.min + margin, max: room.max - margin }.moved(self.offset * scale)
    }
}

/// The tilesets of one file, by the global id of their first tile.
pub struct Numbering {
    tilesets: BTreeMap<u32, Rc<Tileset>>,
    /// The cell for each low id, which is all that most maps use. It is empty where there is no tile.
    table: Vec<Cell>,
}

impl Numbering {
    pub fn read(reader: &mut Reader<'_>, owner: &Node<'_>) -> Result<Self, Error> {
        let mut numbering = Self { tilesets: BTreeMap::new(), table: Vec::new() };
        for node in owner.all("tileset") {
            numbering.tilesets.insert(node.int("firstgid")?.unwrap_or(1), reader.tileset(node)?);
        }
        if owner.tag == "map" {
            let last = numbering.tilesets.last_key_value();
            let end = last.map_or(0, |(first, set)| first.saturating_add(set.tiles.len() as u32)).min(1 << 17);
            let cell = |id| numbering.tile(id).map_or(Cell::EMPTY, |(_, index)| Cell::new(index, 0));
            numbering.table = (0..end).map(cell).collect();
        }
        Ok(numbering)
    }

    /// The tileset of a global id, and the tile's index in the map.
    fn tile(&self, gid: u32) -> Option<(&Rc<Tileset>, u32)> {
        let (tileset, id) = self.owner(gid)?;
        Some((tileset, *tileset.tiles.get(&id).filter(|_| tileset.fault_of(id).is_none())?))
    }

    /// The tileset that a global id falls in, and the id there.
    fn owner(&self, gid: u32) -> Option<(&Rc<Tileset>, u32)> {
        let id = gid & !Cell::FLIPS;
        self.tilesets.range(..=id).next_back().map(|(first, tileset)| (tileset, id - first))
    }

    /// The cell for a global id, unless that takes [`Reader::used_tile`].
    #[inline]
    pub fn cell(&self, gid: u32) -> Option<Cell> {
        let id = gid & !Cell::FLIPS;
        match self.table.get(id as usize).and_then(|cell| cell.tile()) {
            _ if id == 0 => Some(Cell::EMPTY),
            Some(index) => Some(Cell::new(index as u32, gid)),
            None => self.tile(gid).map(|(_, index)| Cell::new(index, gid)),
        }
    }
}

/// Stands in for the marks that are built into Tiled, so that a map of automapping rules can lie among the assets.
const AUTOMAP_TILES: &str =
    r#"<tileset><tile id="0"/><tile id="1"/><tile id="2"/><tile id="3"/><tile id="4"/></tileset>"#;

const ALIGNMENTS: [(&str, Option<Vec2>); 10] = [
    ("unspecified", None),
    ("topleft", Some(vec2(0.0, 0.0))),
    ("top", Some(vec2(0.5, 0.0))),
    ("topright", Some(vec2(1.0, 0.0))),
    ("left", Some(vec2(0.0, 0.5))),
    ("center", Some(vec2(0.5, 0.5))),
    ("right", Some(vec2(1.0, 0.5))),
    ("bottomleft", Some(vec2(0.0, 1.0))),
    ("bottom", Some(vec2(0.5, 1.0))),
    ("bottomright", Some(vec2(1.0, 1.0))),
];

impl Reader<'_> {
    /// The tileset and the cell for a global id that the map uses. `error` words what is wrong with that use.
    pub(super) fn used_tile(
        &mut self,
        numbering: &Numbering,
        gid: u32,
        error: &dyn Fn(&str) -> Error,
    ) -> Result<(Rc<Tileset>, Cell), Error> {
        let (tileset, id) = numbering.owner(gid).ok_or_else(|| error("but no tileset has that tile"))?;
        if let Some(fault) = tileset.fault_of(id) {
            return Err(self.faults[fault].clone());
        }
        let index = tileset.tiles.get(&id).copied().or(self.stand_in).unwrap_or_else(|| {
            self.loader.warn(|| error("which its tileset does not have, so nothing is drawn there"));
            self.starts.push(self.tiles.len());
            let name = TileName([TileName::family(&["no tile"]), 0]);
            self.tiles.push(TileData { name, ..TileData::default() });
            *self.stand_in.insert(self.tiles.len() as u32 - 1)
        });
        Ok((tileset.clone(), Cell::new(index, gid)))
    }

    fn tileset(&mut self, node: &Node<'_>) -> Result<Rc<Tileset>, Error> {
        let Some(reference) = node.get("source") else { return self.tileset_content(node) };
        if reference.ends_with(":/automap-tiles.tsx") {
            return self.parse(reference, AUTOMAP_TILES.as_bytes(), "tileset", Self::tileset_content);
        }
        let path = match self.resolve(node, node, reference) {
            Ok(path) => path,
            Err(fault) => return Ok(self.unusable(fault)),
        };
        Ok(self.tileset_file(&path).unwrap_or_else(|fault| {
            let tileset = self.unusable(fault);
            self.tilesets.insert(path, tileset.clone());
            tileset
        }))
    }

    fn unusable(&mut self, fault: Error) -> Rc<Tileset> {
        Rc::new(Tileset { fault: Some(self.put_off(fault)), ..Tileset::default() })
    }

    pub(super) fn tileset_file(&mut self, path: &str) -> Result<Rc<Tileset>, Error> {
        if !self.tilesets.contains_key(path) {
            let tileset = self.open(path, "tileset", |reader, root| match root.get("source") {
                Some(next) => Err(root.error(format_args!(
                    "the tileset only refers on to \"{next}\"; Tiled allows no chain or cycle of tileset files"
                ))),
                None => reader.tileset_content(root),
            })?;
            self.tilesets.insert(path.to_owned(), tileset);
        }
        Ok(self.tilesets[path].clone())
    }

    fn tileset_content(&mut self, node: &Node<'_>) -> Result<Rc<Tileset>, Error> {
        let mut tileset = Tileset {
            alignment: node.choice("objectalignment", &ALIGNMENTS)?.flatten(),
            offset: node.child("tileoffset").map_or(Ok(Vec2::ZERO), |offset| offset.pair("x", "y", Vec2::ZERO))?,
            keeps_aspect: node.get("fillmode") == Some("preserve-aspect-fit"),
            ..Tileset::default()
        };
        let (first, family) = (self.tiles.len(), self.family_of(node));
        self.starts.push(first);
        match self.image(node, node) {
            Ok(pixels) => pixels.map_or(Ok(()), |pixels| self.cut(node, &pixels, family))?,
            Err(fault) => return Ok(Rc::new(Tileset { fault: Some(self.put_off(fault)), ..tileset })),
        }
        tileset.tiles.extend((0..).zip(first as u32..self.tiles.len() as u32));
        for tile in node.all("tile") {
            let id = tile.required("id")?;
            let index = *tileset.tiles.entry(id).or_insert(self.tiles.len() as u32) as usize;
            if index == self.tiles.len() {
                self.spend(tile, Stock::Tiles, 1)?;
                let name = TileName([TileName::key(family, [id, u32::MAX]), picture_family(tile).unwrap_or(0)]);
                self.tiles.push(TileData { name, ..TileData::default() });
            }
            match self.own_picture(tile, node) {
                Ok(picture) => self.tiles[index].picture = picture.or(self.tiles[index].picture.take()),
                Err(fault) => _ = tileset.spoilt.insert(id, self.put_off(fault)),
            }
            self.tile(tile, index)?;
        }
        for tile in node.all("tile").filter(|tile| tile.child("animation").is_some()) {
            self.tiles[tileset.tiles[&tile.required("id")?] as usize].frames = self.frames(tile, &tileset, first)?;
        }
        self.map.terrains.extend(super::terrains::read(node, &tileset.tiles)?);
        let cell_size = (node.get("tilerendersize") == Some("grid")).then_some(self.map.tile_size);
        self.tiles[first..].iter_mut().for_each(|tile| place(tile, &tileset, cell_size));
        Ok(Rc::new(tileset))
    }

    /// A tileset goes by its name. Namesakes are told apart by their order.
    fn family_of(&mut self, tileset: &Node<'_>) -> u64 {
        let family = TileName::family(&["tileset", tileset.get("name").unwrap_or_default()]);
        family.wrapping_add(*self.namesakes.entry(family).and_modify(|count| *count += 1).or_insert(0))
    }

    /// Adds the tiles of one image. As in Tiled, its real size counts, and not the one that was saved.
    fn cut(&mut self, node: &Node<'_>, pixels: &Pixels, family: u64) -> Result<(), Error> {
        let [width, height] = node.tile_size()?;
        let (margin, spacing): (u16, u16) = (node.int("margin")?.unwrap_or(0), node.int("spacing")?.unwrap_or(0));
        let starts = |side: u32, whole: u16| {
            (u32::from(margin)..(u32::from(whole) + 1).saturating_sub(side))
                .step_by(side as usize + usize::from(spacing))
        };
        let (columns, rows) = (starts(width, pixels.rect.width), starts(height, pixels.rect.height));
        self.spend(node, Stock::Tiles, columns.len() * rows.len())?;
        self.tiles.reserve(columns.len() * rows.len());
        let families = [Some(family), picture_family(node)];
        for ((column, x), (row, y)) in
            (0..).zip(rows).flat_map(|row| (0..).zip(columns.clone()).map(move |it| (it, row)))
        {
            // Unlike its id, a tile's column and row stay as they are when the image is made wider.
            let name = TileName(families.map(|family| family.map_or(0, |family| TileName::key(family, [column, row]))));
            let source = PixelRect { x: x as u16, y: y as u16, width: width as u16, height: height as u16 };
            self.tiles.push(TileData {
                name,
                columns: columns.len() as u32,
                picture: Some(Picture::of(pixels, source)),
                ..TileData::default()
            });
        }
        Ok(())
    }

    /// That of a tile in a collection of images.
    fn own_picture(&mut self, node: &Node<'_>, tileset: &Node<'_>) -> Result<Option<Picture>, Error> {
        let pixels = self.image(node, tileset)?;
        pixels.map(|pixels| Ok(Picture::of(&pixels, sub_rectangle(node, pixels.rect)?))).transpose()
    }

    fn tile(&mut self, node: &Node<'_>, index: usize) -> Result<(), Error> {
        // Old JSON describes one tile in two places.
        let (properties, shapes) = (self.properties(node, node.class())?, self.collision_shapes(node)?);
        let tile = &mut self.tiles[index];
        if let Some(class) = node.class() {
            class.clone_into(&mut tile.class);
        }
        if node.child("properties").is_some() || tile.properties == Properties::default() {
            tile.properties = properties;
        }
        tile.shapes.extend(shapes);
        Ok(())
    }

    /// What is drawn in Tiled's collision editor. Points and other shapes that enclose nothing are left out.
    fn collision_shapes(&mut self, tile: &Node<'_>) -> Result<Vec<Vec<Vec2>>, Error> {
        let mut shapes = Vec::new();
        for node in tile.all("objectgroup").flat_map(|group| group.all("object")) {
            let draft = self.draft(node, None)?;
            shapes.extend(draft.data.outline(Rect { min: Vec2::ZERO, max: draft.size }));
        }
        Ok(shapes)
    }

    /// A frame whose tile is gone shows the animated tile itself.
    fn frames(&mut self, tile: &Node<'_>, tileset: &Tileset, first: usize) -> Result<Vec<TileFrame>, Error> {
        let own = tileset.tiles[&tile.required("id")?];
        let frames = tile.all("animation").flat_map(|animation| animation.all("frame")).map(|frame| {
            let id: u32 = frame.required("tileid")?;
            let index = tileset.tiles.get(&id).copied().unwrap_or_else(|| {
                let cause = format_args!("the animation shows tile id {id}, which its tileset does not have");
                self.loader.warn(|| frame.error(cause));
                own
            });
            Ok(TileFrame { tile: index - first as u32, duration: frame.int("duration")?.unwrap_or(0) })
        });
        frames.collect()
    }
}

/// By the name of its image's file, a tile is found in a tileset that has been renamed.
fn picture_family(owner: &Node<'_>) -> Option<u64> {
    let file = owner.child("image")?.get("source")?.rsplit(['/', '\\']).next()?;
    let corner = ["x", "y"].map(|axis| owner.get(axis).unwrap_or("0"));
    Some(TileName::family(&["picture", file, corner[0], corner[1]]))
}

fn sub_rectangle(tile: &Node<'_>, whole: PixelRect) -> Result<PixelRect, Error> {
    let (x, y): (u16, u16) = (tile.int("x")?.unwrap_or(0), tile.int("y")?.unwrap_or(0));
    let side = |name, room: u16| Ok::<_, Error>(tile.int(name)?.filter(|side| *side > 0).unwrap_or(room).min(room));
    let (width, height) =
        (side("width", whole.width.saturating_sub(x))?, side("height", whole.height.saturating_sub(y))?);
    if width == 0 || height == 0 {
        return Err(
            tile.error(format_args!("the tile at {x}, {y} is outside its {}x{} image", whole.width, whole.height))
        );
    }
    Ok(PixelRect { x, y, width, height })
}

/// Sets a tile's offset and, in a tileset that is drawn at the size of the map's cells, scales it.
fn place(tile: &mut TileData, tileset: &Tileset, cell_size: Option<Vec2>) {
    let Some(picture) = &mut tile.picture else { return };
    let room = cell_size.unwrap_or(picture.size);
    let drawn = tileset.fit(picture.size, Rect { min: vec2(0.0, -room.y), max: vec2(room.x, 0.0) });
    let scale = drawn.size() / picture.size;
    tile.shapes.iter_mut().flatten().for_each(|point| *point *= scale);
    (picture.size, tile.offset) = (drawn.size(), vec2(drawn.min.x, drawn.max.y));
}
