//! What is drawn in Tiled's collision editor, as closed polygons.

use hoiho_core::math::{Angle, Vec2, vec2};
use hoiho_core::{Error, Shape};

use super::Reader;
use super::node::Node;
use super::objects::Draft;

/// Each quarter of a curve becomes this many straight edges.
const EDGES_PER_QUARTER: u8 = 4;

impl Reader<'_, '_> {
    /// Points and other shapes that enclose nothing are left out.
    pub(super) fn collision_shapes(&mut self, tile: &Node<'_>) -> Result<Vec<Vec<Vec2>>, Error> {
        let mut shapes = Vec::new();
        for node in tile.all("objectgroup").flat_map(|group| group.all("object")) {
            let template = self.template(node)?;
            shapes.extend(outline(self.draft(node, template, None)?));
        }
        Ok(shapes)
    }
}

fn outline(Draft { data, size, .. }: Draft) -> Option<Vec<Vec2>> {
    let mut points = match data.shape {
        Shape::Polygon | Shape::Polyline => data.points,
        _ if size.min_element() <= 0.0 => return None,
        Shape::Ellipse => rounded(size, size / 2.0),
        Shape::Capsule => rounded(size, Vec2::splat(size.min_element() / 2.0)),
        _ => vec![Vec2::ZERO, size * Vec2::X, size, size * Vec2::Y],
    };
    points.dedup();
    if points.first() == points.last() {
        points.pop();
    }
    let turn = data.rotation.direction();
    (points.len() >= 3).then(|| points.iter().map(|point| data.position + turn.rotate(*point)).collect())
}

/// A rectangle whose corners are quarters of an ellipse.
fn rounded(size: Vec2, radii: Vec2) -> Vec<Vec2> {
    // The ends of a quarter are exact, so that neighbouring quarters share them.
    let quarter = (0..=EDGES_PER_QUARTER).map(|step| match step {
        0 => Vec2::X,
        EDGES_PER_QUARTER => Vec2::Y,
        _ => Angle::degrees(90.0 * f32::from(step) / f32::from(EDGES_PER_QUARTER)).direction(),
    });
    let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().flat_map(|turn| {
        let center = size / 2.0 + turn.rotate(vec2(1.0, 1.0)) * (size / 2.0 - radii);
        quarter.clone().map(move |direction| center + turn.rotate(direction) * radii)
    });
    corners.collect()
}
