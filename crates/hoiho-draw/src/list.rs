//! A frame as renderers see it. Sprites, tiles, letters, shapes and particles are all quads by now.

use std::sync::Arc;

use glam::Vec2;

use crate::shader::{Mesh, MeshVertex, Shading};
use crate::texture::{PixelRect, Texture};

/// How what is drawn mixes with what is already there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// Covers it, as far as it is opaque.
    #[default]
    Normal,
    /// Brightens it, as light does.
    Add,
    /// Darkens it, as a shadow or coloured glass does.
    Multiply,
}

/// How a picture is read when it is scaled or turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sampling {
    /// Each pixel takes the nearest texel, which keeps pixel art crisp.
    #[default]
    Nearest,
    /// Each pixel mixes the four nearest texels, which suits painted art.
    Linear,
}

/// A parallelogram, filled with part of a texture times a tint, and blended with what is there.
///
/// It covers the pixels whose centres lie inside it. Two quads that share two corners leave no gap and do not overlap,
/// which is why all four corners are stored. No texel outside `source` is ever read.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Quad {
    /// Where the source's top left, top right, bottom right and bottom left land. Any numbers may appear, NaN too.
    pub corners: [Vec2; 4],
    /// The part of the texture. It lies inside it.
    pub source: PixelRect,
    /// An index into [`DrawList::sources`], or [`Quad::PLAIN`].
    pub texture: u32,
    /// Premultiplied `0xAARRGGBB`.
    pub tint: u32,
    /// An index into [`DrawList::clips`].
    pub clip: u32,
    pub blend: Blend,
    pub sampling: Sampling,
}

impl Quad {
    /// In place of a texture: the tint alone.
    pub const PLAIN: u32 = u32::MAX;
}

/// Where a quad's texels come from.
pub enum Source {
    /// A picture in memory. A renderer may cache what it makes of it for as long as a `Weak` to it is alive.
    Texture(Arc<Texture>),
    /// What an earlier one of [`DrawList::offscreen`] drew.
    Pass(usize),
    /// What one of [`DrawList::shadings`] gives. The quad's `source` is empty.
    Shading(usize),
    /// The same, inside triangles.
    Mesh(Mesh),
}

impl Source {
    /// Whether it is this very texture.
    #[inline]
    pub fn is(&self, texture: &Arc<Texture>) -> bool {
        matches!(self, Self::Texture(listed) if Arc::ptr_eq(listed, texture))
    }
}

/// The quads for one surface, back to front.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Pass {
    pub width: u16,
    pub height: u16,
    pub quads: Vec<Quad>,
}

/// One frame.
#[derive(Default)]
#[allow(missing_docs)]
pub struct DrawList {
    /// Drawn first and in order, each on a transparent surface.
    pub offscreen: Vec<Pass>,
    /// Drawn over what the screen holds.
    pub screen: Pass,
    pub sources: Vec<Source>,
    pub clips: Vec<PixelRect>,
    pub shadings: Vec<Shading>,
    pub numbers: Vec<f32>,
    pub triangles: Vec<[MeshVertex; 3]>,
}

impl DrawList {
    /// The index of a texture. Only the latest few are searched, so one may be listed twice, but no frame is quadratic.
    #[inline]
    pub fn index_of(&mut self, texture: &Arc<Texture>) -> u32 {
        match self.sources.last() {
            Some(last) if last.is(texture) => self.sources.len() as u32 - 1,
            _ => self.find_or_add(texture),
        }
    }

    #[inline]
    #[cold]
    fn find_or_add(&mut self, texture: &Arc<Texture>) -> u32 {
        let from_end = self.sources.iter().rev().take(16).position(|source| source.is(texture)).unwrap_or_else(|| {
            self.sources.push(Source::Texture(texture.clone()));
            0
        });
        (self.sources.len() - 1 - from_end) as u32
    }

    /// Adds a source, and returns its index.
    #[inline]
    pub fn add(&mut self, source: Source) -> u32 {
        self.sources.push(source);
        self.sources.len() as u32 - 1
    }

    /// The size of the finished pass that this source stands for, if it does.
    #[inline]
    pub fn pass_size(&self, source: u32) -> Option<PixelRect> {
        let Source::Pass(index) = self.sources.get(source as usize)? else { return None };
        self.offscreen.get(*index).map(|pass| PixelRect { x: 0, y: 0, width: pass.width, height: pass.height })
    }
}
