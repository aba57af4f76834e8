//! Objects that stop bodies, and the outlines of objects.

use super::collision::{says_one_way, says_solid};
use super::object_index::ObjectIndex;
use super::{MapData, ObjectData, Shape, means_solid};
use crate::base::math::{Angle, Rect, Vec2, bounds_of, vec2};

/// Each quarter of a curve becomes this many straight edges.
const EDGES_PER_QUARTER: u8 = 4;

/// All in an object layer that could stop a body.
#[derive(Clone, Debug, Default)]
pub struct Walls {
    pub(crate) list: Vec<Wall>,
    pub(crate) index: ObjectIndex,
}

#[derive(Clone, Debug)]
pub(crate) struct Wall {
    pub object: u32,
    pub bounds: Rect,
    /// Empty if it fills its bounds, and two for a stretch of a polyline.
    pub corners: Vec<Vec2>,
    /// What the object says of itself.
    pub solid: Option<bool>,
    pub one_way: bool,
}

impl Walls {
    pub(super) fn of(map: &MapData, objects: &[ObjectData]) -> Self {
        let mut list = Vec::new();
        for (object, data) in (0..).zip(objects).filter(|(_, data)| data.text_style.is_none()) {
            let (solid, one_way) = (data.says_solid(), data.says_one_way());
            for corners in data.outlines(map) {
                let bounds = bounds_of(corners.iter().copied());
                let is_box = corners
                    == [bounds.min, bounds.min.with_x(bounds.max.x), bounds.max, bounds.min.with_y(bounds.max.y)];
                list.push(Wall { object, bounds, corners: if is_box { Vec::new() } else { corners }, solid, one_way });
            }
        }
        Self { index: ObjectIndex::new((0..).zip(list.iter().map(|wall| wall.bounds))), list }
    }
}

impl ObjectData {
    /// Its class, or without one its name.
    pub(crate) fn kind(&self) -> &str {
        if self.class.is_empty() { &self.name } else { &self.class }
    }

    /// Whether it stops bodies, if it does not leave that to its layer.
    pub(super) fn says_solid(&self) -> Option<bool> {
        let by_name = means_solid(&self.class) || means_solid(&self.name) || self.says_one_way();
        says_solid(&self.properties).or(by_name.then_some(true))
    }

    fn says_one_way(&self) -> bool {
        [&self.class, &self.name].iter().any(|name| says_one_way(&self.properties, name))
    }

    fn outlines(&self, map: &MapData) -> Vec<Vec<Vec2>> {
        let tile = self.cell.tile().and_then(|index| map.tiles.get(index));
        if let Some((tile, picture)) = tile.and_then(|tile| tile.picture.as_ref().map(|picture| (tile, picture)))
            && !tile.shapes.is_empty()
        {
            let corners = self.cell.arrange(self.drawn_corners());
            let place = |point: &Vec2| within(corners, *point / picture.size);
            return tile.shapes.iter().map(|shape| shape.iter().map(place).collect()).collect();
        }
        match (self.shape, &self.points[..]) {
            (Shape::Polyline, points) => {
                let lines = points.windows(2).filter(|ends| ends[0] != ends[1]);
                lines.map(|ends| self.placed(ends.iter().copied())).collect()
            }
            // In a slanted map, these are the corners of the box that it was drawn in.
            (Shape::Rectangle, &[_, _, _, _]) => vec![self.placed(self.points.iter().copied())],
            (Shape::Ellipse | Shape::Capsule, &[a, b, c, d]) => {
                vec![self.placed(rounded(Vec2::ONE, Vec2::splat(0.5)).map(|point| within([a, b, c, d], point)))]
            }
            _ => self.outline(self.rect.moved(-self.position)).into_iter().collect(),
        }
    }

    /// The closed polygon round it, if it encloses anything. `room` is its rectangle, from its position.
    pub fn outline(&self, room: Rect) -> Option<Vec<Vec2>> {
        let size = room.size();
        let round = |radii| rounded(size, radii).map(|point| point + room.min).collect();
        let mut points: Vec<Vec2> = match self.shape {
            Shape::Polygon | Shape::Polyline => self.points.clone(),
            _ if size.min_element() <= 0.0 => return None,
            Shape::Ellipse => round(size / 2.0),
            Shape::Capsule => round(Vec2::splat(size.min_element() / 2.0)),
            _ => vec![room.min, room.min.with_x(room.max.x), room.max, room.min.with_y(room.max.y)],
        };
        points.dedup();
        if points.first() == points.last() {
            points.pop();
        }
        (points.len() >= 3).then(|| self.placed(points.into_iter()))
    }

    /// The corners of its picture, clockwise from the one that is top left before it is turned.
    pub(crate) fn drawn_corners(&self) -> [Vec2; 4] {
        let (Rect { min, max }, turn) = (self.drawn, self.rotation.direction());
        [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|at| self.position + turn.rotate(at - self.position))
    }

    fn placed(&self, points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
        let turn = self.rotation.direction();
        points.map(|point| self.position + turn.rotate(point)).collect()
    }
}

/// The point of a parallelogram that lies these shares of the way along its sides.
fn within([first, across, _, down]: [Vec2; 4], shares: Vec2) -> Vec2 {
    first + (across - first) * shares.x + (down - first) * shares.y
}

/// A rectangle whose corners are quarters of an ellipse.
fn rounded(size: Vec2, radii: Vec2) -> impl Iterator<Item = Vec2> {
    // The ends of a quarter are exact, so that neighbouring quarters share them.
    let quarter = (0..=EDGES_PER_QUARTER).map(|step| match step {
        0 => Vec2::X,
        EDGES_PER_QUARTER => Vec2::Y,
        _ => Angle::degrees(90.0 * f32::from(step) / f32::from(EDGES_PER_QUARTER)).direction(),
    });
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().flat_map(move |turn| {
        let center = size / 2.0 + turn.rotate(vec2(1.0, 1.0)) * (size / 2.0 - radii);
        quarter.clone().map(move |direction| center + turn.rotate(direction) * radii)
    })
}
