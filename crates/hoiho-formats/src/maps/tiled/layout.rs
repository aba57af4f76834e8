//! A map's orientation, and what it does to the coordinates of objects.

use hoiho_core::Error;
use hoiho_core::assets::map::{Lattice, Layout, Stagger};
use hoiho_core::math::{IVec2, Vec2, ivec2, vec2};

use super::node::Node;

#[derive(Clone, Copy)]
enum Orientation {
    Orthogonal,
    Isometric,
    Oblique,
    Staggered,
    Hexagonal,
}

pub fn lattice(map: &Node<'_>) -> Result<Lattice, Error> {
    let [width, height] = map.tile_size()?;
    let size = ivec2(width as i32, height as i32);
    let orientations = [
        ("orthogonal", Orientation::Orthogonal),
        ("isometric", Orientation::Isometric),
        ("oblique", Orientation::Oblique),
        ("staggered", Orientation::Staggered),
        ("hexagonal", Orientation::Hexagonal),
    ];
    let layout = match map.choice("orientation", &orientations)?.unwrap_or(Orientation::Orthogonal) {
        Orientation::Orthogonal => Layout::Orthogonal,
        Orientation::Isometric => {
            let rows: i32 = map.int("height")?.unwrap_or(0);
            Layout::Isometric { top: (i64::from(rows) * i64::from(width) / 2) as f32 }
        }
        Orientation::Oblique => {
            let skew = map.pair("skewx", "skewy", Vec2::ZERO)?;
            if skew.element_product() == size.as_vec2().element_product() {
                return Err(map.error("the map's skewx and skewy flatten its cells to a line"));
            }
            Layout::Oblique { skew }
        }
        Orientation::Staggered => return staggered(map, size, None),
        Orientation::Hexagonal => return staggered(map, size, Some(map.int("hexsidelength")?.unwrap_or(0))),
    };
    Ok(Lattice { layout, cell_size: size.as_vec2() })
}

/// Tiled keeps every corner on a whole pixel, so a cell may be a pixel smaller than the map says.
fn staggered(map: &Node<'_>, size: IVec2, side: Option<u16>) -> Result<Lattice, Error> {
    let axis = map.choice("staggeraxis", &[("x", 0), ("y", 1)])?.unwrap_or(1);
    let shifted = map.choice("staggerindex", &[("even", 0), ("odd", 1)])?.unwrap_or(1);
    let mut sides = IVec2::ZERO;
    sides[axis] = side.unwrap_or(0).into();
    let slant = (size - sides) / 2;
    let half_pitch = (slant + sides).max(IVec2::ONE).as_vec2();
    let mut starts = [Vec2::ZERO; 2];
    starts[1][axis] = half_pitch[axis];
    starts[shifted][1 - axis] = half_pitch[1 - axis];
    let stagger = Stagger { axis, pitch: half_pitch * 2.0, starts, hexagonal: side.is_some() };
    Ok(Lattice { layout: Layout::Staggered(stagger), cell_size: (slant * 2 + sides).max(IVec2::ONE).as_vec2() })
}

/// Where a point, as objects are saved, lies in the world.
pub fn project(Lattice { layout, cell_size }: Lattice, point: Vec2) -> Vec2 {
    match layout {
        Layout::Isometric { top } => {
            let in_cells = point / cell_size.y;
            vec2(in_cells.x - in_cells.y, in_cells.x + in_cells.y) * cell_size / 2.0 + vec2(top, 0.0)
        }
        Layout::Oblique { skew } => point + vec2(point.y / cell_size.y, point.x / cell_size.x) * skew,
        Layout::Orthogonal | Layout::Staggered(_) => point,
    }
}
