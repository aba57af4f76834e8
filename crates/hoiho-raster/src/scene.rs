//! What every stage reads.

use hoiho_draw::{DrawList, Pass, Source, Texture};

use crate::Bitmap;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub list: &'a DrawList,
    pub pass: &'a Pass,
    /// The off-screen passes before this one.
    pub finished: &'a [Bitmap],
}

/// Rows of texels. A whole vector can be loaded at any of them.
#[derive(Clone, Copy)]
pub struct Texels<'a> {
    pub pixels: &'a [u32],
    pub stride: usize,
}

impl<'a> Scene<'a> {
    /// The texture behind a source, if it is one.
    #[inline(always)]
    pub fn texture(self, source: u32) -> Option<&'a Texture> {
        match self.list.sources.get(source as usize)? {
            Source::Texture(texture) => Some(texture),
            _ => None,
        }
    }

    /// The texels of a source, if it is a texture or a pass.
    #[inline(always)]
    pub fn texels(self, source: u32) -> Option<Texels<'a>> {
        Some(match self.list.sources.get(source as usize)? {
            Source::Texture(texture) => Texels { pixels: texture.padded_pixels(), stride: texture.rect().width.into() },
            Source::Pass(index) => {
                let bitmap = self.finished.get(*index)?;
                Texels { pixels: bitmap.padded(), stride: bitmap.stride() }
            }
            Source::Shading(_) | Source::Mesh(_) => return None,
        })
    }
}
