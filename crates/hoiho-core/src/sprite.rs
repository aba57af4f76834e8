//! The handle of a picture in the asset folder.

use serde::{Deserialize, Serialize};

use crate::assets::AssetId;

/// A picture in the game's `assets` folder. It is only a name, so it can be a constant, or part of the state.
///
/// A sprite that is not there is drawn as a magenta checker, and reported once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    pub(crate) id: AssetId,
    /// Zero where the picture is not cut into frames.
    pub(crate) frame_size: [u16; 2],
}

impl Sprite {
    /// The picture `assets/NAME.png`. The name may include folders, written with `/`. Letter case matters everywhere.
    pub const fn named(name: &'static str) -> Self {
        Self { id: AssetId::named(name), frame_size: [0, 0] }
    }

    /// The same picture cut into frames of this size, numbered from 0, left to right and then down.
    pub const fn grid(self, frame_width: u16, frame_height: u16) -> Self {
        Self { frame_size: [frame_width, frame_height], ..self }
    }
}
