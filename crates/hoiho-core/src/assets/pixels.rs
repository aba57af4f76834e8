//! A picture of known size, which is decoded only when it is drawn.

use std::fmt;
use std::sync::Arc;

use hoiho_draw::{PixelRect, Texture};

use super::{Lazy, Weighed};

/// All the textures of one file.
pub type Textures = Vec<Arc<Texture>>;

impl Weighed for Textures {
    fn bytes(&self) -> usize {
        self.iter().map(|texture| size_of_val(texture.padded_pixels())).sum()
    }
}

/// A picture. A tick can learn only its size, so whether it is decoded changes nothing in a game.
#[derive(Clone)]
pub struct Pixels {
    /// The file's textures.
    pub textures: Arc<Lazy<Textures>>,
    /// Which of them it is. A side longer than [`Texture::MAX_SIDE`] goes on in those that follow.
    pub first: u32,
    /// All of it.
    pub rect: PixelRect,
}

impl Pixels {
    /// The greatest width or height.
    pub const MAX_SIDE: u32 = 65_000;
    /// The greatest area. At most one side can then be longer than a texture's.
    pub const MAX_AREA: u64 = Texture::MAX_SIDE as u64 * Texture::MAX_SIDE as u64;
}

/// A picture that has no file, and so stays decoded.
impl From<Texture> for Pixels {
    fn from(texture: Texture) -> Self {
        Self { rect: texture.rect(), first: 0, textures: Lazy::fixed(vec![Arc::new(texture)]) }
    }
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.textures, &other.textures) && self.first == other.first
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Pixels({}x{})", self.rect.width, self.rect.height)
    }
}
