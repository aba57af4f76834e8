//! Maps that a game makes in code, from a tileset.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Content, Grid, Lattice, LayerData, Layout, Level, MapData, Picture, Stagger, TileData, TileMap, TileName};
use crate::assets::{Area, AssetId, Assets, Frame, Kind, Wanted};
use crate::base::math::{IVec2, Vec2, ivec2, vec2};
use crate::base::{Error, hash_of};

const LONGEST_SIDE: i32 = 4096;
const MOST_TILES: u32 = 1 << 20;

/// The tiles of a [blank](TileMap::blank) map. It is only a name, so it can be a constant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tileset {
    id: AssetId,
    /// That of a tile, if it is a plain picture.
    size: Option<[u16; 2]>,
}

impl Tileset {
    /// Tiled's tileset `assets/NAME.tsx` or `.tsj`, with its shapes, properties, animations and terrains. The name of a map
    /// stands for all the tilesets of that map.
    pub const fn named(name: &'static str) -> Self {
        Self { id: AssetId::named(name), size: None }
    }

    /// A picture in `assets`, cut into tiles of this size.
    pub const fn picture(name: &'static str, tile_width: u16, tile_height: u16) -> Self {
        Self { id: AssetId::named(name), size: Some([tile_width, tile_height]) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Cells {
    Squares,
    Diamonds,
    Hexagons,
}

/// All that a file would say about a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    tileset: Tileset,
    size: IVec2,
    layers: Vec<String>,
    cells: Cells,
}

impl TileMap {
    /// An empty map with so many columns and rows, up to 4096 of each.
    ///
    /// Its layers are `ground`, `walls` and `above`. Whatever is put in `walls` is solid.
    pub fn blank(tileset: Tileset, size: IVec2) -> Self {
        let layers = ["ground", "walls", "above"].map(str::to_owned).into();
        Self::with_id(0.into()).following(Plan { tileset, size, layers, cells: Cells::Squares })
    }

    /// The same blank map with these layers, back to front, in place of the usual three.
    #[must_use]
    pub fn with_layers(self, names: &[&str]) -> Self {
        self.changed(|plan| plan.layers = names.iter().map(|name| (*name).to_owned()).collect())
    }

    /// The same blank map with diamonds for cells, which are as wide as a tile and half as high as that.
    #[must_use]
    pub fn isometric(self) -> Self {
        self.changed(|plan| plan.cells = Cells::Diamonds)
    }

    /// The same blank map with hexagons for cells. They point up, and every other row is shifted to the right.
    #[must_use]
    pub fn hexagonal(self) -> Self {
        self.changed(|plan| plan.cells = Cells::Hexagons)
    }

    fn changed(self, change: impl FnOnce(&mut Plan)) -> Self {
        let Some(mut plan) = self.plan.as_deref().cloned() else { return self };
        change(&mut plan);
        self.following(plan)
    }

    fn following(self, plan: Plan) -> Self {
        Self { id: hash_of(&plan).unwrap_or_default().into(), plan: Some(Arc::new(plan)), ..self }
    }

    /// What can be loaded ahead for it.
    pub(crate) fn file(&self) -> Wanted {
        match self.plan.as_ref().map(|plan| plan.tileset) {
            None => Wanted::Asset(Kind::Map, self.id),
            Some(Tileset { id, size: Some(_) }) => Wanted::Asset(Kind::Image, id),
            Some(Tileset { id, size: None }) => Wanted::Value(id, |assets, id| {
                let level = assets.tilesets.get(id)?.load()?;
                level.tiles.iter().flat_map(|tile| &tile.picture).try_for_each(|it| it.pixels.textures.get().map(drop))
            }),
        }
    }
}

impl Plan {
    pub(crate) fn build(&self, assets: &Assets) -> Result<Level, Error> {
        let Self { tileset, size, .. } = *self;
        if size.min_element() < 1 || size.max_element() > LONGEST_SIDE {
            let (x, y) = size.into();
            return Err(Error::new(format_args!("TileMap::blank: {x}x{y} cells; a side must be 1 to {LONGEST_SIDE}")));
        }
        let cut =
            |size| assets.cut_pictures.get(hash_of(&tileset).unwrap_or_default(), || cut(assets, tileset.id, size));
        let source = tileset.size.map_or_else(|| assets.tilesets.get(tileset.id), |size| cut(size).as_ref())?.load()?;
        let (width, height) = source.tile_size.into();
        let (layout, cell_size) = match self.cells {
            Cells::Squares => (Layout::Orthogonal, source.tile_size),
            Cells::Diamonds => (Layout::Isometric { top: size.y as f32 * width / 2.0 }, vec2(width, width / 2.0)),
            Cells::Hexagons => {
                let pitch = vec2(width, 1.5 * height);
                let stagger = Stagger { axis: 1, pitch, starts: [Vec2::ZERO, pitch / 2.0], hexagonal: true };
                (Layout::Staggered(stagger), source.tile_size)
            }
        };
        let bounds = Lattice { layout, cell_size }.bounds(IVec2::ZERO, size);
        let map = MapData {
            file: format!("a blank map of {}", source.file),
            tile_size: cell_size,
            layout,
            bounds,
            extent: bounds,
            tiles: source.tiles.clone(),
            terrains: source.terrains.clone(),
            surveys: source.surveys.clone(),
            layers: self.layers.iter().map(|name| LayerData::new(name, Content::Tiles(Grid::unfilled(size)))).collect(),
            ..MapData::default()
        };
        Ok(map.finish().into())
    }
}

/// A picture as the tileset of a map that has nothing else.
fn cut(assets: &Assets, id: AssetId, size: [u16; 2]) -> Result<Level, Error> {
    let artwork = assets.images.get(id)?;
    let whole = artwork.sheet.as_ref().map_or(Frame::whole(0, artwork.pixels.rect), |sheet| sheet.frames[0]);
    let [columns, rows] = [0, 1].map(|axis| u32::from(whole.size[axis].checked_div(size[axis]).unwrap_or(0)));
    let pixels = artwork.pages().get(whole.page as usize).filter(|_| (1..=MOST_TILES).contains(&(columns * rows)));
    let Some(pixels) = pixels.filter(|_| whole.turn.is_none()) else {
        let ([width, height], name) = (size, &artwork.name);
        return Err(Error::new(format_args!("assets: \"{name}\" cannot be cut into tiles of {width}x{height}")));
    };
    let tile_size = vec2(size[0].into(), size[1].into());
    let tile = |number: u32| {
        let place = [number % columns, number / columns];
        let corner = ivec2(place[0] as i32, place[1] as i32) * tile_size.as_ivec2();
        let Frame { source, offset: [left, top], .. } = whole.cut(Area { corner, size });
        TileData {
            name: TileName([TileName::key(id.hash, place), 0]),
            picture: (source.width > 0 && source.height > 0).then(|| Picture::of(pixels, source)),
            offset: vec2(left.into(), f32::from(top + source.height) - tile_size.y),
            columns,
            ..TileData::default()
        }
    };
    let tiles = Vec::from_iter((0..columns * rows).map(tile)).into();
    Ok(MapData { file: format!("\"{}\"", artwork.name), tile_size, tiles, ..MapData::default() }.into())
}
