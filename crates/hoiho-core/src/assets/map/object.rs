//! The things that people place on a map: starts, coins, enemies, doors.

use super::{MapData, ObjectData, Properties, TileId};
use crate::base::math::{Angle, Rect, Vec2};

/// The kind of outline that an object has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A rectangle. Tile objects and texts are rectangles too.
    #[default]
    Rectangle,
    /// The ellipse inside its rectangle.
    Ellipse,
    /// Its rectangle with the two short ends rounded off.
    Capsule,
    /// A point.
    Point,
    /// A closed line through its points.
    Polygon,
    /// An open line through its points.
    Polyline,
}

/// One object of a map. Its coordinates are the world's.
#[derive(Clone, Copy)]
pub struct MapObject<'a> {
    pub(super) data: &'a ObjectData,
    pub(super) map: &'a MapData,
    pub(super) layer_offset: Vec2,
}

impl std::fmt::Debug for MapObject<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("MapObject").field("data", self.data).field("layer_offset", &self.layer_offset).finish()
    }
}

impl<'a> MapObject<'a> {
    /// The number that is unique to it in its map.
    pub fn id(self) -> u32 {
        self.data.id
    }

    /// Its name, which may be empty.
    pub fn name(self) -> &'a str {
        &self.data.name
    }

    /// Its class (in older files, its type), or that of its tile.
    pub fn class(self) -> &'a str {
        &self.data.class
    }

    /// Whether its class, or without one its name, is this in any letter case.
    pub fn is(self, kind: &str) -> bool {
        self.data.kind().eq_ignore_ascii_case(kind)
    }

    /// The point that the editor shows as its position.
    pub fn position(self) -> Vec2 {
        self.data.position + self.layer_offset
    }

    /// What it covers before it is turned. For a point, that is the point; for a polygon, the box round it.
    pub fn rect(self) -> Rect {
        self.data.rect.moved(self.layer_offset)
    }

    /// How far it is turned about its position.
    pub fn rotation(self) -> Angle {
        self.data.rotation
    }

    /// The kind of its outline.
    pub fn shape(self) -> Shape {
        self.data.shape
    }

    /// The corners of a polygon or polyline, turned with it. In an isometric or oblique map rectangles are slanted, so
    /// they have corners too.
    pub fn points(self) -> impl Iterator<Item = Vec2> + 'a {
        let turn = self.rotation().direction();
        self.data.points.iter().map(move |point| self.position() + turn.rotate(*point))
    }

    /// What it says, if it is a text object.
    pub fn text(self) -> Option<&'a str> {
        Some(self.data.text.as_str()).filter(|text| !text.is_empty())
    }

    /// The tile that it shows, if it is a tile object.
    pub fn tile(self) -> Option<TileId> {
        self.data.cell.tile().map(|_| self.map.id_of(self.data.cell))
    }

    /// Its properties, with those that it inherits from its template and its tile.
    pub fn properties(self) -> &'a Properties {
        &self.data.properties
    }
}
