//! Fonts.

#[cfg(feature = "bmfont")]
mod bmfont;
#[cfg(feature = "ttf")]
mod outline;

use hoiho_core::Error;
use hoiho_core::assets::font::FontData;

use crate::files::extension;
use crate::{Loader, decode_text};

pub(crate) fn is_xml_font(bytes: &[u8]) -> bool {
    let text = decode_text(bytes).to_ascii_lowercase();
    text.contains("<font") && text.contains("<common") && text.contains("lineheight")
}

impl Loader {
    /// Reads a font of any format.
    #[cfg_attr(not(any(feature = "ttf", feature = "bmfont")), allow(unused_variables))]
    pub fn font(&mut self, path: &str) -> Result<FontData, Error> {
        let bytes = self.read(path)?;
        match extension(path).as_str() {
            #[cfg(feature = "bmfont")]
            "fnt" | "xml" => self.bmfont(path, &bytes),
            #[cfg(not(feature = "bmfont"))]
            "fnt" | "xml" => Err(self.error(path, crate::loader::needs_feature("bmfont"))),
            #[cfg(feature = "ttf")]
            _ => outline::read(bytes).map_err(|cause| self.error(path, cause)),
            #[cfg(not(feature = "ttf"))]
            _ => Err(self.error(path, crate::loader::needs_feature("ttf"))),
        }
    }
}
