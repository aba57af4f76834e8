//! Turns a map's cells and objects into solids. Nothing else in physics knows how cells are laid out.

use std::array::from_fn;
use std::ops::Range;

use glam::{DAffine2, DVec2, dvec2};

use super::area::Area;
use super::solid::Solid;
use crate::assets::map::{Lattice, Layout, MapLayer, MapView, Stagger, Tile, picture_to_foot, says_one_way};
use crate::base::math::{IVec2, Rect, Vec2, vec2};

/// Beyond any map, but not so far that finding a cell there overflows.
const FAR: Vec2 = Vec2::splat(1e9);
impl MapView<'_> {
    /// Shows a function the solids near an area, each with the middle of its cell or object, until it returns true.
    pub(super) fn any_solid(self, area: Area, mut test: impl FnMut(&Solid<'_>, Vec2) -> bool) -> bool {
        self.layers().any(|layer| {
            let mut one_way_layer = None;
            let mut test = |mut solid: Solid<'_>, one_way: bool, middle: Vec2| {
                solid.one_way =
                    one_way || *one_way_layer.get_or_insert_with(|| says_one_way(layer.properties(), layer.name()));
                test(&solid, middle)
            };
            if layer.grid().is_none() {
                return layer.any_wall(area, &mut test);
            }
            layer.tiles_near(area).filter(|tile| tile.is_solid()).any(|tile| {
                let one_way = says_one_way(tile.properties(), tile.class());
                layer.any_outline(tile, |solid| test(solid, one_way, tile.rect().center()))
            })
        })
    }

    /// An area that holds every solid.
    pub(super) fn extent(self) -> Area {
        self.layers().map(MapLayer::extent).fold(Area::NOTHING, Area::joined)
    }

    /// Calls `visit` with the areas that a moving box passes through, and the distance to the end of each, until it
    /// returns true. They are short, so that a long diagonal costs its length and not its square.
    pub(super) fn along(self, area: Area, direction: DVec2, length: f64, mut visit: impl FnMut(Area, f64) -> bool) {
        let stretch = (2.0 * f64::from(self.tile_size().max_element())).max(area.size().max_element());
        let Range { mut start, end } =
            if length <= stretch { 0.0..length } else { area.passing(self.extent(), direction, length) };
        while start < end {
            let next = (start + stretch).max(start.next_up()).min(end);
            if visit(area.moved(direction * start).joined(area.moved(direction * next)), next) {
                return;
            }
            start = next;
        }
    }
}

impl<'a> MapLayer<'a> {
    /// The tiles whose cells or shapes may reach into an area, row by row.
    pub(super) fn tiles_near(self, area: Area) -> impl Iterator<Item = Tile<'a>> {
        let (first, end) = self.grid().map_or((IVec2::ZERO, IVec2::ZERO), |grid| {
            let (first, last) = self.places_near(area.moved(-self.data.offset.as_dvec2()));
            (first.max(grid.origin), last.min(grid.end() - 1) + 1)
        });
        let area = area.moved(-self.data.offset.as_dvec2());
        let around = || Rect { min: area.min.as_vec2(), max: area.max.as_vec2() }.grown(1.0);
        self.tiles_between(
            first,
            end,
            if self.map.far_shapes.is_empty() { Vec::new() } else { self.far_places(around()) },
        )
    }

    /// Shows a function the solid objects near an area, and whether each is one-way, until it returns true.
    fn any_wall(self, area: Area, test: &mut dyn FnMut(Solid<'_>, bool, Vec2) -> bool) -> bool {
        let Some((objects, walls)) = self.walls() else { return false };
        let offset = self.data.offset.as_dvec2();
        // Rounding to the index's numbers must not leave one out.
        let Area { min, max } = area.moved(-offset);
        let near = Rect { min: min.as_vec2().map(f32::next_down), max: max.as_vec2().map(f32::next_up) };
        walls.index.near(near).map(|index| &walls.list[index as usize]).any(|wall| {
            let solid = match &wall.corners[..] {
                [] => Some(Solid::rectangle(Area::from(wall.bounds).moved(offset))),
                corners => Solid::polygon(corners, DAffine2::from_translation(offset)),
            };
            self.is_solid(&objects[wall.object as usize], wall)
                && solid.is_some_and(|solid| test(solid, wall.one_way, wall.bounds.center() + self.data.offset))
        })
    }

    /// Shows a function a tile's shapes, or its cell if it has none, until it returns true.
    pub(super) fn any_outline(self, tile: Tile<'_>, mut test: impl FnMut(Solid<'_>) -> bool) -> bool {
        let cell = Area::from(tile.rect());
        if !tile.data.shapes.is_empty() {
            let foot = DAffine2::from_translation(dvec2(cell.min.x, cell.max.y));
            let to_world = foot * picture_to_foot(self.map, tile.data, tile.cell);
            tile.data.shapes.iter().filter_map(|shape| Solid::polygon(shape, to_world)).any(test)
        } else if let Some(corners) = cell_corners(self.lattice()) {
            Solid::polygon(&corners, DAffine2::from_translation(cell.min)).is_some_and(test)
        } else {
            test(Solid::rectangle(cell))
        }
    }

    /// The first and last of a block of cells that holds all which may reach into an area.
    fn places_near(self, area: Area) -> (IVec2, IVec2) {
        let (lattice, reach) = (self.lattice(), self.reach(self.map.near_shape_bounds));
        let (min, max) = (area.min - reach.max, area.max - reach.min);
        if lattice.layout == Layout::Orthogonal {
            let size = lattice.cell_size.as_dvec2();
            return ((min / size).ceil().as_ivec2(), (max / size).floor().as_ivec2());
        }
        let corners = [min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)];
        let middle_of_cell = |corner: DVec2| corner.as_vec2().clamp(-FAR, FAR) + lattice.cell_size / 2.0;
        let places = corners.map(|corner| lattice.place_of(middle_of_cell(corner)));
        let (first, last) = places.iter().fold((IVec2::MAX, IVec2::MIN), |(min, max), at| (min.min(*at), max.max(*at)));
        (first.saturating_sub(IVec2::ONE), last.saturating_add(IVec2::ONE))
    }

    /// What a cell and shapes with these bounds can cover, measured from the top left corner of the cell's box.
    fn reach(self, shapes: Rect) -> Area {
        let size = self.tile_size().as_dvec2();
        let shapes = Area::from(shapes).moved(dvec2(0.0, size.y));
        let corners = cell_corners(self.lattice()).into_iter().flatten().map(|corner| Area::point(corner.as_dvec2()));
        corners.fold(shapes.joined(Area { min: DVec2::ZERO, max: size }), Area::joined)
    }

    fn extent(self) -> Area {
        if let Some(bounds) = self.walls().and_then(|(_, walls)| walls.index.bounds()) {
            return Area::from(bounds).moved(self.data.offset.as_dvec2());
        }
        self.grid().map_or(Area::NOTHING, |grid| {
            let lattice = self.lattice();
            let cells = Area::from(lattice.bounds(grid.origin, grid.size).moved(self.data.offset));
            let reach = self.reach(self.map.shape_bounds);
            Area { min: cells.min + reach.min, max: cells.max - lattice.cell_size.as_dvec2() + reach.max }
        })
    }
}

/// The corners of a cell that is not a rectangle, measured from the top left corner of its box. Some may be repeated.
fn cell_corners(Lattice { layout, cell_size: size }: Lattice) -> Option<[Vec2; 6]> {
    // A hexagon has points at both ends of an axis. A diamond is one whose slants meet in the middle.
    let hexagon = |axis: usize, slant: f32| {
        let (long, wide) = (size[axis], size[1 - axis]);
        let along = [0.0, slant, long - slant, long, long - slant, slant];
        let across = [wide / 2.0, wide, wide, wide / 2.0, 0.0, 0.0];
        from_fn(|index| if axis == 0 { vec2(along[index], across[index]) } else { vec2(across[index], along[index]) })
    };
    Some(match layout {
        Layout::Orthogonal => return None,
        Layout::Oblique { skew } => {
            let (top_left, foot) = (vec2(-skew.x, 0.0), vec2(0.0, size.y));
            let across = vec2(size.x, skew.y);
            [top_left, top_left + across, foot + across, foot, foot, foot]
        }
        Layout::Isometric { .. } => hexagon(1, size.y / 2.0),
        Layout::Staggered(Stagger { axis, pitch, .. }) => {
            hexagon(axis, (size[axis] - pitch[axis] / 2.0).max(0.0).min(size[axis] / 2.0))
        }
    })
}
