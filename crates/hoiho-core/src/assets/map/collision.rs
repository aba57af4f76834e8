//! What a map says about collisions.

use glam::{DAffine2, DVec2, dvec2};

use crate::assets::map::{Cell, MapData, Properties, TileData};
use crate::base::math::{Rect, Vec2, vec2};

/// The property, class or layer name that makes a platform which stops only what comes from above.
const ONE_WAY: &str = "one_way";
/// The directions of turns by 0 to 3 sixths of a circle.
const SIXTHS: [DVec2; 4] = [DVec2::X, dvec2(0.5, SIN_60), dvec2(-0.5, SIN_60), DVec2::NEG_X];
/// Shapes that reach further from their cell are [found in another way](super::far).
const MOST_CELLS_NEAR: f32 = 4.0;
const SIN_60: f64 = 0.866_025_403_784_438_6;

/// What the properties `solid` and `collides` say, if either is there.
pub(super) fn says_solid(properties: &Properties) -> Option<bool> {
    let present = ["solid", "collides"].into_iter().filter(|name| properties.get(name).is_some());
    present.map(|name| properties.is_true(name)).max()
}

/// `name` is the class of a tile or an object, or a layer's name.
pub(crate) fn says_one_way(properties: &Properties, name: &str) -> bool {
    name.eq_ignore_ascii_case(ONE_WAY) || properties.is_true(ONE_WAY)
}

/// From a tile's unflipped picture to where a cell shows it, measured from the bottom left corner of the cell's box.
pub(crate) fn picture_to_foot(map: &MapData, tile: &TileData, cell: Cell) -> DAffine2 {
    let hexagonal = map.layout.is_hexagonal();
    let flipped = if hexagonal { Cell::new(0, cell.flips() & !Cell::TRANSPOSE) } else { cell };
    let (size, offset) = tile.picture.as_ref().map_or((map.tile_size, Vec2::ZERO), |own| (own.size, tile.offset));
    let shown = if flipped.is_transposed() { vec2(size.y, size.x) } else { size }.as_dvec2();
    let [origin, right, _, below] = flipped.arrange([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]).map(|at| at.as_dvec2());
    let about_middle = DAffine2::from_cols(right - origin, below - origin, (origin - 0.5) * shown);
    let sixths = usize::from(cell.is_transposed()) + 2 * usize::from(cell.flips() & Cell::TURN_120 != 0);
    let turn = if hexagonal { SIXTHS[sixths] } else { DVec2::X };
    DAffine2::from_cols(turn, turn.perp(), offset.as_dvec2() + shown * dvec2(0.5, -0.5)) * about_middle
}

impl MapData {
    pub(super) fn measure_shapes(&mut self) {
        let join = |a: Rect, b: Rect| Rect { min: a.min.min(b.min), max: a.max.max(b.max) };
        let near = Rect::around(Vec2::ZERO, self.tile_size * 2.0 * MOST_CELLS_NEAR);
        let tiles = self.tiles.iter().enumerate().filter(|(_, tile)| !tile.shapes.is_empty());
        for (index, bounds) in Vec::from_iter(tiles.map(|(index, tile)| (index, shape_bounds(self, tile)))) {
            self.shape_bounds = join(self.shape_bounds, bounds);
            if join(near, bounds) == near {
                self.near_shape_bounds = join(self.near_shape_bounds, bounds);
            } else {
                self.far_shapes.insert(index);
            }
        }
    }
}

/// What a tile's shapes can cover, however it is flipped, measured from the bottom left corner of its cell's box.
fn shape_bounds(map: &MapData, tile: &TileData) -> Rect {
    let (mut min, mut max) = (DVec2::ZERO, DVec2::ZERO);
    for cell in (0..16).map(|flips| Cell::new(0, flips * Cell::TURN_120)) {
        let to_foot = picture_to_foot(map, tile, cell);
        let shapes = tile.shapes.iter().filter(|shape| shape.iter().all(|corner| corner.is_finite()));
        for corner in shapes.flatten().map(|corner| to_foot.transform_point2(corner.as_dvec2())) {
            (min, max) = (min.min(corner), max.max(corner));
        }
    }
    Rect { min: min.as_vec2().floor(), max: max.as_vec2().ceil() }
}
