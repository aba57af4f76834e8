//! Fonts.

#[cfg(feature = "bmfont")]
mod bmfont;
#[cfg(feature = "ttf")]
mod outline;

use hoiho_core::Error;
use hoiho_core::assets::font::FontData;

use crate::Loader;
use crate::files::extension;

impl Loader<'_> {
    /// The font in a file, if it is one.
    pub(crate) fn font(&mut self, path: &str) -> Result<Option<FontData>, Error> {
        match extension(path).as_str() {
            #[cfg(feature = "ttf")]
            "ttf" | "otf" | "ttc" | "otc" => {
                outline::read(self.read(path)?.into_owned()).map(Some).map_err(|cause| self.error(path, cause))
            }
            #[cfg(feature = "bmfont")]
            "fnt" => self.bmfont(path, &self.read(path)?).map(Some),
            #[cfg(feature = "bmfont")]
            "xml" => {
                let bytes = self.files.read(path).map_err(|cause| self.error(path, cause))?;
                bmfont::is_xml_font(&bytes).then(|| self.bmfont(path, &bytes)).transpose()
            }
            _ => Ok(None),
        }
    }
}
