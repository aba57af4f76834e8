//! Looking into a map: the file and the game's edits, seen as one.

use hoiho_draw::Color;
use xxhash_rust::xxh3::xxh3_64;

use super::walls::Walls;
use super::{
    Cell, Content, Edits, Grid, Lattice, LayerData, MapData, MapObject, Moment, ObjectData, Properties, TileData,
    TileId, TileMap, Timing, Wall, class_key,
};
use crate::base::math::{IVec2, Rect, Vec2, ivec2};

/// In a block of more cells than this, those that a sparse layer keeps are quicker to list than to look for.
const MOST_CELLS_TRIED: i64 = 1 << 12;

/// What a map holds, from [`Tick::map`](crate::Tick::map).
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub(crate) data: &'a MapData,
    pub(crate) map: &'a TileMap,
    /// The world clock. What a Mappy block is made of changes as it animates.
    pub(crate) ticks: u64,
}

impl<'a> MapView<'a> {
    /// The name of the level, or of the file without its extension.
    pub fn name(self) -> &'a str {
        &self.data.name
    }

    /// All the levels of its LDtk or Tiled world, in the editor's order and itself among them. Any other map is its only
    /// level.
    pub fn levels(self) -> impl Iterator<Item = TileMap> + use<> {
        // It borrows nothing, so a game can replace its map with the level that it finds.
        let (names, alone) = (self.data.levels.clone(), self.data.levels.is_empty().then_some(self.map.id));
        (0..names.len()).map(move |index| xxh3_64(names[index].as_bytes()).into()).chain(alone).map(TileMap::with_id)
    }

    /// Where it lies among those levels. Its own coordinates start at 0, 0 all the same.
    pub fn world_position(self) -> Vec2 {
        self.data.world_position
    }

    /// The part of the world that the map covers.
    pub fn bounds(self) -> Rect {
        self.data.bounds
    }

    /// The size of a cell.
    pub fn tile_size(self) -> Vec2 {
        self.data.tile_size
    }

    /// Whether its cells are upright rectangles, and not diamonds, hexagons or slanted.
    pub fn is_orthogonal(self) -> bool {
        self.data.layout == super::Layout::Orthogonal
    }

    /// The background colour set in the editor. Drawing the map does not draw it.
    pub fn background(self) -> Option<Color> {
        self.data.background
    }

    /// The map's own properties.
    pub fn properties(self) -> &'a Properties {
        &self.data.properties
    }

    /// Every layer, hidden ones too, back to front. Groups are flattened.
    pub fn layers(self) -> impl Iterator<Item = MapLayer<'a>> {
        (0..self.data.layers.len() as u32).filter_map(move |index| self.layer_at(index))
    }

    #[inline]
    pub(crate) fn layer_at(self, index: u32) -> Option<MapLayer<'a>> {
        let data = self.data.layers.get(index as usize)?;
        Some(MapLayer {
            map: self.data,
            state: self.map,
            ticks: self.ticks,
            data,
            edits: self.map.edits.get(&data.key),
            solid: self.map.solid_layers.get(&data.key).copied().unwrap_or(data.solid),
        })
    }

    /// The first layer with this name, or in a group of this name, in any letter case.
    pub fn layer(self, name: &str) -> Option<MapLayer<'a>> {
        self.layers().find(|layer| layer.is_named(name))
    }

    /// The objects of every layer.
    pub fn objects(self) -> impl Iterator<Item = MapObject<'a>> {
        self.layers().flat_map(MapLayer::objects)
    }

    /// The objects of every layer that [are](MapObject::is) of this kind.
    pub fn objects_of(self, kind: &str) -> impl Iterator<Item = MapObject<'a>> {
        self.objects().filter(move |object| object.is(kind))
    }

    /// The first object that [is](MapObject::is) of this kind.
    pub fn object(self, kind: &str) -> Option<MapObject<'a>> {
        self.objects_of(kind).next()
    }

    /// The first tile of the map's tilesets whose class and properties a function picks, though no cell may show it.
    pub fn find_tile(self, mut pick: impl FnMut(&str, &Properties) -> bool) -> Option<TileId> {
        let index = self.data.tiles.iter().position(|tile| pick(&tile.class, &tile.properties))?;
        Some(self.data.id_of(Cell::new(index as u32, 0)))
    }

    /// The tiles at a point, one from each layer that has one there, back to front.
    pub fn tiles_at(self, point: Vec2) -> impl Iterator<Item = Tile<'a>> {
        self.layers().filter_map(move |layer| layer.tile_at(point))
    }
}

/// One layer of a map.
#[derive(Clone, Copy)]
pub struct MapLayer<'a> {
    pub(crate) map: &'a MapData,
    state: &'a TileMap,
    ticks: u64,
    pub(crate) data: &'a LayerData,
    pub(super) edits: Option<&'a Edits>,
    solid: bool,
}

impl<'a> MapLayer<'a> {
    /// Its name.
    pub fn name(self) -> &'a str {
        &self.data.name
    }

    /// Whether it, or a group that it is in, has this name in any letter case.
    pub fn is_named(self, name: &str) -> bool {
        self.data.groups.iter().chain([&self.data.name]).any(|own| own.eq_ignore_ascii_case(name))
    }

    /// Its class, which may be empty.
    pub fn class(self) -> &'a str {
        &self.data.class
    }

    /// Whether it is drawn. A hidden layer still has its objects, and its solid tiles still stop bodies.
    pub fn is_visible(self) -> bool {
        self.state.shown_layers.get(&self.data.key).copied().unwrap_or(self.data.visible)
    }

    /// Its properties.
    pub fn properties(self) -> &'a Properties {
        &self.data.properties
    }

    /// The size of its cells. Only in LDtk can that differ from layer to layer.
    #[inline]
    pub fn tile_size(self) -> Vec2 {
        self.data.cell_size.unwrap_or(self.map.tile_size)
    }

    /// Its objects. A layer of tiles has none.
    pub fn objects(self) -> impl Iterator<Item = MapObject<'a>> {
        let objects = if let Content::Objects(objects) = &self.data.content { objects.as_slice() } else { &[] };
        objects.iter().map(move |data| MapObject { data, map: self.map, layer_offset: self.data.offset })
    }

    /// Its tile at a point.
    pub fn tile_at(self, point: Vec2) -> Option<Tile<'a>> {
        self.tile_in(self.place_of(point))
    }

    /// All its tiles, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Tile<'a>> {
        let (first, end) = self.grid().map_or((IVec2::ZERO, IVec2::ZERO), |grid| (grid.origin, grid.end()));
        self.tiles_between(first, end, Vec::new())
    }

    /// The tiles of a block of cells inside the grid, and of some more cells, row by row.
    #[inline]
    pub(crate) fn tiles_between(self, first: IVec2, end: IVec2, more: Vec<IVec2>) -> impl Iterator<Item = Tile<'a>> {
        let side = |axis: usize| (i64::from(end[axis]) - i64::from(first[axis])).max(0);
        let is_sparse = |grid: &Grid| {
            grid.is_sparse() && side(0) * side(1) > MOST_CELLS_TRIED.max(self.edits.map_or(0, Edits::room))
        };
        let sparse = self.grid().filter(|grid| is_sparse(grid));
        let is_plain = sparse.is_none() && more.is_empty();
        let (rows, listed) =
            if is_plain { (first.y..end.y, more) } else { (0..0, self.list_places(sparse, first, end, more)) };
        let tried = rows.flat_map(move |y| (first.x..end.x).map(move |x| ivec2(x, y)));
        tried.chain(listed).filter_map(move |place| self.tile_in(place))
    }

    #[cold]
    fn list_places(self, sparse: Option<&Grid>, first: IVec2, end: IVec2, mut places: Vec<IVec2>) -> Vec<IVec2> {
        if let Some(grid) = sparse {
            let saved = grid.rows().flat_map(|(start, row)| (0..row.len() as i32).map(move |x| start + ivec2(x, 0)));
            let edited = self.edits.into_iter().flat_map(Edits::iter).map(|(place, _)| place);
            places.extend(saved.chain(edited).filter(|at| at.cmpge(first).all() && at.cmplt(end).all()));
        } else {
            places.extend((first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| ivec2(x, y))));
        }
        places.sort_by_key(|place| super::edits::cell_key(*place));
        places.dedup();
        places
    }

    /// Its objects and what they could stop, if any of them may be solid.
    #[inline]
    pub(crate) fn walls(self) -> Option<(&'a [ObjectData], &'a Walls)> {
        let Content::Objects(objects) = &self.data.content else { return None };
        let walls = || self.data.walls.get_or_init(|| Walls::of(self.map, objects));
        (self.solid || self.data.has_solid_objects).then(|| (&objects[..], walls()))
    }

    pub(crate) fn is_solid(self, object: &ObjectData, wall: &Wall) -> bool {
        let classes = &self.state.solid_classes;
        wall.solid.unwrap_or(self.solid)
            && (classes.is_empty() || classes.get(&class_key(object.kind())) != Some(&false))
    }

    #[inline]
    pub(crate) fn lattice(self) -> Lattice {
        Lattice { layout: self.map.layout, cell_size: self.tile_size() }
    }

    pub(crate) fn grid(self) -> Option<&'a Grid> {
        if let Content::Tiles(grid) = &self.data.content { Some(grid) } else { None }
    }

    pub(crate) fn place_in_grid(self, point: Vec2) -> Option<IVec2> {
        let place = self.place_of(point);
        self.grid()?.contains(place).then_some(place)
    }

    #[inline]
    pub(crate) fn cell(self, place: IVec2) -> Cell {
        let Some(grid) = self.grid().filter(|grid| grid.contains(place)) else { return Cell::EMPTY };
        let edit = self.edits.and_then(|edits| edits.get(place));
        edit.map_or_else(|| grid.cell(place), |entry| self.map.cell_of(entry.0.0))
    }

    /// The cells of part of a row, which must be in the grid. They are copied to `spare` unless they lie ready.
    #[inline]
    pub(crate) fn row<'r>(self, first: IVec2, count: usize, spare: &'r mut Vec<Cell>) -> &'r [Cell]
    where
        'a: 'r,
    {
        let Some(grid) = self.grid().filter(|grid| grid.contains(first)) else { return &[] };
        match grid.whole_row(first, count) {
            Some(saved) if self.edits.is_none() => return saved,
            Some(saved) => saved.clone_into(spare),
            None => {
                spare.clear();
                spare.resize(count, Cell::EMPTY);
                grid.stretches_in(first, count)
                    .for_each(|(at, cells)| spare[at..][..cells.len()].copy_from_slice(cells));
            }
        }
        self.edits.inspect(|edits| edits.apply(first, spare, |tile| self.map.cell_of(tile)));
        spare
    }

    /// Its tile in a column and a row.
    pub fn tile_in(self, place: IVec2) -> Option<Tile<'a>> {
        let cell = self.cell(place);
        let tile = self.map.tiles.get(cell.tile()?)?;
        let data = if tile.timing == Timing::Milliseconds {
            tile
        } else {
            self.map.tiles.shown(cell.tile()?, Moment { ticks: self.ticks, milliseconds: 0 })?[1]
        };
        let classes = &self.state.solid_classes;
        let by_class = if classes.is_empty() { None } else { classes.get(&class_key(&data.class)).copied() };
        let solid = by_class.unwrap_or(data.solid && !self.data.passable || self.solid && !data.passable);
        let min = self.lattice().corner(place) + self.data.offset;
        Some(Tile {
            map: self.map,
            data,
            cell,
            place,
            rect: Rect { min, max: min + self.tile_size() },
            solid,
            animated: !tile.frames.is_empty(),
        })
    }

    fn place_of(self, point: Vec2) -> IVec2 {
        self.lattice().place_of(point - self.data.offset)
    }
}

/// The tile in one cell.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    map: &'a MapData,
    pub(crate) data: &'a TileData,
    pub(crate) cell: Cell,
    place: IVec2,
    rect: Rect,
    solid: bool,
    animated: bool,
}

impl<'a> Tile<'a> {
    /// Which tile it is.
    pub fn id(self) -> TileId {
        self.map.id_of(self.cell)
    }

    /// Its number, counted from 0 through the map's tilesets, from left to right and then down.
    pub fn number(self) -> u32 {
        self.cell.tile().unwrap_or(0) as u32
    }

    /// Its column and row.
    pub fn cell(self) -> IVec2 {
        self.place
    }

    /// Its cell in the world, or the box round a cell that is a diamond or a hexagon.
    pub fn rect(self) -> Rect {
        self.rect
    }

    /// Its class in the tileset, which may be empty.
    pub fn class(self) -> &'a str {
        &self.data.class
    }

    /// Its properties in the tileset.
    pub fn properties(self) -> &'a Properties {
        &self.data.properties
    }

    /// Whether it stops bodies.
    pub fn is_solid(self) -> bool {
        self.solid
    }

    /// Whether it has an animation.
    pub fn is_animated(self) -> bool {
        self.animated
    }
}
