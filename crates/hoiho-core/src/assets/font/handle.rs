//! The handle of a font in the asset folder.

use serde::{Deserialize, Serialize};

use crate::assets::AssetId;

pub(crate) const MOST_FALLBACKS: usize = 3;

/// A font in the game's `assets` folder, at a size. It is only a name, so it can be a constant, or part of the state.
///
/// A font that is not there gives way to its fallbacks and then the built-in font, and is reported once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Font {
    /// None for the built-in font.
    pub(crate) id: Option<AssetId>,
    pub(crate) fallbacks: [Option<AssetId>; MOST_FALLBACKS],
    pub(crate) size: Option<f32>,
    #[serde(default, rename = "weight+", skip_serializing_if = "Option::is_none")]
    pub(crate) weight: Option<u16>,
}

impl Font {
    /// The pixel font that text has unless it is given another. It has Europe's Latin letters, in lines 12 pixels high.
    pub const BUILT_IN: Self = Self { id: None, fallbacks: [None; MOST_FALLBACKS], size: None, weight: None };

    /// The TTF, OTF or BMFont file of this name in `assets`. The extension may be left out.
    ///
    /// The name may include folders, written with `/`. Letter case matters everywhere.
    pub const fn named(name: &'static str) -> Self {
        Self { id: Some(AssetId::named(name)), ..Self::BUILT_IN }
    }

    /// The same at another size, in logical pixels to the em. Without it, a TTF or OTF font has size 16, a BMFont the
    /// size that it was made at, and the built-in font 12.
    pub const fn size(self, size: f32) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The same at another weight, from 100 (thin) to 900 (black). Without it, that is 400 (regular). Bold is 700.
    ///
    /// A variable font has a range of weights. Any other is thickened a little from 600 on, unless it is bold already.
    pub const fn weight(self, weight: u16) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// The same, but letters that it lacks come from the font of this name. The built-in font is always the last resort.
    ///
    /// # Panics
    ///
    /// At a fourth fallback, which in a constant is a compile error.
    pub const fn fallback(mut self, name: &'static str) -> Self {
        let mut taken = 0;
        while taken < MOST_FALLBACKS && self.fallbacks[taken].is_some() {
            taken += 1;
        }
        assert!(taken < MOST_FALLBACKS, "a font can have three fallbacks at most");
        self.fallbacks[taken] = Some(AssetId::named(name));
        self
    }

    /// The fonts that it names, in the order in which they are asked for a letter.
    pub(crate) fn named_fonts(&self) -> impl Iterator<Item = AssetId> + use<> {
        self.id.into_iter().chain(self.fallbacks.into_iter().flatten())
    }
}
