//! One use of a shader, and the triangles that it may fill.

use std::ops::Range;
use std::sync::Arc;

use glam::Vec2;

use super::Program;
use crate::{PixelRect, Quad};

/// A picture that a shader reads. No texel outside it is ever read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    /// An index into [`DrawList::sources`](crate::DrawList::sources). With [`Quad::PLAIN`], it is transparent.
    pub source: u32,
    /// Its width and height.
    pub size: [u16; 2],
    /// The part of it that is stored. The rest is transparent.
    pub kept: PixelRect,
    /// The texel of the source that holds the top left of that part.
    pub origin: [u16; 2],
    /// The way in the source to the next texel across, and to the next one down. A packer may have turned it.
    pub axes: [[i8; 2]; 2],
    /// Whether texels are mixed, where the shader leaves that open.
    pub is_linear: bool,
}

impl Input {
    /// Reads as transparent.
    pub const NONE: Self = Self::of(Quad::PLAIN, PixelRect { x: 0, y: 0, width: 0, height: 0 }, false);

    /// A part of a source, as it lies there.
    #[inline]
    pub const fn of(source: u32, PixelRect { x, y, width, height }: PixelRect, is_linear: bool) -> Self {
        let kept = PixelRect { x: 0, y: 0, width, height };
        Self { source, size: [width, height], kept, origin: [x, y], axes: [[1, 0], [0, 1]], is_linear }
    }

    /// Whether none of it is stored.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.kept.width == 0 || self.kept.height == 0
    }
}

/// A program with all that it reads. A quad that has it as its texture is filled with what the program gives.
#[derive(Clone, Debug)]
pub struct Shading {
    /// A renderer may cache what it makes of it for as long as a `Weak` to it is alive.
    pub program: Arc<Program>,
    /// In [`DrawList::numbers`](crate::DrawList::numbers).
    pub numbers: Range<usize>,
    /// By [`Reading::texture`](super::Reading::texture).
    pub inputs: [Input; Program::MOST_TEXTURES],
    /// U and v at a quad's first corner and at its third.
    pub points: [Vec2; 2],
}

/// Triangles, back to front. A quad that has them as its texture is the upright rectangle round them.
///
/// Each covers the pixels whose centres lie inside it, and two that share an edge leave no gap and do not overlap.
#[derive(Clone, Debug)]
pub struct Mesh {
    /// In [`DrawList::triangles`](crate::DrawList::triangles).
    pub triangles: Range<usize>,
    /// An index into [`DrawList::shadings`](crate::DrawList::shadings).
    pub shading: usize,
}

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MeshVertex {
    /// On the surface. It is finite.
    pub position: Vec2,
    /// U and v.
    pub point: Vec2,
    /// Premultiplied `0xAARRGGBB`.
    pub color: u32,
}
