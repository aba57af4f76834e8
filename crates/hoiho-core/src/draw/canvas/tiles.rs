//! Drawing the cells of a layer.
//!
//! Most tiles are one picture that fills an upright cell. For those, all that depends on the row, the column or the
//! tile is worked out once, and a cell costs little more than writing its quad. Any other tile takes the general way,
//! which gives the same quads.

use hoiho_draw::{Color, PixelRect, Quad, premultiply};

use super::pictures::is_past_first_texture;
use super::{Canvas, corners_of};
use crate::assets::map::{Cell, Layout, MapLayer, Moment, Picture, RenderOrder};
use crate::base::math::{Angle, IVec2, Rect, Vec2, ivec2, vec2};

/// One plane of a layer's tiles, to be drawn now.
#[derive(Clone, Copy)]
pub(super) struct Plane<'a> {
    pub cells: MapLayer<'a>,
    pub plane: u8,
    pub tint: Color,
    pub moment: Moment,
}

#[derive(Default)]
pub(super) struct Scratch {
    pub objects: Vec<u32>,
    /// By tile.
    stamps: Vec<Stamp>,
    /// Counts the planes drawn, which spares clearing the stamps for each.
    generation: u32,
    /// Where on the surface the columns in view begin and end.
    edges: Vec<f32>,
    edited_row: Vec<Cell>,
}

/// How a tile is drawn in the present plane.
#[derive(Clone, Copy, Default)]
struct Stamp {
    source: PixelRect,
    /// An index into the draw list's sources, or one of the two constants.
    texture: u32,
    generation: u32,
}

impl Stamp {
    const BLANK: u32 = u32::MAX;
    const IRREGULAR: u32 = u32::MAX - 1;
}

impl Canvas {
    pub(super) fn tiles(&mut self, plane: Plane<'_>) {
        let (map, lattice) = (plane.cells.map, plane.cells.lattice());
        let Some(grid) = plane.cells.grid() else { return };
        // The overhang is measured from a cell of the map's size, which shares its bottom left corner with the layer's.
        let (view, taller) = (self.view(), lattice.cell_size.y - map.tile_size.y);
        let corners = Rect { min: view.min - map.overhang.max - map.tile_size, max: view.max - map.overhang.min };
        let corners = corners.moved(vec2(0.0, -taller));
        let is_regular = lattice.layout == Layout::Orthogonal
            && matches!(map.render_order, RenderOrder::RightDown | RenderOrder::RightUp)
            && self.pen.transform.turn.is_none()
            && !self.is_sorting();
        if !is_regular {
            return lattice.runs(corners, grid, map.render_order, |run| {
                run.places().for_each(|place| self.cell(&plane, place, plane.cells.cell(place)));
            });
        }
        let mut scratch = std::mem::take(&mut self.scratch.tiles);
        scratch.begin_plane(map.tiles.len());
        lattice.runs(corners, grid, map.render_order, |run| {
            if scratch.edges.is_empty() {
                let edge = |column| self.pen.transform.place(lattice.corner(ivec2(column, 0))).x;
                scratch.edges.extend((run.first.x..=run.first.x + run.count).map(edge));
            }
            self.row(&plane, run.first, &mut scratch);
        });
        self.scratch.tiles = scratch;
    }

    fn row(&mut self, plane: &Plane<'_>, first: IVec2, scratch: &mut Scratch) {
        let Scratch { stamps, generation, edges, edited_row, .. } = scratch;
        let (stamps, generation) = (&mut stamps[..plane.cells.map.tiles.len()], *generation);
        let (lattice, window) = (plane.cells.lattice(), self.pen.clip);
        let [top, bottom] = [first, first + IVec2::Y].map(|place| self.pen.transform.place(lattice.corner(place)).y);
        let row_shows = top < window.max.y && bottom > window.min.y;
        let (tint, clip, blend) = (premultiply(plane.tint), self.pen.clip_index, self.pen.blend);
        let sampling = self.stage.config.sampling;
        // An oblong tile does not fill its cell when it is transposed.
        let irregular_flips = if lattice.cell_size.x == lattice.cell_size.y { 0 } else { Cell::TRANSPOSE };
        let cells = plane.cells.row(first, edges.len() - 1, edited_row);
        for (column, (&cell, edges)) in cells.iter().zip(edges.windows(2)).enumerate() {
            let Some(stamp) = cell.tile().and_then(|tile| stamps.get_mut(tile)) else { continue };
            if stamp.generation != generation {
                *stamp = Stamp { generation, ..self.stamp(plane, cell) };
            }
            let (Stamp { source, texture, .. }, left, right) = (*stamp, edges[0], edges[1]);
            if texture >= Stamp::IRREGULAR || cell.flips() & irregular_flips != 0 {
                if texture != Stamp::BLANK {
                    self.cell(plane, first + ivec2(column as i32, 0), cell);
                }
            } else if row_shows && left < window.max.x && right > window.min.x {
                let corners = corners_of(Rect { min: vec2(left, top), max: vec2(right, bottom) });
                let corners = if cell.flips() == 0 { corners } else { cell.arrange(corners) };
                self.list.get_mut().screen.quads.push(Quad { corners, source, texture, tint, clip, blend, sampling });
            }
        }
    }

    #[inline(never)]
    fn stamp(&mut self, plane: &Plane<'_>, cell: Cell) -> Stamp {
        let mut stamp = Stamp { texture: Stamp::BLANK, ..Stamp::default() };
        plane.pieces(cell, |piece| {
            let fills_cell = piece.size == plane.cells.tile_size() && piece.offset == Vec2::ZERO;
            let is_plain = stamp.texture == Stamp::BLANK && piece.flips == 0 && piece.opacity == 1.0;
            let Picture { pixels, source, .. } = piece.picture;
            let is_quick = fills_cell && is_plain && !is_past_first_texture(*source);
            let texture = is_quick.then(|| self.texture_of(pixels)).flatten();
            (stamp.source, stamp.texture) = (*source, texture.unwrap_or(Stamp::IRREGULAR));
        });
        stamp
    }

    /// The general way.
    #[inline(never)]
    fn cell(&mut self, plane: &Plane<'_>, place: IVec2, cell: Cell) {
        let (lattice, transform) = (plane.cells.lattice(), self.pen.transform);
        plane.pieces(cell, |Piece { picture, size, offset, flips, opacity }| {
            let foot = lattice.corner(place) + vec2(0.0, lattice.cell_size.y) + offset;
            let standing = |size: Vec2| Rect { min: vec2(foot.x, foot.y - size.y), max: vec2(foot.x + size.x, foot.y) };
            let cell = cell.flipped(flips);
            let turns = cell.flips() & (Cell::TRANSPOSE | Cell::TURN_120);
            let corners = if turns != 0 && lattice.layout.is_hexagonal() {
                let sixths = u8::from(cell.is_transposed()) + 2 * u8::from(turns & Cell::TURN_120 != 0);
                let placed = transform.place_rect(standing(size));
                let (turn, center) = (Angle::degrees(60.0 * f32::from(sixths)).direction(), placed.center());
                cell.flipped(turns).arrange(corners_of(placed)).map(|corner| center + turn.rotate(corner - center))
            } else {
                let size = if cell.is_transposed() { vec2(size.y, size.x) } else { size };
                cell.arrange(corners_of(transform.place_rect(standing(size))))
            };
            // All of a stack or a pillar stands on its cell.
            self.stand_on(transform.place(foot - offset).y);
            self.picture(picture, corners, plane.tint.opacity(opacity));
        });
    }
}

impl Scratch {
    fn begin_plane(&mut self, tiles: usize) {
        self.generation = self.generation.checked_add(1).unwrap_or_else(|| {
            self.stamps.clear();
            1
        });
        self.stamps.resize(tiles.max(self.stamps.len()), Stamp::default());
        self.edges.clear();
    }
}

/// One picture of a tile.
struct Piece<'a> {
    picture: &'a Picture,
    size: Vec2,
    offset: Vec2,
    flips: u32,
    opacity: f32,
}

impl<'a> Plane<'a> {
    /// Visits what a cell shows in this plane, back to front.
    #[inline]
    fn pieces(&self, cell: Cell, mut visit: impl FnMut(Piece<'a>)) {
        let map = self.cells.map;
        let Some([tile, shown]) = cell.tile().and_then(|index| map.tiles.shown(index, self.moment)) else { return };
        if let Some(picture) = shown.picture.as_ref().filter(|_| self.plane == 0) {
            // As in Tiled, every frame is drawn at the size of the animated tile.
            let (size, offset) =
                tile.picture.as_ref().map_or((picture.size, shown.offset), |own| (own.size, tile.offset));
            visit(Piece { picture, size, offset, flips: 0, opacity: 1.0 });
        }
        for part in shown.parts.iter().filter(|part| part.plane == self.plane) {
            let (picture, offset) = (&part.picture, part.offset);
            visit(Piece { picture, size: picture.size, offset, flips: part.flips, opacity: part.opacity });
        }
    }
}
